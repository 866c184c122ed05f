// Bodies, their shapes and their joints.

#include <froth/booleans.hpp>
#include "binding/library.hpp"

namespace froth::detail::lua {
namespace {

void bindBodyReads(Group& body) {
    body.reads("valid", &ConstBody::valid);
    body.reads("name", &ConstBody::name);
    body.reads("type", &ConstBody::type);
    body.reads("shape", &ConstBody::shape);
    body.reads("convexParts", &ConstBody::convexParts);
    body.reads("material", &ConstBody::material);
    body.reads("look", &ConstBody::look);
    body.reads("color", &ConstBody::color);
    body.reads("position", &ConstBody::position);
    body.reads("angle", &ConstBody::angle);
    body.reads("centerOfMass", &ConstBody::centerOfMass);
    body.reads("bounds", &ConstBody::bounds);
    body.reads("velocity", &ConstBody::velocity);
    body.reads("velocityAtPoint", &ConstBody::velocityAtPoint, "point");
    body.reads("angularVelocity", &ConstBody::angularVelocity);
    body.reads("mass", &ConstBody::mass);
    body.reads("inertia", &ConstBody::inertia);
    body.reads("forces", &ConstBody::forces);
    body.reads("contacts", &ConstBody::contacts);
    body.reads("joints", &ConstBody::joints);
    body.reads("age", &ConstBody::age);
    body.reads("awake", &ConstBody::awake);
    body.reads("simulated", &ConstBody::simulated);
    body.reads("collides", &ConstBody::collides);
    body.reads("sensor", &ConstBody::sensor);
    body.reads("filter", &ConstBody::filter);
    body.reads("fixedRotation", &ConstBody::fixedRotation);
    body.reads("oneWay", &ConstBody::oneWay);
    body.reads("surfaceSpeed", &ConstBody::surfaceSpeed);
    body.reads("hasForceGenerator", &ConstBody::hasForceGenerator, "generator");
    body.reads("forceGenerators", &ConstBody::forceGenerators);
    body.reads("tag", [](RawAs<Body> self) {
        const auto& lastTag = requireValue<BodyValue>(self.lua, self.index, Tag::Body).lastTag;
        return lastTag && !self.as<Body>().valid() ? *lastTag : self.as<Body>().tag();
    });
    body.reads(
        "pose", [](const Body& self, std::optional<float> stepFraction) { return self.pose(stepFraction.value_or(1)); },
        "stepFraction");
    body.reads(
        "toWorld", [](const Body& self, Vec2 point) { return self.pose().toWorld(point); }, "point");
    body.reads(
        "toLocal", [](const Body& self, Vec2 point) { return self.pose().toLocal(point); }, "point");
}

void bindBodyChanges(Group& body) {
    body.changes("setName", &Body::setName, "name");
    body.changes("setTag", &Body::setTag, "tag");
    body.changes("setLook", &Body::setLook, "look");
    body.changes("setColor", &Body::setColor, "color");
    body.changes("setVisible", &Body::setVisible, "visible");
    body.changes("play", &Body::play, "clip");
    body.changes("setType", &Body::setType, "type");
    body.changes("setShape", &Body::setShape, "shape");
    body.changes("setMaterial", &Body::setMaterial, "material");
    body.changes("setMass", &Body::setMass, "mass");
    body.changes("resetMass", &Body::resetMass);
    body.changes("setPosition", &Body::setPosition, "position");
    body.changes("setAngle", &Body::setAngle, "angle");
    body.changes("setVelocity", &Body::setVelocity, "velocity");
    body.changes("setAngularVelocity", &Body::setAngularVelocity, "angularVelocity");
    body.changes("setAwake", &Body::setAwake, "awake");
    body.changes("setSimulated", &Body::setSimulated, "simulated");
    body.changes("setCollides", &Body::setCollides, "collides");
    body.changes("setSensor", &Body::setSensor, "sensor");
    body.changes("setFilter", &Body::setFilter, "filter");
    body.changes("setFixedRotation", &Body::setFixedRotation, "fixed");
    body.changes("setSurfaceSpeed", &Body::setSurfaceSpeed, "speed");
    body.changes("setLife", &Body::setLife, "seconds");
    body.changes("addForce", &Body::addForce, "force");
    body.changes("addForceAtPoint", &Body::addForceAtPoint, "force, point");
    body.changes("addTorque", &Body::addTorque, "torque");
    body.changes("addImpulse", &Body::addImpulse, "impulse");
    body.changes("addImpulseAtPoint", &Body::addImpulseAtPoint, "impulse, point");
    body.changes("addAngularImpulse", &Body::addAngularImpulse, "impulse");
    body.changes("removeForceGenerator", &Body::removeForceGenerator, "generator");
    body.changes(
        "addForceGenerator",
        [](const Body& self, GeneratorArgument generator) {
            return attachGenerator(generator, [&](const auto& stored) { self.addForceGenerator(stored); });
        },
        "generator");
}

void bindJoints(Library& library) {
    Group& joint = library.methods(Tag::Joint);
    joint.reads("valid", &ConstJoint::valid);
    joint.reads("a", &ConstJoint::a);
    joint.reads("b", &ConstJoint::b);
    joint.reads("angle", &ConstJoint::angle);
    joint.reads("translation", &ConstJoint::translation);
    joint.reads("reaction", &ConstJoint::reaction);
    joint.reads("limits", &ConstJoint::limits);
    joint.reads("motor", &ConstJoint::motor);
    joint.changes("setLimits", &Joint::setLimits, "limits");
    joint.changes("removeLimits", &Joint::removeLimits);
    joint.changes("setMotor", &Joint::setMotor, "motor");
    joint.changes("removeMotor", &Joint::removeMotor);
    joint.changes("setTarget", &Joint::setTarget, "target");
    joint.reads(
        "line",
        [](const Joint& self, std::optional<float> stepFraction) { return self.line(stepFraction.value_or(1)); },
        "stepFraction");

    for (std::size_t kind = 0; kind < jointNames.size(); ++kind) {
        Group& globals = library.globals();
        globals.reads(
            capitalized(jointNames[kind]) + "Joint",
            [kind](Raw def) {
                auto made = blank<JointDef>(kind);
                readValue(def.lua, def.index, [&](Reader& reader, const Json& json) {
                    reader.read(json, [&](Parameters& list) { declareKind(list, made); });
                });
                return made;
            },
            "def");
        globals.functions.back().component = [kind](Parameters& list) {
            auto usual = blank<JointDef>(kind);
            declareKind(list, usual);
        };
    }
}

/// Whether a table is the points or the parts themselves, as in `Polygon{{0, 0}, {1, 0}, {0, 1}}`.
bool isBareList(const Raw& def, const Shape& shape) {
    if (!lua_istable(def.lua, def.index) || lua_rawgeti(def.lua, def.index, 1) == LUA_TNIL) return false;
    if (std::holds_alternative<Compound>(shape)) return !lua_istable(def.lua, -1) || lua_rawlen(def.lua, -1) == 0;
    return vectorAt(def.lua, -1).has_value();
}

Shape makeShape(std::size_t kind, const Raw& def) {
    Shape shape = blankShape(kind);
    const Declaration declaration = [&](Parameters& list) { declareKind(list, shape); };
    const std::vector<std::string> keys = keysOf(declaration);
    const bool takesList = keys[0] == "points" || keys[0] == "parts";
    if (def.isNil()) return shape;
    const Json settings = takesList && isBareList(def, shape) ? jsonObject({{keys[0], toJson(def.lua, def.index)}})
                                                              : toJson(def.lua, def.index, keys);
    readJson(settings, [&](Reader& reader, const Json& json) { reader.read(json, declaration); });
    return shape;
}

void bindShapes(Group& globals) {
    for (std::size_t kind = 0; kind < shapeNames.size(); ++kind) {
        globals.reads(
            capitalized(shapeNames[kind]), [kind](Raw def) { return makeShape(kind, def); }, "def");
        globals.functions.back().component = [kind](Parameters& list) {
            Shape usual = blankShape(kind);
            declareKind(list, usual);
        };
    }
    globals.reads(
        "regularPolygon",
        [](int corners, std::optional<float> radius) { return regularPolygon(corners, radius.value_or(0.5f)); },
        "corners, radius");
    globals.reads("unionOf", unionOf, "a, b, def");
    globals.reads("differenceOf", differenceOf, "a, b, def");
    globals.reads("intersectionOf", intersectionOf, "a, b, def");
    globals.reads("areaOf", areaOf, "shape");
    globals.reads("traceBody", traceBody, "image, def");
}

}  // namespace

void bindBodies(Library& library) {
    bindBodyReads(library.methods(Tag::Body));
    bindBodyChanges(library.methods(Tag::Body));
    bindJoints(library);
    bindShapes(library.globals());
}

}  // namespace froth::detail::lua
