#pragma once

#include "app/rig.hpp"
#include "editor.hpp"
#include "scenes/files.hpp"

#include <map>

using namespace detail::editor;

/// The editor in a window of 1000 x 600 pixels, with no display, driven as a user drives it.
struct EditorRig : Rig {
    using Kept = std::map<std::string, std::string>;

    explicit EditorRig(const std::shared_ptr<Screen>& screen = emptyScreen(),
                       const std::shared_ptr<Kept>& kept = std::make_shared<Kept>())
        : Rig(screen), editor(director, Document({}, storageIn(kept)), true) {
        director.screens.resize({1000, 600});
        frame();
    }

    static Storage storageIn(const std::shared_ptr<Kept>& kept) {
        return {[kept](const std::string& key) {
                    return kept->contains(key) ? std::optional(kept->at(key)) : std::nullopt;
                },
                [kept](const std::string& key, const std::optional<std::string>& text) {
                    text ? void((*kept)[key] = *text) : void(kept->erase(key));
                }};
    }

    [[nodiscard]] World& world() const { return editor.world(); }
    void frame(int count = 1) {
        for (int i = 0; i < count; ++i) {
            director.update(h);
            editor.update(h, false);
        }
    }
    void hit(Key key) {
        editor.press(key);
        editor.release(key);
    }
    void chord(Key key) {
        editor.press(Key::Control);
        hit(key);
        editor.release(Key::Control);
    }
    void moveTo(Vec2 point) { editor.movePointer(director.top()->view.viewport().toScreen(point)); }
    void drag(const std::vector<Vec2>& points) {
        moveTo(points[0]);
        editor.press(Key::MouseLeft);
        for (const Vec2 point : points) moveTo(point);
        editor.release(Key::MouseLeft);
        frame();
    }
    /// Takes a tool by its key, and drags it through the points.
    void use(std::string_view tool, const std::vector<Vec2>& points) {
        hit(toolNamed(tool).shortcut);
        drag(points);
    }
    /// The body that was made last.
    [[nodiscard]] Body selected() const { return world().body(allOf<BodyId>(editor.hand.selection).at(0)); }
    void play(float seconds) {
        hit(Key::Enter);
        frame(static_cast<int>(std::lround(seconds / h)));
    }

    Editor editor;
};
