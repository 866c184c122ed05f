// Particles on springs, in a gusty wind.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addScenery(world, Capsule{11.5f, 0.09f}, {0, 4.05f}, Color::hex(0x8d97b5), -1);
    const Particles cloth = addCloth(world, {.topLeft = {-5, 4},
                                             .columns = 41,
                                             .rows = 25,
                                             .pinEvery = 8,
                                             .breakForce = 150,
                                             .color = Color::hex(0x6fd3ff)});
    cloth.addForceGenerator(Wind{{3, 0}, 0.005f});
    cloth.addForceGenerator(Turbulence{5, 3, 0.6f});
    cloth.addForceGenerator([](Element& e) {
        const Input& input = e.world().input();
        if (!input.down(Key::MouseLeft) || length(input.pointer() - e.position()) > 1) return;
        e.addSpring({.to = input.pointer(), .stiffness = 30, .damping = 0.5f});
    });
}

const bool added =
    demos::add({"cloth", "Hold the left button to pull at the cloth.", build, {{0.6f, 0.6f}, {16, 9.4f}}});

}  // namespace
