#include "changing.hpp"

#include <froth/cutting.hpp>
#include <froth/decoration.hpp>
#include <froth/definitions.hpp>
#include <froth/emitter.hpp>
#include <froth/limits.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace froth::detail::editor {
namespace {

Shape scaled(Shape shape, float factor) {
    std::visit(
        [factor](auto& kind) {
            if constexpr (requires { kind.radius; }) kind.radius *= factor;
            if constexpr (requires { kind.length; }) kind.length *= factor;
            if constexpr (requires { kind.width; }) kind = {kind.width * factor, kind.height * factor};
            if constexpr (requires { kind.points; }) {
                for (Vec2& point : kind.points) point *= factor;
            }
            if constexpr (requires { kind.holes; }) {
                for (auto& hole : kind.holes) {
                    for (Vec2& point : hole) point *= factor;
                }
            }
            if constexpr (requires { kind.parts; }) {
                for (Compound::Part& part : kind.parts)
                    std::tie(part.shape, part.position) =
                        std::tuple(scaled(part.shape, factor), part.position * factor);
            }
        },
        shape);
    return shape;
}

void transformBody(const Body& body, const Similarity& change) {
    const Vec2 position = change(body.position());
    // A character must stay upright, and its controller knows its size.
    if (change.scale != 1 && !body.fixedRotation()) {
        body.setShape(scaled(body.shape(), change.scale));
        Look look = body.look();
        if (look.imageSize) *look.imageSize *= change.scale;
        body.setLook(std::move(look));
    }
    if (change.angle != 0 && !body.fixedRotation()) body.setAngle(body.angle() + change.angle);
    body.setPosition(position);
}

void transformBehavior(IBehavior& behavior, const Similarity& change, const std::set<BodyId>& moved) {
    if (auto* caption = dynamic_cast<Caption*>(&behavior))
        std::tie(caption->position, caption->height) =
            std::tuple(change(caption->position), caption->height * change.scale);
    if (auto* poster = dynamic_cast<Poster*>(&behavior))
        std::tie(poster->position, poster->size, poster->angle) =
            std::tuple(change(poster->position), poster->size * change.scale, poster->angle + change.angle);
    auto* emitter = dynamic_cast<Emitter*>(&behavior);
    if (emitter == nullptr) return checkParameters(behavior);
    emitter->setScale(emitter->scale() * change.scale);
    const std::optional<ConstBody> carrier = emitter->attachedTo();
    if (carrier && (!carrier->valid() || moved.contains(carrier->id()))) return;
    const Pose frame = carrier ? carrier->pose() : Pose{};
    const Vec2 from = frame.toWorld(emitter->position());
    emitter->jumpTo(frame.toLocal(change(from)));
    emitter->setAngle(emitter->angle() + change.angle);
    for (const Particles& set : emitter->particleSets()) set.carry({from}, {change(from), change.angle});
}

/// The joint as it is to be once the moved bodies have moved. A pin goes with the body that turns on it.
JointDef reseated(const Joint& joint, const std::set<BodyId>& moved, const Similarity& change) {
    JointDef def = defOf(joint);
    const std::vector<Vec2> line = joint.line();
    const auto place = [&](BodyId body, Vec2 point) { return moved.contains(body) ? change(point) : point; };
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.axis; }) {
                if (kind.local) kind.axis = rotate(kind.local->axis, kind.b.valid() ? kind.b.angle() : 0);
                if (moved.contains(joint.a())) kind.axis = rotate(kind.axis, change.angle);
            }
            if constexpr (requires { kind.anchor; }) kind.anchor = place(joint.a(), line.front());
            if constexpr (requires { kind.anchorA; }) {
                kind.anchorA = place(joint.a(), line.front());
                kind.anchorB = place(joint.b(), line.back());
                kind.length = moved.contains(joint.a()) && moved.contains(joint.b()) && kind.length
                                  ? std::optional(*kind.length * change.scale)
                                  : std::nullopt;
            }
            if constexpr (requires { kind.local; }) kind.local.reset();
            if constexpr (requires { kind.target; }) kind.target.reset();
        },
        def);
    return def;
}

