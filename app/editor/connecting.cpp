#include "connecting.hpp"

#include <froth/builders.hpp>
#include <froth/definitions.hpp>
#include <froth/key_force.hpp>
#include <froth/key_motor.hpp>
#include "making.hpp"

#include <algorithm>
#include <set>

namespace froth::detail::editor {
namespace {

constexpr float gravity = 9.81f;

bool moves(const Body& body) { return body.valid() && body.type() == BodyType::Dynamic; }

/// Of the body and all that is joined to it.
float massOfMachine(World& world, const Body& start) {
    std::set<BodyId> seen{start.id()};
    float mass = 0;
    for (std::vector<Body> open{start}; !open.empty();) {
        const Body body = open.back();
        open.pop_back();
        if (!moves(body)) continue;
        mass += body.mass();
        for (const JointId id : body.joints()) {
            for (const BodyId other : {world.joint(id).a(), world.joint(id).b()}) {
                if (seen.insert(other).second) open.push_back(world.body(other));
            }
        }
    }
    return mass;
}

struct End {
    Body body;  ///< none is the world
    Vec2 point;
};

End endAt(World& world, const Aim& aim, const Body& except = {}) {
    std::vector<Body> bodies = bodiesAt(world, aim.point, aim.reach);
    std::erase(bodies, except);
    return {bodies.empty() ? Body{} : bodies[0], aim.point};
}

Thing addSpring(World& world, Tie kind, const End& a, const End& b) {
    constexpr float rate = 2 * pi * 1.2f;  // rad/s, at which it swings
    const float mass = std::min(massOfMachine(world, a.body), moves(b.body) ? massOfMachine(world, b.body) : forever);
    SpringDef def{.to = b.point,
                  .stiffness = mass * rate * rate,
                  .damping = 0.1f * mass * rate,
                  .restLength = length(b.point - a.point),
                  .anchor = a.body.pose().toLocal(a.point)};
    if (b.body.valid())
        std::tie(def.to, def.toAnchor) = std::tuple(SpringEnd(b.body.id()), b.body.pose().toLocal(b.point));
    const auto spring = kind == Tie::Spring ? std::shared_ptr<SpringBase>(a.body.addForceGenerator(Spring{def}))
                                            : a.body.addForceGenerator(Bungee{def});
    return SpringOn{spring, a.body.id()};
}

Things addLinks(World& world, const End& a, const End& b) {
    const float span = length(b.point - a.point);
    const int count = static_cast<int>(std::clamp(span / 0.6f, 3.0f, 40.0f));
    const std::vector<Body> links = addChain(world, {.from = a.point,
                                                     .to = b.point,
                                                     .links = count,
                                                     .thickness = std::min(0.2f, span / static_cast<float>(2 * count)),
                                                     .pinFrom = false,
                                                     .material = {.density = 4, .friction = 0.9f},
                                                     .look = {.color = substances()[1].color}});
    world.addJoint(RevoluteJoint{.a = links.front(), .b = a.body, .anchor = a.point});
    world.addJoint(RevoluteJoint{.a = links.back(), .b = b.body, .anchor = b.point});
    Things made;
    for (const Body& link : links) made.emplace_back(link.id());
    return made;
}

/// The hinge that it turns on, which is made if it has none.
Joint axleOf(World& world, const Body& wheel) {
    for (const JointId id : wheel.joints()) {
        if (const Joint joint = world.joint(id);
            joint.a() == wheel.id() && std::holds_alternative<RevoluteJoint>(defOf(joint)))
            return joint;
    }
    return world.addJoint(RevoluteJoint{.a = wheel});
}

float radiusOf(const Body& body) {
    const Vec2 size = body.outline().bounds.size();
    return std::max({size.x, size.y, 0.01f}) / 2;
}

Thing addGears(World& world, const Body& a, const Body& b) {
    if (!moves(b)) fail("gears join two loose bodies: drag from one to the other");
    const Joint first = axleOf(world, a);
    const Joint second = axleOf(world, b);
    return world.addJoint(GearJoint{first, second, radiusOf(b) / radiusOf(a)}).id();
}

}  // namespace

Vec2 pinPoint(World& world, const Aim& aim) {
    for (const Body& body : world.bodiesUnderPoint(aim.point)) {
        const float near =
            std::max(aim.reach, std::holds_alternative<Circle>(body.shape()) ? 0.4f * radiusOf(body) : 0);
        if (moves(body) && length(body.centerOfMass() - aim.point) < near) return body.centerOfMass();
    }
    return aim.point;
}

Thing addPin(World& world, Pin kind, const Aim& aim) {
    const Vec2 point = pinPoint(world, aim);
    std::vector<Body> bodies = bodiesAt(world, point, aim.reach);
    // What turns on the pin is the body that it is the middle of, or else the front one that can.
    std::ranges::stable_sort(bodies, {}, [&](const Body& body) {
        return !moves(body) ? 2 : body.centerOfMass() == point ? 0 : 1;
    });
    if (bodies.empty() || !moves(bodies[0])) fail("click on a loose body, or where two bodies overlap");
    const Body a = bodies[0];
    const Body b = bodies.size() > 1 ? bodies[1] : Body{};
    if (kind == Pin::Weld) return world.addJoint(WeldJoint{.a = a, .b = b, .anchor = point}).id();
    const Joint hinge = world.addJoint(RevoluteJoint{.a = a, .b = b, .anchor = point});
    // Enough to lift the whole machine at the body's rim.
    const Motor motor{-std::min(10.0f, 4 / radiusOf(a)),
                      massOfMachine(world, a) * gravity * (radiusOf(a) + length(a.centerOfMass() - point))};
    if (kind == Pin::Motor) hinge.setMotor(motor);
    if (kind == Pin::KeyedMotor) world.addBehavior(KeyMotor{hinge.id(), motor.speed, motor.maxTorque});
    return hinge.id();
}

Things addTie(World& world, Tie kind, const Aim& from, Vec2 to) {
    if (length(to - from.point) <= from.reach) fail("drag from one end to the other");
    End a = endAt(world, from);
    End b = endAt(world, {to, from.reach}, moves(a.body) ? a.body : Body{});
    if (kind == Tie::Chain) return addLinks(world, a, b);
    if (!moves(a.body)) std::swap(a, b);
    if (!moves(a.body)) fail("begin or end on a loose body");
    if (kind == Tie::Gears) return {addGears(world, a.body, b.body)};
    if (kind == Tie::Rope)
        return {
            world.addJoint(RopeJoint{.a = a.body, .b = b.body, .anchorA = a.point, .anchorB = b.point, .collide = true})
                .id()};
    if (kind != Tie::Slider) return {addSpring(world, kind, a, b)};
    return {world
                .addJoint(PrismaticJoint{.a = a.body,
                                         .b = b.body,
                                         .anchor = a.point,
                                         .axis = normalize(b.point - a.point),
                                         .limits = Limits{0, length(b.point - a.point)}})
                .id()};
}

Thing addThruster(World& world, const Aim& from, Vec2 to, Key key) {
    const Body body = endAt(world, from).body;
    if (!moves(body) || to == from.point) fail("drag from a loose body, the way that it is to be pushed");
    body.addForceGenerator(KeyForce{
        rotate(normalize(to - from.point), -body.angle()) * (2 * gravity * massOfMachine(world, body)), key, true});
    return body.id();
}

}  // namespace froth::detail::editor
