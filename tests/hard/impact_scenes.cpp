// Nothing passes through what turns, pushes, carries or flies at it, and bounces are right.

#include "hard_scenes.hpp"

#include <numbers>

namespace hard {
namespace {

/// Shapes of 0.2 m, with the least that each reaches from its center.
const std::array<std::pair<Shape, float>, 3>& smallShapes() {
    static const std::array<std::pair<Shape, float>, 3> shapes{
        {{Circle{0.1f}, 0.1f}, {Box{0.2f, 0.2f}, 0.1f}, {Capsule{0.2f, 0.05f}, 0.05f}}};
    return shapes;
}

/// A blade turns into a small body, which then slides out along it. Calls `trial(world, blade, body, its reach)`.
template <class Trial>
void forEachPaddle(Engine engine, Worst& worst, std::initializer_list<float> starts, const Trial& trial) {
    for (const float spin : {3.0f, 10.0f, 30.0f}) {
        for (const BodyType type : {BodyType::Kinematic, BodyType::Dynamic}) {
            for (const auto& [shape, reach] : smallShapes()) {
                for (const float x : starts) {
                    worst.begin({spin, static_cast<float>(type), static_cast<float>(shape.index()), x});
                    World world = weightless(engine);
                    const Body blade = world.addBody({.shape = Box{8, 0.12f}, .type = type, .angularVelocity = spin});
                    if (type == BodyType::Dynamic)
                        world.addJoint(RevoluteJoint{.a = blade, .motor = Motor{.speed = spin, .maxTorque = 1e5f}});
                    trial(world, blade, world.addBody({.shape = shape, .position = {x, 0.3f}}), reach);
                }
            }
        }
    }
}

void paddle(Engine engine, Worst& worst) {
    forEachPaddle(engine, worst, {0.5f}, [&](World& world, const Body& blade, const Body& body, float reach) {
        bool onBlade = true;
        run(world, 2, [&] {
            const Vec2 local = blade.pose().toLocal(body.position());
            onBlade = onBlade && local.x < 3.9f;
            if (onBlade) worst.note(0.06f + reach - local.y);
        });
    });
}

/// With no friction it would leave at less than √2 times the speed of the tip.
void paddleThrow(Engine engine, Worst& worst) {
    forEachPaddle(engine, worst, {0.4f, 0.5f, 0.6f, 0.7f},
                  [&](World& world, const Body& blade, const Body& body, float /*reach*/) {
                      const float fastest = std::numbers::sqrt2_v<float> * 4.1f * blade.angularVelocity();
                      run(world, 2, [&] { worst.note(100 * (length(body.velocity()) / fastest - 1)); });
                  });
}

void flipper(Engine engine, Worst& worst) {
    int through = 0;
    for (const float speed : {20.0f, 40.0f}) {
        for (int place = 0; place < 55; ++place) {
            World world = underGravity(engine);
            const Body bat = world.addBody({.shape = Capsule{2, 0.1f}, .position = {1, 0}, .mass = 5});
            const float x = 0.3f + 0.029f * static_cast<float>(place);
            const Body ball = world.addBody({.shape = Circle{0.08f}, .position = {x, 0.28f}, .mass = 0.08f});
            world.addJoint(RevoluteJoint{
                .a = bat, .anchor = {0, 0}, .limits = {{0, 1}}, .motor = Motor{.speed = speed, .maxTorque = 1e5f}});
            world.advance(0.15);
            if (ball.velocity().y > 0.25f * speed * x) continue;
            worst.begin({speed, x});
            worst.note(++through);
        }
    }
}

void oncomingPlate(Engine engine, Worst& worst) {
    Random random(8);
    int through = 0;
    for (int shot = 0; shot < 600; ++shot) {
        World world = weightless(engine);
        const Body plate =
            world.addBody({.shape = Box{0.02f, 4}, .velocity = {shot % 2 == 0 ? -100.0f : 0, 0}, .mass = 50});
        const std::array<Shape, 3> shapes{Box{0.15f, 0.04f}, Capsule{0.2f, 0.02f}, regularPolygon(3, 0.06f)};
        BodyDef def{.shape = shapes[static_cast<std::size_t>(shot % 3)],
                    .position = {random.uniform(-12, -5), random.uniform(-1, 1)},
                    .angle = random.uniform(0, 2 * pi),
                    .velocity = {300, 0},
                    .angularVelocity = shot % 4 < 2 ? 0 : random.uniform(-50, 50),
                    .mass = 0.02f};
        if (shot == 0) {
            def.position = {-8.775f, 0.51f};
            def.angle = 3.775f;
        }
        const Body bullet = world.addBody(def);
        Vec2 last = def.position;
        bool crossed = false;
        run(world, 0.25f, [&] {
            // It may slide off an end.
            const Vec2 local = plate.pose().toLocal(bullet.position());
            crossed = crossed || (last.x < 0 && local.x > 0 && std::fabs(local.y) < 2 && std::fabs(last.y) < 2);
            last = local;
        });
        if (!crossed) continue;
        worst.begin({static_cast<float>(shot)});
        worst.note(++through);
    }
}

void tumbler(Engine engine, Worst& worst) {
    for (const float spin : {2.0f, 8.0f, 19.5f, 20.0f, 24.5f}) {
        worst.begin({spin});
        World world = underGravity(engine);
        const Body drum = world.addBody({.shape = Polyline{{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}, {-2, -2}}},
                                         .type = BodyType::Kinematic,
                                         .angularVelocity = spin});
        std::vector<Body> cargo;
        for (std::size_t i = 0; i < 12; ++i) {
            const Vec2 position = rotate({1.2f, 0}, static_cast<float>(i) / 2);
            cargo.push_back(world.addBody({.shape = smallShapes()[i % 3].first, .position = position}));
        }
        world.advance(20);
        worst.note(static_cast<double>(std::ranges::count_if(cargo, [&](const Body& body) {
            const Vec2 local = drum.pose().toLocal(body.position());
            return std::max(std::fabs(local.x), std::fabs(local.y)) > 2;
        })));
    }
}

void press(Engine engine, Worst& worst) {
    for (const Shape& shape : {Shape(Box{0.5f, 0.5f}), Shape(Circle{0.25f})}) {
        for (const float force : {1e3f, 1e4f, 1e5f}) {
            for (const float speed : {0.5f, 2.0f}) {
                worst.begin({force, speed});
                World world = underGravity(engine);
                addGround(world);
                world.addBody({.shape = shape, .position = {0, 0.25f}, .mass = 1});
                const Body ram = world.addBody({.shape = Box{1, 0.2f}, .position = {0, 0.8f}, .mass = 1});
                world.addJoint(PrismaticJoint{.a = ram, .axis = {0, 1}, .motor = Motor{-speed, 0, force}});
                run(world, 5, [&] { worst.note(0.6 - ram.position().y); });
            }
        }
    }
}

void elasticBalls(Engine engine, Worst& worst) {
    const Material bouncy{.friction = 0, .restitution = 1};
    for (const bool falls : {false, true}) {
        worst.begin({falls ? 1.0f : 0});
        World world = falls ? underGravity(engine) : weightless(engine);
        world.addBody({.shape = Polyline{{{-6, 0}, {6, 0}, {6, 12}, {-6, 12}, {-6, 0}}},
                       .type = BodyType::Static,
                       .material = bouncy});
        for (int i = 0; i < 100; ++i) {
            const int row = i / 10;
            world.addBody({.shape = Circle{0.2f},
                           .position = {static_cast<float>(i % 10) - 4.5f, static_cast<float>(row) + 1},
                           .velocity = world.random().inDisc(6),
                           .material = bouncy});
        }
        const auto energy = [&] { return falls ? totalEnergy(world) : kineticEnergy(world); };
        const double start = energy();
        world.advance(60);
        worst.note(100 * (energy() / start - 1));
    }
}

/// A thin plate that moves straight, and sweeps all before it.
void piston(Engine engine, Worst& worst) {
    for (const float speed : {1.0f, 20.0f, 150.0f}) {
        for (const BodyType type : {BodyType::Kinematic, BodyType::Dynamic}) {
            worst.begin({speed, static_cast<float>(type)});
            World world = weightless(engine);
            const Body plate = world.addBody({.shape = Box{0.04f, 200}, .type = type, .velocity = {speed, 0}});
            if (type == BodyType::Dynamic)
                world.addJoint(
                    PrismaticJoint{.a = plate, .axis = {1, 0}, .motor = Motor{.speed = speed, .maxForce = 1e6f}});
            for (std::size_t i = 0; i < 9; ++i) {
                const Vec2 position{0.5f + 0.3f * static_cast<float>(i), 0.01f * static_cast<float>(i % 2)};
                world.addBody({.shape = smallShapes()[i % 3].first, .position = position, .angle = position.x});
            }
            run(world, 4, [&] {
                worst.note(static_cast<double>(std::ranges::count_if(world.bodies(), [&](const Body& body) {
                    return body.position().x < plate.position().x && std::fabs(body.position().y) < 90;
                })));
            });
        }
    }
}

constexpr std::array scenes{
    Scene{"elastic-balls", "% of energy that 100 balls of restitution 1 gain in 60 s", 1, elasticBalls},
    Scene{"piston", "of 9 bodies that get behind a thin plate at up to 150 m/s", 0, piston},
    Scene{"paddle", "m that a body sinks into a blade that turns at up to 30 rad/s", 0.02, paddle},
    Scene{"paddle-throw", "% faster than the blade could throw it", 1, paddleThrow},
    Scene{"flipper", "of 110 balls that are not batted away", 0, flipper, Holds::OnBoth},
    Scene{"oncoming-plate", "of 600 shots at 300 m/s that go through", 0, oncomingPlate},
    Scene{"tumbler", "of 12 bodies that leave a thin drum at up to 25 rad/s", 0, tumbler},
    Scene{"press", "m that a motor of up to 100 kN presses a ram into 1 kg", 0.1, press},
};

}  // namespace

std::span<const Scene> impactScenes() { return scenes; }

}  // namespace hard
