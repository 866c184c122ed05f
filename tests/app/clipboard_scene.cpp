// The scene that clipboard_test.sh drives. It has a text and a number to edit, and prints them each frame.

#include <froth/froth.hpp>

#include <iostream>

using namespace froth;

struct Fields : IForceGenerator {
    void generate(Element& /*element*/) override {}
    void parameters(Parameters& list) override {
        list.add("text", text);
        list.add("number", number);
    }

    std::string text = "old words";
    int number = 7;
};

int main() {
    World world;
    const auto fields = world.addGlobalForceGenerator(Fields{});
    App app(world, {.title = "window test", .size = {800, 600}});
    app.showInspector();
    app.addOverlay([&](const World& /*world*/, Canvas& /*canvas*/) {
        std::cout << fields->text << '|' << fields->number << (app.paused() ? "|paused" : "") << std::endl;
    });
    return app.run();
}
