#include "support/test.hpp"

namespace {

/// Enough bodies for threads to be used, with every kind of joint and of contact.
World fairground(WorldDef def, int crowd) {
    def.engine = Engine::Wide;
    World world = groundWorld(def);
    Random& random = world.random();
    addPyramid(world, 6);
    world.addBody({.shape = Bezier{{{5, 6}, {10, 0}, {30, 0}, {40, 9}}}, .type = BodyType::Static});
    world.addBody({.shape = Box{6, 3}, .type = BodyType::Static, .position = {20, 5}, .sensor = true});
    world.addBody({.shape = Box{6, 0.3f}, .type = BodyType::Kinematic, .position = {14, 6}, .angularVelocity = 2});
    world.addBody(
        {.shape = Box{16, 0.3f}, .position = {30, 7}, .material = {.density = 30}});  // it overflows the colors
    const std::array<Shape, 4> shapes{Circle{0.2f}, Box{0.4f, 0.3f}, Capsule{0.45f, 0.1f},
                                      Polygon{{{0, 0}, {0.3f, 0}, {0.1f, 0.1f}, {0, 0.3f}}}};
    std::vector<Body> bodies;
    for (int i = 0; i < crowd; ++i) {
        const int row = i / 60;
        bodies.push_back(
            world.addBody({.shape = shapes[random.bits() % shapes.size()],
                           .position = {8 + 0.5f * static_cast<float>(i % 60), 8 + 0.5f * static_cast<float>(row)},
                           .velocity = random.inDisc(i % 50 == 0 ? 60 : 2),
                           .material = {.restitution = i % 5 == 0 ? 0.7f : 0}}));
    }
    for (std::size_t i = 0; i + 20 <= bodies.size(); i += 40) {
        const auto body = [&](std::size_t offset) { return bodies[i + offset]; };
        const Joint hinge = world.addJoint(RevoluteJoint{
            .a = body(0), .b = body(1), .limits = {{-1, 1}}, .motor = Motor{.speed = 1, .maxTorque = 0.1f}});
        const Joint slider = world.addJoint(PrismaticJoint{.a = body(2), .b = body(1), .limits = {{-0.2f, 0.2f}}});
        world.addJoint(GearJoint{.a = hinge, .b = slider, .ratio = 5});
        world.addJoint(DistanceJoint{.a = body(3), .b = body(4), .stiffness = 20});
        world.addJoint(RopeJoint{.a = body(5), .b = body(4)});
        world.addJoint(WeldJoint{.a = body(6), .b = body(7), .breakForce = 20});
        world.addJoint(WheelJoint{.a = body(8), .b = body(9), .stiffness = 30, .damping = 1});
        world.addJoint(PulleyJoint{.a = body(10), .b = body(11), .groundA = {15, 40}, .groundB = {25, 40}});
        world.addJoint(MotorJoint{.a = body(12), .b = body(13), .maxForce = 5, .maxTorque = 1});
        world.addJoint(FrictionJoint{.a = body(14), .b = body(15)});
        world.addJoint(RevoluteJoint{.a = body(16), .b = body(17)});
    }
    world.addBehavior([](World& w) {
        if (w.stepCount() % 7 != 0) return;
        w.addBody({.position = {-8, 3}, .velocity = w.random().inDisc(4) - Vec2{5, 0}, .life = 0.6f});
    });
    return world;
}

std::vector<std::uint64_t> hashesOf(World& world, int steps) {
    std::vector<std::uint64_t> hashes(static_cast<std::size_t>(steps));
    for (std::uint64_t& hash : hashes) {
        world.step();
        hash = world.stateHash();
    }
    return hashes;
}

}  // namespace

TEST_CASE("the wide engine gives the same bits with any number of threads and at any vector width") {
    const auto run = [](const WorldDef& def) {
        World world = fairground(def, 1500);
        return hashesOf(world, 120);
    };
    const std::vector<std::uint64_t> expected = run({.threads = 1});
    CHECK(run({.threads = 2}) == expected);
    CHECK(run({.threads = 5, .kernels = Kernels::Plain}) == expected);
    CHECK(run({.threads = 1, .seed = 1}) != expected);
}

TEST_CASE("on the wide engine a fork and a rewind go on bit for bit, with the same events") {
    World world = fairground({.substeps = GENERATE(1, 2)}, 200);
    std::vector<std::pair<Vec2, float>> events;
    const auto listen = [&](World& to) {
        to.onContact([&](const Contact& c) { events.emplace_back(c.point, c.impulse); });
    };
    listen(world);
    for (const int lead : {0, 45, 130}) {
        stepTimes(world, lead);
        world.bodies()[3].addImpulse({0.5f, 0});
        World fork = world.fork();
        listen(fork);
        const Snapshot snapshot = world.snapshot();
        const auto future = [&](World& of) {
            events.clear();
            const std::vector<std::uint64_t> hashes = hashesOf(of, 60);
            return std::pair(hashes, events);
        };
        const auto expected = future(world);
        REQUIRE(!expected.second.empty());
        CHECK(future(fork) == expected);
        world.restore(snapshot);
        CHECK(future(world) == expected);
    }
}

