#include "base/allowed.hpp"
#include "generators/element_pass.hpp"
#include "step/stages.hpp"
#include "world/access.hpp"
#include "world/body_edits.hpp"

namespace froth {
namespace {

using namespace detail;

/// The world of a valid body that may be changed now.
WorldState& worldToChange(const Body& handle, std::string_view call, Caller latest) {
    WorldState& world = worldOf(handle);
    requireChangeable(world, call, latest);
    return world;
}

BodyInfo& infoToChange(const Body& handle, std::string_view call) {
    return worldToChange(handle, call, Caller::Generator).data.bodies.editInfo(handle.id().slot);
}

struct Edit {
    Edit(const Body& handle, std::string_view call, Caller latest = Caller::User)
        : world(worldToChange(handle, call, latest)), slot(handle.id().slot), body(world.data.bodies.edit(slot)) {}

    /// Builds the body again after `change` has edited what it is built from.
    template <class Change>
    void rebuild(const Change& change) const {
        const BodyInfo& info = world.data.bodies.info(slot);
        Build build{info.geometry, body.type, info.material, body.collider, body.inertia.turns, info.stated};
        change(build);
        rebuildBody(world, slot, build);
    }

    WorldState& world;
    Slot slot;
    BodyState& body;
};

void addLoad(const Body& handle, std::string_view call, const Wrench& wrench) {
    const Edit edit(handle, call, Caller::Generator);
    if (edit.world.caller() == Caller::Generator) return pushBack(edit.world, edit.slot, wrench);
    Wrench sum = edit.body.oneStepLoad;
    sum += wrench;
    const ForceLimit limit = ForceLimit::of(edit.body, edit.world.data.now().substepLength);
    if (!limit.allows(sum)) fail(call, " on ", edit.world.data.bodies.describe(edit.slot), ": ", limit.objection(sum));
    if (edit.body.takesForces()) edit.body.oneStepLoad = sum;
}

void addImpulses(const Body& handle, std::string_view call, Vec2 impulse, float angularImpulse) {
    const Edit edit(handle, call);
    require("the impulse", impulse);
    require("the angular impulse", angularImpulse);
    if (!edit.body.takesForces()) return;
    const Vec2 velocity = edit.body.motion.velocity + impulse / edit.body.inertia.mass;
    const float spin = edit.body.inertia.turns ? edit.body.motion.spin + angularImpulse / edit.body.inertia.moment : 0;
    allowed::requireSpeed("the velocity after the impulse", velocity);
    require("the angular velocity after the impulse", spin, allowed::spin);
    setBodyVelocity(edit.world, edit.slot, velocity, spin);
}

}  // namespace

void Body::setName(std::string name) const { infoToChange(*this, "Body::setName").name = std::move(name); }

void Body::setTag(std::uint64_t tag) const { infoToChange(*this, "Body::setTag").tag = tag; }

void Body::setLook(Look look) const {
    BodyInfo& info = infoToChange(*this, "Body::setLook");
    allowed::requireLook(look);
    info.look = std::move(look);
    worldOf(*this).data.bodies.noteLook(id().slot);
}

void Body::setColor(Color color) const {
    BodyInfo& info = infoToChange(*this, "Body::setColor");
    require("the color", color);
    info.look.color = color;
}

void Body::setVisible(bool visible) const { infoToChange(*this, "Body::setVisible").look.visible = visible; }

void Body::setType(BodyType type) const {
    if (type == this->type()) return;
    Edit(*this, "Body::setType").rebuild([&](Build& build) {
        build.geometry = geometryOf(build.geometry->shape, type);
        build.type = type;
    });
}

void Body::setShape(Shape shape) const {
    Edit(*this, "Body::setShape").rebuild([&](Build& build) {
        build.geometry = geometryOf(std::move(shape), build.type);
    });
}

void Body::setMaterial(Material material) const {
    Edit(*this, "Body::setMaterial").rebuild([&](Build& build) { build.material = material; });
}

void Body::setMass(float mass) const {
    const Edit edit(*this, "Body::setMass");
    require("the mass", mass, allowed::mass);
    if (edit.body.type != BodyType::Dynamic)
        fail(edit.world.data.bodies.describe(edit.slot), " is not dynamic, so it has no mass to set");
    edit.rebuild([&](Build& build) {
        const auto hasMaterial = [](const Region& region) { return region.material.has_value(); };
        if (build.stated.inertia) *build.stated.inertia *= mass / edit.body.inertia.mass;
        if (build.stated.mass || std::ranges::any_of(build.geometry->regions, hasMaterial)) {
            build.stated.mass = mass;
        } else {
            build.material.density = static_cast<float>(mass / build.geometry->moments.area);
        }
    });
}

void Body::resetMass() const {
    Edit(*this, "Body::resetMass").rebuild([](Build& build) { build.stated = {}; });
}

void Body::play(std::string_view clip) const {
    if (look().clip == clip) return;
    Look next = look();
    next.clip = clip;
    next.clipStart = age();
    setLook(std::move(next));
}

void Body::setCollides(bool collides) const {
    if (collides != this->collides())
        Edit(*this, "Body::setCollides").rebuild([&](Build& build) { build.collider.collides = collides; });
}

void Body::setSensor(bool sensor) const {
    if (sensor != this->sensor())
        Edit(*this, "Body::setSensor").rebuild([&](Build& build) { build.collider.sensor = sensor; });
}

void Body::setFilter(Filter filter) const {
    Edit(*this, "Body::setFilter").rebuild([&](Build& build) { build.collider.filter = filter; });
}

void Body::setFixedRotation(bool fixed) const {
    if (fixed != fixedRotation())
        Edit(*this, "Body::setFixedRotation").rebuild([&](Build& build) { build.turns = !fixed; });
}

void Body::setSurfaceSpeed(float speed) const {
    if (speed != surfaceSpeed())
        Edit(*this, "Body::setSurfaceSpeed").rebuild([&](Build& build) { build.collider.surfaceSpeed = speed; });
}

void Body::setLife(float seconds) const {
    const Edit edit(*this, "Body::setLife", Caller::Generator);
    edit.body.lastStep = lastStepOf(edit.world.data.clock, seconds);
}

void Body::setPosition(Vec2 position) const {
    const Edit edit(*this, "Body::setPosition");
    require("the position", position, allowed::position);
    placeBody(edit.world, edit.slot, {position, edit.body.motion.angle});
}

void Body::setAngle(float angle) const {
    const Edit edit(*this, "Body::setAngle");
    require("the angle", angle, allowed::angle);
    placeBody(edit.world, edit.slot, {edit.body.pose().position, angle});
}

void Body::setVelocity(Vec2 velocity) const {
    const Edit edit(*this, "Body::setVelocity");
    allowed::requireSpeed("the velocity", velocity);
    setBodyVelocity(edit.world, edit.slot, velocity, edit.body.motion.spin);
}

void Body::setAngularVelocity(float angularVelocity) const {
    const Edit edit(*this, "Body::setAngularVelocity");
    require("the angular velocity", angularVelocity, allowed::spin);
    setBodyVelocity(edit.world, edit.slot, edit.body.motion.velocity, angularVelocity);
}

void Body::setAwake(bool awake) const {
    const Edit edit(*this, "Body::setAwake");
    if (awake) {
        edit.body.rest.restart();
        edit.world.engine->wake(edit.slot);
    } else if (edit.body.activity == Activity::Awake) {
        setBodyVelocity(edit.world, edit.slot, {}, 0);
        markRested(edit.body);
    }
}

void Body::setSimulated(bool simulated) const {
    const Edit edit(*this, "Body::setSimulated");
    setBodySimulated(edit.world, edit.slot, simulated);
}

void Body::addForce(Vec2 force) const { addLoad(*this, "Body::addForce", {force, 0}); }

void Body::addForceAtPoint(Vec2 force, Vec2 point) const {
    require("the point", point);
    addLoad(*this, "Body::addForceAtPoint", {force, cross(point - centerOfMass(), force)});
}

void Body::addTorque(float torque) const { addLoad(*this, "Body::addTorque", {{}, torque}); }

void Body::addImpulse(Vec2 impulse) const { addImpulses(*this, "Body::addImpulse", impulse, 0); }

void Body::addImpulseAtPoint(Vec2 impulse, Vec2 point) const {
    require("the point", point);
    addImpulses(*this, "Body::addImpulseAtPoint", impulse, cross(point - centerOfMass(), impulse));
}

void Body::addAngularImpulse(float impulse) const { addImpulses(*this, "Body::addAngularImpulse", {}, impulse); }

}  // namespace froth
