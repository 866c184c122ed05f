// Seeded random scenes, in which the two engines must agree with each other and with the laws of motion.

#include "support/test.hpp"

namespace {

constexpr std::array engines{Engine::Box2D, Engine::Wide};

Shape randomShape(Random& random, float size) {
    const float aspect = random.uniform(0.4f, 1);
    switch (random.bits() % 6) {
        case 0:
            return Circle{size / 2};
        case 1:
            return Box{size, size * aspect};
        case 2:
            return Capsule{size, size * aspect / 3};
        case 3:
            return Polygon{{{-size / 2, -size / 4}, {size / 2, -size / 4}, {0, size * aspect / 2}}};
        case 4:
            return Compound{{{Box{size, size / 4}}, {Box{size / 4, size * aspect}}}};
        default:
            Polygon round;
            for (const float turn : {0.0f, 1.0f, 2.2f, 3.1f, 4.3f, 5.2f})
                round.points.push_back(rotate({size / 2, 0}, turn));
            return round;
    }
}

struct Crowd {
    int count = 40;
    float speed = 0;
    Material material{};
};

/// Six to a row, 1.3 m apart, from y = 1.
std::vector<Body> addCrowd(World& world, const Crowd& crowd) {
    Random& random = world.random();
    std::vector<Body> bodies;
    for (int i = 0; i < crowd.count; ++i) {
        const int row = i / 6;
        Material material = crowd.material;
        material.density = random.uniform(0.5f, 2);
        bodies.push_back(
            world.addBody({.shape = randomShape(random, random.uniform(0.5f, 1.1f)),
                           .position = {1.3f * (static_cast<float>(i % 6) - 2.5f), 1 + 1.3f * static_cast<float>(row)},
                           .angle = random.uniform(-pi, pi),
                           .velocity = random.inDisc(crowd.speed),
                           .angularVelocity = random.uniform(-1, 1) * std::min(crowd.speed, 10.0f),
                           .material = material}));
    }
    return bodies;
}

const Bounds room{{-4.5f, 0}, {4.5f, 12}};

/// Its walls have no thickness at all.
void addRoom(World& world) {
    world.addBody({.shape = Polyline{{room.min, {room.max.x, 0}, room.max, {room.min.x, room.max.y}, room.min}},
                   .type = BodyType::Static});
}

double energyOf(const std::vector<Body>& bodies, float gravity) {
    double energy = 0;
    for (const Body& body : bodies) {
        energy += body.mass() * (lengthSquared(body.velocity()) / 2 + gravity * body.centerOfMass().y) +
                  body.inertia() * body.angularVelocity() * body.angularVelocity() / 2;
    }
    return energy;
}

}  // namespace

TEST_CASE("on both engines, any shape rests on the ground, and on the same side at the same height") {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        INFO("seed " << seed);
        std::array<Pose, 2> rests{};
        for (std::size_t i = 0; i < engines.size(); ++i) {
            World world({.engine = engines[i], .seed = seed});
            world.addGlobalForceGenerator(Gravity{});
            addRoom(world);
            const float size = world.random().uniform(0.2f, 2);
            const Body body = world.addBody({.shape = randomShape(world.random(), size), .position = {0, 1.2f}});
            world.advance(3);
            rests[i] = {body.centerOfMass(), body.angle()};
            const Outline placed = outlineOf(Compound{{{body.shape(), body.position(), body.angle()}}});
            CHECK(placed.bounds.min.y == near(0, 0.005));
        }
        if (std::fabs(rests[0].angle - rests[1].angle) > 0.1f) continue;  // one of them rolled over
        CHECK(rests[1].position.y == near(rests[0].position.y, 0.005));
        ++compared;
    }
    CHECK(compared >= 25);
}

