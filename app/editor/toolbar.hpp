#pragma once

#include <froth/canvas.hpp>

#include <functional>

namespace froth::detail::editor {

/// Buttons with icons, drawn on the canvas: the tools down the left, and the commands along the top.
class Toolbar {
public:
    struct Button {
        std::string name;
        std::string shortcut;
        std::string_view icon;  ///< SVG path data, 24 units across
        std::function<void()> action;
        bool lit = false;
        bool enabled = true;
    };

    Toolbar(std::vector<Button> tools, std::vector<Button> commands, PixelSize screen);

    /// Whether the pixel is on one of its bars.
    [[nodiscard]] bool covers(Vec2 pixel) const { return toolBar_.contains(pixel) || commandBar_.contains(pixel); }
    [[nodiscard]] const Button* buttonAt(Vec2 pixel) const;
    /// The middle of the one of that name.
    [[nodiscard]] std::optional<Vec2> placeOf(std::string_view name) const;
    /// With a tooltip for the button under the pointer, and a line of text at the bottom.
    void draw(Canvas& canvas, Vec2 pointer, const std::string& title, std::string_view hint) const;

private:
    std::vector<std::pair<Button, Bounds>> buttons_;
    Bounds toolBar_;
    Bounds commandBar_;
};

}  // namespace froth::detail::editor
