#include "rig.hpp"

#include <fstream>
#include <set>

namespace {

using Names = std::set<std::string>;

Names namesIn(const ScratchFolder& folder) {
    Names names;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path)) names.insert(entry.path().filename());
    return names;
}

}  // namespace

TEST_CASE("a screenshot has the scene and its overlays, and never takes an older one's name") {
    const ScratchFolder folder;
    std::ofstream(folder.file("froth-002.png")) << "older";
    World world;
    world.addBody({.shape = Box{2, 2}, .look = {.color = Color::red}});
    Rig rig(world, {.captureFolder = folder.path});
    rig.app.addOverlay([](const World&, Canvas& canvas) { canvas.screen().fillCircle({20, 20}, 9, Color::green); });
    for (int shot = 0; shot < 2; ++shot) {
        rig.tap(Key::F12);
        CHECK(rig.picture().at(200, 200) == toPixel(Color::red));
    }
    CHECK(namesIn(folder) == Names{"froth-001.png", "froth-002.png", "froth-003.png"});
    CHECK(std::filesystem::file_size(folder.file("froth-002.png")) == 5);
    const Image saved = Image::load(folder.file("froth-003.png"));
    CHECK(saved.at(200, 200) == toPixel(Color::red));
    CHECK(saved.at(20, 20) == toPixel(Color::green));
    CHECK(saved.at(2, 397) == toPixel(defaultBackground));
}

TEST_CASE("a recording outlasts a resize, and is saved by its key, by closing the window, or after a minute") {
    const ScratchFolder folder;
    World world;
    world.addBody({.velocity = {3, 0}});
    Rig rig(world, {.captureFolder = folder.path});
    rig.tap(Key::F9);
    for (int frame = 0; frame < 12; ++frame) {
        if (frame == 6) rig.director.screens.resize({300, 100});
        rig.frames(1);
        rig.picture();
    }
    CHECK(rig.director.recording());
    SECTION("key") { rig.tap(Key::F9); }
    SECTION("closing") { rig.director.end(); }
    SECTION("a minute") { rig.director.update(1e4); }
    CHECK_FALSE(rig.director.recording());
    CHECK(rig.director.notice() == "saved " + folder.file("froth-001.gif"));
    CHECK(namesIn(folder) == Names{"froth-001.gif"});
    std::string header(10, ' ');
    std::ifstream(folder.file("froth-001.gif"), std::ios::binary).read(header.data(), 10);
    CHECK(header == "GIF89a\x90\x01\x90\x01");
}

TEST_CASE("a capture that cannot be written says why, and the world goes on") {
    const ScratchFolder folder;
    World world;
    Rig rig(world, {.captureFolder = folder.file("missing")});
    rig.tap(GENERATE(Key::F12, Key::F9));
    rig.picture();
    CHECK(rig.director.notice().find("missing/froth-001.") != std::string::npos);
    CHECK(rig.director.notice().find("No such file") != std::string::npos);
    CHECK_FALSE(rig.director.recording());
    CHECK_FALSE(rig.app.paused());
}
