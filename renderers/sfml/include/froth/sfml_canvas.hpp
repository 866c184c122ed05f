#pragma once

#include <froth/canvas.hpp>

#include <memory>

namespace sf {
class RenderTarget;
}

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

private:
    void paintPolygon(std::span<const Points> rings, Color color, Blend blend) override;
    void paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) override;
    void flush() override;

    class Queue;
    std::unique_ptr<Queue> queue_;
};

}  // namespace froth
