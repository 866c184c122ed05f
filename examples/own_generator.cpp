#include <froth/froth.hpp>
using namespace froth;

struct Charge {
    BodyId source;
    Vec2 center{};

    void prepare(const World& world) { center = world.body(source).position(); }
    Vec2 operator()(const Sample& s) const {
        const Vec2 away = s.position - center;
        return away * (20 * s.mass / (lengthSquared(away) + 0.3f));
    }
};

struct Magnet : IForceGenerator {
    Vec2 center{0, 4};
    float strength = 30;
    float phase = 0;

    void prepare(const World& world) override { phase += world.timeStep(); }
    void generate(Element& e) override {
        if (fastSin(phase) > 0) e.addForce(normalize(center - e.position()) * strength * e.mass());
    }
    void parameters(Parameters& p) override { p.add("strength", strength, {.unit = "m/s^2", .min = 0, .max = 100}); }
    void draw(const World& /*world*/, Sketch& sketch) const override {
        sketch.strokes.push_back(
            {{center - Vec2{0.5f, 0}, center + Vec2{0.5f, 0}}, fastSin(phase) > 0 ? Color::red : Color::gray, 6});
    }
};

int main() {
    World world;
    world.addBody({.shape = Box{20, 1}, .type = BodyType::Static});
    const Body ball = world.addBody({.position = {2, 2}});

    auto ripple = world.addGlobalForceGenerator(field("ripple", [](const Sample& s) {
        return Vec2{fastSin(s.position.y + s.time), 0} * s.mass;
    }));
    ball.removeForceGenerator(ripple);
    world.addGlobalForceGenerator(field("charge", Charge{ball.id()}));

    ball.addForceGenerator([](Element& e) { e.addForce(rotate(Vec2{0, 3}, e.angle())); });

    auto magnet = world.addGlobalForceGenerator(Magnet{});
    magnet->strength = 12;

    world.addGlobalForceGenerator(
        pairwise([](const Sample& a, const Sample& b) { return normalize(a.position - b.position); }, {.range = 2}));

    ball.addForceGenerator([](Element& e) {
        e.addSpring({.to = {0, 6}, .stiffness = 1e6f, .restLength = 5, .pullOnly = true});
    });
    return run(world);
}
