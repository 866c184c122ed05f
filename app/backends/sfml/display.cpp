#include "display.hpp"

#include <froth/detail/checks.hpp>

#include <cstdlib>
#include <memory>

#if defined(__unix__)
#include <X11/Xlib.h>
#endif

namespace froth::detail {

float pixelDensity() {
#if defined(__unix__)
    const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
    const char* dots = display ? XGetDefault(display.get(), "Xft", "dpi") : nullptr;
    const float density = dots != nullptr ? std::strtof(dots, nullptr) / 96 : 1;
    return density > 1 ? std::min(density, 4.0f) : 1;
#else
    return 1;
#endif
}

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
