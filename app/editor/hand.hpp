#pragma once

#include "changing.hpp"
#include "tools.hpp"

#include <froth/canvas.hpp>

namespace froth::detail::editor {

/// Turns the pointer's presses and moves into commands, for the tool that is held, and shows what it would do. It
/// changes no world itself.
class Hand {
public:
    /// Returns what is to be selected afterward.
    using Command = std::function<Things(World&)>;

    /// Where the pointer is, and how near in m counts as on something.
    struct Pointer {
        Vec2 point{};
        float reach = 0.1f;
        bool shift = false;
    };

    void take(const Tool& next);
    [[nodiscard]] const Tool& tool() const { return *tool_; }
    /// Whether a gesture has begun.
    [[nodiscard]] bool busy() const { return !gesture_.knots.empty(); }

    [[nodiscard]] Command press(World& world, const Pointer& pointer);
    void move(const Pointer& pointer);
    [[nodiscard]] Command release(World& world);
    /// Ends a polygon or a curve with the points that it has.
    [[nodiscard]] Command finish();
    void cancel();

    /// While it `hovers`, it also shows what a click would do.
    void draw(World& world, Canvas& canvas, bool hovers) const;

    Things selection;
    ToolOptions options;

private:
    enum class Hold : std::uint8_t { Nothing, Tool, Marquee, Move, Turn, Scale, Point };

    [[nodiscard]] Vec2 snapped(Vec2 point) const;
    void beginSelecting(World& world);
    void beginReshaping(World& world);
    [[nodiscard]] Similarity change() const;
    /// The handles on the box around the selection.
    [[nodiscard]] Vec2 scaleHandle(const Bounds& box) const { return box.grown(pointer_.reach).max; }
    [[nodiscard]] Vec2 turnHandle(const Bounds& box) const {
        return {box.center().x, box.max.y + 3.5f * pointer_.reach};
    }
    void drawSelection(World& world, Canvas& canvas) const;
    void drawHandles(World& world, Canvas& canvas) const;
    void drawGesture(World& world, Canvas& canvas) const;

    const Tool* tool_ = tools().data();
    Pointer pointer_;
    Gesture gesture_;
    Hold hold_ = Hold::Nothing;
    bool dragged_ = false;  ///< farther than a click strays
    Vec2 pressedAt_{};
    Vec2 pivot_{};
    std::size_t handle_ = 0;
};

}  // namespace froth::detail::editor
