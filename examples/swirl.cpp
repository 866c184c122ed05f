#include <froth/froth.hpp>
using namespace froth;

int main() {
    World world;
    world.addBody({.shape = Box{1, 1}, .position = {3, 0}});
    Particles sparks = world.addParticles({.radius = 0.02f, .look = {.color = Color::orange.withAlpha(0.05f)}});
    for (int i = 0; i < 1'000'000; ++i) sparks.spawn({.position = world.random().inDisc(7)});

    world.addGlobalForceGenerator(field([](const Sample& s) {
        Vec2 wind{fastSin(s.position.y + s.time), fastCos(s.position.x)};
        return (2 * wind - s.velocity) * s.mass;
    }));
    return run(world);
}
