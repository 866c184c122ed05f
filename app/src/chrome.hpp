#pragma once

// What the app draws around a scene.

#include <froth/app_def.hpp>

namespace froth::detail {

inline constexpr Color accentColor = Color::hex(0xffc857);
inline constexpr Color textColor = Color::hex(0xd5dbea);
inline constexpr Color alarmColor = Color::hex(0xff5c6c);

inline Vec2 toVec2(PixelSize size) { return {static_cast<float>(size.width), static_cast<float>(size.height)}; }

void fillCanvas(Canvas& canvas, Color color);

/// The renderer's name and the main keys, along the bottom.
void drawStatusLine(Canvas& canvas, const AppDef& def, const std::string& renderer, bool paused);

/// All the keys, in the middle.
void drawHelp(Canvas& canvas, const AppDef& def);

/// Messages that pile up from the bottom of a canvas.
class Banners {
public:
    Banners(Canvas& canvas, bool aboveStatusLine);

    /// Does nothing if the message is empty.
    void add(std::string_view message, Color background);

private:
    Canvas& canvas_;
    float bottom_;
};

/// Rings a point of the world, or points toward it from the edge if it is out of view.
void drawMarker(Canvas& canvas, Vec2 point);

}  // namespace froth::detail
