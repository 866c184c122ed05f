// Random machines, checked for energy, open joints, escapes and coming to rest.

#include "hard_scenes.hpp"

namespace hard {
namespace {

/// From 1 to 100.
float anyRatio(Random& random) {
    const float root = random.uniform(1, 10);
    return root * root;
}

Shape anyShape(Random& random, float size) {
    const std::array<Shape, 4> shapes{Circle{size / 2}, Box{size, size / 2}, Capsule{size, size / 5},
                                      regularPolygon(3, size / 2)};
    return shapes[random.bits() % shapes.size()];
}

/// Runs `trial` on a new world for each seed.
template <class Trial>
void forSeeds(Engine engine, Worst& worst, std::uint64_t seeds, const Trial& trial) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        worst.begin({static_cast<float>(seed)});
        World world = underGravity(engine, seed);
        trial(world, world.random());
    }
}

/// Notes by how many cm the energy that the world gains over its least could lift all that is in it.
void followGain(World& world, float seconds, Worst& worst) {
    double weight = 0;
    for (const Body& body : world.bodies()) weight += body.mass() * gravity;
    double least = totalEnergy(world);
    run(world, seconds, [&] {
        least = std::min(least, totalEnergy(world));
        worst.note(100 * (totalEnergy(world) - least) / weight);
    });
}

/// A chassis of up to 100 wheels' mass, above rough ground. Returns its axles.
std::vector<Joint> addCart(World& world, float motorSpeed) {
    Random& random = world.random();
    std::vector<Vec2> ground{{-60, 40}};
    for (int x = -60; x <= 60; x += 2) ground.push_back({static_cast<float>(x), random.uniform(-0.15f, 0.15f)});
    ground.push_back({60, 40});
    world.addBody({.shape = Polyline{ground}, .type = BodyType::Static, .material = {.friction = 1}});
    const float height = random.uniform(1, 3);
    const Body chassis =
        world.addBody({.shape = Box{3, 0.4f}, .position = {0, height + 0.3f}, .mass = anyRatio(random)});
    std::vector<Joint> axles;
    for (std::uint32_t count = 2 + random.bits() % 2, i = 0; i < count; ++i) {
        const Vec2 hub{2.4f * static_cast<float>(i) / static_cast<float>(count - 1) - 1.2f, height};
        const Body wheel =
            world.addBody({.shape = Circle{0.45f}, .position = hub, .material = {.friction = 1}, .mass = 1});
        axles.push_back(
            world.addJoint(RevoluteJoint{.a = wheel,
                                         .b = chassis,
                                         .anchor = hub,
                                         .motor = Motor{.speed = motorSpeed, .maxTorque = 2 * chassis.mass()}}));
    }
    return axles;
}

void cartEnergy(Engine engine, Worst& worst) {
    forSeeds(engine, worst, 20, [&](World& world, Random& /*random*/) {
        addCart(world, 0);
        followGain(world, 3, worst);
    });
}

void cartGaps(Engine engine, Worst& worst) {
    forSeeds(engine, worst, 20, [&](World& world, Random& random) {
        const std::vector<Joint> axles = addCart(world, random.uniform(-20, 20));
        run(world, 5, [&] {
            for (const Joint& axle : axles) worst.note(axle.translation());
        });
    });
}

void cartRest(Engine engine, Worst& worst) {
    forSeeds(engine, worst, 20, [&](World& world, Random& /*random*/) {
        addCart(world, 0);
        worst.note(secondsToSleep(world, 20));
    });
}

void ragdollEnergy(Engine engine, Worst& worst) {
    forSeeds(engine, worst, 30, [&](World& world, Random& random) {
        addGround(world);
        const float height = random.uniform(1.5f, 10);
        addRagdoll(world, {0, height}, random.uniform(-pi, pi), -1);
        followGain(world, 2, worst);
    });
}

/// Wheels and racks of any mass, which coast.
void gearEnergy(Engine engine, Worst& worst) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        worst.begin({static_cast<float>(seed)});
        World world = weightless(engine, seed);
        Random& random = world.random();
        std::vector<std::pair<Joint, float>> axles;  // with their speeds
        for (int i = 0; i < 8; ++i) {
            const float ratio = random.uniform(0.4f, 4);
            const std::size_t driver = axles.empty() ? 0 : random.bits() % axles.size();
            const float speed = axles.empty() ? 2 : -axles[driver].second / ratio;
            const bool rack = random.bits() % 4 == 0;
            const Body part = world.addBody({.position = {0, 2 * static_cast<float>(i)},
                                             .velocity = {rack ? speed : 0, 0},
                                             .angularVelocity = rack ? 0 : speed,
                                             .mass = anyRatio(random)});
            const Joint axle = world.addJoint(rack ? JointDef{PrismaticJoint{.a = part, .axis = {1, 0}}}
                                                   : JointDef{RevoluteJoint{.a = part}});
            if (!axles.empty()) world.addJoint(GearJoint{.a = axles[driver].first, .b = axle, .ratio = ratio});
            axles.emplace_back(axle, speed);
        }
        const double start = kineticEnergy(world);
        run(world, 5, [&] { worst.note(100 * std::fabs(kineticEnergy(world) / start - 1)); });
    }
}

