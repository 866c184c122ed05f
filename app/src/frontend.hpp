#pragma once

#include "director.hpp"
#include "gui_types.hpp"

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

    /// Nothing, while the inspector is closed.
    [[nodiscard]] virtual std::vector<GuiBatch> draw(double seconds) = 0;
};

/// The inspector, or a `PlainFrontend` in a build that has none.
std::unique_ptr<Frontend> makeFrontend(Director& director, const GuiPlatform& platform);

}  // namespace froth::detail
