#pragma once

#include <froth/bounds.hpp>
#include <froth/color.hpp>
#include <froth/image.hpp>
#include <froth/sprite.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace froth {

class Canvas;

/// The corners of a line or a polygon.
using Points = std::vector<Vec2>;

/// An image as the fill of a polygon.
struct ImagePattern {
    Image image{};       ///< it must not be empty
    Sprite placement{};  ///< where it lies, and its tint; a negative size mirrors it
    bool tiled = false;  ///< whether it repeats from there; otherwise the rest stays clear
    bool crisp = false;  ///< whether its pixels stay square when it is enlarged
};

/// How text is drawn.
struct TextStyle {
    float height = 18;           ///< pixels, from 1 to 1024
    Color color = Color::white;  ///< of the letters
    Vec2 anchor{};               ///< which part of the text lies at its position: (0, 0) top left, (1, 1) bottom right
};

/// The drawing calls. A `Canvas` takes them in meters with y up, and its `screen()` in pixels with y down.
/// The widths of lines and the heights of text are always in pixels.
class Painter {
public:
    static constexpr float thinLine = 1.5f;  ///< pixels: the default width of a line

    /// A straight line.
    void drawLine(Vec2 from, Vec2 to, Color color, float width = thinLine);
    /// A line through the points.
    void drawPolyline(const Points& points, Color color, float width = thinLine);
    /// The same, and back to the first.
    void drawPolygon(const Points& points, Color color, float width = thinLine);
    /// A circle's rim.
    void drawCircle(Vec2 center, float radius, Color color, float width = thinLine);

    /// The polygon may be concave.
    void fillPolygon(const Points& points, Color color, Blend blend = Blend::Alpha);
    /// A polygon with holes: a ring inside another cuts it out.
    void fillRings(std::span<const Points> rings, Color color, Blend blend = Blend::Alpha);
    /// The same, filled with an image.
    void fillPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend = Blend::Alpha);
    /// A disc.
    void fillCircle(Vec2 center, float radius, Color color, Blend blend = Blend::Alpha);
    /// An upright rectangle.
    void fillBounds(const Bounds& bounds, Color color, Blend blend = Blend::Alpha);

    /// UTF-8, of one line or several. The anchor places each line sideways, and all of them up or down.
    void drawText(std::string_view text, Vec2 position, const TextStyle& style = {});
    /// One image, stretched over the sprite.
    void drawImage(const Image& image, const Sprite& placement, Blend blend = Blend::Alpha);
    /// One image many times. Sprites that are off the screen, or not finite, are skipped.
    void drawSprites(const Image& image, std::span<const Sprite> sprites, Blend blend = Blend::Alpha);

private:
    friend class Canvas;
    enum class Units : std::uint8_t { Meters, Pixels };

    Painter(Canvas& canvas, Units units) : canvas_(&canvas), units_(units) {}

    [[nodiscard]] float scale() const;
    [[nodiscard]] Vec2 toPixels(Vec2 point) const;
    [[nodiscard]] Points toPixels(const Points& points) const;
    [[nodiscard]] Points circleInPixels(Vec2 center, float radius) const;
    void stroke(const Points& pixels, bool closed, Color color, float width);
    void fill(std::span<Points> rings, Color color, Blend blend);

    Canvas* canvas_;
    Units units_;
};

}  // namespace froth
