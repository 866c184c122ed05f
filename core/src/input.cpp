#include <froth/detail/checks.hpp>
#include <froth/input.hpp>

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
}

void Input::setPointer(Vec2 point) {
    detail::require("the pointer", point);
    pointer_ = point;
}

void Input::clearChanges() {
    if (!changed_) return;
    for (KeyState& state : keys_) state = {.down = state.down};
    changed_ = false;
}

}  // namespace froth
