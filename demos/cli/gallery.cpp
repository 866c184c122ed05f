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
    App app(screenOf(all[shown], options.world));
    const auto open = [&](std::size_t index, const Transition& transition) {
        app.replaceAll(screenOf(all[index % all.size()], options.world), transition);
        shown = index % all.size();
    };
    constexpr TransitionDef brisk{.duration = 0.3f};
    for (const Key key : {Key::Tab, Key::PageDown})
        app.onKey(key, [&] { open(shown + 1, transitions::slide({-1, 0}, brisk)); });
    app.onKey(Key::PageUp, [&] { open(shown + all.size() - 1, transitions::slide({1, 0}, brisk)); });

    std::vector<GalleryEntry> entries;
    entries.reserve(all.size());
    for (std::size_t i = 0; i < all.size(); ++i)
        entries.push_back({all[i].name, all[i].caption, [&, i] { open(i, transitions::crossFade(brisk)); }});
    app.setGallery(std::move(entries));
    app.addOverlay([&](const World& /*world*/, Canvas& canvas) { drawTabs(canvas, shown); });
    return app.run();
}

}  // namespace cli
