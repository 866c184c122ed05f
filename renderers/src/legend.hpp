#pragma once

#include <froth/canvas.hpp>

#include <string>

namespace froth::detail {

/// Gives each name a color, and lists those that a frame has used.
class Legend {
public:
    /// `seen` lasts from frame to frame, and fixes the colors.
    explicit Legend(std::vector<std::string>& seen) : seen_(seen) {}

    Color colorOf(const std::string& name);
    /// For a name with a color of its own.
    Color enter(const std::string& name, Color color);

    /// Where it is drawn, in pixels.
    [[nodiscard]] Bounds area() const;
    void draw(Canvas& canvas) const;

private:
    struct Row {
        std::size_t order;
        std::string name;
        Color color;
    };

    Color add(const Row& row);

    std::vector<std::string>& seen_;
    std::vector<Row> rows_;
};

}  // namespace froth::detail