/// Makes the joints again in their old order, and tells the gears and behaviors that know them.
void remake(World& world, const std::map<JointId, JointDef>& defs) {
    std::map<JointId, Joint> made;
    for (const auto& [id, def] : defs) {
        if (world.joint(id).valid()) world.remove(world.joint(id));
    }
    for (auto [id, def] : defs) {
        if (auto* gear = std::get_if<GearJoint>(&def)) {
            for (Joint* part : {&gear->a, &gear->b}) *part = made.contains(part->id()) ? made[part->id()] : *part;
        }
        made[id] = world.addJoint(def);
    }
    for (const auto& behavior : defs.empty() ? std::vector<std::shared_ptr<IBehavior>>{} : world.behaviors())
        visitReferences(*behavior, {.joint = [&](JointId& id) { id = made.contains(id) ? made[id].id() : id; }});
}

/// Behaviors and springs that refer to something that is gone.
void removeOrphans(World& world) {
    bool orphaned = false;
    const References check{[&](BodyId& id) { orphaned = orphaned || !world.body(id).valid(); },
                           [&](JointId& id) { orphaned = orphaned || !world.joint(id).valid(); }};
    for (const auto& behavior : world.behaviors()) {
        const auto* emitter = dynamic_cast<const Emitter*>(behavior.get());
        orphaned = emitter != nullptr && emitter->attachedTo() && !emitter->attachedTo()->valid();
        visitReferences(*behavior, check);
        if (orphaned) world.remove(behavior);
    }
    for (const SpringOn& each : springsOf(world)) {
        if (!each.spring->to.pose(world)) world.body(each.body).removeForceGenerator(each.spring);
    }
}

}  // namespace

Vec2 Similarity::operator()(Vec2 point) const {
    if (angle == 0 && scale == 1) return point + shift;
    const Vec2 arm = (point - pivot) * scale;
    return pivot + arm * portable::cos(angle) + perp(arm) * portable::sin(angle) + shift;
}

void transform(World& world, const Things& things, const Similarity& change) {
    const std::vector<BodyId> bodies = allOf<BodyId>(things);
    const std::set<BodyId> moved(bodies.begin(), bodies.end());
    std::map<JointId, JointDef> joints;
    for (const BodyId body : bodies) {
        for (const JointId id : world.body(body).joints()) {
            if (!isScripted(world, id)) joints.try_emplace(id, reseated(world.joint(id), moved, change));
        }
    }
    for (const Joint& joint : joints.empty() ? std::vector<Joint>{} : world.joints()) {
        const auto gear = joint.line().empty() ? std::optional(std::get<GearJoint>(defOf(joint))) : std::nullopt;
        if (gear && (joints.contains(gear->a.id()) || joints.contains(gear->b.id())))
            joints.try_emplace(joint.id(), *gear);
    }
    for (const SpringOn& each : change.scale == 1 ? std::vector<SpringOn>{} : springsOf(world)) {
        SpringBase& spring = *each.spring;
        const bool movesOther =
            std::holds_alternative<BodyId>(spring.to) && moved.contains(std::get<BodyId>(spring.to));
        if (spring.anchor && moved.contains(each.body)) *spring.anchor *= change.scale;
        if (spring.toAnchor && movesOther) *spring.toAnchor *= change.scale;
        if (spring.restLength && movesOther && moved.contains(each.body)) *spring.restLength *= change.scale;
    }
    for (const auto& behavior : allOf<std::shared_ptr<IBehavior>>(things)) transformBehavior(*behavior, change, moved);
    for (const ParticlesId set : allOf<ParticlesId>(things))
        world.particles(set).carry({change.pivot}, {change(change.pivot), change.angle});
    for (const BodyId body : bodies) transformBody(world.body(body), change);
    remake(world, joints);
}

void remove(World& world, const Things& things) {
    for (const Thing& thing : things) {
        if (!exists(world, thing)) continue;
        if (const auto* body = std::get_if<BodyId>(&thing)) world.remove(world.body(*body));
        if (const auto* joint = std::get_if<JointId>(&thing)) world.remove(world.joint(*joint));
        if (const auto* set = std::get_if<ParticlesId>(&thing)) world.remove(world.particles(*set));
        if (const auto* on = std::get_if<SpringOn>(&thing)) world.body(on->body).removeForceGenerator(on->spring);
        if (const auto* behavior = std::get_if<std::shared_ptr<IBehavior>>(&thing)) world.remove(*behavior);
    }
    removeOrphans(world);
}

