#pragma once

#include <froth/image.hpp>
#include <froth/input.hpp>

#include <functional>
#include <vector>

struct ImGuiContext;

namespace froth::detail {

/// A corner of a triangle, in pixels.
struct GuiVertex {
    Vec2 position;
    Vec2 texel;
    Pixel tint;
};

/// Triangles, three vertices each, that are cut off at the same whole pixels.
struct GuiBatch {
    Bounds clip;
    std::vector<GuiVertex> vertices;
};

/// Dear ImGui between plain events and plain triangles.
class Gui {
public:
    /// `layOut` makes the widgets of one frame.
    explicit Gui(std::function<void()> layOut);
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
    void type(char32_t letter);

    [[nodiscard]] std::vector<GuiBatch> draw(double seconds);
    /// The texture of all triangles.
    [[nodiscard]] const Image& atlas() const { return atlas_; }

private:
    void runFrame(double seconds = 0);

    ImGuiContext* context_;
    std::function<void()> layOut_;
    Image atlas_;
    PixelSize size_{1, 1};
    Vec2 pointer_{-1, -1};
};

}  // namespace froth::detail