TEST_CASE("on both engines, a heap settles, and at about the same height") {
    std::array<double, 2> heights{};
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        for (std::size_t i = 0; i < engines.size(); ++i) {
            World world({.engine = engines[i], .seed = seed});
            world.addGlobalForceGenerator(Gravity{});
            addRoom(world);
            const std::vector<Body> bodies = addCrowd(world, {.count = 48});
            world.advance(8);
            heights[i] += energyOf(bodies, g);
            INFO("seed " << seed << ", engine " << i);
            CHECK(energyOf(bodies, 0) < 1e-3 * energyOf(bodies, g));
        }
    }
    CHECK(heights[1] == Approx(heights[0]).epsilon(0.05));
}

TEST_CASE("on both engines, collisions and joints keep momentum") {
    const Engine engine = GENERATE(Engine::Box2D, Engine::Wide);
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        World world({.engine = engine, .seed = seed, .allowSleep = false});
        const std::vector<Body> bodies =
            addCrowd(world, {.speed = 2, .material = {.restitution = world.random().uniform()}});
        for (const Body& body : bodies) body.setVelocity(body.velocity() - (body.position() - Vec2{0, 5}));
        world.addJoint(RevoluteJoint{.a = bodies[0], .b = bodies[1], .motor = Motor{.speed = 2, .maxTorque = 1}});
        world.addJoint(PrismaticJoint{.a = bodies[8], .b = bodies[9], .limits = {{-0.1f, 0.5f}}});
        world.addJoint(RopeJoint{.a = bodies[14], .b = bodies[20]});
        world.addJoint(WeldJoint{.a = bodies[27], .b = bodies[28]});
        const auto momentum = [&] {
            Wrench sum;
            for (const Body& body : bodies) {
                const Vec2 own = body.velocity() * body.mass();
                sum += {own, cross(body.centerOfMass() - Vec2{0, 5}, own) + body.inertia() * body.angularVelocity()};
            }
            return sum;
        };
        const Wrench before = momentum();
        double size = 0;
        for (const Body& body : bodies) size += body.mass() * length(body.velocity());
        world.advance(2);
        INFO("seed " << seed);
        CHECK(length(momentum().force - before.force) < 1e-5 * size);
        CHECK(momentum().torque == near(before.torque, 0.01 * size));
    }
}

TEST_CASE("on both engines, a crowd in a room gains no energy") {
    const Engine engine = GENERATE(Engine::Box2D, Engine::Wide);
    const float gravity = GENERATE(0.0f, +g);
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        World world({.engine = engine, .seed = seed});
        world.addGlobalForceGenerator(Gravity{{0, -gravity}});
        addRoom(world);
        const Material material{.friction = world.random().uniform(), .restitution = 0.15f * static_cast<float>(seed)};
        const std::vector<Body> bodies = addCrowd(world, {.speed = 5, .material = material});
        double last = energyOf(bodies, gravity);
        for (int i = 0; i < 30; ++i) {
            stepTimes(world, 10);
            const double energy = energyOf(bodies, gravity);
            INFO("seed " << seed << ", round " << i);
            REQUIRE(energy < 1.01 * last);
            last = std::min(last, energy);
        }
    }
}

TEST_CASE("on both engines, nothing gets out of a closed room") {
    const Engine engine = GENERATE(Engine::Box2D, Engine::Wide);
    const float speed = GENERATE(10.0f, 80.0f);
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        World world({.engine = engine, .seed = seed});
        world.addGlobalForceGenerator(Gravity{});
        addRoom(world);
        const std::vector<Body> bodies =
            addCrowd(world, {.speed = speed, .material = {.restitution = seed % 2 == 0 ? 0 : 0.8f}});
        world.advance(3);
        INFO("seed " << seed << ", speed " << speed);
        for (const Body& body : bodies) CHECK(room.contains(body.centerOfMass()));
    }
}

