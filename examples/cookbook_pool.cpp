// A recipe of docs/cookbook.md: a pool in which a plank floats and a stone sinks.

#include <froth/froth.hpp>

using namespace froth;

int main() {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(Gravity{});

    world.addBody({.shape = Polyline{{{-4, 4}, {-4, 0}, {4, 0}, {4, 4}}}, .type = BodyType::Static});
    world.addBody({.shape = Box{2, 0.4f}, .position = {-1.5f, 3}, .material = {.density = 0.5f}, .name = "plank"});
    world.addBody({.shape = Circle{0.4f}, .position = {2, 4}, .material = {.density = 2.5f}, .name = "stone"});

    const Particles water = world.addParticles({.liquid = liquids::water()});
    water.fill({.shape = Box{8, 2}, .position = {0, 1}});

    return run(world, {.camera = Camera{.center = {0, 2}, .size = {10, 6}}});
}
