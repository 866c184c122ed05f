#pragma once

#include <froth/canvas.hpp>

#include <memory>
#include <string>

namespace froth {

/// A canvas that makes an SVG document. Shapes, lines and text stay what they are. Sprites that are tinted, blended
/// other than by alpha, or many, are embedded as a bitmap. `Blend::Subtract` is exact only for opaque colors.
///
///     SvgCanvas canvas({800, 450}, frameScene(world));
///     WireframeRenderer{}.render(world, canvas);
///     canvas.save("scene.svg");
class SvgCanvas final : public Canvas {
public:
    explicit SvgCanvas(PixelSize size, const Camera& camera = {}, Color background = defaultBackground);
    SvgCanvas(const SvgCanvas&) = delete;
    SvgCanvas& operator=(const SvgCanvas&) = delete;
    ~SvgCanvas() override;

    /// The document, with all that has been drawn.
    [[nodiscard]] std::string text() const;
    /// Writes it to a file. If that fails, a file that was there is left whole.
    void save(const std::string& path) const;

private:
    void paintPolygon(std::span<const Points> rings, Color color, Blend blend) override;
    void paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) override;
    void paintStroke(const Points& points, bool closed, Color color, float width) override;
    void paintText(std::string_view text, Vec2 position, const TextStyle& style) override;

    class Document;
    std::unique_ptr<Document> document_;
};

}  // namespace froth
