// The scene that window_test.sh drives. It prints how many renderers there are, and then each frame where its one body
// is.

#include <froth/froth.hpp>

#include <iostream>

using namespace froth;

int main() {
    World world;
    world.addGlobalForceGenerator(Friction{20});
    const Body box = world.addBody({.shape = Box{2, 2}});
    App app(world, {.title = "window test", .size = {400, 400}, .camera = Camera{{}, {10, 10}}, .statusLine = false});
    app.addOverlay([&](const World& /*world*/, Canvas& /*canvas*/) {
        std::cout << std::lround(box.position().x) << ' ' << std::lround(box.position().y)
                  << (box.awake() ? " awake" : " asleep") << std::endl;
    });
    std::cout << stockRenderers().size() << std::endl;
    return app.run();
}
