#include "renderers/canvas_checks.hpp"

#include <numeric>

namespace {

const Image& solid() {
    static const Image image({1, 1}, {toPixel(Color::white)});
    return image;
}

/// How many square meters of full red the picture holds.
double redArea(const Image& image) {
    return std::accumulate(image.pixels().begin(), image.pixels().end(), 0.0,
                           [](double sum, Pixel p) { return sum + p.r; }) /
           255 / 100;
}

void checkAreas(const Easel& easel) {
    const auto area = [&](const std::function<void(Canvas&)>& draw) { return redArea(easel(Color::black, draw)); };
    CHECK(area([](Canvas& c) { c.fillCircle({}, 3, Color::red); }) == Approx(9 * pi).epsilon(0.015));
    CHECK(area([](Canvas& c) {
              c.fillPolygon({{0, 4}, {-4, -4}, {0, 0}, {4, -4}}, Color::red);
          }) == Approx(16).epsilon(0.02));
    const std::vector<Points> frame{{{-4, -4}, {4, -4}, {4, 4}, {-4, 4}}, {{0, 0}, {3, 0}, {0, 2}}};
    CHECK(area([&](Canvas& c) { c.fillRings(frame, Color::red); }) == Approx(61).epsilon(0.01));
    CHECK(area([](Canvas& c) { c.drawCircle({}, 3, Color::red, 4); }) == Approx(6 * pi * 0.4).epsilon(0.05));
    CHECK(area([](Canvas& c) { c.drawLine({-1e9f, 0}, {1e9f, 0}, Color::red, 4); }) == Approx(4).epsilon(0.01));
    CHECK(area([](Canvas& c) { c.fillBounds({{0, -1e12f}, {1e12f, 1e12f}}, Color::red); }) == Approx(50).epsilon(0.01));
    CHECK(area([](Canvas& c) { c.screen().fillBounds({{0, 0}, {20, 10}}, Color::red); }) == Approx(2).epsilon(0.01));
    CHECK(area([](Canvas& c) { c.drawImage(solid(), {.size = {4, 3}, .angle = 0.5f}); }) == Approx(12).epsilon(0.02));
    CHECK(area([](Canvas& c) {
              c.screen().drawText("Froth", {5, 5}, {.height = 30});
          }) == Approx(redArea(textImage("Froth", 30))).epsilon(0.01));

    // A crowd of specks, each far smaller than a pixel, adds up to its total area.
    Random random;
    std::vector<Sprite> specks(50'000);
    for (Sprite& speck : specks)
        speck = {.position = random.inDisc(4.5f), .size = {0.02f, 0.02f}, .tint = {100, 0, 0, 100}};
    specks[0].position.x = notANumber;
    specks[1].angle = forever;
    CHECK(area([&](Canvas& c) { c.drawSprites(solid(), specks, Blend::Add); }) ==
          Approx(50'000 * 0.0004 * 100 / 255).epsilon(0.03));
}

void checkOrientation(const Easel& easel) {
    const Image topRight =
        Image::generate({8, 8}, [](Vec2 p) { return p.x > 0 && p.y > 0 ? Color::red : Color::blue; });
    CHECK(easel(Color::black, [&](Canvas& c) {
              c.drawImage(topRight, {.size = {8, 8}});
          }).at(70, 30) == toPixel(Color::red));
    CHECK(easel(Color::black, [&](Canvas& c) {
              c.drawImage(topRight, {.size = {8, 8}, .angle = pi / 2});
          }).at(30, 30) == toPixel(Color::red));
    CHECK(easel(Color::black, [](Canvas& c) {
              c.fillCircle({3, 3}, 1, Color::red);
          }).at(80, 20) == toPixel(Color::red));
}

void checkBlending(const Easel& easel) {
    const Image halo = easel(Color::white, [](Canvas& c) { c.drawImage(Image::softDot(), {.size = {9, 9}}); });
    CHECK(std::ranges::all_of(halo.pixels(), [](Pixel p) { return difference(p, toPixel(Color::white)) <= 1; }));
    for (const bool asSprite : {false, true}) {
        const auto twice = [&](Color background, Color first, Color second, Blend blend) {
            const auto draw = [&](Canvas& c) {
                for (const Color color : {first, second}) {
                    if (asSprite) c.drawImage(solid(), {.size = {4, 4}, .tint = toPixel(color)}, blend);
                    if (!asSprite) c.fillCircle({}, 2, color, blend);
                }
            };
            return easel(background, draw).at(50, 50);
        };
        const Color clear = Color::red.withAlpha(0);
        CHECK(difference(twice(Color::blue, Color::red.withAlpha(0.5f), clear, Blend::Alpha), {128, 0, 127, 255}) <= 2);
        CHECK(twice(Color::blue, clear, clear, Blend::Add) == toPixel(Color::blue));
        CHECK(difference(twice(Color::black, Color::hex(0x640000), Color::hex(0x640000), Blend::Add),
                         {200, 0, 0, 255}) <= 2);
    }
}

}  // namespace

void checkCanvas(const Easel& easel) {
    checkAreas(easel);
    checkOrientation(easel);
    checkBlending(easel);
}
