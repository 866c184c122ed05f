#include <froth/froth.hpp>
using namespace froth;

int main() {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    world.addBehavior(Emitter{{.rate = 800, .life = 2, .speed = {9, 11}, .direction = {1.45f, 1.7f}}});
    return run(world, {.camera = Camera{.center = {0, 3}}});
}
