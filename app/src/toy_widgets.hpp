#pragma once

#include <froth/canvas.hpp>

#include <functional>
#include <variant>

namespace froth::detail {

struct Slider {
    float* value = nullptr;
    float min = 0;
    float max = 1;
    std::optional<float> chosen{};
};

struct Toggle {
    bool* value = nullptr;
    std::optional<bool> chosen{};
};

struct Widget {
    std::string name;
    std::variant<Slider, Toggle, std::function<void()>> kind;
};

/// A toy's own sliders, switches and buttons. They are drawn on the canvas, so they need no inspector.
class ToyWidgets {
public:
    void add(Widget widget) { widgets_.push_back(std::move(widget)); }

    /// Whether a press there is theirs.
    [[nodiscard]] bool covers(Vec2 pixel, PixelSize screen) const { return indexAt(pixel, screen).has_value(); }
    void press(Vec2 pixel, PixelSize screen);
    /// Returns whether that moved a slider.
    bool drag(Vec2 pixel, PixelSize screen);
    void release() { held_.reset(); }
    /// Gives the values back what the user chose, after a restart has rewound them.
    void reapply() const;

    void draw(Canvas& canvas) const;

private:
    [[nodiscard]] std::optional<std::size_t> indexAt(Vec2 pixel, PixelSize screen) const;

    std::vector<Widget> widgets_;
    std::optional<std::size_t> held_;
};

}  // namespace froth::detail
