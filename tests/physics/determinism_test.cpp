#include "support/test.hpp"

#include <future>
#include <mutex>
#include <set>
#include <thread>

namespace {

std::uint64_t hashOfStorm(const WorldDef& def, const std::function<void(const World&)>& afterStep = {}) {
    World world = groundWorld(def);
    addPyramid(world, 6);
    world.addGlobalForceGenerator(Friction{0.2f});
    world.addGlobalForceGenerator(Attractor{{0, 6}, 300});
    world.addGlobalForceGenerator(field([](const Sample& s) {
        const Vec2 gust = rotate({noise(s.position), fastExp(-s.age)}, s.angle + s.time) +
                          normalize(s.velocity) * randomUnit(s.seed, 0);
        return Wrench{gust * s.mass, s.inertia * s.position.x};
    }));
    Random& random = world.random();
    const Particles set = world.addParticles();
    for (int i = 0; i < 120'003; ++i) set.spawn({.position = random.inDisc(10), .life = random.uniform(0.1f, 2)});

    for (int step = 0; step < 30; ++step) {
        world.step();
        if (afterStep) afterStep(world);
    }
    return world.stateHash();
}

std::uint64_t hashOfPyramid() {
    World world = groundWorld();
    addPyramid(world, 10);
    world.addBody({.position = {-10, 2}, .velocity = {20, 0}});
    stepTimes(world, 300);
    return world.stateHash();
}

}  // namespace

TEST_CASE("the hash depends on the seed, and not on threads, kernels or renderers") {
    const std::uint64_t expected = hashOfStorm({.threads = 1});
    CHECK(hashOfStorm({.threads = 2}) == expected);
    CHECK(hashOfStorm({.threads = 7}) == expected);
    CHECK(hashOfStorm({.threads = 1, .kernels = Kernels::Plain}) == expected);
#ifndef FROTH_PHYSICS_ONLY
    BitmapCanvas canvas({64, 64});
    const auto renderers = stockRenderers();
    const auto draw = [&](const World& world) {
        renderers[world.stepCount() % renderers.size()]->render(world, canvas);
    };
    CHECK(hashOfStorm({.threads = 2}, draw) == expected);
#endif
    CHECK(hashOfStorm({.threads = 1, .seed = 1}) != expected);
}

TEST_CASE("worlds on eight threads match one that runs alone") {
    std::array<std::future<std::uint64_t>, 8> hashes;
    for (auto& hash : hashes) hash = std::async(std::launch::async, hashOfPyramid);
    const std::uint64_t expected = hashOfPyramid();
    for (auto& hash : hashes) CHECK(hash.get() == expected);
}

TEST_CASE("worlds and their forks share one set of threads") {
    struct Log {
        std::mutex mutex;
        std::set<std::thread::id> threads;
    } log;
    // It dawdles, so that every thread there is gets some of the work. MinGW sleeps only whole milliseconds.
    const auto noteThread = [&log](const Sample& s) {
        if (s.position.x == 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            const std::scoped_lock lock(log.mutex);
            log.threads.insert(std::this_thread::get_id());
        }
        return Vec2{};
    };
    std::vector<World> worlds;
    for (int i = 0; i < 3; ++i) {
        World world = newWorld({.threads = 3});
        const Particles set = world.addParticles();
        for (int k = 0; k < 100'000; ++k) set.spawn({.position = {static_cast<float>(k % 2048), 0}});
        world.addGlobalForceGenerator(field(noteThread));
        worlds.push_back(world.fork());
        worlds.push_back(std::move(world));
    }
    for (World& world : worlds) world.step();
    CHECK(log.threads.size() > 1);
    CHECK(log.threads.size() <= 3);
}
