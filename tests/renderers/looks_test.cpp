#include "support/test.hpp"

#include <numeric>

namespace {

Image halves() {
    return Image::generate({2, 1}, [](Vec2 p) { return p.x < 0 ? Color::red : Color::blue; });
}

/// The color at a point, in a picture of 8 x 8 m.
Pixel seenAt(const World& world, Vec2 point) {
    BitmapCanvas canvas({160, 160}, {{}, {8, 8}}, Color::black);
    SpriteRenderer{}.render(world, canvas);
    const Vec2 pixel = canvas.viewport().toScreen(point);
    return canvas.image().at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

const Pixel red = toPixel(Color::red);
const Pixel blue = toPixel(Color::blue);
const Pixel black = toPixel(Color::black);

}  // namespace

TEST_CASE("a picture is clipped, mirrored, crisp and outlined as its look says") {
    World world;
    const bool flipped = GENERATE(false, true);
    world.addBody({.shape = Polygon{{{-2, -2}, {2, -2}, {2, 2}}},
                   .look = {.image = halves(),
                            .clipped = true,
                            .flipX = flipped,
                            .crisp = true,
                            .outline = Color::white,
                            .outlineWidth = 4}});
    CHECK(seenAt(world, {-0.1f, -1}) == (flipped ? blue : red));
    CHECK(seenAt(world, {0.1f, -1}) == (flipped ? red : blue));
    CHECK(seenAt(world, {-1, 1}) == black);
    CHECK(seenAt(world, {2, 0}) == toPixel(Color::white));
}

TEST_CASE("a tiled picture repeats at its size") {
    World world;
    world.addBody(
        {.shape = Box{7, 7}, .look = {.image = halves(), .imageSize = Vec2{2, 2}, .tiled = true, .crisp = true}});
    for (const float x : {-2.0f, 0.0f, 2.0f})
        CHECK((seenAt(world, {x - 0.5f, 3}) == red && seenAt(world, {x + 0.5f, -3}) == blue));
}

TEST_CASE("a clip loops or stops at its last frame, from when it is played") {
    World world;
    const std::vector<Image> frames = halves().frames(2);
    const Body body =
        world.addBody({.shape = Box{4, 4}, .look = {.clips = {{"loop", frames, 1}, {"once", frames, 1, false}}}});
    world.advance(1.2);
    const bool loops = GENERATE(false, true);
    body.play(loops ? "loop" : "once");
    world.advance(0.5);
    for (const Pixel due : {red, blue, loops ? red : blue}) {
        CHECK(seenAt(world, {}) == due);
        world.advance(1);
    }
    CHECK_ERROR(body.play("dance"), "dance");
    CHECK_ERROR(halves().frames(3), "3");
}

TEST_CASE("text has several lines, and letters that overhang are whole") {
    CHECK(textWidth("wide line\r\nx", 20) == textWidth("wide line", 20));
    CHECK(textImage("a\nb", 40).size().height == 2 * textImage("a", 40).size().height);
    const auto inkOf = [](const Image& image) {
        return std::accumulate(image.pixels().begin(), image.pixels().end(), 0.0,
                               [](double sum, Pixel p) { return sum + p.a; });
    };
    for (const std::string letter : {"J", "j", "f"})
        CHECK(inkOf(textImage(letter, 100)) == Approx(inkOf(textImage(" " + letter + " ", 100))).epsilon(0.005));
}
