#include <froth/detail/webgl_canvas.hpp>
#include <froth/pose.hpp>

namespace froth::detail {

void WebGlCanvas::begin(const WebGlDevice::Paint& paint, bool sprites) {
    if (paint != paint_ || (sprites ? !vertices_.empty() : !sprites_.empty() || paint.blend == Blend::Subtract))
        flush();
    paint_ = paint;
}

void WebGlCanvas::paintPolygon(std::span<const Points> rings, Color color, Blend blend) {
    static const Image white({1, 1}, {toPixel(Color::white)});
    begin({white, blend}, false);
    const Pixel tint = toPixel(color);
    for (const Vec2 corner : triangulate(rings)) vertices_.push_back({corner, {}, tint});
}

void WebGlCanvas::paintPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend) {
    begin({pattern.image, blend, pattern.tiled, pattern.crisp}, false);
    const Sprite& place = pattern.placement;
    for (const Vec2 corner : triangulate(rings)) {
        const Vec2 local = Pose{place.position, -place.angle}.toLocal(corner);
        vertices_.push_back({corner, {local.x / place.size.x + 0.5f, local.y / place.size.y + 0.5f}, place.tint});
    }
}

void WebGlCanvas::paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) {
    begin({image, blend}, true);
    sprites_.insert(sprites_.end(), sprites.begin(), sprites.end());
}

// It is set in the screen's real pixels, to be sharp on a dense one.
void WebGlCanvas::paintText(std::string_view text, Vec2 position, const TextStyle& style) {
    constexpr float tallest = 1024;
    const float scale = std::clamp(style.height * target_.density, 1.0f, tallest) / style.height;
    Canvas::paintText(text, position * scale,
                      {std::clamp(style.height * scale, 1.0f, tallest), style.color, style.anchor});
    sprites_.back().position /= scale;
    sprites_.back().size /= scale;
}

void WebGlCanvas::flush() {
    const Bounds whole{{}, {static_cast<float>(size().width), static_cast<float>(size().height)}};
    if (!vertices_.empty()) device_.draw(target_, whole, paint_, vertices_);
    if (!sprites_.empty()) device_.draw(target_, whole, paint_, sprites_);
    vertices_.clear();
    sprites_.clear();
}

}  // namespace froth::detail
