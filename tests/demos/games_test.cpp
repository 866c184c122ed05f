#include "arcade.hpp"
#include "support/test.hpp"

namespace {

World game(const std::string& name) {
    World world = newWorld();
    demos::find(name).build(world);
    return world;
}

void swipe(World& world, Vec2 from, Vec2 to) {
    world.input().setPointer(from);
    world.step();
    world.input().press(Key::MouseLeft);
    world.input().setPointer(to);
    world.step();
    world.input().release(Key::MouseLeft);
}

/// Steps for at most 20 s.
void waitUntil(World& world, const std::function<bool()>& done) {
    for (int i = 0; i < 1200 && !done(); ++i) world.step();
    REQUIRE(done());
}

}  // namespace

TEST_CASE("each puzzle of ropes can be solved") {
    World world = game("cut-the-rope");
    const auto sweet = [&] { return *world.find("sweet"); };
    const auto cutAt = [&](Vec2 peg) {
        for (const Vec2 corner : {Vec2{0.3f, 0.3f}, Vec2{-0.3f, 0.3f}, Vec2{-0.3f, -0.3f}, Vec2{0.3f, -0.3f}})
            cut(world, peg + corner, peg + perp(corner));
    };
    swipe(world, {-3, 7.5f}, {3, 7.5f});
    waitUntil(world, [&] { return demos::counter(world, "solved") == 1; });
    cutAt({-4.5f, 8.5f});
    waitUntil(world, [&] { return sweet().position().x > 2 && sweet().velocity().x < 0.5f; });
    cutAt({0, 8.5f});
    waitUntil(world, [&] { return demos::counter(world, "solved") == 2; });
    CHECK(demos::counter(world, "stars") == 6);
    cutAt({4.5f, 8.8f});
    waitUntil(world, [&] { return sweet().position().x < -2.2f; });
    cutAt({0, 8.5f});
    waitUntil(world, [&] { return demos::counter(world, "solved") == 3; });
}

TEST_CASE("the platformer's flag can be reached") {
    World world = game("platformer");
    const Body hero = *world.find("hero");
    Random random(1);
    // A player who mashes keys, and goes back to the best place so far.
    Snapshot best = world.snapshot();
    float farthest = 0;
    for (int attempt = 0; attempt < 400 && demos::counter(world, "won") == 0; ++attempt) {
        world.restore(best);
        for (int move = 0; move < 12 && demos::counter(world, "won") == 0; ++move) {
            random.uniform() < 0.75f ? world.input().press(Key::Right) : world.input().release(Key::Right);
            random.uniform() < 0.6f ? world.input().press(Key::Space) : world.input().release(Key::Space);
            for (int i = 0; i < 12; ++i) world.step();
            const float progress = hero.position().x + 2 * hero.position().y;
            if (progress <= farthest || std::fabs(hero.velocity().y) > 1e-2f || hero.position().y < 1.9f) continue;
            farthest = progress;
            best = world.snapshot();
        }
    }
    INFO(hero.position());
    CHECK(demos::counter(world, "won") == 1);
}

TEST_CASE("the other games score as they are played") {
    SECTION("slicing") {
        World world = game("fruit-slicer");
        world.advance(1.5);
        for (int y = 2; y < 10; ++y) swipe(world, {-9, static_cast<float>(y)}, {9, static_cast<float>(y)});
        CHECK(demos::counter(world, "score") == 2);
    }
    SECTION("artillery, where the computer wins against one who shoots at the sky") {
        World world = game("artillery");
        world.input().setPointer({-40, 40});
        for (int second = 0; second < 200 && demos::counter(world, "you") > 0; ++second) {
            world.input().press(Key::Space);
            world.advance(1);
            world.input().release(Key::Space);
        }
        CHECK(demos::counter(world, "you") == 0);
    }
    SECTION("merging") {
        World world = game("fruit-merge");
        for (int drop = 0; drop < 30; ++drop) {
            world.input().press(Key::Space);
            world.advance(0.6);
            world.input().release(Key::Space);
        }
        CHECK(demos::counter(world, "score") > 30);
    }
}
