#include <froth/detail/checks.hpp>
#include <froth/input.hpp>

#include <algorithm>
#include <utility>

namespace froth {

std::string nameOf(Key key) {
    detail::requireNamed("the key", key, Key::MouseMiddle);
    const auto past = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key <= Key::Z) return {static_cast<char>('A' + past(Key::A))};
    if (key <= Key::Num9) return std::to_string(past(Key::Num0));
    if (key <= Key::F12) return detail::join("F", past(Key::F1) + 1);
    static constexpr std::array others{"Left",
                                       "Right",
                                       "Up",
                                       "Down",
                                       "Space",
                                       "Enter",
                                       "Esc",
                                       "Tab",
                                       "Backspace",
                                       "Delete",
                                       "Home",
                                       "End",
                                       "Page Up",
                                       "Page Down",
                                       ",",
                                       ".",
                                       "-",
                                       "=",
                                       "[",
                                       "]",
                                       "Shift",
                                       "Ctrl",
                                       "Alt",
                                       "Left button",
                                       "Right button",
                                       "Middle button"};
    static_assert(others.size() == static_cast<int>(Key::MouseMiddle) - static_cast<int>(Key::Left) + 1);
    return others[static_cast<std::size_t>(past(Key::Left))];
}

void Input::press(Key key) {
    KeyState& state = keys_[static_cast<std::size_t>(key)];
    state.pressed = state.pressed || !state.down;
    state.down = true;
    changed_ = true;
}

void Input::release(Key key) {
    KeyState& state = keys_[static_cast<std::size_t>(key)];
    state.released = state.released || state.down;
    state.down = false;
    changed_ = true;
}

void Input::releaseAll() {
    for (std::size_t key = 0; key < keys_.size(); ++key) release(static_cast<Key>(key));
    touchCount_ = 0;
}

void Input::setPointer(Vec2 point) {
    detail::require("the pointer", point);
    pointer_ = point;
}

void Input::setPointerPixel(Vec2 pixel) {
    detail::require("the pointer", pixel);
    pointerPixel_ = pixel;
}

void Input::turnWheel(float notches) {
    detail::require("the wheel's turn", notches, {-1e6f, 1e6f});
    wheel_ += notches;
}

void Gamepad::set(GamepadButton button, bool isDown) {
    detail::requireNamed("the button", button, GamepadButton::Down);
    if (isDown == down(button)) return;
    down_ ^= bitOf(button);
    (isDown ? pressed_ : released_) |= bitOf(button);
}

const Gamepad& Input::gamepad(std::size_t index) const {
    if (index >= maxGamepads) detail::fail("the gamepad's index is ", index, ", but must be below ", maxGamepads);
    return gamepads_[index];
}

Gamepad& Input::gamepad(std::size_t index) { return const_cast<Gamepad&>(std::as_const(*this).gamepad(index)); }

void Input::touch(const TouchPoint& finger) {
    detail::require("TouchPoint.position", finger.position);
    detail::require("TouchPoint.pixel", finger.pixel);
    const auto index =
        static_cast<std::size_t>(std::ranges::find(touches(), finger.id, &TouchPoint::id) - touches().begin());
    if (index == maxTouches) return;
    touches_[index] = finger;
    touchCount_ = std::max(touchCount_, index + 1);
}

void Input::lift(int id) {
    const std::span down = std::span(touches_).first(touchCount_);
    const auto end = std::remove_if(down.begin(), down.end(), [id](const TouchPoint& touch) { return touch.id == id; });
    touchCount_ = static_cast<std::size_t>(end - down.begin());
}

void Input::clearChanges() {
    wheel_ = 0;
    for (Gamepad& pad : gamepads_) pad.pressed_ = pad.released_ = 0;
    if (!changed_) return;
    for (KeyState& state : keys_) state = {.down = state.down};
    changed_ = false;
}

}  // namespace froth