/// Boxes of thin walls with vanes, on a motor or kinematic.
void containers(Engine engine, Worst& worst) {
    int escapes = 0;
    forSeeds(engine, worst, 12, [&](World& world, Random& random) {
        const float spin = random.uniform(-12, 12);
        Compound walls;
        for (int side = 0; side < 4; ++side) {
            const float angle = pi / 2 * static_cast<float>(side);
            walls.parts.push_back({Box{0.04f, 4.04f}, rotate({2, 0}, angle), angle});
            walls.parts.push_back({Box{0.5f, 0.04f}, rotate({1.75f, 0}, angle), angle});
        }
        const bool driven = random.bits() % 2 == 0;
        const Body drum = world.addBody(
            {.shape = walls, .type = driven ? BodyType::Dynamic : BodyType::Kinematic, .angularVelocity = spin});
        if (driven) world.addJoint(RevoluteJoint{.a = drum, .motor = Motor{.speed = spin, .maxTorque = 1e5f}});
        std::vector<Body> cargo;
        for (int i = 0; i < 12; ++i) {
            const Shape shape = anyShape(random, random.uniform(0.15f, 0.4f));
            cargo.push_back(world.addBody(
                {.shape = shape,
                 .position = rotate({1.1f, 0}, static_cast<float>(i) / 2),
                 .material = {.density = random.uniform(1, 10), .restitution = random.uniform(0, 0.6f)}}));
        }
        world.advance(10);
        for (const Body& body : cargo) {
            const Vec2 local = drum.pose().toLocal(body.position());
            if (std::max(std::fabs(local.x), std::fabs(local.y)) > 2) worst.note(++escapes);
        }
    });
}

/// Closed tables of thin lines, with lively bumpers, and flippers that beat at random.
void pinball(Engine engine, Worst& worst) {
    int escapes = 0;
    forSeeds(engine, worst, 12, [&](World& world, Random& random) {
        world.addBody({.shape = Polyline{{{-3, 1.5f},
                                          {-1.9f, 0.7f},
                                          {-1.9f, -0.4f},
                                          {1.9f, -0.4f},
                                          {1.9f, 0.7f},
                                          {3, 1.5f},
                                          {3, 9},
                                          {-3, 9},
                                          {-3, 1.5f}}},
                       .type = BodyType::Static});
        for (int i = 0; i < 5; ++i) {
            const Shape shape = anyShape(random, 0.7f);
            world.addBody({.shape = shape,
                           .type = BodyType::Static,
                           .position = Vec2{0, 5} + random.inDisc(2),
                           .material = {.restitution = 1}});
        }
        std::vector<Joint> flippers;
        for (const float side : {-1.0f, 1.0f}) {
            const Body bat = world.addBody({.shape = Capsule{1.7f, 0.1f}, .position = {0.95f * side, 0.6f}, .mass = 3});
            flippers.push_back(
                world.addJoint(RevoluteJoint{.a = bat, .anchor = {1.7f * side, 0.6f}, .limits = {{-0.5f, 0.5f}}}));
        }
        std::vector<Body> balls;
        balls.reserve(4);
        for (int i = 0; i < 4; ++i) {
            balls.push_back(world.addBody({.shape = Circle{random.uniform(0.06f, 0.2f)},
                                           .position = {static_cast<float>(i) - 1.5f, 2},
                                           .material = {.restitution = 0.3f},
                                           .mass = 0.08f}));
        }
        const float speed = random.uniform(10, 40);
        run(world, 15, [&] {
            for (const Joint& flipper : flippers) {
                if (random.bits() % 16 == 0)
                    flipper.setMotor(Motor{.speed = random.bits() % 2 == 0 ? speed : -speed, .maxTorque = 2000});
            }
        });
        for (const Body& ball : balls) {
            if (ball.position().y < -0.4f || ball.position().y > 9 || std::fabs(ball.position().x) > 3)
                worst.note(++escapes);
        }
    });
}

constexpr std::array scenes{
    Scene{"random-cart-energy", "cm by which the energy that it gains in a drop could lift it", 1, cartEnergy},
    Scene{"random-cart-gaps", "m that an axle opens on rough ground", 0.005, cartGaps},
    Scene{"random-cart-rest", "s until it sleeps with its brakes on", 15, cartRest},
    Scene{"random-ragdoll-energy", "cm by which the energy that it gains in a drop could lift it", 1, ragdollEnergy},
    Scene{"random-gear-energy", "% of its energy lost or gained in 5 s", 0.1, gearEnergy},
    Scene{"random-container", "of 144 bodies that get out", 0, containers},
    Scene{"random-pinball", "of 48 balls that leave their table", 0, pinball},
};

}  // namespace

std::span<const Scene> machineScenes() { return scenes; }

}  // namespace hard
