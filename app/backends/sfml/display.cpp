#include "display.hpp"

#include <froth/detail/checks.hpp>

#if defined(__unix__)
#include <X11/Xlib.h>
#endif

namespace froth::detail {

Bounds requireDisplay() {
#if defined(__unix__)
    const std::string name = XDisplayName(nullptr);
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        fail("cannot open a window: ",
             name.empty() ? "there is no display (DISPLAY is not set)"
                          : join("the display '", name, "' does not answer"),
             ". 'froth render' and BitmapCanvas draw without one");
    }
    int unused = 0;
    const bool hasOpenGl = XQueryExtension(display, "GLX", &unused, &unused, &unused) != 0;
    const int screen = XDefaultScreen(display);
    const Vec2 size{static_cast<float>(XDisplayWidth(display, screen)),
                    static_cast<float>(XDisplayHeight(display, screen))};
    // An X server resets when its last client leaves, and would refuse SFML meanwhile. So the first connection stays.
    static Display* const kept = display;
    if (display != kept) XCloseDisplay(display);
    if (!hasOpenGl) fail("cannot open a window: the display '", name, "' has no OpenGL");
    return {{}, size};
#else
    return Bounds{{}, {}}.grown(forever);
#endif
}

}  // namespace froth::detail
