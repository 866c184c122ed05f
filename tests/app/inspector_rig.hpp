#pragma once

#include "inspector.hpp"
#include "rig.hpp"

/// The inspector in a window of 800 x 600 pixels, with no display. It opens on the World tab.
struct InspectorRig : Rig {
    explicit InspectorRig(World& world, bool macShortcuts = false)
        : Rig(world),
          inspector(director, {.readClipboard = [this] { return clipboard; },
                               .writeClipboard = [this](const std::string& text) { clipboard = text; },
                               .macShortcuts = macShortcuts}) {
        app.showInspector();
        inspector.resize({800, 600});
        frame();
    }

    void frame() {
        director.update(h);
        batches = inspector.draw(h);
    }
    /// Keeps the next click from being a double click.
    void linger() {
        for (int i = 0; i < 4; ++i) batches = inspector.draw(0.1);
    }
    void hit(Key key) {
        inspector.press(key);
        inspector.release(key);
    }
    void click(Vec2 pixel, Key button = Key::MouseLeft) {
        inspector.movePointer(pixel);
        hit(button);
        frame();
    }
    void drag(Vec2 from, Vec2 to) {
        linger();
        inspector.movePointer(from);
        inspector.press(Key::MouseLeft);
        inspector.movePointer(to);
        frame();
        inspector.release(Key::MouseLeft);
    }
    void type(std::string_view text) {
        for (const char letter : text) inspector.type(static_cast<char32_t>(letter));
    }
    void enter(Vec2 pixel, std::string_view text, Key last = Key::Enter) {
        linger();
        click(pixel);
        type(text);
        hit(last);
    }

    std::string clipboard;
    detail::Inspector inspector;
    std::vector<detail::GuiBatch> batches;
};

/// A global generator with one parameter, whose widget lies on the first row.
template <class T>
struct Knob : IForceGenerator {
    explicit Knob(T initial, ParameterDef initialDef = {}) : value(std::move(initial)), def(initialDef) {}
    void generate(Element& /*element*/) override {}
    void parameters(Parameters& list) override { list.add("value", value, def); }

    T value;
    ParameterDef def;
};

inline constexpr Vec2 firstField{620, 101};
inline constexpr Vec2 secondField{740, 101};
