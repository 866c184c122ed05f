#pragma once

#include <froth/camera.hpp>
#include <froth/canvas.hpp>
#include <froth/input.hpp>

#include <optional>
#include <string>

namespace froth {

/// The window's own keys. Set one to `std::nullopt` to switch it off. The world's input gets every key regardless.
struct AppKeys {
    std::optional<Key> nextRenderer = Key::Q;  ///< shows the next renderer in the ring
    std::optional<Key> pause = Key::P;         ///< pauses, and goes on
    std::optional<Key> step = Key::N;          ///< pauses, and takes one step
    std::optional<Key> restart = Key::R;       ///< goes back to how the world was when it was first shown
    std::optional<Key> frame = Key::F;         ///< undoes panning and zooming
    std::optional<Key> quit = Key::Escape;     ///< closes the window
    std::optional<Key> stepBack = Key::B;      ///< pauses, and goes to the timeline's moment before this one
    std::optional<Key> inspector = Key::I;     ///< opens and closes the inspector
    std::optional<Key> help = Key::F1;         ///< shows and hides the list of keys
    std::optional<Key> screenshot = Key::F12;  ///< saves a PNG file
    std::optional<Key> record = Key::F9;       ///< begins and ends a GIF file
};

/// How much of a world's past the window keeps, to go back to.
struct TimelineDef {
    float seconds = 10;     ///< of the world's time, up to an hour; 0 keeps nothing
    float megabytes = 256;  ///< the most that its snapshots take; a big world is kept at longer intervals
};

/// How a world is shown in a window. Each `Screen` has one of its own.
struct AppDef {
    std::string title = "Froth";           ///< UTF-8; the window has that of the bottom screen
    PixelSize size{1280, 720};             ///< of the window when it opens
    std::optional<Camera> camera{};        ///< by default, framed on the scene
    bool mouseDrag = true;                 ///< whether the left button drags bodies
    Color background = defaultBackground;  ///< behind every renderer; alpha below 1 shows the screen under this one
    bool mouseCamera = true;               ///< whether the right button pans and the wheel zooms
    bool statusLine = true;                ///< whether the renderer's name and the keys are shown
    AppKeys keys{};                        ///< the window's own keys
    TimelineDef timeline{};                ///< how far back it can go
    std::string captureFolder = ".";       ///< where screenshots and recordings are saved
    float volume = 1;                      ///< of the effects' sounds, from 0 to 1
};

}  // namespace froth
