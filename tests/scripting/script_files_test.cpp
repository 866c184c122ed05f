#include "app/rig.hpp"
#include "scripting/scripts.hpp"

namespace {

std::uint64_t hashAfter(World world, int steps = 60) {
    stepTimes(world, steps);
    return world.stateHash();
}

}  // namespace

TEST_CASE("a Lua scene runs on the wide engine unless it or its caller says otherwise") {
    const Files files;
    const std::string plain = files.write("plain.lua", "world:addBody{}");
    const std::string chooses =
        files.write("chooses.lua", "world = World{engine = 'box2d', substeps = 2}\nworld:addBody{}");
    CHECK(defOf(loadScene(plain).world).engine == Engine::Wide);
    CHECK(defOf(loadScene(plain, {.engine = Engine::Box2D, .forceEngine = true}).world).engine == Engine::Box2D);
    const World chosen = loadScene(chooses).world;
    CHECK(defOf(chosen).engine == Engine::Box2D);
    CHECK(defOf(chosen).substeps == 2);
    CHECK(chosen.bodies().size() == 1);
    CHECK(defOf(loadScene(chooses, {.engine = Engine::Wide, .forceEngine = true}).world).engine == Engine::Wide);
}

TEST_CASE("a Lua file opens as people save it, or says why not") {
    const Files files;
    for (const std::string start : {"\xef\xbb\xbf", "#!/usr/bin/env froth\r\n", "-- \xc3\xa9\r"})
        CHECK(files.load("toy.LUA", start + "world:addBody{}\r\n").world.bodies().size() == 1);
    CHECK_ERROR(files.load("toy.lua", std::string("\xff\xfew\0", 4)), "UTF-16");
    CHECK_ERROR(files.load("toy.lua", "\n-- caf\xe9"), "toy.lua:2", "UTF-8");
    CHECK_ERROR(files.load("toy.lua", "print(\xe2\x80\x9chi\xe2\x80\x9d)"), "toy.lua:1", "curly quote");
}

TEST_CASE("a scene with scripts and formulas saves, and opens to the same bits") {
    const Files files;
    files.write("rules.lua", R"(
        local knobs = parameters{kick = 1, loud = false}
        world:find("ball"):addImpulse{knobs.kick, 0}
        world:find("ball"):addForceGenerator(Drag{})
        world:remove(world:find("doomed"))
        world:addBody{name = "made", position = {5, 0}}:onContact(print)
        world:addGlobalForceGenerator(field(function(s) return vec2(knobs.kick, 0) end)))");
    const auto open = [&] {
        return files
            .scene(R"json("world": {"engine": "wide"}, "forces": ["gravity", {"formula": "perp(s.position) * s.mass"}],
            "bodies": [{"name": "ball"}, {"name": "doomed", "position": [9, 9]}],
            "scripts": [{"file": "rules.lua", "parameters": {"kick": 3}}, {"source": "world:find('made'):setAngularVelocity(1)"}])json")
            .world;
    };
    World world = open();
    CHECK(named(world, "ball").velocity().x == near(3 / (pi / 4), 1e-3));
    const std::string text = files.saved(world);
    CHECK(mentions({text}, R"({"file": "rules.lua", "parameters": {"kick": 3}})"));
    CHECK(files.saved(files.reopened(world)) == text);
    CHECK(hashAfter(files.reopened(world)) == hashAfter(open()));
}

TEST_CASE("what a script made is left out of a saved scene, and is made again") {
    const Files files;
    World world = newWorld();
    world.addBody({.velocity = {1, 0}, .name = "own"});
    addScript(world, files.write("rules.lua",
                                 "world:addGlobalForceGenerator(Gravity{})\n"
                                 "world:addBehavior(function() play(world, 'explosion'); world:addBody{position = {9, "
                                 "9}, name = 'made'}; wait(0.3) end)"));
    stepTimes(world, 30);
    World again = files.reopened(world);
    CHECK(again.bodies().size() == 1);
    CHECK(again.behaviors().size() == 2);
    CHECK(again.forceGenerators().size() == 1);
    CHECK(named(again, "own").position() == named(world, "own").position());

    world.addJoint(RopeJoint{.a = named(world, "own"), .b = named(world, "made")});
    CHECK_ERROR(files.saved(world), "a body that a script made");
}

