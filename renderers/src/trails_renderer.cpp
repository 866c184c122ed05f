#include <froth/bitmap_canvas.hpp>
#include <froth/detail/vectorize.hpp>
#include <froth/trails_renderer.hpp>
#include "blur.hpp"
#include "drawing.hpp"
#include "scene.hpp"

namespace froth {
namespace {

using namespace detail;

constexpr std::size_t channelCount = 4;

std::span<const std::uint8_t> bytesOf(const Image& image) {
    return {reinterpret_cast<const std::uint8_t*>(image.pixels().data()), image.pixels().size_bytes()};
}

template <class Channel>
Image imageOf(PixelSize size, const Channel& channel) {
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    runKernel(fastestInstructions(),
              [channel, bytes = reinterpret_cast<std::uint8_t*>(pixels.data()), count = pixels.size()] {
                  forEachLane(channelCount * count, [=](std::size_t i) {
                      bytes[i] = static_cast<std::uint8_t>(static_cast<int>(std::min(channel(i), 255.0f)));
                  });
              });
    return {size, std::move(pixels)};
}

/// Gives `share` of each pixel to each of its four neighbors, and keeps `kept` of the result.
void spreadAndFade(std::vector<float>& channels, PixelSize size, float share, float kept) {
    const std::size_t stride = channelCount * static_cast<std::size_t>(size.width);
    const std::vector<float> nothing(stride);
    // Copies of two rows as they were, with a clear pixel at each end.
    std::vector<float> above(stride + 2 * channelCount);
    std::vector<float> row(above.size());
    for (std::size_t first = 0; first < channels.size(); first += stride) {
        float* out = &channels[first];
        const float* below = first + stride < channels.size() ? out + stride : nothing.data();
        std::copy_n(out, stride, &row[channelCount]);
        runKernel(fastestInstructions(), [=, up = &above[channelCount], left = row.data()] {
            forEachLane(stride, [=](std::size_t i) {
                const float around = up[i] + below[i] + left[i] + left[i + 2 * channelCount];
                const float value = (out[i] * (1 - 4 * share) + around * share) * kept;
                out[i] = value > 0.01f ? value : 0;  // denormal numbers are slow
            });
        });
        std::swap(above, row);
    }
}

}  // namespace

void TrailsRenderer::follow(const Viewport& viewport) {
    const PixelSize size = viewport.size();
    const std::optional<Viewport> old = std::exchange(viewport_, viewport);
    if (!old)
        return channels_.assign(
            channelCount * static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height), 0);
    if (old->size() == size && old->camera().center == viewport.camera().center &&
        old->pixelsPerMeter() == viewport.pixelsPerMeter())
        return;
    BitmapCanvas moved(size, viewport.camera(), Color::transparent);
    moved.drawImage(imageOf(old->size(), [last = channels_.data()](std::size_t i) { return last[i] + 0.5f; }),
                    {old->camera().center, old->visible().size()});
    const Image image = moved.image();
    channels_.assign(bytesOf(image).begin(), bytesOf(image).end());
}

void TrailsRenderer::render(const World& world, Canvas& canvas) {
    checkParameters(*this);
    const double now = (static_cast<double>(world.stepCount()) + canvas.stepFraction()) * world.timeStep();
    // Pausing and resuming move the drawn time by up to a step either way.
    if (now < time_ - 1.001 * world.timeStep()) clear();
    const auto seconds = static_cast<float>(std::max(now - std::exchange(time_, now), 0.0));
    follow(canvas.viewport());

    // A pass can add a variance of 0.4 square pixels before it leaves a checkered pattern.
    const float variance = std::min(blur * blur * seconds, 4.0f);
    const float passes = std::max(std::ceil(variance / 0.4f), 1.0f);
    for (int pass = 0; seconds > 0 && pass < static_cast<int>(passes); ++pass)
        spreadAndFade(channels_, canvas.size(), variance / passes / 2, std::exp2(-seconds / halfLife / passes));

    BitmapCanvas layer(canvas.size(), canvas.camera(), Color::transparent);
    layer.setStepFraction(canvas.stepFraction());
    drawScene(world, layer, Cast::Movers);
    const Image movers = layer.image();
    // The brighter of new and old, so that what stands still does not pile up with the frame rate.
    const Image trails = imageOf(
        canvas.size(), [lasting = channels_.data(), fresh = bytesOf(movers).data(), share = opacity](std::size_t i) {
            const auto drawn = static_cast<float>(fresh[i]);
            lasting[i] = std::max(lasting[i], drawn);
            return (lasting[i] - drawn) * share + 0.5f;
        });

    const Canvas::Batch batch(canvas);
    const Bounds screen{{}, extentOf(canvas.size())};
    drawScene(world, canvas, Cast::Scenery);
    if (glow > 0) {
        const Image all = imageOf(canvas.size(), [lasting = channels_.data()](std::size_t i) { return lasting[i]; });
        drawBlurred(canvas, all, screen, glowRadius, toPixel(Color::white.withAlpha(glow)), Blend::Add);
    }
    canvas.screen().drawImage(trails, {screen.center(), screen.size()});
    drawScene(world, canvas, Cast::Movers);  // again, so that each blends with what is really under it
}

void TrailsRenderer::parameters(Parameters& list) {
    list.add("halfLife", halfLife, {.unit = "s", .min = 0.01f, .max = 60});
    list.add("opacity", opacity, {.min = 0, .max = 1});
    list.add("blur", blur, {.unit = "pixels", .min = 0, .max = 10});
    list.add("glow", glow, {.min = 0, .max = 1});
    list.add("glowRadius", glowRadius, {.unit = "pixels", .min = 1, .max = 200});
}

}  // namespace froth
