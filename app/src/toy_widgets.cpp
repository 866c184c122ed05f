#include "toy_widgets.hpp"

#include "chrome.hpp"

#include <iomanip>
#include <sstream>

namespace froth::detail {
namespace {

constexpr Vec2 widgetSize{210, 30};
constexpr float gap = 6;
constexpr float top = 64;

Bounds areaOf(std::size_t index, PixelSize screen) {
    const auto perColumn =
        static_cast<std::size_t>(std::max((toVec2(screen).y - top - 30) / (widgetSize.y + gap), 1.0f));
    const std::size_t column = index / perColumn;
    const Vec2 corner{toVec2(screen).x - static_cast<float>(column + 1) * (widgetSize.x + 2 * gap),
                      top + static_cast<float>(index % perColumn) * (widgetSize.y + gap)};
    return {corner, corner + widgetSize};
}

}  // namespace

void ToyWidgets::setScripted(std::vector<Widget> widgets) {
    widgets_.erase(widgets_.begin() + own_, widgets_.end());
    std::ranges::move(widgets, std::back_inserter(widgets_));
    if (held_ >= widgets_.size()) held_.reset();
}

std::optional<std::size_t> ToyWidgets::indexAt(Vec2 pixel, PixelSize screen) const {
    for (std::size_t i = 0; i < widgets_.size(); ++i) {
        if (areaOf(i, screen).contains(pixel)) return i;
    }
    return std::nullopt;
}

void ToyWidgets::press(Vec2 pixel, PixelSize screen) {
    held_ = indexAt(pixel, screen);
    if (!held_ || drag(pixel, screen)) return;
    if (Toggle* toggle = std::get_if<Toggle>(&widgets_[*held_].kind)) {
        toggle->chosen = *toggle->value = !*toggle->value;
        if (widgets_[*held_].changed) widgets_[*held_].changed();
        return;
    }
    const auto action = std::get<std::function<void()>>(widgets_[*held_].kind);  // a copy, since it may add widgets
    action();
}

bool ToyWidgets::drag(Vec2 pixel, PixelSize screen) {
    Slider* slider = held_ ? std::get_if<Slider>(&widgets_[*held_].kind) : nullptr;
    if (slider == nullptr) return false;
    const float share = std::clamp((pixel.x - areaOf(*held_, screen).min.x) / widgetSize.x, 0.0f, 1.0f);
    const float value = std::lerp(slider->min, slider->max, share);
    if (slider->whole != nullptr) {
        *slider->whole =
            static_cast<int>(std::clamp(std::round(value), std::ceil(slider->min), std::floor(slider->max)));
    } else {
        slider->chosen = *slider->value = value;
    }
    if (widgets_[*held_].changed) widgets_[*held_].changed();
    return true;
}

void ToyWidgets::reapply() const {
    for (const Widget& widget : std::span(widgets_).first(static_cast<std::size_t>(own_))) {
        std::visit(
            [](const auto& kind) {
                if constexpr (requires { kind.chosen; }) *kind.value = kind.chosen.value_or(*kind.value);
            },
            widget.kind);
    }
}

void ToyWidgets::draw(Canvas& canvas) const {
    const Canvas::Batch batch(canvas);
    Painter screen = canvas.screen();
    for (std::size_t i = 0; i < widgets_.size(); ++i) {
        const Bounds area = areaOf(i, canvas.size());
        const auto write = [&](const std::string& text, float side) {
            screen.drawText(text, {std::lerp(area.min.x + 10, area.max.x - 10, side), area.center().y},
                            {16, textColor, {side, 0.5f}});
        };
        const auto& [name, kind, unit, changed] = widgets_[i];
        const bool isButton = std::holds_alternative<std::function<void()>>(kind);
        screen.fillBounds(area, Color::hex(!isButton ? 0x1b2030 : held_ == i ? 0x5a6899 : 0x343d5a).withAlpha(0.9f));
        if (const Slider* slider = std::get_if<Slider>(&kind)) {
            const float share = (slider->now() - slider->min) / (slider->max - slider->min);
            const float x = std::lerp(area.min.x, area.max.x, share > 0 ? std::min(share, 1.0f) : 0);
            screen.fillBounds({area.min, {x, area.max.y}}, Color::hex(0x343d5a));
            screen.fillBounds({{area.min.x, area.max.y - 3}, {x, area.max.y}}, accentColor);
            std::ostringstream number;
            number << std::setprecision(std::fabs(slider->now()) < 1000 ? 3 : 7)
                   << (std::fabs(slider->now()) < 1000 ? slider->now() : std::round(slider->now()))
                   << (unit.empty() ? "" : " ") << unit;
            write(number.str(), 1);
        }
        if (const Toggle* toggle = std::get_if<Toggle>(&kind))
            screen.fillCircle({area.max.x - 18, area.center().y}, 8,
                              *toggle->value ? accentColor : Color::hex(0x46527a));
        write(name, isButton ? 0.5f : 0);
    }
}

}  // namespace froth::detail
