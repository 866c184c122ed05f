#include "body_edits.hpp"

#include "allowed.hpp"
#include "joint_edits.hpp"

namespace froth::detail {
namespace {

void setPose(BodyState& body, const Pose& pose) {
    body.motion.center = pose.toWorld(body.inertia.localCenter);
    body.motion.angle = pose.angle;
    body.previous = {body.motion.center, pose.angle};
}

void requireMobile(BodyType type, const Inertia& inertia, Vec2 velocity, float spin) {
    if (!inertia.turns && spin != 0) fail("a body with fixedRotation cannot have an angular velocity");
    if (type == BodyType::Static && (velocity != Vec2{} || spin != 0)) {
        fail("a static body cannot have a velocity or an angular velocity: make it BodyType::Kinematic");
    }
}

}  // namespace

std::string BodyTable::describe(Slot slot) const {
    const std::string& name = infos[slot].name;
    return name.empty() ? join("body #", slots.idAt(slot).serial) : join("body '", name, "'");
}

std::shared_ptr<const Geometry> geometryOf(Shape shape, BodyType type) {
    return std::make_shared<const Geometry>(std::move(shape),
                                            type == BodyType::Dynamic ? Closed::Solid : Closed::Ground);
}

Inertia inertiaOf(const Build& build) {
    const Material& material = build.material;
    const Geometry& geometry = *build.geometry;
    requireNamed("the body's type", build.type, BodyType::Kinematic);
    require("Material.density", material.density, {.min = 0, .unit = "kg/m^2"});
    require("Material.friction", material.friction, {0, limits::maxFriction});
    require("Material.restitution", material.restitution, {0, limits::maxRestitution});
    require("the surface speed", build.collider.surfaceSpeed, {-limits::maxSpeed, limits::maxSpeed, "m/s"});
    if (build.type != BodyType::Dynamic) return {.reach = geometry.reachFrom({}), .turns = build.turns};

    const auto mass = static_cast<float>(std::min(geometry.moments.area * material.density, 1e38));
    if (!allowed::mass.holds(mass)) {
        fail("Material.density is ", material.density, ", which gives a mass of ", mass, " kg, but that must be ",
             allowed::mass);
    }
    const Vec2 center = toVec2(geometry.moments.centroid);
    return {mass,        static_cast<float>(geometry.moments.inertia * material.density),
            center,      geometry.reachFrom(center),
            build.turns, geometry.thinnest};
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
                      !def.fixedRotation};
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
    data.bodies.states.resize(data.bodies.slots.size());
    data.bodies.infos.resize(data.bodies.slots.size());
    data.bodies.infos[id.slot] = {build.geometry, def.material, def.look, def.name, def.tag};
    BodyState& body = data.bodies.states[id.slot];
    body = {.motion = {.velocity = def.velocity, .spin = def.angularVelocity},
            .inertia = inertia,
            .birthStep = data.now().step,
            .seed = data.seeds.bits(),
            .type = def.type,
            .generators = data.generators.inheritGlobals(),
            .collider = build.collider,
            .lastStep = lastStep,
            .integrator = def.integrator};
    setPose(body, {def.position, def.angle});
    state.engine->add(id.slot);
    return id;
}

void removeBody(WorldState& state, BodyId id) {
    BodyTable& bodies = state.data.bodies;
    if (!bodies.slots.holds(id)) return;
    const std::vector<Slot>& joints = bodies.states[id.slot].joints;
    while (!joints.empty()) removeJoint(state, state.data.joints.slots.idAt(joints.back()));
    setBodySimulated(state, id.slot, false);
    state.data.removedTags[id] = bodies.infos[id.slot].tag;
    state.data.generators.detachAll(bodies.states[id.slot].generators, state.retired);
    bodies.infos[id.slot] = {};
    bodies.slots.release(id.slot);
}

void rebuildBody(WorldState& state, Slot slot, const Build& build) {
    const Inertia inertia = inertiaOf(build);
    BodyState& body = state.data.bodies.states[slot];
    BodyInfo& info = state.data.bodies.infos[slot];
    const bool simulated = body.activity != Activity::Absent;
    const Pose pose = body.pose();
    setBodySimulated(state, slot, false);
    info.geometry = build.geometry;
    info.material = build.material;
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
    BodyState& body = state.data.bodies.states[slot];
    if (pose.position == body.pose().position && pose.angle == body.motion.angle) return;
    setPose(body, pose);
    body.rest.seconds = 0;
    if (body.activity != Activity::Absent) state.engine->poseChanged(slot);
}

void setBodyVelocity(WorldState& state, Slot slot, Vec2 velocity, float spin) {
    BodyState& body = state.data.bodies.states[slot];
    requireMobile(body.type, body.inertia, velocity, spin);
    if (velocity == body.motion.velocity && spin == body.motion.spin) return;
    body.motion.velocity = velocity;
    body.motion.spin = spin;
    body.rest.seconds = 0;
    if (body.activity != Activity::Absent) state.engine->velocityChanged(slot);
}

void setBodySimulated(WorldState& state, Slot slot, bool simulated) {
    BodyState& body = state.data.bodies.states[slot];
    if (simulated == (body.activity != Activity::Absent)) return;
    body.rest = {};
    if (simulated) return state.engine->add(slot);
    state.engine->remove(slot);
    state.collectTouches();
}

}  // namespace froth::detail
