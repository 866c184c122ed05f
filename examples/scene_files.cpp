#include <froth/froth.hpp>

#include <iostream>

using namespace froth;

struct Booster : IForceGenerator {
    float power = 30;
    void generate(Element& e) override { e.addForce(rotate(Vec2{0, power}, e.angle())); }
    void parameters(Parameters& p) override { p.add("power", power, {.unit = "N", .min = 0}); }
};

int main() try {
    registerGenerator<Booster>("booster");

    Scene scene = loadScene("examples/scenes/seesaw.json");
    for (const std::string& warning : scene.warnings) std::cerr << warning << '\n';
    scene.world.find("ball")->addForceGenerator(Booster{});
    saveScene(scene.world, "boosted.json");
    return run(scene.world);
} catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
