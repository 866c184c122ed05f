#include "chrome.hpp"

#include <froth/font.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace froth::detail {
namespace {

constexpr float textHeight = 15;
constexpr float lineHeight = 26;
constexpr float margin = 12;

/// Controls, and what each does.
struct Hints {
    void add(std::optional<Key> key, const std::string& effect) {
        if (key) list.emplace_back(nameOf(*key), effect);
    }
    void add(bool enabled, const std::string& control, const std::string& effect) {
        if (enabled) list.emplace_back(control, effect);
    }

    std::vector<std::pair<std::string, std::string>> list;
};

/// Returns the text's width. The pen is at the middle of its left end.
float write(Canvas& canvas, const std::string& text, Vec2 pen, Color color) {
    canvas.screen().drawText(text, pen, {.height = textHeight, .color = color, .anchor = {0, 0.5f}});
    return textWidth(text, textHeight);
}

std::vector<std::string> wrapped(std::string_view text, float width) {
    constexpr std::size_t longest = 1000;
    std::vector<std::string> lines(1);
    std::istringstream words{std::string(text.substr(0, longest))};
    for (std::string word; words >> word; lines.back() += word + " ") {
        if (!lines.back().empty() && textWidth(lines.back() + word, textHeight) > width) lines.emplace_back();
    }
    return lines;
}

}  // namespace

void fillCanvas(Canvas& canvas, Color color) {
    if (color.a > 0) canvas.screen().fillBounds({{}, toVec2(canvas.size())}, color);
}

void drawStatusLine(Canvas& canvas, const AppDef& def, const std::string& renderer, bool paused) {
    Hints hints;
    hints.add(def.keys.help, "keys");
    hints.add(def.keys.inspector, "inspector");
    hints.add(def.keys.nextRenderer, "renderer: " + renderer);
    hints.add(def.keys.pause, paused ? "PAUSED" : "pause");
    hints.add(def.keys.stepBack, "back");
    hints.add(def.keys.step, "step");
    hints.add(def.keys.restart, "restart");
    hints.add(def.mouseDrag, "Drag", "move");
    hints.add(def.mouseCamera, "Right-drag", "pan");
    hints.add(def.mouseCamera, "Wheel", "zoom");

    const Vec2 corner = toVec2(canvas.size());
    canvas.screen().fillBounds({{0, corner.y - lineHeight}, corner}, Color::black.withAlpha(0.55f));
    Vec2 pen{margin, corner.y - lineHeight / 2};
    for (const auto& [control, effect] : hints.list) {
        if (pen.x + textWidth(control + effect, textHeight) + margin > corner.x) break;
        pen.x += write(canvas, control, pen, accentColor) + 6;
        pen.x += write(canvas, effect, pen, textColor) + 20;
    }
}

void drawHelp(Canvas& canvas, const AppDef& def) {
    Hints hints;
    hints.add(def.keys.inspector, "open or close the inspector");
    hints.add(def.keys.nextRenderer, "show the next renderer");
    hints.add(def.keys.pause, "pause or resume");
    hints.add(def.keys.stepBack, "step back");
    hints.add(def.keys.step, "step forward");
    hints.add(def.keys.restart, "restart");
    hints.add(def.mouseDrag, "Drag", "move a body");
    hints.add(def.mouseCamera, "Right-drag", "pan");
    hints.add(def.mouseCamera, "Wheel", "zoom");
    hints.add(def.keys.frame, "reset the view");
    hints.add(def.keys.screenshot, "save a screenshot");
    hints.add(def.keys.record, "begin or end a GIF recording");
    hints.add(def.keys.help, "hide this list");
    hints.add(def.keys.quit, "quit");

    const Vec2 padding{28, 18};
    const Vec2 size{320, lineHeight * static_cast<float>(hints.list.size())};
    Vec2 pen = (toVec2(canvas.size()) - size) / 2;
    canvas.screen().fillBounds({pen - padding, pen + size + padding}, Color::hex(0x0b0e17));
    pen.y += lineHeight / 2;
    for (const auto& [control, effect] : hints.list) {
        write(canvas, control, pen, accentColor);
        write(canvas, effect, pen + Vec2{110, 0}, textColor);
        pen.y += lineHeight;
    }
}

Banners::Banners(Canvas& canvas, bool aboveStatusLine)
    : canvas_(canvas), bottom_(toVec2(canvas.size()).y - (aboveStatusLine ? lineHeight : 0)) {}

void Banners::add(std::string_view message, Color background) {
    if (message.empty()) return;
    const float width = toVec2(canvas_.size()).x;
    const std::vector<std::string> lines = wrapped(message, width - 2 * margin);
    const float top = bottom_ - lineHeight * static_cast<float>(lines.size());
    canvas_.screen().fillBounds({{0, top}, {width, std::exchange(bottom_, top)}}, background);
    Vec2 pen{margin, top + lineHeight / 2};
    for (const std::string& line : lines) {
        write(canvas_, line, pen, Color::white);
        pen.y += lineHeight;
    }
}

void drawMarker(Canvas& canvas, Vec2 point) {
    constexpr float radius = 22;
    const Vec2 middle = toVec2(canvas.size()) / 2;
    const Vec2 offset = canvas.viewport().toScreen(point) - middle;
    const float beyond = std::max(std::fabs(offset.x) / middle.x, std::fabs(offset.y) / middle.y);
    if (beyond <= 1) {
        canvas.screen().drawCircle(middle + offset, radius, Color::black, 6);
        return canvas.screen().drawCircle(middle + offset, radius, alarmColor, 3);
    }
    if (!std::isfinite(beyond)) return;
    const Vec2 along = normalize(offset / beyond) * radius;
    const Vec2 tip = middle + offset * (0.8f / beyond);
    canvas.screen().fillPolygon({tip, tip - along + perp(along) / 2, tip - along - perp(along) / 2}, alarmColor);
}

}  // namespace froth::detail
