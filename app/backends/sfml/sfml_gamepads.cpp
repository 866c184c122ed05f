#include "sfml_gamepads.hpp"

#include <SFML/Window/Joystick.hpp>

namespace froth::detail {

Gamepad readGamepad(unsigned index) {
    using Joystick = sf::Joystick;
    Gamepad pad;
    pad.connected = Joystick::isConnected(index);
    if (!pad.connected) return pad;
    const auto axis = [index](Joystick::Axis which) { return Joystick::getAxisPosition(index, which) / 100; };
    const auto trigger = [&](Joystick::Axis which) {
        return Joystick::hasAxis(index, which) ? (axis(which) + 1) / 2 : 0;
    };
    pad.leftStick = {axis(Joystick::X), -axis(Joystick::Y)};
    pad.rightStick = {axis(Joystick::U), -axis(Joystick::V)};
    pad.leftTrigger = trigger(Joystick::Z);
    pad.rightTrigger = trigger(Joystick::R);
    for (unsigned button = 0; button <= static_cast<unsigned>(GamepadButton::Start); ++button)
        pad.set(static_cast<GamepadButton>(button), Joystick::isButtonPressed(index, button));
    pad.set(GamepadButton::Left, axis(Joystick::PovX) < -0.5f);
    pad.set(GamepadButton::Right, axis(Joystick::PovX) > 0.5f);
    pad.set(GamepadButton::Up, axis(Joystick::PovY) < -0.5f);
    pad.set(GamepadButton::Down, axis(Joystick::PovY) > 0.5f);
    return pad;
}

}  // namespace froth::detail
