#include "inspector.hpp"
#include "app/rig.hpp"
#include "scenes/files.hpp"

TEST_CASE("the inspector saves the world, and opens it again") {
    const Files files;
    World world;
    world.addBody({.name = "kept"});
    world.addBehavior([](World&) {});
    Rig rig(world);
    detail::Inspector inspector(rig.director, {});
    rig.app.showInspector();
    inspector.resize({1280, 720});
    const auto click = [&](Vec2 pixel) {
        inspector.movePointer(pixel);
        inspector.press(Key::MouseLeft);
        inspector.release(Key::MouseLeft);
        for (int i = 0; i < 4; ++i) static_cast<void>(inspector.draw(0.1));
    };
    click({10, 10});
    click({1165, 21});  // the File tab
    click({1200, 52});
    for (std::size_t i = 0; i < std::string_view("scene.json").size(); ++i) {
        inspector.press(Key::Backspace);
        inspector.release(Key::Backspace);
    }
    for (const char letter : files.file("mine.json")) inspector.type(static_cast<char32_t>(letter));
    inspector.press(Key::Enter);
    inspector.release(Key::Enter);
    click({934, 79});  // Save
    CHECK(loadScene(files.file("mine.json")).world.find("kept"));

    click({1030, 79});  // Open, beside what now reads "Save over it"
    CHECK(rig.director.top()->screen().name() == files.file("mine.json"));
    CHECK(rig.director.top()->world().behaviors().empty());
}
