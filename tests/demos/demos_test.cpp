#include "demo.hpp"
#include "support/test.hpp"

TEST_CASE("every demo runs, shows something in every renderer, and restarts exactly") {
    for (const demos::Demo& demo : demos::all()) {
        INFO(demo.name);
        World world = newWorld();
        demo.build(world);
        const Snapshot start = world.snapshot();
        CHECK(start.uncopied().empty());
        const auto play = [&] {
            world.advance(0.5);
            world.input().setPointer(demo.camera.center);
            world.input().press(Key::Space);
            world.advance(1);
            return world.stateHash();
        };
        const std::uint64_t hash = play();

        for (const auto& renderer : stockRenderers()) {
            INFO(renderer->name());
            BitmapCanvas canvas({320, 180}, demo.camera, demo.background);
            renderer->render(world, canvas);
            const Image picture = canvas.image();
            CHECK(std::ranges::count(picture.pixels(), toPixel(demo.background)) < 320 * 180 * 99 / 100);
            CHECK_NOTHROW(demo.overlay(world, canvas));
        }
        world.restore(start);
        CHECK(play() == hash);
    }
}

TEST_CASE("a demo's handlers work after its world is moved") {
    World built;
    demos::find("screens").build(built);
    World world = std::move(built);
    const std::size_t withAllBricks = world.bodies().size();
    world.advance(5);
    CHECK(world.bodies().size() < withAllBricks);
}

TEST_CASE("the fire that replaces what is under it has no dark rim") {
    World world;
    EffectDef fire = effects::blending().kinds.back();
    REQUIRE(fire.look.blend == Blend::None);
    world.addBehavior(Emitter{fire, -fire.offset});
    world.advance(2);
    BitmapCanvas canvas({320, 180}, {.center = {0, 2}, .size = {8, 5}}, Color::white);
    SpriteRenderer{}.render(world, canvas);
    const Image picture = canvas.image();
    CHECK(std::ranges::count(picture.pixels(), toPixel(Color::white)) < 320 * 180 - 1000);
    CHECK(std::ranges::min(picture.pixels(), {}, &Pixel::r).r >= 0xb8 - 2);  // the darkest of its gradient
}
