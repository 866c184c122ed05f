#include "support/tanks.hpp"
#include "support/test.hpp"

namespace {

Image closeUpOf(const World& world, IRenderer&& renderer, float width = 4) {
    BitmapCanvas canvas({200, 200}, {.size = {width, width}}, Color::black);
    renderer.render(world, canvas);
    return canvas.image();
}

Pixel pixelAt(const Image& picture, std::size_t x, std::size_t y) { return picture.pixels()[200 * y + x]; }

}  // namespace

TEST_CASE("a liquid is drawn as one body of its own color and area, with its holes, at any zoom") {
    const float width = GENERATE(3.0f, 12.0f);
    World world;
    const LiquidDef ink{.color = {0, 0, 1}};
    const Particles liquid = world.addParticles({.liquid = ink});
    liquid.fill({.shape = Polygon{regularPolygon(40, 1.4f).points, {regularPolygon(40, 0.5f).points}}});
    const Image picture = closeUpOf(world, SpriteRenderer{}, width);
    const auto lit =
        static_cast<float>(std::ranges::count_if(picture.pixels(), [](Pixel pixel) { return pixel.b > 127; }));
    CHECK(lit * width * width / (200 * 200) == Approx(pi * (1.4 * 1.4 - 0.25)).epsilon(width < 4 ? 0.06 : 0.15));
    CHECK(pixelAt(picture, 100, 100) == toPixel(Color::black));
    CHECK(pixelAt(picture, 100 + static_cast<std::size_t>(190 / width), 100) == toPixel(ink.color));
}

TEST_CASE("each part of a liquid shows its own color, and a lone drop shows too") {
    World world;
    const Particles paint = world.addParticles({.liquid = LiquidDef{}});
    paint.fill({.position = {-0.5f, 0}, .color = {1, 0, 0}});
    paint.fill({.position = {0.5f, 0}, .color = {0, 1, 0}});
    paint.spawn({.position = {1.51f, 1.49f}, .color = {0, 0, 1}});
    const Image picture = closeUpOf(world, SpriteRenderer{});
    CHECK(difference(pixelAt(picture, 75, 100), {255, 0, 0, 255}) < 3);
    CHECK(difference(pixelAt(picture, 125, 100), {0, 255, 0, 255}) < 3);
    CHECK(pixelAt(picture, 175, 25).b > 200);
}

TEST_CASE("the debug renderer shows pressure rising with depth") {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    tanks::addTank(world, 3, {-1.5f, -1.5f});
    tanks::pour(world, {}, {3, 3}, {-1.5f, -1.5f});
    world.advance(0.2);
    DebugRenderer debug;
    debug.particles = false;
    const Image picture = closeUpOf(world, std::move(debug));
    CHECK(pixelAt(picture, 102, 32).r + 50 < pixelAt(picture, 102, 102).r);
    CHECK(pixelAt(picture, 102, 102).r + 50 < pixelAt(picture, 102, 167).r);
}
