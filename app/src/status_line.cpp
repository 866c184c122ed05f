#include "status_line.hpp"

#include <froth/detail/checks.hpp>
#include <froth/glyphs.hpp>

#include <sstream>

namespace froth::detail {
namespace {

constexpr float textHeight = 15;
constexpr float lineHeight = 26;
constexpr float margin = 12;

Vec2 farCorner(const Canvas& canvas) {
    return {static_cast<float>(canvas.size().width), static_cast<float>(canvas.size().height)};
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

void drawStatusLine(Canvas& canvas, const AppDef& def, const std::string& renderer, bool paused) {
    const Vec2 corner = farCorner(canvas);
    Painter screen = canvas.screen();
    screen.fillBounds({{0, corner.y - lineHeight}, corner}, Color::black.withAlpha(0.55f));

    Vec2 pen{margin, corner.y - lineHeight / 2};
    const auto write = [&](const std::string& text, Color color, float gap) {
        screen.drawText(text, pen, {.height = textHeight, .color = color, .anchor = {0, 0.5f}});
        pen.x += textWidth(text, textHeight) + gap;
    };
    const auto hint = [&](const std::string& control, const std::string& effect) {
        write(control, Color::hex(0xffc857), 6);
        write(effect, Color::hex(0xd5dbea), 20);
    };
    const auto keyHint = [&](std::optional<Key> key, const std::string& effect) {
        if (key) hint(nameOf(*key), effect);
    };
    keyHint(def.keys.nextRenderer, "renderer: " + renderer);
    keyHint(def.keys.pause, paused ? "PAUSED" : "pause");
    keyHint(def.keys.step, "step");
    keyHint(def.keys.restart, "restart");
    if (def.mouseDrag) hint("Drag", "move");
    if (!def.mouseCamera) return;
    hint("Right-drag", "pan");
    hint("Wheel", "zoom");
    keyHint(def.keys.frame, "reset view");
}

void drawProblem(Canvas& canvas, std::string_view message) {
    const Vec2 corner = farCorner(canvas) - Vec2{0, lineHeight};
    const std::vector<std::string> lines = wrapped(message, corner.x - 2 * margin);
    float y = corner.y - lineHeight * static_cast<float>(lines.size());
    canvas.screen().fillBounds({{0, y}, corner}, Color::hex(0x9c2233));
    for (const std::string& line : lines) {
        canvas.screen().drawText(line, {margin, y + lineHeight / 2}, {.height = textHeight, .anchor = {0, 0.5f}});
        y += lineHeight;
    }
}

}  // namespace froth::detail
