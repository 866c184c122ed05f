// The editor's pointer, keys and buttons.

#include "editor.hpp"

#include <algorithm>

namespace froth::detail::editor {

Hand::Pointer Editor::pointer() const {
    const float reach = director_.hasKeyboard ? 7 : 12;  // pixels; a finger is less sure
    const Viewport& viewport = director_.top()->view.viewport();
    return {viewport.toWorld(pixel_), reach / viewport.pixelsPerMeter(), shift_};
}

void Editor::movePointer(Vec2 pixel) {
    pixel_ = pixel;
    hand.move(pointer());
}

bool Editor::pressMouse() {
    if (const Toolbar bars = toolbar(); bars.covers(pixel_)) {
        if (const Toolbar::Button* button = bars.buttonAt(pixel_); button != nullptr && button->enabled)
            button->action();
        return true;
    }
    // A toy that runs gets the clicks that would select.
    if ((playing() && hand.tool().grip == Grip::Select) || director_.widgets.covers(pixel_, director_.screens.pixels()))
        return false;
    attempt([this] { perform(hand.press(world(), pointer())); });
    dropWhatIsGone();
    return true;
}

bool Editor::takesChord(Key key) {
    return std::ranges::count(std::array{Key::Z, Key::Y, Key::C, Key::X, Key::V, Key::D, Key::A, Key::S, Key::E}, key) >
           0;
}

void Editor::pressChord(Key key) {
    if (key == Key::Z) shift_ ? redo() : undo();
    if (key == Key::Y) redo();
    if (key == Key::C || key == Key::X) copy();
    if (key == Key::X) removeSelection();
    if (key == Key::V) paste(pointer().point);
    if (key == Key::D) duplicate();
    if (key == Key::A) hand.selection = thingsWithin(world(), {{-forever, -forever}, {forever, forever}});
    if (key == Key::S) save();
    if (key == Key::E) exportPage();
}

bool Editor::takes(Key key) const {
    if (key == Key::Enter || key == Key::Escape) return true;
    return !playing() && (key == Key::Delete || key == Key::Backspace || key == Key::Period ||
                          std::ranges::count(tools(), key, &Tool::shortcut) > 0);
}

bool Editor::pressKey(Key key) {
    if (!takes(key)) return false;
    if (key == Key::Enter) hand.busy() ? perform(hand.finish()) : playOrPause();
    if (key == Key::Delete || key == Key::Backspace) removeSelection();
    if (key == Key::Period) hand.options.snaps = !hand.options.snaps;
    if (const auto tool = std::ranges::find(tools(), key, &Tool::shortcut); tool != tools().end()) hand.take(*tool);
    if (key != Key::Escape) return true;
    if (hand.busy()) {
        hand.cancel();
    } else if (history.running()) {
        stop();
    } else {
        hand.take(tools().front());
        hand.selection.clear();
    }
    return true;
}

bool Editor::press(Key key) {
    if (key == Key::Control || key == Key::Shift) (key == Key::Control ? control_ : shift_) = true;
    if (question) {
        if (key == Key::Escape) question.reset();
        return true;
    }
    if (key == Key::MouseLeft) return pressMouse();
    if (!control_ || !takesChord(key)) return pressKey(key);
    pressChord(key);
    return true;
}

void Editor::release(Key key) {
    if (key == Key::Control || key == Key::Shift) (key == Key::Control ? control_ : shift_) = false;
    if (key == Key::MouseLeft) attempt([this] { perform(hand.release(world())); });
}

void Editor::releaseAll() {
    control_ = shift_ = false;
    hand.cancel();
}

Toolbar Editor::toolbar() {
    std::vector<Toolbar::Button> toolButtons;
    for (const Tool& tool : tools())
        toolButtons.push_back({std::string(tool.name), nameOf(tool.shortcut), tool.icon,
                               [this, &tool] { hand.take(tool); }, &tool == &hand.tool()});
    const bool chosen = !hand.selection.empty();
    return {
        std::move(toolButtons),
        {{playing() ? "Pause" : "Play", "Enter", playing() ? "M7 5h3v14H7zM14 5h3v14h-3z" : "M7 4l13 8-13 8z",
          [this] { playOrPause(); }, !playing()},
         {"Stop", "Esc", "M6 6h12v12H6z", [this] { stop(); }, false, history.running()},
         {"Undo", "Ctrl+Z", "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11H9", [this] { undo(); }, false, history.canUndo()},
         {"Redo", "Ctrl+Y", "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h5", [this] { redo(); }, false, history.canRedo()},
         {"Duplicate", "Ctrl+D", "M9 9h11v11H9zM5 15H4V4h11v1", [this] { duplicate(); }, false, chosen},
         {"Delete", "Del", "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5", [this] { removeSelection(); }, false,
          chosen},
         {"Snap to the grid", ".", "M9 3v18M15 3v18M3 9h18M3 15h18",
          [this] { hand.options.snaps = !hand.options.snaps; }, hand.options.snaps},
         {"Save", "Ctrl+S", "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7", [this] { save(); }},
         {"Export as a web page", "Ctrl+E",
          "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18", [this] { exportPage(); }},
         {"Panel", "", "M3 5h18v14H3zM15 5v14", [this] { director_.showsPanel = !director_.showsPanel; }}},
        director_.screens.pixels()};
}

}  // namespace froth::detail::editor
