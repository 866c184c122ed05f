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
    int* whole = nullptr;  ///< in place of `value`

    [[nodiscard]] float now() const { return whole != nullptr ? static_cast<float>(*whole) : *value; }
};

struct Toggle {
    bool* value = nullptr;
    std::optional<bool> chosen{};
};

struct Widget {
    std::string name;
    std::variant<Slider, Toggle, std::function<void()>> kind;
    std::string unit{};
    std::function<void()> changed{};  ///< may be empty
};

/// A toy's own sliders, switches and buttons. They are drawn on the canvas, so they need no inspector.
class ToyWidgets {
public:
    void add(Widget widget) { widgets_.insert(widgets_.begin() + own_++, std::move(widget)); }
    /// Those of the scripts on show. They point into a world, so give them anew before each use.
    void setScripted(std::vector<Widget> widgets);

    /// Whether a press there is theirs.
    [[nodiscard]] bool covers(Vec2 pixel, PixelSize screen) const { return indexAt(pixel, screen).has_value(); }
    void press(Vec2 pixel, PixelSize screen);
    /// Returns whether that moved a slider.
    bool drag(Vec2 pixel, PixelSize screen);
    [[nodiscard]] bool held() const { return held_.has_value(); }
    void release() { held_.reset(); }
    /// Gives the values back what the user chose, after a restart has rewound them.
    void reapply() const;

    void draw(Canvas& canvas) const;

private:
    [[nodiscard]] std::optional<std::size_t> indexAt(Vec2 pixel, PixelSize screen) const;

    std::vector<Widget> widgets_;
    std::ptrdiff_t own_ = 0;  ///< those that were added come first
    std::optional<std::size_t> held_;
};

}  // namespace froth::detail
