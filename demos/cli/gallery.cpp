#include "cli/commands.hpp"

namespace cli {
namespace {

using namespace froth;

/// The demos' names along the top, scrolled so that the one on show is in view, and its caption.
void drawTabs(Canvas& canvas, std::size_t shown) {
    constexpr float textHeight = 16;
    constexpr float barHeight = 30;
    const auto width = static_cast<float>(canvas.size().width);
    const auto widthOf = [](const std::string& text) { return textWidth(text, textHeight) + 24; };
    const std::string hint = "Tab: next demo";
    const std::vector<demos::Demo>& all = demos::all();
    const float room = width - widthOf(hint);

    std::size_t first = shown;
    for (float used = widthOf(all[shown].name); first > 0 && used + widthOf(all[first - 1].name) < room;)
        used += widthOf(all[--first].name);

    Painter screen = canvas.screen();
    const auto label = [&](const std::string& text, float left, Color color) {
        screen.drawText(text, {left + 12, barHeight / 2}, {.height = textHeight, .color = color, .anchor = {0, 0.5f}});
    };
    screen.fillBounds({{}, {width, barHeight}}, Color::black.withAlpha(0.55f));
    label(hint, room, Color::hex(0xffc857));
    float left = 0;
    for (std::size_t i = first; i < all.size() && (i <= shown || left + widthOf(all[i].name) <= room);
         left += widthOf(all[i++].name)) {
        if (i == shown) screen.fillBounds({{left, 0}, {left + widthOf(all[i].name), barHeight}}, Color::hex(0xffc857));
        label(all[i].name, left, Color::hex(i == shown ? 0x141824 : 0xd5dbea));
    }
    screen.drawText(all[shown].caption, {12, barHeight + 8}, {.height = textHeight});
}

}  // namespace

int gallery(const Options& options) {
    const std::vector<demos::Demo>& all = demos::all();
    auto shown = static_cast<std::size_t>(&demos::find("toy-chest") - all.data());
    World world = build(all[shown], options.world);
    App app(world, appDefOf(all[shown]));
    const auto moveOn = [&](std::size_t by) {
        shown = (shown + by) % all.size();
        world = build(all[shown], options.world);
        app.setWorld(world, appDefOf(all[shown]));
    };
    app.onKey(Key::Tab, [&] { moveOn(1); });
    app.onKey(Key::PageDown, [&] { moveOn(1); });
    app.onKey(Key::PageUp, [&] { moveOn(all.size() - 1); });
    app.addOverlay([&](const World& /*world*/, Canvas& canvas) {
        all[shown].overlay(world, canvas);
        drawTabs(canvas, shown);
    });
    return app.run();
}

}  // namespace cli
