#pragma once

#include <froth/canvas.hpp>

#include <memory>

namespace froth {

/// A canvas in memory. It needs no display.
///
///     BitmapCanvas canvas({800, 450}, frameScene(world));
///     SpriteRenderer{}.render(world, canvas);
///     canvas.image().savePng("scene.png");
class BitmapCanvas final : public Canvas {
public:
    explicit BitmapCanvas(PixelSize size, const Camera& camera = {}, Color background = defaultBackground);
    BitmapCanvas(const BitmapCanvas&) = delete;
    BitmapCanvas& operator=(const BitmapCanvas&) = delete;
    ~BitmapCanvas() override;

    /// Replaces every pixel.
    void clear(Color color = defaultBackground);
    /// A copy of what has been drawn.
    [[nodiscard]] Image image() const;

private:
    void paintPolygon(std::span<const Points> rings, Color color, Blend blend) override;
    void paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) override;
    void paintStroke(const Points& points, bool closed, Color color, float width) override;

    struct Surface;
    std::unique_ptr<Surface> surface_;
};

}  // namespace froth
