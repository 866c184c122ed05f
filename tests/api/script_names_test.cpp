// Uses each public name of scripts, as a program would.

#include "scenes/files.hpp"

TEST_CASE("the names of scripts") {
    const Files files;
    World world;
    const std::shared_ptr<LuaScript> first =
        addScript(world, files.write("rules.lua", "app:addRenderer('mine', function() end)"));
    addScriptSource(world,
                    ScriptSource{.text = "app:setRenderer('mine')", .name = "more", .folder = files.path.string()});
    CHECK(scriptsOf(world).size() == 2);
    CHECK(first->files() == std::vector{files.file("rules.lua")});
    CHECK(first->warnings().empty());
    CHECK(scriptRenderers(world)[0]->name() == scriptRendererName(world));
    BitmapCanvas canvas({8, 8});
    drawScriptOverlays(world, canvas);
    CHECK(luaAnnotations().starts_with("---@meta"));

    CHECK((world.input() == Input{} && Gamepad{} == Gamepad{} && TouchPoint{} == TouchPoint{}));

    const LuaFormula formula("s.position");
    CHECK(formula.text() == "s.position");
    CHECK(static_cast<const IField&>(formula).runsInBlocks());
    CHECK(saveEmbeddedScene(world, files.file("whole.json")).empty());

    CHECK(std::min({limits::maxScriptBytes, limits::maxScriptInstructions, limits::maxScriptThings,
                    limits::maxScriptParticles, limits::maxScriptFunctions, limits::maxFileScripts}) == 16);
    CHECK(limits::maxScriptSeconds * limits::maxScriptDepth == 50'000);
}
