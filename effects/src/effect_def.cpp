#include <froth/effect_def.hpp>
#include <froth/gravity.hpp>
#include <froth/limits.hpp>

namespace froth {
namespace {

constexpr auto mostParticles = static_cast<float>(limits::maxParticles);
constexpr ParameterDef angleDef{.unit = "rad", .min = -1e6f, .max = 1e6f};

}  // namespace

AnyGenerator::AnyGenerator() : AnyGenerator(Gravity{}) {}

void BirthArea::parameters(Parameters& list) {
    list.addOther("shape", shape);
    list.add("outline", outline);
    list.add("image", image);
    list.add("text", text);
    list.add("font", font);
    list.add("width", width, {.unit = "m", .min = limits::minSize, .max = limits::maxSize});
}

void Burst::parameters(Parameters& list) {
    list.add("count", count, {.min = 0, .max = mostParticles});
    list.add("time", time, {.unit = "s", .min = 0});
    list.add("times", times, {.min = 0});
    list.add("interval", interval, {.unit = "s", .min = 1e-3f});
    list.add("atOnePoint", atOnePoint);
}

void EffectDef::parameters(Parameters& list) {
    list.add("name", name);
    list.add("rate", rate, {.unit = "1/s", .min = 0, .max = 1e12f});
    list.add("alive", alive, {.min = 0, .max = mostParticles});
    list.addList("bursts", bursts);
    list.add("life", life, {.unit = "s", .min = 0, .endless = true});

    list.addGroup("area", area);
    list.add("speed", speed, {.unit = "m/s", .min = -limits::maxSpeed, .max = limits::maxSpeed});
    list.add("direction", direction, angleDef);
    list.add("outward", outward);
    list.add("inheritVelocity", inheritVelocity, {.min = -100, .max = 100});

    list.add("radius", radius, {.unit = "m", .min = 0, .max = limits::maxSize / 2});
    list.add("mass", mass, {.unit = "kg", .min = limits::minMass, .max = limits::maxMass});
    list.add("angle", angle, angleDef);
    list.add("facesTravelAtBirth", facesTravelAtBirth);
    list.add("spin", spin, {.unit = "rad/s", .min = -limits::maxSpin, .max = limits::maxSpin});
    list.addList("colors", colors);
    list.addGroup("look", look);

    list.addList("forces", forces);
    list.add("globalForces", globalForces);
    list.addGroup("speedOverLife", speedOverLife);
    list.addGroup("directionOverLife", directionOverLife);
    list.add("collide", collide);
    list.addGroup("collision", collision);
    list.add("category", category);
    list.addOther("liquid", liquid);

    list.add("capacity", capacity, {.min = 1, .max = mostParticles});
    list.add("total", total, {.min = 0});
    list.add("maxBirthsInStep", maxBirthsInStep, {.min = 0});
    list.add("delay", delay, {.unit = "s", .min = 0});
    list.add("duration", duration, {.unit = "s", .min = 0, .endless = true});
    list.add("maxSpeed", maxSpeed, {.unit = "m/s", .min = 0, .endless = true});
    list.add("maxMove", maxMove, {.unit = "m", .min = 0, .endless = true});

    list.add("offset", offset, {.unit = "m", .min = -limits::maxPosition, .max = limits::maxPosition});
    list.add("tilt", tilt, angleDef);
    list.add("scale", scale, {.min = 1e-3f, .max = 1e3f});
    list.add("carried", carried);

    list.addList("kinds", kinds);
    list.addList("whileAlive", whileAlive);
    list.addList("onDeath", onDeath);
    list.addList("onHit", onHit);
    list.add("inheritColor", inheritColor);

    list.add("warmStart", warmStart, {.unit = "s", .min = 0, .max = 120});
    list.add("removeWhenFinished", removeWhenFinished);
    list.add("startSound", startSound);
    list.add("loopSound", loopSound);
}

}  // namespace froth
