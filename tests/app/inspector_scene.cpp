// The scene that inspector_test.sh drives. It begins paused, and prints its state each frame.

#include <froth/froth.hpp>

#include <iostream>

using namespace froth;

struct Push : IForceGenerator {
    void generate(Element& element) override { element.addForce({0, strength * element.mass()}); }
    void parameters(Parameters& list) override { list.add("strength", strength, {.min = 0, .max = 600}); }

    float strength = 0;
};

int main() {
    World world;
    const auto push = world.addGlobalForceGenerator(Push{});
    const Body box = world.addBody({.shape = Box{2, 2}, .position = {-3, 0}, .look = {.color = Color::red}});
    world.addBody({.position = {3, -3}});
    App app(world, {.title = "window test", .size = {800, 600}, .camera = Camera{{}, {10, 10}}});
    app.setPaused(true);
    app.addOverlay([&](const World& /*world*/, Canvas& canvas) {
        std::cout << "step=" << world.stepCount() << " x=" << box.position().x
                  << " speed=" << std::lround(box.velocity().y) << " strength=" << push->strength
                  << (world.enabled(push) ? " on" : " off") << " scene=" << canvas.size().width << 'x'
                  << canvas.size().height << std::endl;
    });
    return app.run();
}
