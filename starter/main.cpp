#include <froth/froth.hpp>
using namespace froth;

int main() {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{20, 1}, .type = BodyType::Static});
    world.addBody({.shape = Circle{0.5f}, .position = {0, 8}, .material = {.restitution = 0.7f}});
    return run(world);  // a window, framed on the scene; Q switches renderer, the mouse drags
}
