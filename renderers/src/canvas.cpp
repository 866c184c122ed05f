#include <froth/canvas.hpp>
#include <froth/detail/checks.hpp>
#include <froth/font.hpp>

#include <map>
#include <utility>

namespace froth {
namespace {

/// Text is mostly the same from frame to frame, and a canvas may last for only one.
class TextCache {
public:
    Image imageOf(std::string_view text, float height, Vec2 position) {
        const Key key{text, height};
        if (const auto known = images_.find(key); known != images_.end()) return known->second;
        Image image = textImage(text, height);
        if (pixels_ > pixelBudget) *this = {};
        // A score or a clock changes in place, and its old values would pile up.
        const auto [place, isNew] = firstDrawnAt_.try_emplace({position.x, position.y}, key);
        if (!isNew) pixels_ -= images_.extract(std::exchange(place->second, key)).mapped().pixels().size();
        pixels_ += image.pixels().size();
        images_.emplace(key, image);
        return image;
    }

private:
    using Key = std::pair<std::string, float>;
    static constexpr std::size_t pixelBudget = 4'000'000;

    std::map<Key, Image> images_;
    std::map<std::pair<float, float>, Key> firstDrawnAt_;  ///< one for each image
    std::size_t pixels_ = 0;
};

}  // namespace

Canvas::Batch::Batch(Canvas& canvas) : canvas_(canvas) { ++canvas.openBatches_; }

Canvas::Batch::~Batch() {
    if (--canvas_.openBatches_ == 0) canvas_.flush();
}

Canvas::Canvas(PixelSize size, const Camera& camera) : Painter(*this, Units::Meters), viewport_(size, camera) {}

void Canvas::setCamera(const Camera& camera) { viewport_ = Viewport(size(), camera); }

void Canvas::setStepFraction(float fraction) {
    detail::require("the step fraction", fraction, {0, 1});
    stepFraction_ = fraction;
}

void Canvas::paintStroke(const Points& points, bool closed, Color color, float width) {
    Points quad;
    const auto paint = [&](std::initializer_list<Vec2> corners) {
        quad = corners;
        paintPolygon({&quad, 1}, color, Blend::Alpha);
    };
    const auto sideOf = [&](std::size_t i) {
        return perp(normalize(points[(i + 1) % points.size()] - points[i])) * (width / 2);
    };
    const std::size_t pieces = closed ? points.size() : points.size() - 1;
    for (std::size_t i = 0; i < pieces; ++i) {
        const std::size_t next = (i + 1) % points.size();
        const Vec2 side = sideOf(i);
        paint({points[i] + side, points[next] + side, points[next] - side, points[i] - side});
        if (width <= thinLine || next == pieces) continue;
        // A wedge closes the gap on the outside of the bend.
        const float outward = cross(side, sideOf(next)) > 0 ? -1 : 1;
        paint({points[next], points[next] + side * outward, points[next] + sideOf(next) * outward});
    }
}

void Canvas::paintText(std::string_view text, Vec2 position, const TextStyle& style) {
    thread_local TextCache cache;
    const Image image = cache.imageOf(text, style.height, position);
    const Vec2 extent{static_cast<float>(image.size().width), static_cast<float>(image.size().height)};
    // On whole pixels the letters stay sharp.
    const float margin = std::max(std::floor((extent.x - textWidth(text, style.height) - 1) / 2), 0.0f);
    const Vec2 corner{std::round(position.x - style.anchor.x * (extent.x - 2 * margin)) - margin,
                      std::round(position.y - style.anchor.y * extent.y)};
    const Sprite sprite{.position = corner + extent / 2, .size = extent, .tint = toPixel(style.color)};
    paintSprites(image, {&sprite, 1}, Blend::Alpha);
}

}  // namespace froth
