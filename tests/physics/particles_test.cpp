#include "support/heap.hpp"
#include "support/test.hpp"

#include <map>

TEST_CASE("a particle lives exactly its life") {
    const int steps = GENERATE(1, 7, 60, 600);
    World world = newWorld();
    const Particles set = world.addParticles();
    stepTimes(world, 5);
    set.spawn({.life = static_cast<float>(steps) / 60});
    stepTimes(world, steps - 1);
    REQUIRE(set.size() == 1);
    CHECK(set.sample(0).age == near((steps - 1) / 60.0, 1e-5));
    world.step();
    CHECK(set.size() == 0);
}

TEST_CASE("births, deaths and kills keep each particle's own state, as a plain map predicts") {
    World world = newWorld({.seed = GENERATE(1U, 2U)});
    Random& random = world.random();
    const Particles set = world.addParticles();
    std::map<float, int> stepsLeft;  // by the particle's x, which is unique
    float born = 0;
    for (int step = 0; step < 60; ++step) {
        for (int i = 0; i < 150; ++i) {
            const int life = 1 + static_cast<int>(random.bits() % 30);
            set.spawn(
                {.position = {++born, 0}, .life = static_cast<float>(life) / 60, .mass = born, .radius = born / 100});
            stepsLeft[born] = life;
        }
        for (int i = 0; i < 20; ++i) {
            const std::size_t index = random.bits() % set.size();
            stepsLeft.erase(set.position(index).x);
            set.kill(index);
        }
        world.step();
        for (auto& entry : stepsLeft) --entry.second;
        std::erase_if(stepsLeft, [](const auto& entry) { return entry.second == 0; });

        REQUIRE(set.size() == stepsLeft.size());
        std::size_t intact = 0;
        for (std::size_t i = 0; i < set.size(); ++i) {
            const Sample s = set.sample(i);
            if (stepsLeft.contains(s.position.x) && s.mass == s.position.x && s.radius == s.mass / 100) ++intact;
        }
        REQUIRE(intact == set.size());
    }
}

TEST_CASE("a full set refuses a birth until one dies") {
    World world = newWorld();
    const Particles set = world.addParticles({.capacity = 2});
    CHECK(set.spawn());
    CHECK(set.spawn({.position = {1, 0}}));
    CHECK_FALSE(set.spawn());
    set.kill(0);
    CHECK(set.position(1).x == 1);
    world.step();
    CHECK(set.spawn());
}

TEST_CASE("sprites carry the evaluated look, between steps") {
    World world = newWorld();
    const Particles set = world.addParticles({.radius = 0.5f, .look = {.color = Color::yellow}});
    set.spawn({.velocity = {60, 0}, .color = Color::magenta});
    set.spawn();
    world.step();
    set.kill(1);
    std::array<Sprite, 4> buffer;
    const std::span<Sprite> sprites = set.sprites(0, buffer, 0.25f);
    REQUIRE(sprites.size() == 2);
    CHECK(sprites[0].position.x == Approx(0.25));
    CHECK(sprites[0].size == Vec2{1, 1});
    CHECK(sprites[0].tint == toPixel(Color::red));
    CHECK(sprites[1].tint == Pixel{});
}

TEST_CASE("a particle takes at most 64 bytes, and a steady step allocates nothing") {
    constexpr std::size_t count = 100'000;
    World world = groundWorld({.threads = 2});
    addPyramid(world, 4);
    const std::size_t before = heap::bytesInUse();
    const Particles set = world.addParticles({.capacity = count});
    while (set.spawn({.life = world.random().uniform(0.1f, 1)})) {
    }
    world.step();
    CHECK(heap::bytesInUse() - before <= 64 * count);

    if (GENERATE(false, true)) world.addGlobalForceGenerator([](Element& e) { e.addForce({0, -e.mass()}); });
    world.addBehavior([=](World&) {
        while (set.spawn({.life = 0.5f})) {
        }
    });
    stepTimes(world, 120);
    const std::size_t allocations = heap::allocations();
    for (int i = 0; i < 30; ++i) world.step();
    CHECK(heap::allocations() == allocations);
}

TEST_CASE("a set that grows takes little more room than it uses, even for a moment") {
    World world = newWorld();
    const std::size_t before = heap::bytesInUse();
    const Particles set = world.addParticles();
    heap::takePeak();
    for (const std::size_t count : {33'000U, 66'000U, 132'000U}) {
        while (set.size() < count) set.spawn();
        CHECK(heap::takePeak() - before <= 57 * count);
    }
}
