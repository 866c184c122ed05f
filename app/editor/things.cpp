#include "things.hpp"

#include <froth/decoration.hpp>
#include <froth/definitions.hpp>
#include <froth/detail/saving.hpp>
#include <froth/emitter.hpp>
#include <froth/font.hpp>
#include <froth/limits.hpp>
#include "format/scripts.hpp"

#include <algorithm>
#include <set>

namespace froth::detail::editor {
namespace {

/// Empty for one that has no place.
Bounds placeOf(const IBehavior& behavior) {
    const auto around = [](Vec2 center, Vec2 size) { return Bounds{center - size / 2, center + size / 2}; };
    if (const auto* emitter = dynamic_cast<const Emitter*>(&behavior)) {
        const std::optional<ConstBody> carrier = emitter->attachedTo();
        return around(carrier && carrier->valid() ? carrier->pose().toWorld(emitter->position()) : emitter->position(),
                      {0.4f, 0.4f});
    }
    if (const auto* caption = dynamic_cast<const Decoration<Caption>*>(&behavior)) {
        constexpr float pixels = 32;
        const Vec2 size = Vec2{textWidth(caption->text, pixels) / pixels, 1} * caption->height;
        return around(
            caption->position + Vec2{(0.5f - caption->anchor.x) * size.x, (caption->anchor.y - 0.5f) * size.y}, size);
    }
    const auto* poster = dynamic_cast<const Decoration<Poster>*>(&behavior);
    return poster != nullptr ? around(poster->position, poster->size) : Bounds{};
}

/// But for those of emitters.
std::vector<Particles> looseSets(World& world) {
    std::set<ParticlesId> emitted;
    for (const auto& behavior : world.behaviors()) {
        const auto* emitter = dynamic_cast<const Emitter*>(behavior.get());
        for (const Particles& set : emitter != nullptr ? emitter->particleSets() : std::vector<Particles>{})
            emitted.insert(set.id());
    }
    std::vector<Particles> sets = world.particleSets();
    std::erase_if(sets, [&](const Particles& set) { return emitted.contains(set.id()) || set.size() == 0; });
    return sets;
}

bool isNear(const std::vector<Vec2>& line, Vec2 point, float reach) {
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (distanceToSegment(point, line[i], line[i + 1]) <= reach) return true;
    }
    return false;
}

std::vector<Body> bodiesNear(World& world, Vec2 point, float reach) {
    if (std::max(std::fabs(point.x), std::fabs(point.y)) > limits::maxPosition) return {};
    const std::vector<Body> under = world.bodiesUnderPoint(point, {.sensors = true});
    return !under.empty()
               ? under
               : world.bodiesIn(Circle{std::clamp(reach, limits::minSize, 100.0f)}, point, 0, {.sensors = true});
}

}  // namespace

float distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const float share =
        from == to ? 0 : std::clamp(dot(point - from, to - from) / lengthSquared(to - from), 0.0f, 1.0f);
    return length(point - from - (to - from) * share);
}

bool exists(World& world, const Thing& thing) {
    if (const auto* body = std::get_if<BodyId>(&thing)) return world.body(*body).valid();
    if (const auto* joint = std::get_if<JointId>(&thing)) return world.joint(*joint).valid();
    if (const auto* set = std::get_if<ParticlesId>(&thing)) return world.particles(*set).valid();
    if (const auto* on = std::get_if<SpringOn>(&thing))
        return world.body(on->body).valid() && world.body(on->body).hasForceGenerator(on->spring);
    return world.own(std::get<std::shared_ptr<IBehavior>>(thing)) != nullptr;
}

bool isScripted(const World& world, const Thing& thing) {
    const std::uint64_t serial = std::visit(
        [&]<class T>(const T& each) {
            if constexpr (std::same_as<T, SpringOn>)
                return each.body.serial;
            else if constexpr (requires { each.serial; })
                return each.serial;
            else
                return serialOf(world, *each);
        },
        thing);
    return std::ranges::any_of(world.behaviors(), [serial](const auto& behavior) {
        const auto* script = dynamic_cast<const ISavedScript*>(behavior.get());
        return script != nullptr && script->made(serial);
    });
}

std::vector<Vec2> lineOf(World& world, const Thing& thing) {
    if (const auto* joint = std::get_if<JointId>(&thing)) {
        const Joint handle = world.joint(*joint);
        if (std::vector<Vec2> line = handle.line(); !line.empty()) return line;
        const auto gear = std::get<GearJoint>(defOf(handle));
        return {gear.a.line().front(), gear.b.line().front()};
    }
    const auto* on = std::get_if<SpringOn>(&thing);
    if (on == nullptr) return {};
    const auto from = SpringEnd(on->body).point(world, on->spring->anchor);
    const auto to = on->spring->to.point(world, on->spring->toAnchor);
    return from && to ? std::vector{*from, *to} : std::vector<Vec2>{};
}

