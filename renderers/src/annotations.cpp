#include "annotations.hpp"

#include <froth/glyphs.hpp>
#include "clip.hpp"
#include "drawing.hpp"

#include <array>
#include <charconv>

namespace froth::detail {

std::string quantity(float value, std::string_view unit) {
    const bool kilo = std::fabs(value) >= 999.5f && std::fabs(value) < 999'500 && unit.starts_with('N');
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), kilo ? value / 1000 : value,
                              std::chars_format::general, std::fabs(value) >= 999.5f && !kilo ? 4 : 3)
                    .ptr;
    return std::string(digits.data(), end).append(kilo ? " k" : " ").append(unit);
}

void drawArrow(Canvas& canvas, Points path, Color color, float width) {
    const Vec2 tip = path.back();
    const Vec2 last = tip - path[path.size() - 2];
    if (length(last) < 2) return;
    const Vec2 head = normalize(last) * std::min(4 + 2.2f * width, length(last) * (path.size() == 2 ? 0.7f : 1));
    path.back() -= head;
    canvas.screen().drawPolyline(path, color, width);
    canvas.screen().fillPolygon({tip, tip - head + perp(head) * 0.45f, tip - head - perp(head) * 0.45f}, color);
}

void Labels::add(std::string text, Vec2 place, Vec2 toward, Color color) {
    ++tries_;
    const Vec2 half = Vec2{textWidth(text, labelHeight) + 8, labelHeight + 2} / 2;
    const Bounds screen{{}, extentOf(canvas_.size())};
    for (const float turn : {0.0f, 1.0f, -1.0f, 2.0f, -2.0f, 3.0f, -3.0f, 4.0f}) {
        const Vec2 side = rotate(normalize(toward), turn * pi / 4) * 1.5f;
        const Vec2 center = place + Vec2{std::clamp(side.x, -1.0f, 1.0f) * (half.x + 4),
                                         std::clamp(side.y, -1.0f, 1.0f) * (half.y + 3)};
        const Bounds plate{center - half, center + half};
        if (!encloses(screen, plate) || std::ranges::any_of(taken_, [&](const Bounds& b) { return b.overlaps(plate); }))
            continue;
        reserve(plate.grown(1));
        labels_.push_back({std::move(text), plate, color});
        return;
    }
}

bool Labels::full() const {
    const Vec2 screen = extentOf(canvas_.size());
    return static_cast<float>(labels_.size()) > 8 + screen.x * screen.y / 30'000 || tries_ > 500;
}

void Labels::draw() const {
    for (const Label& label : labels_) canvas_.screen().fillBounds(label.plate, plateColor);
    for (const Label& label : labels_)
        canvas_.screen().drawText(label.text, label.plate.center(), {labelHeight, label.color, {0.5f, 0.5f}});
}

}  // namespace froth::detail
