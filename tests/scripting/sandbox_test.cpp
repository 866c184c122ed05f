#include "scripting/scripts.hpp"

TEST_CASE("a script reaches no file, process or bytecode") {
    CHECK_NOTHROW(luaWorld(R"(
        assert(not (io or os or debug or package or dofile or loadfile or collectgarbage or string.dump))
        assert(select(2, load("\27Lua", "x", "b")):find("binary chunk") and load("return 1")() == 1)
        assert(getmetatable(world) == false and getmetatable(vec2()) == false))"));
    CHECK_ERROR(luaWorld("io.open('x')"), "toy.lua:1", "stranger");
    CHECK_ERROR(luaWorld("setmetatable({}, {__gc = print})"), "__gc");
    CHECK_ERROR(luaWorld("string.format('%p', {})"), "address");
    const Files files;
    CHECK_ERROR(files.load("toy.lua", "\x1bLuaT"), "bytecode");
}

TEST_CASE("a script takes pictures, sounds and modules only from under its folder") {
    const Files files;
    std::filesystem::create_directories(files.path / "toy/parts");
    files.write("toy/parts/maker.lua", "return {size = 3}");
    files.write("secret.lua", "return 1");
    files.write("secret.wav", "");
    Image::softDot().savePng(files.file("secret.png"));
    Image::softDot().savePng(files.file("toy/dot.png"));
    std::filesystem::create_directory_symlink(files.path, files.path / "toy/link");

    World world = newWorld();
    const auto run = [&](const std::string& text) { runLua(world, text, files.file("toy")); };
    run("assert(require('parts.maker').size == 3 and require('parts.maker') == require('parts.maker')); "
        "world:addBody{look = {image = 'parts/../dot.png'}}");
    CHECK(world.bodies()[0].look().image.size() == Image::softDot().size());
    for (const std::string& folder :
         {std::string("../"), std::string("link/"), std::string("parts/../../"), files.path.string() + "/"}) {
        for (const std::string use :
             {"require('@secret')", "Image.load('@secret.png')", "Font.load('@secret.png')",
              "world:addBody{look = {image = '@secret.png'}}", "playSound(world, '@secret.wav')",
              "play(world, {startSound = '@secret.wav'})", "play(world, {kinds = {{loopSound = '@secret'}}})",
              "world:addBehavior{sound = {sound = '@secret.wav'}}"}) {
            INFO(use << " in " << folder);
            CHECK_ERROR(run(replaced(use, "@", folder)), "outside the script's folder");
        }
    }
    CHECK_ERROR(run("require('missing')"), "no file 'missing.lua'");
    CHECK_ERROR(luaWorld("require('parts.maker')"), "no folder");
}

TEST_CASE("what would never end is stopped, with its line") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"while true do end", "instructions"},
        {"while true do pcall(function() while true do end end) end", "instructions"},
        {"xpcall(function() while true do end end, function() while true do end end) while true do end",
         "instructions"},
        {"coroutine.wrap(function() local _ <close> = setmetatable({}, {__close = function() while true do end end}) "
         "while true do end end)()",
         "instructions"},
        {"table.move({}, 1, 1 << 60, 2)", "instructions"},
        {"table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 1)", "instructions"},
        {"local function f() return 1 + f() end f()", "calls within calls"},
        {"local function f() coroutine.wrap(f)() end f()", "stack overflow"},
        {"local text = 'x' while true do text = text .. text end", "64 MB"},
        {"local list = {} while true do list = {list, 1, 2, 3} end", "64 MB"},
        {"string.rep('a', 30):find(string.rep('a*', 30) .. 'b')", "too long"},
        {"string.rep('a', 1e5):match('.-.-b')", "too long"},
        {"while true do world:onHit(print) end", "functions"},
    };
    for (const auto& [text, cause] : cases) {
        INFO(text);
        World world = luaWorld("world:addBehavior(function()\n" + text + "\nend)");
        CHECK_ERROR(world.step(), "toy.lua:2", cause);
    }
}

TEST_CASE("a stop costs a step one wait, however many elements the generator is on, and the next step runs") {
    World world = luaWorld(R"(
        for i = 1, 3000 do world:addBody{position = {2 * i, 0}} end
        world:addGlobalForceGenerator(function(e) while world:stepCount() == 0 do end e:addForce{1, 0} end))");
    CHECK_ERROR(world.step(), "toy.lua:3", "stopped");
    world.step();
    CHECK(world.bodies().back().velocity().x > 0);
}

TEST_CASE("the functions of Lua's that Froth replaces do what Lua's do") {
    CHECK_NOTHROW(luaWorld(R"lua(
        local list = {1, 2, 3}
        table.insert(list, 4); table.insert(list, 1, 0)
        assert(table.remove(list, 2) == 1 and table.remove(list) == 4 and table.concat(list, ",") == "0,2,3")
        assert(table.remove({}) == nil and not pcall(table.insert, list, 9, 1))
        assert(table.concat(table.move({1, 2, 3}, 1, 3, 2)) == "1123" and table.concat(table.move({1, 2, 3}, 2, 3, 1)) == "233")
        assert(select(2, xpcall(error, function(e) return e + 1 end, 1)) == 2 and select(3, xpcall(math.modf, print, 1.5)) == 0.5)
        assert(coroutine.wrap(function(a) return a + 1, 3 end)(1) == 2)
        assert(math.type(math.floor(2.5)) == "integer" and math.ceil(-2.5) == -2 and math.max(1, 3, 2.5) == 3 and math.abs(-2) == 2)
        assert(math.log(8, 2) == 3 and math.log(1000, 10) == 3 and math.min(2, 1.5) == 1.5 and string.rep("", 1 << 60) == "")
        local level = string.rep("12 345 tile\n", 5000)
        local lines = 0
        for _, _, word in level:gmatch("(%d+)%s+(%d+)%s+([^\n]+)") do lines = lines + (word == "tile" and 1 or 0) end
        assert(lines == 5000 and ("a.b"):find(".", 1, true) == 2 and ("%d%%"):format(5) == "5%" and ("ab"):gsub("%w", "%0%0") == "aabb")
        for _ = 1, 100 do
            local roll, share = math.random(3, 4), math.random()
            assert((roll == 3 or roll == 4) and share >= 0 and share < 1)
        end)lua"));
}