void erase(World& world, const std::vector<Vec2>& line, float reach) {
    bool erased = false;
    std::set<Thing> found;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Vec2 from = line[i > 0 ? i - 1 : 0];
        const int stops = 1 + static_cast<int>(std::min(length(line[i] - from) / reach, 200.0f));
        for (int stop = 1; stop <= stops; ++stop) {
            const Vec2 point = from + (line[i] - from) * (static_cast<float>(stop) / static_cast<float>(stops));
            const std::optional<Thing> thing = thingAt(world, point, reach);
            if (!thing || isScripted(world, *thing)) continue;
            erased = true;
            const auto* set = std::get_if<ParticlesId>(&*thing);
            if (set == nullptr) {
                found.insert(*thing);
                continue;
            }
            // A particle that is killed stays until the next step, so those that are left are born again.
            const Particles particles = world.particles(*set);
            std::vector<SpawnDef> left;
            for (std::size_t each = 0; each < particles.size(); ++each) {
                if (length(particles.position(each) - point) > 3 * reach + particles.def().radius)
                    left.push_back(defOf(particles, each));
            }
            particles.clear();
            particles.spawnAll(left);
        }
    }
    if (!erased) fail("there is nothing there to erase");
    remove(world, {found.begin(), found.end()});
}

void sliceAlong(World& world, Vec2 from, Vec2 to) {
    int cuts = cut(world, from, to);
    for (const Hit& hit : world.castRayAll(from, to)) {
        const Body body = world.body(hit.body);
        if (!body.fixedRotation() && !isScripted(world, hit.body) && body.outline().lines.empty())
            cuts += slice(world, body, from, to).empty() ? 0 : 1;
    }
    if (cuts == 0) fail("drag right through a body, a rope or a spring");
    removeOrphans(world);
}

std::vector<Vec2> handlesOf(const ConstBody& body) {
    std::vector<Vec2> handles = std::visit(
        []<class Kind>(const Kind& kind) -> std::vector<Vec2> {
            if constexpr (requires { kind.points; }) return kind.points;
            if constexpr (std::same_as<Kind, Circle>) return {{kind.radius, 0}};
            if constexpr (std::same_as<Kind, Capsule>)
                return kind.upright ? std::vector<Vec2>{{0, kind.length / 2}, {kind.radius, 0}}
                                    : std::vector<Vec2>{{kind.length / 2, 0}, {0, kind.radius}};
            if constexpr (std::same_as<Kind, Box>) {
                const Vec2 half{kind.width / 2, kind.height / 2};
                return {-half, {half.x, -half.y}, half, {-half.x, half.y}};
            }
            return {};
        },
        body.shape());
    for (Vec2& handle : handles) handle = body.pose().toWorld(handle);
    return handles;
}

Shape reshaped(const ConstBody& body, std::size_t handle, Vec2 to) {
    const Vec2 point = body.pose().toLocal(to);
    Shape shape = body.shape();
    if (std::holds_alternative<Box>(shape)) shape = Polygon{body.outline().areas[0].rings[0]};
    if (std::holds_alternative<Box>(body.shape())) {
        const Vec2 held = body.pose().toLocal(handlesOf(body)[handle]);
        *std::ranges::min_element(std::get<Polygon>(shape).points, {},
                                  [&](Vec2 corner) { return length(corner - held); }) = point;
        return shape;
    }
    std::visit(
        [&]<class Kind>(Kind& kind) {
            if constexpr (std::same_as<Kind, Circle>) kind.radius = length(point);
            if constexpr (std::same_as<Kind, Capsule>)
                (handle == 0 ? kind.length : kind.radius) = length(point) * (handle == 0 ? 2.0f : 1.0f);
            if constexpr (requires { kind.points; }) {
                const Vec2 shift = point - std::exchange(kind.points[handle], point);
                if (!std::same_as<Kind, Bezier> || handle % 3 != 0) return;
                if (handle > 0) kind.points[handle - 1] += shift;
                if (handle + 1 < kind.points.size()) kind.points[handle + 1] += shift;
            }
        },
        shape);
    return shape;
}

}  // namespace froth::detail::editor