TEST_CASE("a fork five steps after a ball hits a pyramid does not drift, or disturb the original") {
    const auto struck = [] {
        World world = groundWorld();
        addPyramid(world, 10);
        const Body ball = world.addBody({.position = {-10, 2}, .velocity = {20, 0}});
        while (ball.velocity().x == 20) world.step();
        stepTimes(world, 5);
        return world;
    };
    World world = struck();
    World neverForked = struck();
    World fork = world.fork();
    const std::vector<std::uint64_t> forked = hashesOf(fork, 300);
    const std::vector<std::uint64_t> expected = hashesOf(neverForked, 300);
    CHECK(hashesOf(world, 300) == expected);
    if (engineUnderTest() == Engine::Wide) CHECK(forked == expected);
}

TEST_CASE("on the wide engine a look ahead is the true future") {
    World world = fairground({}, 200);
    stepTimes(world, 40);
    const Body body = world.bodies()[100];
    const std::vector<Vec2> predicted = predictPath(world, body.id(), 2);
    std::vector<Vec2> path{body.position()};
    while (path.size() < predicted.size()) {
        world.step();
        path.push_back(body.position());
    }
    CHECK(predicted.size() == 121);
    CHECK(path == predicted);
}

TEST_CASE("on the wide engine a fork that is made in a handler hears the contacts that were still to come") {
    World world = groundWorld({.engine = Engine::Wide});
    for (const float x : {-4.0f, 0.0f, 4.0f}) world.addBody({.position = {x, 0.5f}});
    std::optional<World> fork;
    world.onContact([&](const Contact&) {
        if (!fork) fork = world.fork();
    });
    world.step();
    REQUIRE(fork);
    std::array<int, 2> counts{};
    fork->onContact([&](const Contact& c) { ++counts[c.phase == Phase::Begin ? 0 : 1]; });
    fork->step();
    world.step();
    CHECK(fork->stateHash() == world.stateHash());
    fork->remove(*fork->find("ground"));
    fork->step();
    CHECK(counts == std::array{3, 3});
}

TEST_CASE("joints that blow up do so alike at every vector width, and leave only finite forces on record") {
    int blowUps = 0;
    int unsoundForces = 0;
    const auto run = [&](std::uint64_t seed, Kernels kernels) {
        World world = groundWorld({.seed = seed, .kernels = kernels});
        Random& random = world.random();
        const auto anywhere = [&] { return random.inDisc(std::pow(10.0f, random.uniform(0, 4))); };
        std::vector<Body> bodies{Body{}};
        for (int i = 0; i < 12; ++i) {
            const Body b = bodies[random.bits() % bodies.size()];
            const Body a = bodies.emplace_back(world.addBody({.shape = Circle{std::pow(10.0f, random.uniform(-3, 1))},
                                                              .position = random.inDisc(5),
                                                              .angularVelocity = 1}));
            const std::array<JointDef, 4> joints{
                WeldJoint{.a = a, .b = b, .anchor = anywhere()},
                RevoluteJoint{.a = a, .b = b, .anchor = anywhere(), .motor = Motor{.speed = 9, .maxTorque = 1e9f}},
                PrismaticJoint{.a = a, .b = b, .anchor = anywhere(), .limits = {{1, 2}}},
                DistanceJoint{.a = a, .b = b, .anchorA = anywhere(), .anchorB = anywhere()}};
            for (int count = 0; count < 2; ++count) world.addJoint(joints[random.bits() % joints.size()]);
        }
        world.recordForces();
        std::vector<std::uint64_t> hashes;
        for (int step = 0; step < 4; ++step) {
            try {
                world.step();
            } catch (const StepError&) {
                ++blowUps;
            }
            hashes.push_back(world.stateHash());
            for (const Body& body : world.bodies()) {
                for (const ForcePart& part : body.forces().parts)
                    unsoundForces +=
                        isFinite(part.force) && isFinite(part.offset) && std::isfinite(part.torque) ? 0 : 1;
            }
        }
        return hashes;
    };
    for (std::uint64_t seed = 0; seed < 100; ++seed) CHECK(run(seed, Kernels::Plain) == run(seed, Kernels::Fastest));
    CHECK(blowUps > 20);
    CHECK(unsoundForces == 0);
}
