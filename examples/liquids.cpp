// The code of docs/liquids.md.

#include <froth/froth.hpp>

#include <iostream>

using namespace froth;

int main() {
    World world({.engine = Engine::Wide, .liquidSpacing = 0.05f});
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Polyline{{{0, 6}, {0, 0}, {8, 0}, {8, 6}}}, .type = BodyType::Static});
    world.addBody({.shape = Box{1, 0.5f}, .position = {6, 1}, .material = {.density = 0.5f}});

    Particles water = world.addParticles({.liquid = LiquidDef{}});
    water.fill({.shape = Box{3, 4}, .position = {1.5f, 2}});

    world.addBehavior(Emitter{{.rate = 400,
                               .life = forever,
                               .area = {Box{0.5f, 0.05f}},
                               .speed = 2,
                               .direction = -pi / 2,
                               .liquid = liquids::honey()},
                              {4, 5}});

    world.advance(2);
    std::cout << world.liquidAt({4, 0.2f}).pressure << " N/m\n";
}
