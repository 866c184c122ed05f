#include "support/test.hpp"

#include <future>

namespace {

std::uint64_t hashOfStorm(const WorldDef& def, bool drawn = false) {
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

    BitmapCanvas canvas({64, 64});
    const auto renderers = stockRenderers();
    for (std::size_t step = 0; step < 30; ++step) {
        world.step();
        if (drawn) renderers[step % renderers.size()]->render(world, canvas);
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
    CHECK(hashOfStorm({.threads = 2}, true) == expected);
    CHECK(hashOfStorm({.threads = 1, .seed = 1}) != expected);
}

TEST_CASE("worlds on eight threads match one that runs alone") {
    std::array<std::future<std::uint64_t>, 8> hashes;
    for (auto& hash : hashes) hash = std::async(std::launch::async, hashOfPyramid);
    const std::uint64_t expected = hashOfPyramid();
    for (auto& hash : hashes) CHECK(hash.get() == expected);
}
