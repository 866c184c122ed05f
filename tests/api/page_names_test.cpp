// Uses each public name of pages and of the editor, as a program would.

#include "scenes/files.hpp"

TEST_CASE("a page holds its toy and its title as text") {
    const Files files;
    const PageDef def{.player = files.write(
                          "player.html", R"(<title>Froth</title><script id="toy" type="application/json">{}</script>)"),
                      .title = "</title><b>",
                      .renderer = "debug"};
    World world;
    world.addBody({.shape = Circle{1}, .name = "</script><!--"});
    savePage(world, files.file("toy.html"), def);
    const std::string page = contentsOf(files.file("toy.html"));
    CHECK(std::ranges::count(page, '<') == 4);
    CHECK(page.find("/script") < page.rfind("/script"));

    saveDemoPage("car", {.seed = 7}, files.file("car.html"), def);
    CHECK(contentsOf(files.file("car.html")).find("car") != std::string::npos);
    CHECK_ERROR(savePage(world, files.file("toy.html"), {files.write("other.html", "<p>")}), "player");
    CHECK(contentsOf(files.file("toy.html")) == page);
    CHECK(stateAsJson(world).find("\"hash\"") != std::string::npos);
}

TEST_CASE("the editor refuses a file that it cannot read before it opens a window") {
    const Files files;
    CHECK_ERROR(runEditor(EditorDef{.path = files.write("bad.json", "{"), .load = {}, .player = ""}), "bad.json");
}

TEST_CASE("the names of a key motor") {
    const KeyMotor motor({}, 2, 30);
    CHECK((motor.joint == JointId{} && motor.speed == 2 && motor.strength == 30 && !motor.brakes));
    CHECK((motor.forward == Key::Right && motor.backward == Key::Left));
}
