#include <froth/limits.hpp>
#include <froth/look.hpp>
#include <froth/parameters.hpp>
#include <froth/particles_def.hpp>

#include <array>

namespace froth {

void Picture::parameters(Parameters& list) {
    list.add("image", image);
    list.add("weight", weight, {.min = 0, .max = 1e6f});
    list.add("columns", columns, {.min = 1, .max = 256});
    list.add("rows", rows, {.min = 1, .max = 256});
    list.add("frameRate", frameRate, {.unit = "1/s", .min = 0, .max = 1000});
}

void SpriteClip::parameters(Parameters& list) {
    list.add("name", name);
    list.addList("frames", frames);
    list.add("frameRate", frameRate, {.unit = "1/s", .min = 0, .max = 1e4f});
    list.add("loop", loop);
}

void ParticleLook::parameters(Parameters& list) {
    static constexpr std::array<std::string_view, 6> blends{"alpha", "add", "half", "subtract", "multiply", "none"};
    list.add("color", color);
    list.add("image", image);
    list.add("z", z, {.min = -1e18f, .max = 1e18f});
    list.addChoice("blend", blend, blends);
    list.add("visible", visible);
    list.addList("pictures", pictures);
    list.add("words", words);
    list.add("font", font);
    list.add("gradient", gradient);
    list.add("fadeIn", fadeIn, {.unit = "s", .min = 0});
    list.add("fadeOut", fadeOut, {.unit = "s", .min = 0});
    list.add("finalAlpha", finalAlpha, {.min = 0, .max = 1});
    list.addGroup("alpha", alpha);
    list.addGroup("size", size);
    list.addGroup("width", width);
    list.addGroup("height", height);
    list.addGroup("angle", angle);
    list.addGroup("spin", spin);
    list.add("facesTravel", facesTravel);
    list.add("stretch", stretch, {.unit = "s", .min = 0, .max = 100});
}

void LiquidDef::parameters(Parameters& list) {
    list.add("density", density, {.unit = "kg/m^2", .min = 1e-3f, .max = 1e5f});
    list.add("viscosity", viscosity, {.unit = "m^2/s", .min = 0, .max = 1e4f});
    list.add("tension", tension, {.unit = "N", .min = 0, .max = 1e6f});
    list.add("wallFriction", wallFriction, {.min = 0, .max = 1});
    list.add("damping", damping, {.unit = "1/s", .min = 0, .max = 1000});
    list.add("yieldStress", yieldStress, {.unit = "N/m", .min = 0, .max = 1e9f});
    list.add("friction", friction, {.min = 0, .max = 1});
    list.add("shearModulus", shearModulus, {.unit = "N/m", .min = 0, .max = 1e9f});
    list.add("colorMixing", colorMixing, {.unit = "1/s", .min = 0, .max = 1000});
    list.add("foaming", foaming, {.min = 0, .max = 100});
    list.add("color", color);
}

void CollisionDef::parameters(Parameters& list) {
    static constexpr std::array<std::string_view, 4> responses{"bounce", "slide", "stick", "die"};
    list.addChoice("response", response, responses);
    list.add("restitution", restitution, {.min = 0, .max = 1});
    list.add("friction", friction, {.min = 0, .max = limits::maxFriction});
    list.add("pushBodies", pushBodies);
    list.add("eachOther", eachOther);
    list.add("mask", mask);
}

}  // namespace froth
