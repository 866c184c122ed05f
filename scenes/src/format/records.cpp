#include "format/records.hpp"

#include <froth/limits.hpp>

namespace froth::detail {
namespace {

constexpr ParameterDef meters{.unit = "m"};
constexpr ParameterDef place{.unit = "m", .min = -limits::maxPosition, .max = limits::maxPosition};
constexpr ParameterDef radians{.unit = "rad"};
constexpr ParameterDef lifetime{.unit = "s", .min = 0, .endless = true};
constexpr std::array<std::string_view, 3> integratorNames{"semiImplicit", "euler", "rk4"};

void declarePushes(Parameters& list, Pushes& pushes) {
    list.addOther("without", pushes.without);
    list.addOther("forces", pushes.forces);
}

template <class Def>
void declareJoint(Parameters& list, Def& def) {
    list.addOther("a", def.a);
    list.addOther("b", def.b);
    if constexpr (requires { def.anchor; }) list.addOther("anchor", def.anchor);
    if constexpr (requires { def.anchorA; }) list.addOther("anchorA", def.anchorA);
    if constexpr (requires { def.anchorB; }) list.addOther("anchorB", def.anchorB);
    if constexpr (requires { def.axis; }) list.add("axis", def.axis);
    if constexpr (requires { def.local; }) list.addOther("local", def.local);
    if constexpr (requires { def.groundA; }) list.add("groundA", def.groundA, place);
    if constexpr (requires { def.groundB; }) list.add("groundB", def.groundB, place);
    if constexpr (requires { def.ratio; }) list.add("ratio", def.ratio);
    if constexpr (requires { def.length; }) list.add("length", def.length, meters);
    if constexpr (requires { def.stiffness; }) list.add("stiffness", def.stiffness, {.min = 0});
    if constexpr (requires { def.damping; }) list.add("damping", def.damping, {.min = 0});
    if constexpr (requires { def.limits; }) list.addOther("limits", def.limits);
    if constexpr (requires { def.motor; }) list.addOther("motor", def.motor);
    if constexpr (requires { def.target; }) list.addOther("target", def.target);
    if constexpr (requires { def.maxForce; }) list.add("maxForce", def.maxForce, {.unit = "N", .min = 0});
    if constexpr (requires { def.maxTorque; }) list.add("maxTorque", def.maxTorque, {.unit = "N m", .min = 0});
    if constexpr (requires { def.breakForce; })
        list.add("breakForce", def.breakForce, {.unit = "N", .min = 0, .endless = true});
    list.add("collide", def.collide);
}

template <class Kind>
void declareShape(Parameters& list, Kind& shape) {
    if constexpr (requires { shape.length; }) list.add("length", shape.length, meters);
    if constexpr (requires { shape.radius; }) list.add("radius", shape.radius, meters);
    if constexpr (requires { shape.upright; }) list.add("upright", shape.upright);
    if constexpr (requires { shape.width; }) list.add("width", shape.width, meters);
    if constexpr (requires { shape.height; }) list.add("height", shape.height, meters);
    if constexpr (requires { shape.points; }) list.addOther("points", shape.points);
    if constexpr (requires { shape.holes; }) list.addOther("holes", shape.holes);
    if constexpr (requires { shape.oneSided; }) list.add("oneSided", shape.oneSided);
    if constexpr (requires { shape.tolerance; }) list.add("tolerance", shape.tolerance, {.unit = "m", .min = 1e-5f});
    if constexpr (requires { shape.parts; }) list.addOther("parts", shape.parts);
}

}  // namespace

const Json::List& Section::items() const {
    static const Json::List none;
    return found != nullptr ? found->list() : none;
}

Shape blankShape(std::size_t index) {
    static const std::array<Shape, shapeNames.size()> blanks{Circle{},   Box{},    Capsule{}, Polygon{},
                                                             Polyline{}, Bezier{}, Compound{}};
    return blanks.at(index);
}

bool holdsEffects(std::string_view list) {
    return list == "kinds" || list == "whileAlive" || list == "onDeath" || list == "onHit";
}

bool namesEffectSound(std::string_view parameter) { return parameter == "startSound" || parameter == "loopSound"; }

void declare(Parameters& list, SceneRecord& scene) {
    list.add("$schema", scene.schema);
    list.add("froth", scene.version, {.min = 1, .max = formatVersion});
    addGroup(list, "world", [&] { declare(list, scene.world); });
    list.addOther("camera", scene.camera);
    for (Section* section : {&scene.forces, &scene.sharedForces, &scene.bodies, &scene.joints, &scene.particleSets,
                             &scene.emitters, &scene.behaviors, &scene.scripts, &scene.images, &scene.files})
        list.addOther(section->schema, *section);
}

void declare(Parameters& list, ScriptRecord& script) {
    list.add("file", script.file);
    list.add("name", script.name);
    list.add("folder", script.folder);
    list.addOther("parameters", script.parameters);
    list.add("source", script.source);
}

void declare(Parameters& list, WorldDef& def) {
    static constexpr std::array<std::string_view, 2> engines{"box2d", "wide"};
    list.addChoice("engine", def.engine, engines);
    list.add("timeStep", def.timeStep, {.unit = "s", .min = limits::minTimeStep, .max = limits::maxTimeStep});
    list.add("substeps", def.substeps, {.min = 1, .max = limits::maxSubsteps});
    list.addOther("seed", def.seed);
    list.add("allowSleep", def.allowSleep);
    list.add("liquidSpacing", def.liquidSpacing,
             {.unit = "m", .min = limits::minLiquidSpacing, .max = limits::maxLiquidSpacing});
}

void declare(Parameters& list, Look& look) {
    list.addOther("color", look.color);
    list.add("image", look.image);
    list.addOther("imageSize", look.imageSize);
    list.addOther("pivot", look.pivot);
    list.add("z", look.z);
    list.addChoice("blend", look.blend, blendNames);
    list.add("visible", look.visible);
    list.add("fillGround", look.fillGround);
    list.add("label", look.label);
    list.add("labelHeight", look.labelHeight, meters);
    list.addOther("labelColor", look.labelColor);
    list.addList("frames", look.frames);
    list.add("frameRate", look.frameRate, {.unit = "1/s"});
    list.add("lineWidth", look.lineWidth, {.unit = "pixels"});
    list.add("clipped", look.clipped);
    list.add("tiled", look.tiled);
    list.add("flipX", look.flipX);
    list.add("crisp", look.crisp);
    list.addList("clips", look.clips);
    list.add("clip", look.clip);
    list.add("clipStart", look.clipStart, {.unit = "s"});
    list.addOther("outline", look.outline);
    list.add("outlineWidth", look.outlineWidth, {.unit = "pixels"});
}

void declare(Parameters& list, BodyDef& def) {
    list.add("name", def.name);
    list.addChoice("type", def.type, bodyTypeNames);
    list.addOther("shape", def.shape);
    list.add("position", def.position, place);
    list.add("angle", def.angle, radians);
    list.add("velocity", def.velocity, {.unit = "m/s"});
    list.add("angularVelocity", def.angularVelocity, {.unit = "rad/s"});
    addGroup(list, "material", [&] { declare(list, def.material); });
    addGroup(list, "look", [&] { declare(list, def.look); });
    list.addOther("tag", def.tag);
    list.addChoice("integrator", def.integrator, integratorNames);
    list.add("sensor", def.sensor);
    addGroup(list, "filter", [&] { declare(list, def.filter); });
    list.add("fixedRotation", def.fixedRotation);
    list.add("life", def.life, lifetime);
    list.add("oneWay", def.oneWay);
    list.add("surfaceSpeed", def.surfaceSpeed, {.unit = "m/s"});
    list.add("mass", def.mass, {.unit = "kg", .min = limits::minMass, .max = limits::maxMass});
    list.addOther("centerOfMass", def.centerOfMass);
    list.add("inertia", def.inertia, {.unit = "kg m^2"});
}

void declare(Parameters& list, BodyRecord& body) {
    declare(list, body.def);
    list.add("awake", body.awake);
    list.add("simulated", body.simulated);
    list.add("collides", body.collides);
    declarePushes(list, body.pushes);
}

void declare(Parameters& list, SpawnDef& def) {
    list.add("position", def.position, meters);
    list.add("velocity", def.velocity, {.unit = "m/s"});
    list.add("life", def.life, lifetime);
    list.add("angle", def.angle, radians);
    list.add("spin", def.spin, {.unit = "rad/s"});
    list.add("mass", def.mass, {.unit = "kg"});
    list.add("radius", def.radius, meters);
    list.add("color", def.color);
    list.add("delay", def.delay, {.unit = "s"});
    list.addOther("restPosition", def.restPosition);
}

void declare(Parameters& list, ParticleRecord& particle) {
    declare(list, particle.def);
    list.addOther("forces", particle.forces);
}

void declare(Parameters& list, ParticlesDef& def) {
    auto capacity = static_cast<int>(def.capacity);
    list.add("name", def.name);
    list.add("capacity", capacity, {.min = 0, .max = limits::maxParticles});
    def.capacity = static_cast<std::size_t>(capacity);
    list.add("mass", def.mass, {.unit = "kg"});
    list.add("radius", def.radius, meters);
    list.addGroup("look", def.look);
    list.add("collide", def.collide);
    list.add("globalForces", def.globalForces);
    list.addChoice("integrator", def.integrator, integratorNames);
    list.addGroup("collision", def.collision);
    list.add("category", def.category);
    list.add("lastingIds", def.lastingIds);
    list.add("maxSpeed", def.maxSpeed, {.unit = "m/s", .min = 0, .endless = true});
    list.add("recordEvents", def.recordEvents);
    list.addOther("liquid", def.liquid);
}

void declare(Parameters& list, SetRecord& set) {
    declare(list, set.def);
    list.add("paused", set.paused);
    list.add("origin", set.origin, meters);
    list.add("scale", set.scale);
    declarePushes(list, set.pushes);
    list.addOther("particles", set.particles);
    list.addOther("fills", set.fills);
    list.add("afterEmitters", set.afterEmitters, {.min = 0});
}

void declare(Parameters& list, LiquidDef& liquid) { liquid.parameters(list); }

void declare(Parameters& list, FillDef& fill) {
    list.addOther("shape", fill.shape);
    list.add("position", fill.position, meters);
    list.add("angle", fill.angle, radians);
    list.add("velocity", fill.velocity, {.unit = "m/s"});
    list.add("life", fill.life, lifetime);
    list.add("color", fill.color);
}

void declare(Parameters& list, EmitterRecord& emitter) {
    list.addOther("on", emitter.on);
    list.add("position", emitter.position, place);
    list.add("angle", emitter.angle, radians);
    list.add("scale", emitter.scale);
    list.add("tint", emitter.tint);
    list.add("alpha", emitter.alpha, {.min = 0, .max = 1});
    list.add("paused", emitter.paused);
    list.add("stopped", emitter.stopped);
    list.addOther("effect", emitter.effect);
}

void declare(Parameters& list, ForceOptions& options) {
    list.addOther("limit", options.limit);
    list.add("enabled", options.enabled);
    list.add("local", options.local);
}

void declare(Parameters& list, Compound::Part& part) {
    list.addOther("shape", part.shape);
    list.add("position", part.position, meters);
    list.add("angle", part.angle, radians);
    list.addOther("material", part.material);
    list.addOther("filter", part.filter);
    list.addOther("sensor", part.sensor);
}

void declare(Parameters& list, Material& material) {
    list.add("density", material.density, {.unit = "kg/m^2", .min = 0});
    list.add("friction", material.friction, {.min = 0, .max = limits::maxFriction});
    list.add("restitution", material.restitution, {.min = 0, .max = limits::maxRestitution});
    static constexpr std::array<std::string_view, 6> sounds{"none", "wood", "stone", "metal", "glass", "rubber"};
    list.addChoice("sound", material.sound, sounds);
}

void declare(Parameters& list, Filter& filter) {
    list.add("category", filter.category);
    list.add("mask", filter.mask);
    list.add("group", filter.group);
}

void declare(Parameters& list, Limits& limits) {
    list.add("lower", limits.lower);
    list.add("upper", limits.upper);
}

void declare(Parameters& list, Motor& motor) {
    list.add("speed", motor.speed);
    list.add("maxTorque", motor.maxTorque, {.unit = "N m", .min = 0});
    list.add("maxForce", motor.maxForce, {.unit = "N", .min = 0});
}

void declare(Parameters& list, Pose& pose) {
    list.add("position", pose.position, place);
    list.add("angle", pose.angle, radians);
}

void declare(Parameters& list, JointFrames& frames) {
    list.add("anchorA", frames.anchorA, place);
    list.add("anchorB", frames.anchorB, place);
    list.add("axis", frames.axis);
    list.add("angle", frames.angle, radians);
}

void declare(Parameters& list, Camera& camera) {
    list.add("center", camera.center, meters);
    list.add("size", camera.size, meters);
    addGroup(list, "depth", [&] {
        list.add("distance", camera.depth.distance, meters);
        list.add("focus", camera.depth.focus);
        list.add("blur", camera.depth.blur, meters);
    });
}

void declare(Parameters& list, Scope& scope) {
    list.addOther("region", scope.region);
    list.add("position", scope.position, meters);
    list.add("categories", scope.categories);
    list.add("from", scope.from, {.unit = "s"});
    list.add("until", scope.until, {.unit = "s", .endless = true});
}

void declare(Parameters& list, EffectDef& effect) { effect.parameters(list); }

void declareKind(Parameters& list, JointDef& joint) {
    std::visit([&](auto& def) { declareJoint(list, def); }, joint);
}

void declareKind(Parameters& list, Shape& shape) {
    std::visit([&](auto& kind) { declareShape(list, kind); }, shape);
}

}  // namespace froth::detail