TEST_CASE("on both engines, a spring keeps its swing when its body slides on ice or on a rail") {
    World world = groundWorld({.engine = GENERATE(Engine::Box2D, Engine::Wide)});
    const Body box = world.addBody({.shape = Box{1, 1}, .position = {0.5f, 0.5f}, .material = {.friction = 0}});
    if (GENERATE(true, false)) world.addJoint(PrismaticJoint{.a = box});
    if (GENERATE(true, false)) {
        box.addForceGenerator(Spring{{.to = Vec2{-5, 0.5f}, .stiffness = 40, .restLength = 5}});
    } else {
        box.addForceGenerator(field([](const Sample& s) { return Vec2{-40 * s.position.x, 0}; }));
    }
    world.advance(20);
    float swing = 0;
    for (int i = 0; i < 120; ++i) {
        world.step();
        swing = std::max(swing, std::fabs(box.position().x));
    }
    CHECK(swing == near(0.5, 0.01));
}

TEST_CASE("on both engines, what rocks does not rock ever harder") {
    World world = groundWorld({.engine = GENERATE(Engine::Box2D, Engine::Wide), .allowSleep = false});
    const float tilt = GENERATE(0.002f, 0.2f);
    const Body tumbler = world.addBody({.position = {-5, 0.5f}, .angle = tilt, .centerOfMass = {0, -0.3f}});
    world.addBody({.shape = Circle{1}, .type = BodyType::Static, .position = {0, 1}});
    const Body plank =
        world.addBody({.shape = Box{3, 0.1f}, .position = Vec2{0, 1} + rotate({tilt, 1.05f}, tilt), .angle = tilt});
    world.advance(30);
    std::array<float, 2> tilts{};
    for (int i = 0; i < 200; ++i) {
        world.step();
        tilts = {std::max(tilts[0], std::fabs(tumbler.angle())), std::max(tilts[1], std::fabs(plank.angle()))};
    }
    CHECK(tilts[0] < 1.02f * tilt);
    CHECK(tilts[1] < 1.02f * tilt);
}

TEST_CASE("both engines find the same bodies while they fly, jump, come and go") {
    const auto findings = [](Engine engine) {
        World world({.engine = engine, .seed = 7});
        Random& random = world.random();
        std::vector<Body> bodies;
        std::vector<std::uint64_t> found;
        for (std::uint64_t round = 1; round <= 3000; ++round) {
            const bool moves = round % 3 != 0;
            const Shape shape = randomShape(random, std::exp(random.uniform(-2, 2)));
            bodies.push_back(world.addBody({.shape = shape,
                                            .type = moves ? BodyType::Dynamic : BodyType::Static,
                                            .position = random.inDisc(60),
                                            .velocity = random.inDisc(moves ? 30.0f : 0.0f),
                                            .angularVelocity = moves ? 3.0f : 0.0f,
                                            .tag = round,
                                            .filter = {.mask = 0}}));
            const std::size_t picked = random.bits() % bodies.size();
            if (round % 4 == 0) bodies[picked].setPosition(random.inDisc(60));
            if (round % 4 == 1 || round > 2000) {
                world.remove(bodies[picked]);
                bodies.erase(bodies.begin() + static_cast<std::ptrdiff_t>(picked));
            }
            if (round % 50 == 0) world.step();
            for (const Body& body : world.bodiesIn(Circle{3}, random.inDisc(60))) found.push_back(body.tag());
        }
        return found;
    };
    const std::vector<std::uint64_t> expected = findings(Engine::Box2D);
    CHECK(expected.size() > 5000);
    CHECK(findings(Engine::Wide) == expected);
}

TEST_CASE("a chain that Box2D lets fly apart is reported while it is still in sight") {
    World world({.engine = Engine::Box2D});
    world.addGlobalForceGenerator(Gravity{});
    const Body last = addChain(world, {.to = {10, 0}, .links = 20}).back();
    const Body load = world.addBody({.position = {10.5f, 0}, .mass = GENERATE(100.0f, 2000.0f) * last.mass()});
    world.addJoint(RevoluteJoint{.a = load, .b = last, .anchor = {10, 0}});
    CHECK_ERROR(stepTimes(world, 1200), "flown apart", "Engine::Wide");
    CHECK(length(load.position()) < 50);
}
