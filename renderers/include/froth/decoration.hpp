#pragma once

#include <froth/behavior.hpp>
#include <froth/canvas.hpp>

#include <string>

namespace froth {

/// Something that is only seen. It is a behavior, so it is added, removed, forked and rewound like one.
/// The sprite renderer draws it among the bodies, and behind those of the same z.
class IDecoration : public IBehavior {
public:
    /// Draws it, in meters.
    virtual void draw(const World& world, Canvas& canvas) const = 0;
    /// Larger is farther. With `forever` it lies behind everything, and the camera's depth leaves it alone.
    [[nodiscard]] virtual float zOrder() const { return 0; }

    void update(World& /*world*/) override {}
};

/// A line of text in the world.
struct Caption {
    std::string text{};          ///< UTF-8
    Vec2 position{};             ///< m
    float height = 0.5f;         ///< m
    Color color = Color::white;  ///< of the letters
    Vec2 anchor{0.5f, 0.5f};     ///< which part lies at the position: (0, 0) top left, (1, 1) bottom right
    float z = 0;                 ///< larger is farther

    /// Draws it at once, whatever its z.
    void draw(Canvas& canvas) const;
    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

/// A line, or a polygon, that nothing collides with.
struct LineArt {
    Points points{};                  ///< m
    Color color = Color::white;       ///< of the line
    float width = 2;                  ///< pixels; 0 for no line
    bool closed = false;              ///< whether the last point joins the first
    Color fill = Color::transparent;  ///< of the inside
    float z = 0;                      ///< larger is farther

    /// Draws it at once, whatever its z.
    void draw(Canvas& canvas) const;
    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

/// An image in the world.
struct Poster {
    Image image{};               ///< with none, nothing shows
    Vec2 position{};             ///< m, of its center
    Vec2 size{1, 1};             ///< m
    float angle = 0;             ///< rad
    Color color = Color::white;  ///< multiplies the image
    float z = 0;                 ///< larger is farther

    /// Draws it at once, whatever its z.
    void draw(Canvas& canvas) const;
    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

/// A background that fills the screen, wherever the camera is.
struct Backdrop {
    Color top = defaultBackground;     ///< of a gradient
    Color bottom = defaultBackground;  ///< of that gradient
    Image image{};                     ///< over the gradient, cropped to cover the screen

    static constexpr float z = forever;  ///< behind everything
    /// Covers the canvas.
    void draw(Canvas& canvas) const;
    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

/// Puts one of those in a world. Its fields can change at any time.
///
///     auto sign = world.addBehavior(Decoration{Caption{.text = "Start", .position = {0, 3}}});
///     sign->text = "Finish";
template <class Content>
class Decoration final : public IDecoration, public Content {
public:
    explicit Decoration(Content content) : Content(std::move(content)) {}

    void draw(const World& /*world*/, Canvas& canvas) const override { Content::draw(canvas); }
    [[nodiscard]] float zOrder() const override { return this->z; }
    void parameters(Parameters& list) override { Content::parameters(list); }
};

}  // namespace froth
