#include "renderers/canvas_checks.hpp"

#include <froth/detail/checks.hpp>

#include <numeric>

namespace {

constexpr std::array everyBlend{Blend::Alpha, Blend::Add, Blend::Half, Blend::Subtract, Blend::Multiply, Blend::None};

const Image& solidImage() {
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
    CHECK(area([](Canvas& c) {
              c.drawImage(solidImage(), {.size = {4, 3}, .angle = 0.5f});
          }) == Approx(12).epsilon(0.02));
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
    CHECK(area([&](Canvas& c) { c.drawSprites(solidImage(), specks, Blend::Add); }) ==
          Approx(50'000 * 0.0004 * 100 / 255).epsilon(0.03));
    // A dot of two pixels keeps its light wherever it lies in a pixel.
    std::vector<Sprite> dots(10'000);
    for (Sprite& dot : dots) dot = {.position = random.inDisc(4.5f), .size = {0.2f, 0.2f}, .tint = {16, 0, 0, 16}};
    CHECK(area([&](Canvas& c) { c.drawSprites(Image::softDot(), dots, Blend::Add); }) ==
          Approx(10'000 * 0.04 * pi / 8 * 16 / 255).epsilon(0.015));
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
                    if (asSprite) c.drawImage(solidImage(), {.size = {4, 4}, .tint = toPixel(color)}, blend);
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

/// One channel of what each mode should give, from the straight color and alpha that are drawn.
float blended(Blend blend, float color, float alpha, float under) {
    if (blend == Blend::None) return alpha > 0 ? color * alpha : under;
    const std::array full{color, color + under, (color + under) / 2, color - under, color * under};
    return under + (full.at(static_cast<std::size_t>(blend)) - under) * alpha;
}

/// Draws a grid of random colors on random colors: a row for each mode, and a column for each alpha.
void checkEveryMode(const Easel& easel, bool asSprite, Fidelity fidelity) {
    struct Cell {
        Vec2 center;
        Color under;
        Color color;
        Blend blend;
    };
    Random random(3);
    const auto anyColor = [&] { return Color{random.uniform(0, 1), random.uniform(0, 1), random.uniform(0, 1)}; };
    std::vector<Cell> cells;
    for (float y = 5; const Blend blend : everyBlend) {
        for (float x = -5; const float alpha : {0.0f, 0.1f, 0.3f, 0.5f, 0.7f, 0.9f, 1.0f, 1.0f, 1.0f, 1.0f}) {
            x += 10;
            if (fidelity == Fidelity::Svg && blend == Blend::Subtract && alpha > 0 && alpha < 1) continue;
            cells.push_back({{x, y}, anyColor(), anyColor().withAlpha(alpha), blend});
        }
        y += 10;
    }
    const Image picture = easel(Color::black, [&](Canvas& c) {
        for (const Cell& cell : cells) {
            const Bounds square = Bounds{cell.center, cell.center}.grown(4);
            c.screen().fillBounds(square, cell.under);
            if (asSprite) c.screen().drawImage(Image({1, 1}, {toPixel(cell.color)}), {cell.center, {8, 8}}, cell.blend);
            if (!asSprite) c.screen().fillBounds(square, cell.color, cell.blend);
        }
    });
    for (const Cell& cell : cells) {
        const auto channel = [&](float Color::*part) {
            return blended(cell.blend, cell.color.*part, cell.color.a, cell.under.*part);
        };
        INFO("blend " << static_cast<int>(cell.blend) << ", alpha " << cell.color.a << ", sprite " << asSprite);
        CHECK(difference(picture.at(static_cast<int>(cell.center.x), static_cast<int>(cell.center.y)),
                         toPixel({channel(&Color::r), channel(&Color::g), channel(&Color::b)})) <= 2);
    }
}

/// Turned, mirrored, tinted and overlapping soft sprites, against the bitmap canvas.
void checkSoftSprites(const Easel& easel, Blend blend, std::size_t count) {
    const Image comet = Image::generate({32, 32}, [](Vec2 p) {
        return Color{1, 0.5f + p.x / 2, 0.5f + p.y / 2, std::max(0.0f, 0.9f - lengthSquared(p))};
    });
    Random random(5);
    std::vector<Sprite> sprites(count);
    for (float side = 1; Sprite & sprite : sprites) {
        side = -side;
        sprite = {random.inDisc(5),
                  {side * random.uniform(3, 5), 4},
                  random.uniform(0, 6),
                  toPixel(Color::hsv(random.uniform(0, 1), 0.6f, 1).withAlpha(random.uniform(0.3f, 1)))};
    }
    const Color background = Color::hex(0x406080);
    BitmapCanvas reference(easelSize, easelCamera, background);
    reference.drawSprites(comet, sprites, blend);
    const Image expected = reference.image();
    const Image picture = easel(background, [&](Canvas& c) { c.drawSprites(comet, sprites, blend); });
    const auto off = std::inner_product(picture.pixels().begin(), picture.pixels().end(), expected.pixels().begin(), 0,
                                        std::plus{}, [](Pixel a, Pixel b) { return difference(a, b) > 6 ? 1 : 0; });
    INFO("blend " << static_cast<int>(blend) << ", " << count << " sprites");
    // Where a sprite fades to nothing, rounding decides whether a pixel is replaced.
    CHECK(off <= (blend == Blend::None ? 150 : 10));
}

}  // namespace

Image rasterized(const SvgCanvas& canvas) {
    const ScratchFolder folder;
    canvas.save(folder.file("a.svg"));
    REQUIRE(std::system(
                detail::join("rsvg-convert '", folder.file("a.svg"), "' -o '", folder.file("a.png"), "'").c_str()) ==
            0);
    return Image::load(folder.file("a.png"));
}

void checkCanvas(const Easel& easel, Fidelity fidelity) {
    checkAreas(easel);
    checkOrientation(easel);
    checkBlending(easel);
    for (const bool asSprite : {false, true}) checkEveryMode(easel, asSprite, fidelity);
    for (const Blend blend : everyBlend) {
        if (fidelity == Fidelity::Svg && blend == Blend::Subtract) continue;
        for (const std::size_t count : {1U, 12U}) checkSoftSprites(easel, blend, count);
    }
}
