#pragma once

#include <froth/canvas.hpp>
#include <froth/detail/webgl_device.hpp>

namespace froth::detail {

/// A canvas in the top left corner of a WebGL target. A run of drawing with one image and blend is one call.
class WebGlCanvas final : public Canvas {
public:
    WebGlCanvas(WebGlDevice& device, const WebGlDevice::Target& target, PixelSize size)
        : Canvas(size, {}), device_(device), target_(target) {}

private:
    void paintPolygon(std::span<const Points> rings, Color color, Blend blend) override;
    void paintPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend) override;
    void paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) override;
    void paintText(std::string_view text, Vec2 position, const TextStyle& style) override;
    void flush() override;

    /// Ends the run unless it can take this too.
    void begin(const WebGlDevice::Paint& paint, bool sprites);

    WebGlDevice& device_;
    WebGlDevice::Target target_;
    WebGlDevice::Paint paint_;
    std::vector<WebGlDevice::Vertex> vertices_;
    std::vector<Sprite> sprites_;
};

}  // namespace froth::detail
