#pragma once

// Arrows and labels for the renderers that explain a scene. All of it is in pixels.

#include <froth/canvas.hpp>

#include <string>

namespace froth::detail {

/// A direction in the world as one on the screen.
inline Vec2 flipped(Vec2 v) { return {v.x, -v.y}; }

/// Like "9.81 N" or "1.2 kN".
std::string quantity(float value, std::string_view unit);

/// With an arrowhead on its last point.
void drawArrow(Canvas& canvas, Points path, Color color, float width);

/// Labels on dark plates that never overlap: one that finds no room near its place is left out.
class Labels {
public:
    explicit Labels(Canvas& canvas) : canvas_(canvas) {}

    /// Keeps labels off this part of the screen.
    void reserve(const Bounds& area) { taken_.push_back(area); }
    /// Prefers the side of `place` that `toward` points to, and keeps at least `clearance` from it.
    void add(std::string text, Vec2 place, Vec2 toward, Color color, float clearance = 0);
    /// More would hide the scene.
    [[nodiscard]] bool full() const;
    void draw() const;

private:
    struct Label {
        std::string text;
        Bounds plate;
        Color color;
        Points leader;
    };

    Canvas& canvas_;
    std::vector<Bounds> taken_;
    std::vector<Label> labels_;
    int tries_ = 0;
};

inline constexpr float labelHeight = 14;
inline constexpr Color plateColor = Color::hex(0x0b0e16).withAlpha(0.82f);

}  // namespace froth::detail
