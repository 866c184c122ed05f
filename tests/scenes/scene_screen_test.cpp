#include "app/rig.hpp"
#include "scenes/files.hpp"

TEST_CASE("a changed file is opened again, and a bad one leaves the last good scene") {
    const Files files;
    Rig rig(std::make_shared<SceneScreen>(files.write("toy.json", R"({"froth": 1, "bodies": [{}]})")));
    const auto bodies = [&] { return rig.director.top()->world().bodies().size(); };
    rig.app.setCamera({.center = {7, 7}});

    files.write("toy.json", R"({"froth": 1, "bodys": [{}, {}]})");
    rig.frames(2);
    CHECK(bodies() == 1);
    CHECK(mentions({rig.director.top()->usersError}, "did you mean 'bodies'?"));
    std::filesystem::remove(files.file("toy.json"));
    rig.frames(2);
    CHECK(mentions({rig.director.top()->usersError}, "cannot open"));

    files.write("toy.json", R"({"froth": 1, "bodies": [{}, {}]})");
    rig.frames(2);
    CHECK(bodies() == 2);
    CHECK(rig.director.top()->usersError.empty());
    CHECK(rig.app.camera().center == Vec2{7, 7});

    rig.app.setPaused(true);
    files.write("toy.json", R"({"froth": 1, "camera": {"center": [1, 2]}})");
    rig.frames(2);
    CHECK(rig.app.camera().center == Vec2{1, 2});
}
