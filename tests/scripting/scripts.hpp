#pragma once

#include "scenes/files.hpp"

/// With `close(a, b, margin)`, for numbers and vectors. It stands on the script's first line.
inline std::shared_ptr<LuaScript> runLua(World& world, const std::string& text, const std::string& folder = {}) {
    return addScriptSource(
        world,
        {"local function close(a, b, margin) local d = a - b; d = type(d) == 'number' and math.abs(d) or length(d); "
         "if not (d <= (margin or 1e-4)) then error(tostring(a) .. ' is not ' .. tostring(b), 2) end end " +
             text,
         "toy.lua", folder});
}

inline World luaWorld(const std::string& text) {
    World world = newWorld();
    runLua(world, text);
    return world;
}

inline World wideWorld(const std::string& text, int threads = 1) {
    World world({.engine = Engine::Wide, .threads = threads});
    runLua(world, text);
    return world;
}

inline Body named(World& world, const std::string& name) {
    REQUIRE(world.find(name));
    return *world.find(name);
}
