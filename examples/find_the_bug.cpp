// Makes the pictures of docs/debugging.md.
#include <froth/froth.hpp>

#include <iostream>

using namespace froth;

namespace {

Body addDrone(World& world) {
    const Body drone = world.addBody({.shape = Box{2, 0.5f}, .position = {0, 3}, .name = "drone"});
    drone.addForceGenerator(Gravity{});
    drone.addForceGenerator(Friction{0.8f});
    drone.addForceGenerator(ConstantForce{{0, drone.mass() * 9.81f}});
    return drone;
}

void snap(World& world, IRenderer& renderer, const std::string& path) {
    BitmapCanvas canvas({440, 300}, {.center = {-0.6f, 2}, .size = {7, 5.5f}});
    world.recordForces();
    world.step();
    renderer.render(world, canvas);
    canvas.image().savePng(path);
}

}  // namespace

int main() {
    World world;
    const auto gravity = world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{20, 1}, .type = BodyType::Static, .position = {0, -0.5f}});
    const Body drone = addDrone(world);
    const Snapshot start = world.snapshot();
    world.advance(0.5);

    DebugRenderer debug;
    snap(world, debug, "drone-debug.png");
    ForcesRenderer forces;
    forces.fields = false;
    snap(world, forces, "drone-bug.png");

    world.recordForces();
    world.step();
    for (const ForcePart& part : drone.forces().parts) std::cout << part.name << ' ' << part.force << '\n';

    world.restore(start);
    drone.removeForceGenerator(gravity);
    world.advance(0.5);
    snap(world, forces, "drone-fixed.png");
}
