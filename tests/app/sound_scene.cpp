// The scene that sound_test.sh drives: one emitter, with the start sound and the loop that its arguments name.

#include <froth/froth.hpp>

#include <iostream>

using namespace froth;

int main(int count, char** arguments) {
    if (count != 3) return 2;
    World world;
    world.addBehavior(Emitter{{.rate = 10, .startSound = arguments[1], .loopSound = arguments[2]}});
    App app(world, {.title = "window test", .size = {200, 200}});
    app.addOverlay([](const World& shown, Canvas& /*canvas*/) {
        std::cout << (shown.stepCount() > 10 ? "begun" : "new") << std::endl;
    });
    return app.run();
}