TEST_CASE("an embedded scene needs no other file, and stays whole when it is saved again") {
    const Files kept;
    std::uint64_t hash = 0;
    {
        const Files files;
        std::filesystem::create_directory(files.path / "art");
        Image::softDot().savePng(files.file("art/dot1.png"));
        Image::softDot().halved().savePng(files.file("art/late.png"));
        std::filesystem::copy_file(FROTH_FONT, files.file("face.ttf"));
        files.write("beep.wav", "");
        files.write("private.txt", "");
        files.write("sizes.lua", "return {3}");
        files.write("toy.lua", R"(
            world:addBody{look = {image = "art/dot" .. 1 .. ".png"}, velocity = {1, 0}, name = "private.txt"}
            world:addParticles{look = {font = "face.ttf", words = "a"}}
            wait(0.1)
            playSound(world, "beep.wav")
            world:addBody{shape = Circle(require "sizes"), position = {9, 0}, look = {image = Image.load 'art/late.png'}})");
        saveEmbeddedScene(loadScene(files.file("toy.lua")).world, kept.file("whole.json"));
        hash = hashAfter(loadScene(files.file("toy.lua")).world);
    }
    CHECK_FALSE(mentions({contentsOf(kept.file("whole.json"))}, "/private.txt"));
    World world = kept.reopened(loadScene(kept.file("whole.json")).world);
    stepTimes(world, 60);
    CHECK(world.stateHash() == hash);
    CHECK(world.bodies()[0].look().image.size() == Image::softDot().size());
    CHECK(scriptsOf(world)[0]->warnings().empty());
}

TEST_CASE("a bad entry among a scene's scripts is refused with its place") {
    const Files files;
    CHECK_ERROR(files.scene(R"("scripts": [{}])"), "scripts[0]", "either");
    CHECK_ERROR(files.scene(R"("scripts": [{"file": "none.lua"}])"), "none.lua", "cannot open");
    CHECK_ERROR(files.scene(R"("scripts": [{"file": "toy.json"}])"), ".lua");
    CHECK_ERROR(files.scene(R"("scripts": [{"source": "x", "folder": "/"}])"), "among the scene's");
    CHECK_ERROR(files.scene(R"("scripts": [{"source": "\nfor"}])"), "line 2, scripts[0]", "script:2");
    CHECK_ERROR(files.scene(R"("scripts": [{"source": "parameters{a = 1}", "parameters": {"a": "b"}}])"),
                "a: expected a number");
    CHECK_ERROR(files.scene(R"("forces": [{"formula": "s.mas"}])"), "forces[0].formula", "did you mean 'mass'?");
}

