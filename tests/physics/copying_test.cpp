#include "support/test.hpp"

namespace {

struct Timer : IBehavior, IForceGenerator {
    void update(World& /*world*/) override { ++ticks; }
    void generate(Element& e) override { e.addForce({static_cast<float>(ticks) * e.mass() / 100, 0}); }
    int ticks = 0;
};

struct Unique : IBehavior {
    void update(World& /*world*/) override {}
    std::unique_ptr<int> resource;
};

/// Free bodies, particles, and state in a generator, a behavior and the random numbers.
World busyWorld() {
    World world = newWorld({.seed = 5});
    world.addGlobalForceGenerator(Vortex{});
    world.addGlobalForceGenerator(world.addBehavior(Timer{}));
    world.addBody({.position = {3, 0}, .angularVelocity = 1});
    world.addBehavior([id = world.addParticles().id(), speed = 0.0f](World& w) mutable {
        w.particles(id).spawn({.velocity = w.random().inDisc(speed += 0.1f), .life = 0.5f});
    });
    world.advance(0.7);
    return world;
}

}  // namespace

TEST_CASE("a fork goes on exactly like its original, and leaves it alone") {
    World world = busyWorld();
    World neverForked = busyWorld();
    World fork = world.fork();
    fork.advance(2);
    CHECK(world.stateHash() == neverForked.stateHash());
    world.advance(2);
    CHECK(fork.stateHash() == world.stateHash());
    CHECK(world.stateHash() != neverForked.stateHash());
}

TEST_CASE("restoring replays the same future, any number of times") {
    World world = busyWorld();
    const Snapshot snapshot = world.snapshot();
    world.advance(1);
    const std::uint64_t future = world.stateHash();
    for (int i = 0; i < 2; ++i) {
        world.restore(snapshot);
        world.advance(1);
        CHECK(world.stateHash() == future);
    }
}

TEST_CASE("a restart from the first step is exact, contacts and all") {
    World world = groundWorld();
    addPyramid(world, 8);
    world.addBody({.position = {-10, 2}, .velocity = {20, 0}});
    const Snapshot start = world.snapshot();
    world.advance(3);
    const std::uint64_t first = world.stateHash();
    world.restore(start);
    world.advance(3);
    CHECK(world.stateHash() == first);
}

TEST_CASE("restoring works in place, and ids from the abandoned future stay stale") {
    World world = newWorld();
    const auto gravity = world.addGlobalForceGenerator(Gravity{});
    const Body old = world.addBody({.name = "old"});
    const Snapshot snapshot = world.snapshot();
    gravity->acceleration = {};
    world.removeGlobalForceGenerator(gravity);
    world.remove(old);
    const Body abandoned = world.addBody({});

    world.restore(snapshot);
    CHECK(old.name() == "old");
    CHECK(gravity->acceleration.y == -g);
    CHECK(old.hasForceGenerator(gravity));
    world.remove(old);
    world.addBody({});
    CHECK_FALSE(abandoned.valid());
    CHECK_ERROR(World().restore(snapshot), "not taken from this world");
}

TEST_CASE("a restored stack stays asleep, and its contacts do not begin again") {
    World world = groundWorld();
    const std::vector<Body> boxes = addPyramid(world, 5);
    world.advance(5);
    int events = 0;
    world.onContact([&](const Contact&) { ++events; });
    const std::uint64_t before = world.stateHash();
    world.restore(world.snapshot());
    world.advance(1);
    CHECK(world.stateHash() == before);
    CHECK(events == 0);
    world.remove(*world.find("ground"));
    world.step();
    CHECK(boxes.back().awake());
}

TEST_CASE("a fork has no handlers, and cannot change its original") {
    World world = groundWorld();
    const Body ball = world.addBody({.position = {0, 1}});
    int hits = 0;
    ball.onContact([&](const Contact&) { ++hits; });
    World fork = world.fork();
    fork.advance(1);
    CHECK(hits == 0);
    CHECK(fork.body(ball.id()).position().y == near(0.5, 0.01));

    world.addBehavior([ball](World&) { ball.addImpulse({1, 0}); });
    CHECK_ERROR(world.fork().step(), "its own fork");
    CHECK(ball.velocity() == Vec2{});
}

TEST_CASE("a behavior that looks ahead without end, or takes a snapshot, gets an error") {
    World world = newWorld();
    const auto endless = world.addBehavior([](World& w) { w.fork().advance(1); });
    CHECK_ERROR(world.step(), "nested");
    world.remove(endless);
    world.addBehavior([](World& w) { static_cast<void>(w.snapshot()); });
    CHECK_ERROR(world.step(), "World::snapshot", "between steps");
}

TEST_CASE("what cannot be copied stops a fork by name, and is listed by a snapshot") {
    World world = newWorld();
    world.addBehavior(Unique{});
    CHECK_ERROR(world.fork(), "Unique");
    CHECK(world.snapshot().uncopied() == std::vector<std::string>{"Unique"});
}
