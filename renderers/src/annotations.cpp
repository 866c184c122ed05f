#include "annotations.hpp"

#include <froth/detail/digits.hpp>

#include <froth/font.hpp>
#include "clip.hpp"
#include "drawing.hpp"

namespace froth::detail {

std::string quantity(float value, std::string_view unit) {
    const bool kilo = std::fabs(value) >= 999.5f && std::fabs(value) < 999'500 && unit.starts_with('N');
    return withDigits(kilo ? value / 1000 : value, std::fabs(value) >= 999.5f && !kilo ? 4 : 3)
        .append(kilo ? " k" : " ")
        .append(unit);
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

void Labels::add(std::string text, Vec2 place, Vec2 toward, Color color, float clearance) {
    ++tries_;
    const Vec2 half = Vec2{textWidth(text, labelHeight) + 8, labelHeight + 2} / 2;
    const Bounds screen{{}, extentOf(canvas_.size())};
    for (const float gap : {clearance + 4, clearance + 22}) {
        for (const float turn : {0.0f, 1.0f, -1.0f, 2.0f, -2.0f, 3.0f, -3.0f, 4.0f}) {
            const Vec2 way = rotate(normalize(toward), turn * pi / 4);
            const Vec2 side{std::clamp(1.5f * way.x, -1.0f, 1.0f), std::clamp(1.5f * way.y, -1.0f, 1.0f)};
            const Vec2 center = place + way * gap + Vec2{side.x * half.x, side.y * half.y};
            const Bounds plate{center - half, center + half};
            const auto inTheWay = [&plate](const Bounds& area) { return area.overlaps(plate); };
            if (!encloses(screen, plate) || std::ranges::any_of(taken_, inTheWay)) continue;
            reserve(plate.grown(1));
            labels_.push_back({std::move(text), plate, color, {place, place + way * gap}});
            return;
        }
    }
}

bool Labels::full() const {
    const Vec2 screen = extentOf(canvas_.size());
    return static_cast<float>(labels_.size()) > 8 + screen.x * screen.y / 30'000 || tries_ > 200;
}

void Labels::draw() const {
    for (const Label& label : labels_) {
        if (length(label.leader[1] - label.leader[0]) > 8)
            canvas_.screen().drawPolyline(label.leader, label.color.withAlpha(0.35f), 1);
    }
    for (const Label& label : labels_) canvas_.screen().fillBounds(label.plate, plateColor);
    for (const Label& label : labels_)
        canvas_.screen().drawText(label.text, label.plate.center(), {labelHeight, label.color, {0.5f, 0.5f}});
}

}  // namespace froth::detail