Bounds boundsOf(World& world, const Thing& thing) {
    if (const auto* body = std::get_if<BodyId>(&thing)) return world.body(*body).bounds();
    if (const auto* set = std::get_if<ParticlesId>(&thing)) return world.particles(*set).bounds();
    if (const auto* behavior = std::get_if<std::shared_ptr<IBehavior>>(&thing)) return placeOf(**behavior);
    Bounds bounds;
    for (const Vec2 point : lineOf(world, thing)) bounds.include(point);
    return bounds;
}

Bounds boundsOf(World& world, const Things& things) {
    Bounds bounds;
    for (const Thing& thing : things) bounds.include(boundsOf(world, thing));
    return bounds;
}

std::string describe(World& world, const Things& things) {
    if (things.size() != 1) return join(things.size(), " things");
    if (const auto* joint = std::get_if<JointId>(things.data())) {
        static constexpr std::array names{"a hinge",        "a slider", "a rod", "a rope",        "a weld",
                                          "a wheel's axle", "a pulley", "gears", "a motor joint", "a friction joint"};
        return names[defOf(world.joint(*joint)).index()];
    }
    if (const auto* behavior = std::get_if<std::shared_ptr<IBehavior>>(things.data()))
        return dynamic_cast<Emitter*>(behavior->get()) != nullptr   ? "an emitter"
               : dynamic_cast<Caption*>(behavior->get()) != nullptr ? "a text"
                                                                    : "a picture";
    return std::holds_alternative<BodyId>(things[0])     ? "a body"
           : std::holds_alternative<SpringOn>(things[0]) ? "a spring"
                                                         : "a set of particles";
}

std::vector<SpringOn> springsOf(World& world) {
    const auto isSpring = [](const auto& generator) { return dynamic_cast<SpringBase*>(generator.get()) != nullptr; };
    std::vector<SpringOn> springs;
    if (std::ranges::none_of(world.forceGenerators(), isSpring)) return springs;
    for (const Body& body : world.bodies()) {
        for (const auto& generator : body.forceGenerators()) {
            if (isSpring(generator)) springs.push_back({std::dynamic_pointer_cast<SpringBase>(generator), body.id()});
        }
    }
    return springs;
}

std::vector<Body> bodiesAt(World& world, Vec2 point, float reach) {
    std::vector<Body> bodies = bodiesNear(world, point, reach);
    if (!bodies.empty() && isScripted(world, bodies[0].id()))
        fail("a script made that body, so it is changed in the script");
    std::erase_if(bodies, [&](const Body& body) { return isScripted(world, body.id()); });
    return bodies;
}

std::optional<Thing> thingAt(World& world, Vec2 point, float reach) {
    for (const Joint& joint : world.joints()) {
        if (isNear(lineOf(world, joint.id()), point, reach)) return joint.id();
    }
    for (const SpringOn& spring : springsOf(world)) {
        if (isNear(lineOf(world, spring), point, reach)) return spring;
    }
    std::optional<Thing> backdrop;
    for (const auto& behavior : world.behaviors()) {
        if (!placeOf(*behavior).grown(reach).contains(point)) continue;
        if (dynamic_cast<Emitter*>(behavior.get()) != nullptr) return behavior;
        backdrop = behavior;
    }
    if (const std::vector<Body> bodies = bodiesNear(world, point, reach); !bodies.empty()) return bodies[0].id();
    for (const Particles& set : looseSets(world)) {
        if (set.bounds().grown(reach).contains(point) &&
            !set.indicesIn(Circle{std::clamp(reach + set.def().radius, limits::minSize, 100.0f)}, point).empty())
            return set.id();
    }
    return backdrop;
}

Things thingsWithin(World& world, const Bounds& area) {
    Things things;
    const auto consider = [&](const Thing& thing) {
        const Bounds bounds = boundsOf(world, thing);
        if (!bounds.empty() && area.contains(bounds.min) && area.contains(bounds.max) && !isScripted(world, thing))
            things.push_back(thing);
    };
    for (const Body& body : world.bodies()) consider(body.id());
    for (const Particles& set : looseSets(world)) consider(set.id());
    for (const auto& behavior : world.behaviors()) consider(behavior);
    return things;
}

void visitReferences(Component& component, const References& visit) {
    struct Finder final : Parameters {
        explicit Finder(const References& given) : references(given) {}
        void visit(std::string_view /*name*/, const Value& value, const ParameterDef& /*def*/) override {
            if (!std::holds_alternative<Other*>(value)) return;
            const std::any& pointer = std::get<Other*>(value)->pointer;
            const auto* end = std::any_cast<SpringEnd*>(&pointer);
            if (const auto* body = std::any_cast<BodyId*>(&pointer); body != nullptr && **body != BodyId{})
                references.body(**body);
            if (const auto* joint = std::any_cast<JointId*>(&pointer); joint != nullptr && **joint != JointId{})
                references.joint(**joint);
            if (end != nullptr && std::holds_alternative<BodyId>(**end)) references.body(std::get<BodyId>(**end));
        }
        const References& references;
    } finder(visit);
    component.parameters(finder);
}

}  // namespace froth::detail::editor
