#pragma once

#include <froth/vec2.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace froth {

/// A key or a mouse button.
enum class Key : std::uint8_t {
    // clang-format off
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Left, Right, Up, Down, Space, Enter, Escape, Tab, Backspace, Delete, Home, End, PageUp, PageDown,
    Comma, Period, Minus, Equal, LeftBracket, RightBracket, Shift, Control, Alt,
    MouseLeft, MouseRight, MouseMiddle,
    // clang-format on
};

/// The key as it is printed on a keyboard: "Q", "Space".
std::string nameOf(Key key);

/// The keyboard and mouse as plain data. The window fills in `world.input()`; a test or a replay can do the same.
///
///     if (world.input().pressed(Key::Space)) ball.addImpulse({0, 5});
class Input {
public:
    /// Whether the key is held.
    [[nodiscard]] bool down(Key key) const { return stateOf(key).down; }
    /// Whether it went down since the last step, even if it is up again.
    [[nodiscard]] bool pressed(Key key) const { return stateOf(key).pressed; }
    /// Whether it came up since the last step.
    [[nodiscard]] bool released(Key key) const { return stateOf(key).released; }
    /// Where the mouse points, in the world.
    [[nodiscard]] Vec2 pointer() const { return pointer_; }

    /// Puts a key down, unless it is already.
    void press(Key key);
    /// Lets a key up, if it is down.
    void release(Key key);
    /// Lets all keys up, as when a window loses the focus.
    void releaseAll();
    /// In m, in the world.
    void setPointer(Vec2 point);

    /// Forgets `pressed` and `released`. The world does this at the end of each step.
    void clearChanges();

private:
    struct KeyState {
        bool down = false;
        bool pressed = false;
        bool released = false;
    };

    [[nodiscard]] const KeyState& stateOf(Key key) const { return keys_[static_cast<std::size_t>(key)]; }

    std::array<KeyState, 256> keys_{};
    Vec2 pointer_{};
    bool changed_ = false;
};

}  // namespace froth
