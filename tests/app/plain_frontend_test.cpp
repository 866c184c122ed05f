#include "plain_frontend.hpp"
#include "rig.hpp"

TEST_CASE("without an inspector the scene has the whole window and every event") {
    World world;
    Rig rig(world);
    detail::PlainFrontend frontend(rig.director);
    frontend.resize({600, 400});
    CHECK(rig.director.screens.pixels() == PixelSize{600, 400});
    frontend.movePointer({300, 160});
    CHECK(world.input().pointer().y == near(1, 1e-4));
    frontend.press(Key::A);
    frontend.press(Key::D);
    frontend.release(Key::A);
    CHECK_FALSE(world.input().down(Key::A));
    CHECK(world.input().down(Key::D));
    frontend.releaseAll();
    CHECK_FALSE(world.input().down(Key::D));
    frontend.scroll(1);
    CHECK(rig.app.camera().size.y < 10);
}

TEST_CASE("asking for an inspector that was not built says so, and Esc still quits") {
    World world;
    Rig rig(world);
    detail::PlainFrontend frontend(rig.director);
    SECTION("by its key") { frontend.press(Key::I); }
    SECTION("from the program") {
        rig.app.showInspector();
        CHECK(frontend.draw(h).empty());
    }
    CHECK(rig.director.notice().find("without Dear ImGui") != std::string::npos);
    frontend.press(Key::Escape);
    CHECK(rig.director.finished());
}
