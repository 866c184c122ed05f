// The editor's tools, as data: what each is called, how it is held, and the command that it ends in.
#pragma once

#include "making.hpp"

namespace froth::detail::editor {

/// What the panel sets for the tools.
struct ToolOptions {
    Style style{};
    float thickness = 0.3f;  ///< m, of a capsule or a stroke
    std::uint8_t pourable = 0;
    std::uint8_t effect = 5;  ///< its place among the stock effects
    Image picture{};          ///< by default a stock one
    std::string text = "Hello";
    bool keyedMotor = true;
    Key thrustKey = Key::Up;
    bool snaps = false;
    float grid = 0.5f;  ///< m
};

enum class Grip : std::uint8_t {
    Click,    ///< one point
    Drag,     ///< two
    Stroke,   ///< all that the pointer passes
    Corners,  ///< one for each click, until the first or the last is clicked again
    Knots,    ///< likewise, and a drag pulls out a handle
    Select,
    Reshape,
};

/// Which of `ToolOptions` matter to a tool.
enum class Setting : std::uint8_t { None, Style, Thickness, Pourable, Effect, Picture, Text, Motor, Thruster };

struct Gesture {
    std::vector<Knot> knots;
    float reach = 0.1f;  ///< m: a few pixels

    [[nodiscard]] Vec2 first() const { return knots.front().point; }
    [[nodiscard]] Vec2 last() const { return knots.back().point; }
    [[nodiscard]] std::vector<Vec2> points() const;
};

struct Tool {
    std::string_view name;
    Key shortcut;
    std::string_view hint;
    std::string_view icon;  ///< SVG path data, 24 units across
    Grip grip;
    Setting setting = Setting::None;
    /// The outline that the gesture stands for. Without one, its line is shown.
    Placed (*shape)(const Gesture&, const ToolOptions&) = nullptr;
    /// By default, that shape becomes a body.
    Things (*command)(World&, const Gesture&, const ToolOptions&) = nullptr;
    bool pins = false;  ///< whether a click snaps to the middle of a body, as `pinPoint` does

    Things apply(World& world, const Gesture& gesture, const ToolOptions& options) const;
};

/// The first one selects.
std::span<const Tool> tools();
const Tool& toolNamed(std::string_view name);

}  // namespace froth::detail::editor
