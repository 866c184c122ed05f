#pragma once

#include <froth/canvas.hpp>

#include <memory>

namespace sf {
class RenderTarget;
class Texture;
class View;
}  // namespace sf

namespace froth {

/// A canvas on an SFML window or render texture. It never clears, and it leaves the target's view as it was.
/// It has the size that the target had, so make one for each frame.
///
///     SfmlCanvas canvas(window, camera);
///     SpriteRenderer{}.render(world, canvas);
class SfmlCanvas final : public Canvas {
public:
    SfmlCanvas(sf::RenderTarget& target, const Camera& camera);
    SfmlCanvas(const SfmlCanvas&) = delete;
    SfmlCanvas& operator=(const SfmlCanvas&) = delete;
    ~SfmlCanvas() override;

    /// Draws your own texture wherever `image` is asked for. It is not copied, so it must outlast this canvas.
    void useTexture(const Image& image, const sf::Texture& texture);

    /// How many times this canvas has drawn on its target.
    [[nodiscard]] std::size_t drawCalls() const;

private:
    void paintPolygon(std::span<const Points> rings, Color color, Blend blend) override;
    void paintPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend) override;
    void paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) override;
    void flush() override;

    class Queue;
    std::unique_ptr<Queue> queue_;
};

/// The camera that shows what an SFML view does, if the point (x, y) in pixels is (x, -y) / `pixelsPerMeter` in the
/// world. The view must not be turned or mirrored, and should have the shape of its target.
Camera cameraOf(const sf::View& view, float pixelsPerMeter);

/// A copy of a texture's pixels, for a `Look` or for any canvas.
Image toImage(const sf::Texture& texture);

}  // namespace froth
