// Keys, the pointer, gamepads, and the world's random numbers.

#include "binding/library.hpp"

namespace froth::detail::lua {

void bindInput(Library& library) {
    Group& input = library.methods(Tag::Input);
    input.reads("down", &Input::down, "key");
    input.reads("pressed", &Input::pressed, "key");
    input.reads("released", &Input::released, "key");
    input.reads("pointer", &Input::pointer);
    input.reads("pointerPixel", &Input::pointerPixel);
    input.reads("wheel", &Input::wheel);
    input.reads("touches", &Input::touches);
    input.reads(
        "gamepad",
        [](RawAs<Input> self, std::optional<Index> index) {
            static_cast<void>(self.as<Input>());
            const Index which = index.value_or(Index{});
            if (which.fromZero >= Input::maxGamepads)
                fail("the gamepad is ", which.fromZero + 1, ", but must be from 1 to ", Input::maxGamepads);
            pushHandle(self.lua, Tag::Gamepad, which, which.fromZero);
            return Pushed<Gamepad>{};
        },
        "index");

    Group& gamepad = library.methods(Tag::Gamepad);
    gamepad.reads("down", &Gamepad::down, "button");
    gamepad.reads("pressed", &Gamepad::pressed, "button");
    gamepad.reads("released", &Gamepad::released, "button");
    static constexpr auto fieldsOf = [](lua_State* lua) -> Declaration {
        return [&pad = get<Gamepad>(lua, 1)](Parameters& list) {
            list.add("connected", pad.connected);
            list.add("leftStick", pad.leftStick);
            list.add("rightStick", pad.rightStick);
            list.add("leftTrigger", pad.leftTrigger);
            list.add("rightTrigger", pad.rightTrigger);
        };
    };
    gamepad.field = [](lua_State* lua, std::string_view name) { return pushParameter(lua, fieldsOf(lua), name); };
    gamepad.fieldNames = [](lua_State* lua) { return keysOf(fieldsOf(lua)); };
    gamepad.fieldAnnotations =
        "---@field connected boolean\n---@field leftStick Vec2\n---@field rightStick Vec2\n"
        "---@field leftTrigger number\n---@field rightTrigger number\n";

    using Number = std::optional<float>;
    Group& random = library.methods(Tag::Random);
    random.changes("bits", &Random::bits);
    random.changes(
        "uniform",
        [](Random& self, Number low, Number high) { return self.uniform(low.value_or(0), high.value_or(1)); },
        "low, high");
    random.changes(
        "normal", [](Random& self, Number deviation) { return self.normal(deviation.value_or(1)); }, "deviation");
    random.changes(
        "inDisc", [](Random& self, Number radius) { return self.inDisc(radius.value_or(1)); }, "radius");
}

}  // namespace froth::detail::lua
