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
constexpr float faint = 16.0f / 255;              // so that no pixel saturates, and the light can be counted

double redIn(const Image& image) {
    return std::accumulate(image.pixels().begin(), image.pixels().end(), 0.0,
                           [](double sum, Pixel p) { return sum + p.r; }) /
           255;
}

/// Each frame is cleared and drawn. The world that steps is a twin, so the cloud that is drawn stays spread out.
Result millionDots() {
    World stepped = fourFieldWorld(1);
    World shown;
    const Particles dots = shown.addParticles({.radius = radius, .look = {.color = Color::white.withAlpha(faint)}});
    const ConstParticles cloud = stepped.particleSets().front();
    for (std::size_t i = 0; i < cloud.size(); ++i)
        dots.spawn({.position = cloud.position(i), .velocity = cloud.velocity(i)});

    BitmapCanvas canvas(screen, {{}, view});
    const auto draw = [&] {
        canvas.clear(Color::black);
        SpriteRenderer{}.render(shown, canvas);
    };
    const Times times = race(draw, [&] { stepped.step(); }, {.count = 11});
    const double dotShare = redIn(Image::softDot()) / static_cast<double>(Image::softDot().pixels().size());
    const double light = static_cast<double>(dots.size()) * 4 * dotShare * faint;
    return slowdown(times, 25,
                    {"share by which the light misses that of the dots", std::fabs(redIn(canvas.image()) / light - 1),
                     Figure::Bound::AtMost, 0.01});
}

using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

Surface surfaceOn(std::vector<Pixel>& pixels, PixelSize size) {
    return {cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32,
                                                size.width, size.height, 4 * size.width),
            cairo_surface_destroy};
}

/// Smoke: large, turned, translucent sprites. Cairo cannot tint, so they are white.
Result softSprites() {
    constexpr float across = 100;
    Random random(1);
    std::vector<Sprite> puffs(1000);
    for (Sprite& puff : puffs)
        puff = {{random.uniform(0, 1280), random.uniform(0, 720)},
                {across, across},
                random.uniform(0, 6),
                {64, 64, 64, 64}};
    const Image& dot = Image::softDot();
    BitmapCanvas canvas(screen);
    const auto ours = [&] {
        canvas.clear(Color::black);
        canvas.screen().drawSprites(dot, puffs);
    };

    std::vector<Pixel> texels(dot.pixels().begin(), dot.pixels().end());
    std::vector<Pixel> pixels(canvas.image().pixels().size());
    const Surface texture = surfaceOn(texels, dot.size());
    const Surface target = surfaceOn(pixels, screen);
    const auto theirs = [&] {
        cairo_t* cairo = cairo_create(target.get());
        cairo_paint(cairo);
        for (const double side = dot.size().width; const Sprite& puff : puffs) {
            cairo_identity_matrix(cairo);
            cairo_translate(cairo, puff.position.x, puff.position.y);
            cairo_rotate(cairo, -puff.angle);
            cairo_scale(cairo, across / side, across / side);
            cairo_set_source_surface(cairo, texture.get(), -side / 2, -side / 2);
            cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
            cairo_paint_with_alpha(cairo, puff.tint.a / 255.0);
        }
        cairo_destroy(cairo);
    };
    const Times times = race(ours, theirs, {.count = 5, .calls = 2});
    const Image image = canvas.image();
    const double levels = std::inner_product(pixels.begin(), pixels.end(), image.pixels().begin(), 0.0, std::plus{},
                                             [](Pixel a, Pixel b) { return std::abs(a.r - b.r); });
    return speedup(times, 1,
                   {"levels of 255 from Cairo's picture, on average", levels / static_cast<double>(pixels.size()),
                    Figure::Bound::AtMost, 2});
}

}  // namespace

std::vector<Case> drawingCases() {
    return {{"drawing/million-dots", millionDots}, {"drawing/soft-sprites", softSprites}};
}

}  // namespace bench