TEST_CASE("a saved script takes effect in the running toy, as if it had been so from the start") {
    const Files files;
    const auto write = [&](const std::string& kick) {
        files.write("kick.lua", "return " + kick);
        return files.write("toy.lua", R"(
            local knobs = parameters{factor = {1, min = 0, max = 4}}
            local ball, kick = world:addBody{mass = 1}, require "kick"
            app:addButton("Spin", function() ball:setAngularVelocity(kick) end)
            app:addRenderer("mine", function() end)
            world:addBehavior(function() if world:input():pressed("Space") then ball:addImpulse{kick * knobs.factor, 0} end end))");
    };
    Rig rig(std::make_shared<SceneScreen>(write("1"), LoadDef{}, framed()));
    const auto ball = [&] { return rig.director.top()->world().bodies()[0]; };
    const auto click = [&](Vec2 pixel) {
        rig.director.movePointer(pixel);
        rig.tap(Key::MouseLeft);
    };
    rig.app.setCamera({.center = {7, 7}});
    rig.app.setRenderer("mine");
    click({283, 80});  // the middle of the slider
    rig.frames(30);
    rig.tap(Key::Space);
    click({283, 115});
    rig.frames(30);
    CHECK(ball().position().x == near(1, 1e-4));

    for (const std::string broken : {"1 +", "'text'"}) {
        write(broken);
        rig.frames(1);
        CHECK(mentions({rig.director.top()->usersError}, ".lua:"));
        CHECK(ball().velocity().x == near(2, 1e-4));
        CHECK_FALSE(rig.app.paused());
    }

    files.write("toy.lua", "");
    rig.frames(1);
    CHECK(ball().velocity().x == near(2, 1e-4));
    files.write("toy.lua", "app:addOverlay(function(_, canvas) canvas:drawTxt() end)");
    rig.frames(1);
    CHECK(mentions({rig.director.top()->usersError}, "drawText"));
    CHECK(ball().velocity().x == near(2, 1e-4));

    write("3.0");
    rig.frames(1);
    CHECK(rig.director.top()->usersError.empty());
    CHECK(rig.director.top()->world().stepCount() == 65);
    CHECK(ball().position().x == near(6 * 35 * h, 1e-4));
    CHECK(ball().angularVelocity() == 3);
    CHECK(rig.app.camera().center == Vec2{7, 7});
    CHECK(rig.director.renderers.name() == "mine");

    rig.app.restart();
    rig.frames(1);
    CHECK(ball().velocity() == Vec2{});
}

TEST_CASE("an endless loop pauses the window, and a mended file lets it go on") {
    const Files files;
    Rig rig(std::make_shared<SceneScreen>(files.write("toy.lua", "app:addOverlay(function() while true do end end)"),
                                          LoadDef{}, framed()));
    rig.frames(1);
    for (int frame = 0; frame < 200; ++frame) rig.picture();
    CHECK(mentions({rig.problem()}, "toy.lua:1"));
    files.write("toy.lua", "wait(0.1) app:restart()");
    rig.frames(20);
    CHECK(rig.problem().empty());
    CHECK(rig.director.top()->world().stepCount() < 10);
}

TEST_CASE("every Lua example and toy runs, with its fields traced") {
    int count = 0;
    for (const char* folder : {"examples/lua", "demos/toys", "demos/cli"}) {
        for (const auto& file : std::filesystem::directory_iterator(sourceFolder / folder)) {
            if (file.path().extension() != ".lua") continue;
            INFO(file.path());
            World world = loadScene(file.path().string()).world;
            stepTimes(world, 60);
            BitmapCanvas canvas({160, 90});
            drawScriptOverlays(world, canvas);
            for (const auto& renderer : scriptRenderers(world)) renderer->render(world, canvas);
            CHECK(scriptsOf(world)[0]->warnings().empty());
            ++count;
        }
    }
    CHECK(count >= 14);
}

TEST_CASE("the annotations are Lua, and name every global, as luacheck's list does") {
    const std::string annotations = luaAnnotations();
    CHECK(mentions({annotations}, "---@param impulse Point\nfunction BodyMethods:addImpulse(impulse) end"));
    CHECK(mentions({annotations}, "---@field type? \"dynamic\"|\"static\"|\"kinematic\""));
    const std::string check = R"(
        local declared, listed = {math = math}, {}
        assert(load(annotations, "annotations", "t", declared))()
        assert(load(list, "list", "t", listed))()
        for _, name in ipairs(listed.stds.froth.read_globals) do
            assert(_G[name] ~= nil and (declared[name] ~= nil or name == "app"), name)
            listed[name] = true
        end
        -- Other tests register types of their own, whose names begin with a capital.
        for name in pairs(declared) do assert(listed[name] or name == "math" or name:find("^%u"), name) end)";
    const std::string list = "stds, files = {}, {}\n" + contentsOf(sourceFolder / ".luacheckrc");
    CHECK_NOTHROW(luaWorld("local annotations, list = [==[" + annotations + "]==], [==[" + list + "]==]\n" + check));
}
