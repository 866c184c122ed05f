#include "toolbar.hpp"

#include <froth/font.hpp>
#include "chrome.hpp"
#include "svg/grammars.hpp"
#include "text.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace froth::detail::editor {
namespace {

constexpr float side = 40;  // pixels: enough for a finger
constexpr float gap = 4;
constexpr Color barColor = Color::hex(0x1b2030).withAlpha(0.94f);

const std::vector<Points>& strokesOf(std::string_view icon) {
    thread_local std::map<std::string_view, std::vector<Points>> known;
    const auto [entry, isNew] = known.try_emplace(icon);
    if (!isNew) return entry->second;
    Budget points(10'000, "points in an icon");
    svg::Pen pen(points);
    svg::drawPathData(icon, pen);
    for (const svg::Subpath& subpath : pen.subpaths) {
        Points& stroke = entry->second.emplace_back();
        for (const Point point : svg::flattened(subpath, 0.05, points))
            stroke.push_back({static_cast<float>(point.x) - 12, static_cast<float>(point.y) - 12});
    }
    return entry->second;
}

void drawButton(Painter& screen, const Toolbar::Button& button, const Bounds& area, bool hovered) {
    if (button.lit || (hovered && button.enabled))
        screen.fillBounds(area.grown(-2), button.lit ? accentColor : Color::hex(0x343d5a));
    const Color color = button.lit ? Color::hex(0x141824) : button.enabled ? textColor : Color::hex(0x4d5675);
    for (Points stroke : strokesOf(button.icon)) {
        for (Vec2& point : stroke) point += area.center();
        const bool closed = stroke.size() > 2 && nearlyEqual(stroke.front(), stroke.back(), 0.01f);
        closed ? screen.drawPolygon(stroke, color, 1.8f) : screen.drawPolyline(stroke, color, 1.8f);
    }
}

/// It grows upward from the bottom, in as many lines as it needs.
void drawHint(Painter& screen, Bounds room, const std::string& title, std::string_view hint) {
    constexpr float height = 15;
    constexpr float lineHeight = 22;
    const float indent = textWidth(title, height) + 22;
    std::vector<std::string> lines(1);
    while (!hint.empty()) {
        const std::string word(takeUntil(hint, " "));
        if (!lines.back().empty() && indent + textWidth(lines.back() + word, height) + 8 > room.size().x)
            lines.emplace_back();
        lines.back() += word + " ";
    }
    room.min.y = room.max.y - lineHeight * static_cast<float>(lines.size()) - 6;
    screen.fillBounds(room, barColor);
    screen.drawText(title, room.min + Vec2{10, 6}, {height, accentColor});
    for (float y = 6; const std::string& line : lines)
        screen.drawText(line, room.min + Vec2{indent, std::exchange(y, y + lineHeight)}, {height, textColor});
}

}  // namespace

Toolbar::Toolbar(std::vector<Button> tools, std::vector<Button> commands, PixelSize screen) {
    const Vec2 size = toVec2(screen);
    const auto fitting = [](float room) { return static_cast<std::size_t>(std::max(1.0f, (room - 2 * gap) / side)); };
    const auto place = [this](std::vector<Button>& buttons, Vec2 corner, std::size_t columns) {
        Bounds bar;
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            const std::size_t row = i / columns;
            const Vec2 at = corner + Vec2{static_cast<float>(i % columns), static_cast<float>(row)} * side;
            bar.include(buttons_.emplace_back(std::move(buttons[i]), Bounds{at, at + Vec2{side, side}}).second);
        }
        return bar.grown(gap);
    };
    const std::size_t rows = fitting(size.y);
    toolBar_ = place(tools, {gap, gap}, (tools.size() + rows - 1) / rows);
    toolBar_.max.y = size.y;
    commandBar_ = place(commands, {toolBar_.max.x + 2 * gap, gap}, fitting(size.x - toolBar_.max.x - gap));
}

const Toolbar::Button* Toolbar::buttonAt(Vec2 pixel) const {
    const auto found =
        std::ranges::find_if(buttons_, [pixel](const auto& each) { return each.second.contains(pixel); });
    return found == buttons_.end() ? nullptr : &found->first;
}

std::optional<Vec2> Toolbar::placeOf(std::string_view name) const {
    const auto found = std::ranges::find_if(buttons_, [name](const auto& each) { return each.first.name == name; });
    return found == buttons_.end() ? std::nullopt : std::optional(found->second.center());
}

void Toolbar::draw(Canvas& canvas, Vec2 pointer, const std::string& title, std::string_view hint) const {
    Painter screen = canvas.screen();
    for (const Bounds& bar : {toolBar_, commandBar_}) screen.fillBounds(bar, barColor);
    drawHint(screen, {{toolBar_.max.x, 0}, toVec2(canvas.size())}, title, hint);
    const Button* hovered = buttonAt(pointer);
    for (const auto& [button, area] : buttons_) drawButton(screen, button, area, &button == hovered);
    if (hovered == nullptr) return;
    const Vec2 middle = *placeOf(hovered->name);
    const float nameWidth = textWidth(hovered->name, 15);
    const Vec2 extent{nameWidth + textWidth(hovered->shortcut, 15) + 28, 26};
    Vec2 corner = toolBar_.contains(middle) ? Vec2{toolBar_.max.x + gap, middle.y - 13}
                                            : Vec2{middle.x - side / 2, commandBar_.max.y + gap};
    corner.x = std::min(corner.x, toVec2(canvas.size()).x - extent.x);
    screen.fillBounds({corner, corner + extent}, Color::hex(0x0b0e17));
    screen.drawText(hovered->name, corner + Vec2{9, 5}, {15, textColor});
    screen.drawText(hovered->shortcut, corner + Vec2{nameWidth + 19, 5}, {15, accentColor});
}

}  // namespace froth::detail::editor
