#include <froth/froth.hpp>
using namespace froth;

struct Booster : IForceGenerator {
    float thrust = 30;
    void generate(Element& e) override { e.addForce(rotate(Vec2{0, thrust}, e.angle())); }
    void parameters(Parameters& p) override { p.add("thrust", thrust, {.unit = "N", .min = 0, .max = 100}); }
};

int main() {
    World world;
    const Body rocket = world.addBody({.shape = Box{0.5f, 2}});

    auto booster = rocket.addForceGenerator(Booster{});
    booster->thrust = 12;

    auto ripple = world.addGlobalForceGenerator(field("ripple", [](const Sample& s) {
        return Vec2{fastSin(s.position.y + s.time), 0} * s.mass;
    }));
    rocket.removeForceGenerator(ripple);
    return run(world);
}
