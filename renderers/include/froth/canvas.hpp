#pragma once

#include <froth/camera.hpp>
#include <froth/painter.hpp>

namespace froth {

/// The dark blue behind a scene, unless another color is given.
inline constexpr Color defaultBackground = Color::hex(0x141824);

/// Where drawing goes: a window, a bitmap. Every renderer works on every canvas.
///
/// To draw with another library, derive from this and override `paintPolygon` and `paintSprites`.
class Canvas : public Painter {
public:
    /// While one of these lives, the canvas may gather calls and draw them together. Otherwise each is drawn at once.
    class Batch {
    public:
        explicit Batch(Canvas& canvas);
        Batch(const Batch&) = delete;
        Batch& operator=(const Batch&) = delete;
        ~Batch();

    private:
        Canvas& canvas_;
    };

    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    virtual ~Canvas() = default;

    /// The same calls in pixels, from the top left corner.
    [[nodiscard]] Painter screen() { return {*this, Units::Pixels}; }

    /// Of all that can be drawn on.
    [[nodiscard]] PixelSize size() const { return viewport_.size(); }
    /// The part of the world that it shows.
    [[nodiscard]] const Camera& camera() const { return viewport_.camera(); }
    /// Converts between meters and pixels.
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    /// For what is drawn from now on.
    void setCamera(const Camera& camera);

    /// How far this frame lies between the last two steps. Pass it to `Body::pose` for smooth motion.
    [[nodiscard]] float stepFraction() const { return stepFraction_; }
    /// From 0 to 1; at first it is 1. In a loop of your own, pass it `World::stepFraction`.
    void setStepFraction(float fraction);

protected:
    Canvas(PixelSize size, const Camera& camera);

    // All that these get is checked, in pixels, and on or near the screen. `Blend::Half` arrives as `Blend::Alpha` at
    // half the opacity.

    /// Fills what lies inside an odd number of the rings. `triangulate` helps a library that draws only triangles.
    virtual void paintPolygon(std::span<const Points> rings, Color color, Blend blend) = 0;
    /// The image and the tints have premultiplied alpha.
    virtual void paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) = 0;
    /// By default, it is drawn in software and becomes a sprite. Unless it is tiled, the rings lie within the image.
    virtual void paintPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend);
    /// By default, a polygon for each piece.
    virtual void paintStroke(const Points& points, bool closed, Color color, float width);
    /// One line. By default, a sprite in the built-in font.
    virtual void paintText(std::string_view text, Vec2 position, const TextStyle& style);
    /// Draws what was gathered. It must not throw.
    virtual void flush() {}

private:
    friend class Painter;

    Viewport viewport_;
    float stepFraction_ = 1;
    int openBatches_ = 0;
    std::vector<Sprite> visibleSprites_;
};

/// Triangles, three points each, that cover what lies inside an odd number of the rings.
Points triangulate(std::span<const Points> rings);

}  // namespace froth
