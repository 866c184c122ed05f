#include <froth/detail/checks.hpp>
#include <froth/transition.hpp>
#include "chrome.hpp"

#include <algorithm>

namespace froth {
namespace {

TransitionDef opaqueFromTheStart(TransitionDef def) {
    def.startAlpha = def.startAlpha.value_or(1);
    return def;
}

/// What the blades have swept of a picture. Their edges are one pixel soft.
Image swept(const Image& picture, int blades, float progress) {
    if (progress >= 1) return picture;
    const PixelSize size = picture.size();
    const Vec2 center = detail::toVec2(size) / 2;
    const float bladesPerRadian = static_cast<float>(blades) / (2 * pi);
    std::vector<Pixel> pixels(picture.pixels().begin(), picture.pixels().end());
    auto pixel = pixels.begin();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x, ++pixel) {
            const Vec2 offset = Vec2{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f} - center;
            const float turned = (angleOf(offset) - progress) * bladesPerRadian;
            const float phase = turned - std::floor(turned);
            const float pixelsInside = std::min(phase, progress - phase) / bladesPerRadian * length(offset);
            const float share = std::clamp(pixelsInside, 0.0f, 1.0f);
            const auto faded = [share](std::uint8_t channel) {
                return static_cast<std::uint8_t>(static_cast<float>(channel) * share);
            };
            *pixel = {faded(pixel->r), faded(pixel->g), faded(pixel->b), faded(pixel->a)};
        }
    }
    return {size, std::move(pixels)};
}

}  // namespace

void drawFullScreen(const Image& image, Canvas& canvas, float alpha, Vec2 shift) {
    detail::require("the image's alpha", alpha, {0, 1});
    detail::require("the image's shift", shift);
    const Vec2 size = detail::toVec2(canvas.size());
    const Vec2 moved{std::round(shift.x * size.x), -std::round(shift.y * size.y)};
    canvas.screen().drawImage(
        image, {.position = size / 2 + moved, .size = size, .tint = toPixel(Color::white.withAlpha(alpha))});
}

namespace transitions {

Transition fadeIn(Color color, const TransitionDef& def) {
    detail::require("fadeIn's color", color);
    return {[color](const TransitionFrame& frame, Canvas& canvas) {
                detail::fillCanvas(canvas, color);
                drawFullScreen(frame.to, canvas, frame.alpha);
            },
            def};
}

Transition fadeOut(Color color, const TransitionDef& def) {
    detail::require("fadeOut's color", color);
    return {[color](const TransitionFrame& frame, Canvas& canvas) {
                drawFullScreen(frame.from, canvas);
                detail::fillCanvas(canvas, color.withAlpha(color.a * frame.alpha));
                if (frame.lasting) drawFullScreen(frame.to, canvas, std::clamp(frame.progress, 0.0f, 1.0f));
            },
            def};
}

Transition crossFade(const TransitionDef& def) {
    return {[](const TransitionFrame& frame, Canvas& canvas) {
                drawFullScreen(frame.from, canvas);
                drawFullScreen(frame.to, canvas, frame.alpha);
            },
            def};
}

Transition slide(Vec2 direction, const TransitionDef& def) {
    detail::require("slide's direction", direction, {-1, 1});
    return {[direction](const TransitionFrame& frame, Canvas& canvas) {
                drawFullScreen(frame.from, canvas, 1, frame.lasting ? Vec2{} : direction * frame.progress);
                drawFullScreen(frame.to, canvas, frame.alpha, direction * (frame.progress - 1));
            },
            opaqueFromTheStart(def)};
}

Transition pinwheel(int blades, const TransitionDef& def) {
    detail::require("pinwheel's blades", static_cast<float>(blades), {1, 64});
    return {[blades](const TransitionFrame& frame, Canvas& canvas) {
                drawFullScreen(frame.from, canvas);
                drawFullScreen(swept(frame.to, blades, frame.progress), canvas, frame.alpha);
            },
            opaqueFromTheStart(def)};
}

}  // namespace transitions
}  // namespace froth
