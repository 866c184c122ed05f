#pragma once

#include <froth/image.hpp>
#include <froth/input.hpp>

#include <functional>
#include <memory>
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
};

/// Dear ImGui between plain events and plain triangles.
class Gui {
public:
    /// `layOut` makes the widgets of one frame. Throws if the Dear ImGui that is linked is not the one compiled for.
    Gui(GuiPlatform platform, std::function<void()> layOut);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void resize(PixelSize size) { size_ = size; }
    void movePointer(Vec2 pixel) { pointer_ = pixel; }
    /// These two return whether the event was meant for a widget.
    bool press(Key key);
    bool scroll(float notches);
    void release(Key key);
    void releaseAll();
    /// Cmd, or the Windows key.
    void holdSuper(bool down);
    void type(char32_t letter);

    [[nodiscard]] std::vector<GuiBatch> draw(double seconds);

private:
    struct State;

    void runFrame(double seconds = 0);

    std::unique_ptr<State> state_;
    std::function<void()> layOut_;
    PixelSize size_{1, 1};
    Vec2 pointer_{-1, -1};
};

}  // namespace froth::detail
