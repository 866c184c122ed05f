#pragma once

#include "director.hpp"
#include "gui_types.hpp"

#include <algorithm>

namespace froth::detail {

/// Takes a backend's events, and gives it the widgets to draw over the scene. So no backend knows the inspector.
class Frontend {
public:
    virtual ~Frontend() = default;

    virtual void resize(PixelSize window) = 0;
    virtual void press(Key key) = 0;
    virtual void release(Key key) = 0;
    virtual void releaseAll() = 0;
    /// Cmd, or the Windows key. It is no `Key`, so only text fields hear of it.
    virtual void holdSuper(bool down) = 0;
    virtual void movePointer(Vec2 pixel) = 0;
    virtual void scroll(float notches) = 0;
    virtual void type(char32_t letter) = 0;

    /// Whether a text field has the keyboard.
    [[nodiscard]] virtual bool typing() const { return false; }
    /// Whether it has a use for the key, alone or with Ctrl.
    [[nodiscard]] virtual bool takes(Key /*key*/) const { return typing(); }
    [[nodiscard]] virtual bool takesChord(Key key) const {
        return typing() && std::ranges::count(std::array{Key::A, Key::C, Key::V, Key::X, Key::Y, Key::Z, Key::Left,
                                                         Key::Right, Key::Backspace},
                                              key) > 0;
    }
    /// Whether the editor's tools are on show.
    [[nodiscard]] virtual bool editing() const { return false; }
    /// A second finger has come down, so what the first one began was not meant.
    virtual void cancelDrag() {}
    /// Whether there is an inspector to open.
    [[nodiscard]] virtual bool inspects() const { return false; }

    /// Nothing, while the inspector is closed.
    [[nodiscard]] virtual std::vector<GuiBatch> draw(double seconds) = 0;
};

/// The inspector, or a `PlainFrontend` in a build that has none.
std::unique_ptr<Frontend> makeFrontend(Director& director, const GuiPlatform& platform);

}  // namespace froth::detail
