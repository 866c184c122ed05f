// Shortcuts and the clipboard. No frame is drawn between the events of a chord, unless a test says so.

#include "inspector_rig.hpp"

#if FROTH_CATCH_MAJOR >= 3
#include <catch2/catch_template_test_macros.hpp>
#endif

namespace {

/// A field that has just been clicked, with the shortcuts of macOS or of the other systems.
template <class T>
struct FieldRig {
    explicit FieldRig(T initial, bool macShortcuts = false)
        : knob(world.addGlobalForceGenerator(Knob<T>(std::move(initial)))), mac(macShortcuts) {
        rig.click({760, firstField.y});  // behind the text
    }

    void holdShortcutKey(bool down) {
        if (mac) return rig.inspector.holdSuper(down);
        down ? rig.inspector.press(Key::Control) : rig.inspector.release(Key::Control);
    }
    void shortcut(Key key) {
        holdShortcutKey(true);
        rig.hit(key);
        holdShortcutKey(false);
    }
    T entered() {
        rig.hit(Key::Enter);
        return knob->value;
    }

    World world;
    std::shared_ptr<Knob<T>> knob;
    bool mac;
    InspectorRig rig{world, mac};
};

using TextRig = FieldRig<std::string>;

}  // namespace

TEST_CASE("the first shortcut after a click selects all of a text") {
    TextRig field("old words", GENERATE(false, true));
    field.shortcut(Key::A);
    field.rig.type("new");
    CHECK(field.entered() == "new");
}

TEST_CASE("a shortcut works when its modifier was held before the click") {
    TextRig field("old");
    field.rig.hit(Key::Escape);
    field.rig.clipboard = "pasted";
    field.rig.linger();
    field.holdShortcutKey(true);
    field.rig.click(secondField);
    field.rig.hit(Key::A);
    field.rig.hit(Key::V);
    field.holdShortcutKey(false);
    CHECK(field.entered() == "pasted");
}

TEST_CASE("a text is copied, cut and pasted through the system's clipboard") {
    TextRig field("abc", GENERATE(false, true));
    field.rig.inspector.press(Key::Shift);
    field.rig.hit(Key::Left);
    field.rig.inspector.release(Key::Shift);
    field.shortcut(Key::C);
    CHECK(field.rig.clipboard == "c");
    field.shortcut(Key::A);
    field.shortcut(Key::X);
    CHECK(field.rig.clipboard == "abc");
    field.rig.clipboard = "from elsewhere, and longer than a short string. ";
    field.shortcut(Key::V);
    field.shortcut(Key::V);
    CHECK(field.entered() == field.rig.clipboard + field.rig.clipboard);
}

TEST_CASE("a shortcut that is held over several frames acts once") {
    TextRig field("", GENERATE(false, true));
    field.rig.clipboard = "x";
    field.holdShortcutKey(true);
    field.rig.frame();
    field.rig.inspector.press(Key::V);
    for (int i = 0; i < 5; ++i) field.rig.frame();
    field.holdShortcutKey(false);  // before the letter comes up
    field.rig.inspector.release(Key::V);
    CHECK(field.entered() == "x");
}

TEST_CASE("an edit of a text is undone and redone") {
    TextRig field("kept", GENERATE(false, true));
    field.shortcut(Key::A);
    field.shortcut(Key::X);
    field.rig.frame();
    field.shortcut(Key::Z);
    SECTION("undone") { CHECK(field.entered() == "kept"); }
    SECTION("redone") {
        field.shortcut(Key::Y);
        CHECK(field.entered().empty());
    }
}

TEMPLATE_TEST_CASE("a number is copied, pasted and undone as a text is", "", float, int, std::uint32_t) {
    FieldRig<TestType> field(7, GENERATE(false, true));
    field.shortcut(Key::A);
    field.shortcut(Key::C);
    CHECK(std::stod(field.rig.clipboard) == 7);
    field.rig.hit(Key::End);
    field.rig.clipboard = "9\n";
    SECTION("pasted over") {
        field.shortcut(Key::A);
        field.shortcut(Key::V);
        CHECK(field.knob->value == 7);
        CHECK(field.entered() == 9);
    }
    SECTION("undone") {
        field.shortcut(Key::V);
        field.shortcut(Key::Z);
        CHECK(field.entered() == 7);
    }
}

TEST_CASE("a letter is no shortcut once the modifier is up, or the window has lost the focus") {
    TextRig field("text", GENERATE(false, true));
    field.rig.clipboard = "pasted";
    field.holdShortcutKey(true);
    field.rig.frame();
    SECTION("released") { field.holdShortcutKey(false); }
    SECTION("focus lost") { field.rig.inspector.releaseAll(); }
    field.rig.hit(Key::V);
    field.rig.type("v");
    CHECK(field.entered() == "textv");
}

TEST_CASE("the other system's modifier makes no shortcut") {
    TextRig field("text", GENERATE(false, true));
    field.rig.clipboard = "pasted";
    field.mac = !field.mac;
    field.shortcut(Key::V);
    CHECK(field.entered() == "text");
}

TEST_CASE("a shortcut in a field reaches neither the world nor the app's keys") {
    TextRig field("text");
    field.holdShortcutKey(true);
    for (const Key key : {Key::A, Key::P, Key::I}) {
        field.rig.inspector.press(key);
        CHECK_FALSE(field.world.input().down(key));
        field.rig.inspector.release(key);
    }
    CHECK_FALSE(field.rig.app.paused());
    CHECK(field.rig.director.inspecting);
}

TEST_CASE("text beyond ASCII is typed, pasted, erased and copied as UTF-8") {
    TextRig field("é");
    for (const char32_t letter : {U'ж', U'→', U'ü'}) field.rig.inspector.type(letter);
    field.rig.hit(Key::Backspace);
    field.rig.clipboard = "Ω日本";
    field.shortcut(Key::V);
    field.shortcut(Key::A);
    field.shortcut(Key::C);
    CHECK(field.rig.clipboard == "éж→Ω日本");
    CHECK(field.entered() == "éж→Ω日本");
}

TEST_CASE("pasted lines become one, and an empty clipboard changes nothing") {
    TextRig field(">");
    field.shortcut(Key::V);
    field.rig.clipboard = "one\r\ntwo\n";
    field.shortcut(Key::V);
    CHECK(field.entered() == ">one two");
}

TEST_CASE("Tab finishes a number and goes to the next, and so does a click") {
    World world;
    const auto knob = world.addGlobalForceGenerator(Knob<Vec2>({1, 2}));
    InspectorRig rig(world);
    rig.enter(firstField, "3", Key::Tab);
    rig.frame();
    CHECK(knob->value == Vec2{3, 2});
    rig.type("4");
    rig.click({600, 400});
    CHECK(knob->value == Vec2{3, 4});
}
