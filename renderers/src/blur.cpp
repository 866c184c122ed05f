#include "blur.hpp"

#include <froth/bitmap_canvas.hpp>

#include <algorithm>
#include <map>

namespace froth::detail {
namespace {

/// Blurs are made at the scale at which their radius is this many pixels, and then enlarged.
constexpr int workingRadius = 5;

/// The old pixels that make one new one.
struct Taps {
    std::size_t first = 0;
    std::vector<float> weights;
};

/// Each weight is the area of the bell (1 - x^2)^2 over one old pixel, so the light is kept at any scale. A flatter
/// curve would turn dots into squares.
std::vector<Taps> tapsFor(int oldSide, int newSide, int radius) {
    const float scale = static_cast<float>(oldSide) / static_cast<float>(newSide);
    const float reach = static_cast<float>(radius) * scale;
    std::vector<Taps> all;
    for (int i = -radius; i < newSide + radius; ++i) {
        const float middle = (static_cast<float>(i) + 0.5f) * scale;
        const auto areaUpTo = [&](int edge) {
            const float x = std::clamp((static_cast<float>(edge) - middle) / reach, -1.0f, 1.0f);
            return x * (15 - x * x * (10 - 3 * x * x)) / 16;
        };
        const int first = std::clamp(static_cast<int>(middle - reach), 0, oldSide);
        Taps& taps = all.emplace_back(Taps{static_cast<std::size_t>(first), {}});
        for (int old = first; old < oldSide && static_cast<float>(old) < middle + reach; ++old)
            taps.weights.push_back(areaUpTo(old + 1) - areaUpTo(old));
    }
    return all;
}

int atLeastOne(float value) { return static_cast<int>(std::clamp(std::round(value), 1.0f, Image::maxSide / 2.0f)); }

}  // namespace

Image blurred(const Image& image, PixelSize content, int radius) {
    const std::vector<Taps> columns = tapsFor(image.size().width, content.width, radius);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(image.pixels().data());
    std::vector<float> line(4 * static_cast<std::size_t>(image.size().width));
    std::vector<Pixel> pixels;
    for (const Taps& rows : tapsFor(image.size().height, content.height, radius)) {
        std::ranges::fill(line, 0.0f);
        const std::uint8_t* row = bytes + rows.first * line.size();
        for (const float weight : rows.weights) {
            for (float& sum : line) sum += weight * static_cast<float>(*row++);
        }
        for (const Taps& taps : columns) {
            using Channels = float __attribute__((vector_size(16)));
            using Bytes = std::uint8_t __attribute__((vector_size(4)));
            Channels sum = Channels{} + 0.5f;
            const float* old = line.data() + 4 * taps.first;
            for (const float weight : taps.weights) {
                sum += Channels{old[0], old[1], old[2], old[3]} * weight;
                old += 4;
            }
            pixels.push_back(std::bit_cast<Pixel>(__builtin_convertvector(sum, Bytes)));
        }
    }
    return {{content.width + 2 * radius, content.height + 2 * radius}, std::move(pixels)};
}

void drawBlurred(Canvas& canvas, const Image& image, const Bounds& area, float radius, Pixel tint, Blend blend) {
    const int margin = atLeastOne(std::min(radius, float{workingRadius}));
    const Vec2 size = area.size();
    const float scale = std::min(static_cast<float>(margin) / radius, 1.0f);
    const PixelSize content{atLeastOne(size.x * scale), atLeastOne(size.y * scale)};
    const Vec2 spill = Vec2{size.x / static_cast<float>(content.width), size.y / static_cast<float>(content.height)} *
                       static_cast<float>(2 * margin);
    canvas.screen().drawImage(blurred(image, content, margin), {area.center(), size + spill, 0, tint}, blend);
}

void drawOutOfFocus(Canvas& canvas, const Bounds& bounds, float radius, Blend blend,
                    const std::function<void(Canvas&)>& draw) {
    constexpr float widestBlur = 256;  // pixels
    const Viewport& viewport = canvas.viewport();
    const float pixels = std::min(radius * viewport.pixelsPerMeter(), widestBlur);
    const Bounds shown = viewport.visible().grown(pixels / viewport.pixelsPerMeter());
    if (!bounds.overlaps(shown)) return;
    // The corners lie on a coarse grid, so that a small thing keeps room for the whole of its blur.
    const float cell = std::ceil(std::max(pixels / workingRadius, 2.0f));
    const auto snapped = [&](float x, float y, float cells) {
        const Vec2 pixel = viewport.toScreen({x, y}) / cell;
        return Vec2{std::floor(pixel.x) + cells, std::floor(pixel.y) + cells} * cell;
    };
    const Bounds area{snapped(std::max(bounds.min.x, shown.min.x), std::min(bounds.max.y, shown.max.y), -1),
                      snapped(std::min(bounds.max.x, shown.max.x), std::max(bounds.min.y, shown.min.y), 2)};
    const Vec2 meters = area.size() / viewport.pixelsPerMeter();
    if (std::min(meters.x, meters.y) < 1e-3f || std::max(meters.x, meters.y) > 1e7f)
        return draw(canvas);  // no camera fits
    BitmapCanvas layer({atLeastOne(area.size().x), atLeastOne(area.size().y)},
                       {viewport.toWorld(area.center()), meters}, Color::transparent);
    layer.setStepFraction(canvas.stepFraction());
    draw(layer);
    drawBlurred(canvas, layer.image(), area, pixels, toPixel(Color::white), blend);
}

BlurLevel prepareBlur(Sprite& sprite, float radius) {
    constexpr float finest = 256;
    const Vec2 exact = Vec2{std::fabs(sprite.size.x), std::fabs(sprite.size.y)} * (workingRadius / radius);
    if (!(exact.x > 0 && exact.y > 0) || std::min(exact.x, exact.y) > finest) return {};
    float kept = 1;
    const auto fit = [&](float& size, float wanted) {
        constexpr float margins = 2 * workingRadius;
        if (wanted >= 8) {
            const float level = std::round(std::exp2(std::round(2 * std::log2(std::min(wanted, finest))) / 2));
            size *= (level + margins) / level;
            return static_cast<int>(level);
        }
        // A blur that dwarfs the sprite dims it, and would do so in visible steps if the tint did not make up for them.
        const float level = std::ceil(wanted);
        size = std::copysign(std::fabs(size) + 2 * radius, size);
        kept *= wanted / (wanted + margins) * (level + margins) / level;
        return static_cast<int>(level);
    };
    const BlurLevel level{fit(sprite.size.x, exact.x), fit(sprite.size.y, exact.y)};
    for (std::uint8_t* channel : {&sprite.tint.r, &sprite.tint.g, &sprite.tint.b, &sprite.tint.a})
        *channel = static_cast<std::uint8_t>(std::lround(static_cast<float>(*channel) * kept));
    return level;
}

Image blurredCopy(const Image& image, BlurLevel level) {
    if (level == BlurLevel{}) return image;
    thread_local std::map<std::weak_ptr<const void>, std::map<BlurLevel, Image>, std::owner_less<>> copies;
    if (!copies.contains(image.identity()))
        std::erase_if(copies, [](const auto& entry) { return entry.first.expired(); });
    Image& copy = copies[image.identity()][level];
    if (copy.empty()) copy = blurred(image, {level.first, level.second}, workingRadius);
    return copy;
}

}  // namespace froth::detail
