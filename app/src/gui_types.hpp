// What passes between a backend and the widgets.
#pragma once

#include <froth/bounds.hpp>
#include <froth/image.hpp>

#include <functional>
#include <string>
#include <vector>

namespace froth::detail {

/// A corner of a triangle, in pixels.
struct GuiVertex {
    Vec2 position;
    Vec2 texel;
    Pixel tint;
};

/// Triangles, three vertices each, that have one texture and are cut off at the same whole pixels.
struct GuiBatch {
    Bounds clip;
    Image texture;
    std::vector<GuiVertex> vertices;
};

/// What text fields need of the system. Text is UTF-8.
struct GuiPlatform {
    std::function<std::string()> readClipboard;
    std::function<void(const std::string&)> writeClipboard;
    bool macShortcuts = false;  ///< Cmd, not Ctrl, makes a shortcut
    float pixelDensity = 1;     ///< pixels of the screen to one of the widgets'
};

}  // namespace froth::detail
