#include <froth/bitmap_canvas.hpp>
#include <froth/sprite_renderer.hpp>
#include "bench.hpp"
#include "cloud.hpp"

#include <cairo.h>

#include <numeric>

namespace bench {
namespace {

using namespace froth;

constexpr PixelSize screen{1280, 720};
constexpr float radius = 0.15f;                   // m
constexpr Vec2 view{720 * radius, 720 * radius};  // so that a particle is two pixels across

double redIn(const Image& image) {
    return std::accumulate(image.pixels().begin(), image.pixels().end(), 0.0,
                           [](double sum, Pixel p) { return sum + p.r; }) /
           255;
}

/// Each frame is cleared and drawn.
Trial dots(int millions) {
    const float faint =
        (millions == 1 ? 16.0f : 2.0f) / 255;  // so that no pixel saturates, and the light can be counted
    const auto world = std::make_shared<World>();
    const std::size_t count = static_cast<std::size_t>(millions) * 1'000'000;
    const Particles set =
        world->addParticles({.capacity = count, .radius = radius, .look = {.color = Color::white.withAlpha(faint)}});
    Random random(1);
    while (set.spawn({.position = random.inDisc(50), .velocity = random.inDisc(5)})) {
    }
    const auto canvas = std::make_shared<BitmapCanvas>(screen, Camera{{}, view});
    const auto draw = [=] {
        canvas->clear(Color::black);
        SpriteRenderer{}.render(*world, *canvas);
    };
    return {draw, [=] {
                const double dotShare = redIn(Image::softDot()) / static_cast<double>(Image::softDot().pixels().size());
                const double light = static_cast<double>(count) * 4 * dotShare * faint;
                return Figure{"share by which the light misses that of the dots",
                              std::fabs(redIn(canvas->image()) / light - 1), Figure::Bound::AtMost, 0.01};
            }};
}

/// The world that steps is another, so the cloud that is drawn stays spread out.
Result millionDots() {
    World stepped = fourFieldWorld(1);
    const Trial shown = dots(1);
    const Times times = race(shown.work, [&] { stepped.step(); }, {.count = 11});
    return slowdown(times, 25, shown.accuracy());
}

using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

Surface surfaceOn(std::vector<Pixel>& pixels, PixelSize size) {
    return {cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32,
                                                size.width, size.height, 4 * size.width),
            cairo_surface_destroy};
}

/// Large, turned, translucent sprites. Cairo cannot tint, so they are white.
struct Smoke {
    explicit Smoke(int thousands) : puffs(1000 * static_cast<std::size_t>(thousands)) {
        Random random(1);
        for (Sprite& puff : puffs)
            puff = {
                {random.uniform(0, 1280), random.uniform(0, 720)}, {100, 100}, random.uniform(0, 6), {64, 64, 64, 64}};
    }

    void draw() {
        canvas.clear(Color::black);
        canvas.screen().drawSprites(Image::softDot(), puffs);
    }

    void drawWithCairo() {
        const Image& dot = Image::softDot();
        texels.assign(dot.pixels().begin(), dot.pixels().end());
        pixels.resize(std::size_t{screen.width} * screen.height);
        const Surface texture = surfaceOn(texels, dot.size());
        const Surface target = surfaceOn(pixels, screen);
        cairo_t* cairo = cairo_create(target.get());
        cairo_paint(cairo);
        for (const double side = dot.size().width; const Sprite& puff : puffs) {
            cairo_identity_matrix(cairo);
            cairo_translate(cairo, puff.position.x, puff.position.y);
            cairo_rotate(cairo, -puff.angle);
            cairo_scale(cairo, puff.size.x / side, puff.size.y / side);
            cairo_set_source_surface(cairo, texture.get(), -side / 2, -side / 2);
            cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
            cairo_paint_with_alpha(cairo, puff.tint.a / 255.0);
        }
        cairo_destroy(cairo);
    }

    Figure accuracy() {
        drawWithCairo();
        const Image image = canvas.image();
        const double levels = std::inner_product(pixels.begin(), pixels.end(), image.pixels().begin(), 0.0, std::plus{},
                                                 [](Pixel a, Pixel b) { return std::abs(a.r - b.r); });
        return {"levels of 255 from Cairo's picture, on average", levels / static_cast<double>(pixels.size()),
                Figure::Bound::AtMost, 2};
    }

    std::vector<Sprite> puffs;
    BitmapCanvas canvas{screen};
    std::vector<Pixel> texels;
    std::vector<Pixel> pixels;
};

Result softSprites() {
    Smoke smoke(1);
    const Times times = race([&] { smoke.draw(); }, [&] { smoke.drawWithCairo(); }, {.count = 5, .calls = 2});
    return speedup(times, 1, smoke.accuracy());
}

Trial puffs(int thousands) {
    const auto smoke = std::make_shared<Smoke>(thousands);
    return {[smoke] { smoke->draw(); }, [smoke] { return smoke->accuracy(); }};
}

}  // namespace

std::vector<Case> drawingCases() {
    return {{"drawing/million-dots", millionDots},
            {"drawing/soft-sprites", softSprites},
            {"ten-times/dots", [] { return tenTimes(dots, {.count = 7, .calls = 1}); }},
            {"ten-times/soft-sprites", [] { return tenTimes(puffs, {.count = 5, .calls = 1}); }}};
}

}  // namespace bench
