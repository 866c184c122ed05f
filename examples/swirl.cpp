#include <froth/froth.hpp>
using namespace froth;

int main() {
    World world;
    world.addBody({.shape = Box{1, 1}, .position = {3, 0}});
    Particles sparks = world.addParticles({.radius = 0.01f, .look = {.color = Color::orange.withAlpha(0.2f)}});
    for (int i = 0; i < 1'000'000; ++i) sparks.spawn({.position = Vec2{2, 0} + world.random().inDisc(3)});

    world.addGlobalForceGenerator(field([](const Sample& s) {
        Vec2 wind = perp(normalize(s.position)) * 3 - s.position;
        return (wind - s.velocity) * s.mass;
    }));
    return run(world);
}
