#pragma once

#include <froth/camera.hpp>
#include <froth/canvas.hpp>
#include <froth/input.hpp>

#include <optional>
#include <string>

namespace froth {

/// The window's own keys. Set one to `std::nullopt` to switch it off. The world's input gets every key regardless.
struct AppKeys {
    std::optional<Key> nextRenderer = Key::Q;
    std::optional<Key> pause = Key::P;
    std::optional<Key> step = Key::N;     ///< pauses, and takes one step
    std::optional<Key> restart = Key::R;  ///< goes back to how the world was when it was first shown
    std::optional<Key> frame = Key::F;    ///< undoes panning and zooming
    std::optional<Key> quit = Key::Escape;
};

/// How a world is shown in a window.
struct AppDef {
    std::string title = "Froth";           ///< UTF-8
    PixelSize size{1280, 720};             ///< of the window when it opens
    std::optional<Camera> camera{};        ///< by default, framed on the scene
    bool mouseDrag = true;                 ///< whether the left button drags bodies
    Color background = defaultBackground;  ///< behind every renderer
    bool mouseCamera = true;               ///< whether the right button pans and the wheel zooms
    bool statusLine = true;                ///< whether the renderer's name and the keys are shown
    AppKeys keys{};                        ///< the window's own keys
};

}  // namespace froth
