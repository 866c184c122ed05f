// What a script shows in the window: its parameters, buttons, overlays and renderers.

#include "binding/library.hpp"
#include "text.hpp"

namespace froth::detail::lua {
namespace {

using Drawing = Any<"fun(world: World, canvas: Canvas)">;

Runtime& runtime() { return Call::current().runtime; }

void requireRoom(std::size_t count, std::string_view what) {
    constexpr std::size_t most = 100;
    if (count >= most) fail("a script can have at most ", most, " ", what);
}

void declareKnobs(Parameters& list) {
    for (Knob& knob : runtime().knobs) knob.declare(list);
}

Knob::Value knobValue(const Raw& given, bool whole) {
    switch (lua_type(given.lua, given.index)) {
        case LUA_TNUMBER:
            return whole ? Knob::Value(given.as<int>()) : Knob::Value(given.as<float>());
        case LUA_TBOOLEAN:
            return given.as<bool>();
        case LUA_TSTRING:
            return given.as<std::string>();
        default:
            if (given.is(Tag::Color)) return given.as<Color>();
            if (!vectorAt(given.lua, given.index))
                failExpected(given.lua, given.index, "a number, true or false, text, a vec2 or a color");
            return given.as<Vec2>();
    }
}

/// From a bare value, or from `{value, min = ..., max = ..., unit = ..., whole = ...}`.
Knob readKnob(lua_State* lua, const std::string& name) try {
    Knob knob{name, {}, {}};
    bool whole = false;
    if (lua_istable(lua, -1) && !vectorAt(lua, -1)) {
        static const std::array<std::string, 1> positions{"value"};
        Section value;
        readValue(
            lua, lua_gettop(lua),
            [&](Reader& reader, const Json& json) {
                reader.read(json, [&](Parameters& list) {
                    list.addOther("value", value);
                    list.add("min", knob.min);
                    list.add("max", knob.max, {.endless = true});
                    list.add("unit", knob.unit);
                    list.add("whole", whole);
                });
            },
            positions);
        if (lua_rawgeti(lua, -1, 1) == LUA_TNIL) rawField(lua, -2, "value");
    }
    knob.usual = knob.value = knobValue({lua, lua_gettop(lua)}, whole);
    checkParameters("parameters", [&](Parameters& list) { knob.declare(list); });
    return knob;
} catch (const Error& error) {
    fail("the parameter ", inQuotes(name), ": ", error.what());
}

Result<"table<string, any>"> addKnobs(Any<"table<string, any>"> given) {
    lua_State* lua = given.lua;
    if (!lua_istable(lua, 1)) failExpected(lua, 1, "a table, such as {wind = {2, min = 0, max = 10}}");
    std::set<std::string> names;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1))
        names.insert(get<std::string>(lua, lua_gettop(lua) - 1));
    std::vector<Knob> knobs = runtime().knobs;
    for (const std::string& name : names) {
        requireRoom(knobs.size(), "parameters");
        if (name.empty() || std::ranges::count(knobs, name, &Knob::name) > 0)
            fail("the name ", inQuotes(name), " is empty, or is a parameter's already");
        rawField(lua, 1, name.c_str());
        Knob& knob = knobs.emplace_back(readKnob(lua, name));
        lua_settop(lua, 1);
        if (const Json* preset = runtime().presets ? runtime().presets->find(name) : nullptr) {
            readJson(jsonObject({{name, *preset}}), [&](Reader& reader, const Json& json) {
                reader.read(json, [&](Parameters& list) { knob.declare(list); });
            });
        }
    }
    runtime().knobs = std::move(knobs);
    pushHandle(lua, Tag::Knobs, std::monostate{}, 0);
    return {};
}

void bindKnobs(Library& library) {
    library.globals().changes("parameters", addKnobs, "parameters");
    library.globals().acts(
        "watch",
        [](const std::string& name, float value) {
            if (!runtime().watched.contains(name)) requireRoom(runtime().watched.size(), "watched values");
            runtime().watched[name] = value;
        },
        "name, value");
    Group& knobs = library.methods(Tag::Knobs);
    knobs.field = [](lua_State* lua, std::string_view name) { return pushParameter(lua, declareKnobs, name); };
    knobs.fieldNames = [](lua_State*) { return keysOf(declareKnobs); };
    knobs.changes("__newindex", [](Raw /*self*/, const std::string& name, Raw value) {
        setParameter(value.lua, declareKnobs, name, value.index);
    });
}

}  // namespace

void bindApp(Library& library) {
    bindKnobs(library);
    Group& app = library.methods(Tag::App);
    app.changes(
        "addOverlay",
        [](AppValue, Drawing overlay) {
            requireRoom(runtime().overlays.size(), "overlays");
            runtime().overlays.push_back(overlay.as<Callback>());
        },
        "overlay");
    app.changes(
        "addRenderer",
        [](AppValue, const std::string& name, Drawing renderer) {
            std::vector<std::string>& names = runtime().stage.renderers;
            requireRoom(names.size(), "renderers");
            const auto stock = stockRenderers();
            if (name.empty() || name.find('+') != std::string::npos ||
                std::ranges::count(names, name) + std::ranges::count(stock, name, &IRenderer::name) > 0)
                fail("a renderer cannot be called ", inQuotes(name), ": that is empty, has a +, or is taken");
            runtime().renderers.push_back(renderer.as<Callback>());
            names.push_back(name);
        },
        "name, renderer");
    app.changes(
        "setRenderer",
        [](AppValue, const std::string& name) {
            std::vector<std::shared_ptr<IRenderer>> known = stockRenderers();
            std::ranges::move(scriptRenderers(Call::current().world()), std::back_inserter(known));
            findRenderer(known, name);
            runtime().stage.shownRenderer = name;
        },
        "name");
    app.changes(
        "addButton",
        [](AppValue, const std::string& name, const Callback& action) {
            requireRoom(runtime().buttons.size(), "buttons");
            runtime().buttons.push_back(action);
            runtime().stage.buttons.push_back(name);
        },
        "name, action");
    app.changes(
        "follow",
        [](AppValue, const Body& body, const FollowDef& def) {
            return Call::current().world().addBehavior(FollowCamera(body.id(), def));
        },
        "body, def");
    app.changes(
        "setMouseDrag", [](AppValue, bool drags) { runtime().stage.mouseDrag = drags; }, "drags");
    app.changes(
        "setTimeScale",
        [](AppValue, float scale) {
            require("the time scale", scale, {0.01f, 10});
            runtime().stage.timeScale = scale;
        },
        "scale");
    app.changes("restart", [](AppValue) {
        if (Call::current().purpose == Purpose::FirstRun) fail("a toy cannot restart before it has begun");
        runtime().stage.restart = true;
    });
}

}  // namespace froth::detail::lua
