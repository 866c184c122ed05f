#pragma once

#include <froth/input.hpp>
#include "gui_types.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace froth::detail {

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

    [[nodiscard]] bool typing() const;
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
