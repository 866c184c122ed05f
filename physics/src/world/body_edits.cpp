#include "world/body_edits.hpp"

#include "base/allowed.hpp"
#include "world/joint_edits.hpp"
#include "world/stuck.hpp"

namespace froth::detail {
namespace {

void setPose(BodyState& body, const Pose& pose) {
    body.motion.center = pose.toWorld(body.inertia.localCenter);
    body.motion.angle = pose.angle;
    body.substepStart = body.previous = {body.motion.center, pose.angle};
}

void requireMobile(BodyType type, const Inertia& inertia, Vec2 velocity, float spin) {
    if (!inertia.turns && spin != 0) fail("a body with fixedRotation cannot have an angular velocity");
    if (type == BodyType::Static && (velocity != Vec2{} || spin != 0)) {
        fail("a static body cannot have a velocity or an angular velocity: make it BodyType::Kinematic");
    }
}

void requireAllowed(const Material& material) {
    require("Material.density", material.density, {.min = 0, .unit = "kg/m^2"});
    require("Material.friction", material.friction, {0, limits::maxFriction});
    require("Material.restitution", material.restitution, {0, limits::maxRestitution});
    requireNamed("Material.sound", material.sound, ImpactSound::Rubber);
}

/// The moments with the densities counted in, so that the area is a mass.
Moments weighed(const Geometry& geometry, const Material& ofBody) {
    Moments sum;
    for (const Region& region : geometry.regions) {
        const double density = region.material.value_or(ofBody).density;
        const Moments part{region.moments.area * density, region.moments.centroid, region.moments.inertia * density};
        if (sum.area == 0) {
            sum = part;
        } else {
            sum += part;
        }
    }
    return sum;
}

}  // namespace

std::shared_ptr<const Geometry> geometryOf(Shape shape, BodyType type) {
    return std::make_shared<const Geometry>(
        std::move(shape), type == BodyType::Dynamic ? Closed::Solid : Closed::Ground, Shapeless::Allowed);
}

Inertia inertiaOf(const Build& build) {
    const Geometry& geometry = *build.geometry;
    const StatedMass& stated = build.stated;
    requireNamed("the body's type", build.type, BodyType::Kinematic);
    requireAllowed(build.material);
    for (const Region& region : geometry.regions) requireAllowed(region.material.value_or(build.material));
    require("the surface speed", build.collider.surfaceSpeed, {-limits::maxSpeed, limits::maxSpeed, "m/s"});
    if (stated.mass) require("BodyDef.mass", *stated.mass, allowed::mass);
    if (stated.center) require("BodyDef.centerOfMass", *stated.center, {-limits::maxSize, limits::maxSize, "m"});
    if (stated.inertia) require("BodyDef.inertia", *stated.inertia, {1e-16f, 1e20f, "kg m^2"});
    if (build.type != BodyType::Dynamic) return {.reach = geometry.reachFrom({}), .turns = build.turns};
    if (geometry.regions.empty() && !stated.mass) fail("Compound.parts is empty, so a dynamic body needs BodyDef.mass");

    Moments weight = weighed(geometry, build.material);
    const float mass = stated.mass.value_or(static_cast<float>(std::min(weight.area, 1e38)));
    if (!allowed::mass.holds(mass)) {
        fail("Material.density is ", build.material.density, ", which gives a mass of ", mass, " kg, but that must be ",
             allowed::mass);
    }
    // With no density a stated mass lies evenly, and with no shape as in a disc 1 m across.
    if (weight.area == 0) weight = geometry.regions.empty() ? Moments{1, {}, 0.125} : geometry.moments;
    const float moment =
        stated.inertia.value_or(static_cast<float>(weight.inertia * (stated.mass ? mass / weight.area : 1)));
    const Vec2 center = stated.center.value_or(toVec2(weight.centroid));
    const float reach = geometry.regions.empty() ? std::sqrt(2 * moment / mass) : geometry.reachFrom(center);
    return {mass, moment, center, reach, build.turns, std::min(geometry.thinnest, reach)};
}

std::uint64_t lastStepOf(const Clock& clock, float life) {
    if (!(life >= 0)) fail("the body's life is ", life, ", but must be at least 0 s");
    return clock.steps + static_cast<std::uint64_t>(std::min(1e18, std::ceil(life / clock.stepLength * (1 - 1e-6))));
}

BodyId addBody(WorldState& state, const BodyDef& def) {
    const Build build{geometryOf(def.shape, def.type),
                      def.type,
                      def.material,
                      {def.filter, true, def.sensor, def.oneWay, def.surfaceSpeed},
                      !def.fixedRotation,
                      {def.mass, def.centerOfMass, def.inertia}};
    const Inertia inertia = inertiaOf(build);
    require("BodyDef.position", def.position, allowed::position);
    require("BodyDef.angle", def.angle, allowed::angle);
    allowed::requireSpeed("BodyDef.velocity", def.velocity);
    require("BodyDef.angularVelocity", def.angularVelocity, allowed::spin);
    requireMobile(def.type, inertia, def.velocity, def.angularVelocity);
    allowed::requireLook(def.look);
    requireNamed("BodyDef.integrator", def.integrator, Integrator::RK4);
    const std::uint64_t lastStep = lastStepOf(state.data.clock, def.life);

    WorldData& data = state.data;
    const BodyId id = data.bodies.slots.take(++state.lastSerial);
    data.bodies.states.growTo(data.bodies.slots.size());
    data.bodies.infos.growTo(data.bodies.slots.size());
    data.bodies.editInfo(id.slot) = {build.geometry, def.material, def.look, def.name, def.tag, build.stated};
    BodyState& body = data.bodies.edit(id.slot);
    body = {.motion = {.velocity = def.velocity, .spin = def.angularVelocity},
            .type = def.type,
            .integrator = def.integrator,
            .inertia = inertia,
            .birthStep = data.now().step,
            .generators = data.generators.inheritGlobals(),
            .seed = data.seeds.bits(),
            .collider = build.collider,
            .lastStep = lastStep};
    setPose(body, {def.position, def.angle});
    state.engine->add(id.slot);
    data.bodies.noteLook(id.slot);
    return id;
}

void removeBody(WorldState& state, BodyId id) {
    BodyTable& bodies = state.data.bodies;
    if (!bodies.slots.holds(id)) return;
    const std::vector<Slot>& joints = bodies.edit(id.slot).joints;
    while (!joints.empty()) removeJoint(state, state.data.joints.slots.idAt(joints.back()));
    setBodySimulated(state, id.slot, false);
    state.data.removedTags[id] = bodies.info(id.slot).tag;
    state.data.generators.detachAll(bodies.edit(id.slot).generators, state.retired);
    bodies.infos.edit(id.slot) = {};
    bodies.conspicuous.erase(id.slot);
    bodies.slots.release(id.slot);
}

void rebuildBody(WorldState& state, Slot slot, const Build& build) {
    const Inertia inertia = inertiaOf(build);
    BodyState& body = state.data.bodies.edit(slot);
    BodyInfo& info = state.data.bodies.editInfo(slot);
    const bool simulated = body.activity != Activity::Absent;
    const Pose pose = body.pose();
    setBodySimulated(state, slot, false);
    info.geometry = build.geometry;
    info.material = build.material;
    info.stated = build.stated;
    body.type = build.type;
    body.collider = build.collider;
    if (!build.turns) body.motion.spin = 0;
    const bool centerMoved = inertia.localCenter != body.inertia.localCenter;
    body.inertia = inertia;
    if (build.type == BodyType::Static) body.motion = {body.motion.center, body.motion.angle};
    if (centerMoved) setPose(body, pose);
    setBodySimulated(state, slot, simulated);
}

void placeBody(WorldState& state, Slot slot, const Pose& pose) {
    BodyState& body = state.data.bodies.edit(slot);
    if (pose.position == body.pose().position && pose.angle == body.motion.angle) return;
    carryStuckParticles(state.data.particles, state.data.bodies, slot, pose);
    setPose(body, pose);
    body.rest.restart();
    if (body.activity != Activity::Absent) state.engine->poseChanged(slot);
}

void setBodyVelocity(WorldState& state, Slot slot, Vec2 velocity, float spin) {
    const BodyState& before = state.data.bodies.states[slot];
    requireMobile(before.type, before.inertia, velocity, spin);
    if (velocity == before.motion.velocity && spin == before.motion.spin) return;
    BodyState& body = state.data.bodies.edit(slot);
    body.motion.velocity = velocity;
    body.motion.spin = spin;
    body.rest.restart();
    if (body.activity != Activity::Absent) state.engine->velocityChanged(slot);
}

void setBodySimulated(WorldState& state, Slot slot, bool simulated) {
    BodyState& body = state.data.bodies.edit(slot);
    if (simulated == (body.activity != Activity::Absent)) return;
    body.rest = {};
    simulated ? state.engine->add(slot) : state.engine->remove(slot);
    if (!simulated) state.collectTouches();
    state.data.bodies.noteLook(slot);
}

}  // namespace froth::detail
