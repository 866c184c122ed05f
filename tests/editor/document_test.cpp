#include "editor_rig.hpp"

TEST_CASE("closing or opening with unsaved work asks first") {
    const Files files;
    EditorRig rig;
    CHECK(rig.director.mayQuit());
    rig.use("Box", {{0, 4}, {2, 5}});
    CHECK_FALSE(rig.director.mayQuit());
    rig.editor.question.reset();
    rig.editor.open(files.write("other.json", R"({"froth": 1})"));
    REQUIRE(rig.editor.question);
    CHECK(rig.world().bodies().size() == 2);
    std::exchange(rig.editor.question, {}).value_or(Editor::Question{}).proceed();
    CHECK(rig.world().bodies().empty());
    CHECK(rig.director.mayQuit());
}

TEST_CASE("work that was never saved comes back, and work that was saved leaves no copy") {
    const Files files;
    const auto kept = std::make_shared<EditorRig::Kept>();
    std::uint64_t hash = 0;
    {
        EditorRig crashed(emptyScreen(), kept);
        crashed.use("Box", {{0, 4}, {2, 5}});
        hash = crashed.world().stateHash();
        crashed.play(1);
    }
    EditorRig rig(emptyScreen(), kept);
    rig.editor.recover();
    CHECK(rig.world().stateHash() == hash);
    rig.frame(60);
    rig.editor.document.path = files.file("toy.json");
    rig.editor.save();
    CHECK(kept->empty());
}

TEST_CASE("saving never replaces another file unasked") {
    const Files files;
    EditorRig rig;
    rig.editor.document.path = files.write("taken.json", "precious");
    rig.editor.save();
    CHECK(rig.editor.question);
    CHECK(contentsOf(files.file("taken.json")) == "precious");
}

TEST_CASE("a script is an edit: it is saved and undone, and one that fails changes nothing") {
    const Files files;
    EditorRig rig;
    rig.use("Circle", {{0, 5}, {0, 6}});
    rig.editor.setScript("world:addGlobalForceGenerator(field(function(s) return vec2(2, 9.81) * s.mass end))");
    CHECK_ERROR(rig.editor.setScript("world:addBdy{}"), "addBody");
    rig.editor.document.path = files.file("toy.json");
    rig.editor.save();
    World opened = loadScene(files.file("toy.json")).world;
    opened.advance(1);
    CHECK(nearlyEqual(opened.bodies().at(1).velocity(), {2, 0}, 1e-3f));
    rig.editor.undo();
    CHECK(scriptsOf(rig.world()).empty());
    CHECK(rig.world().bodies().size() == 2);
}
