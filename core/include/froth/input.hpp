#pragma once

#include <froth/vec2.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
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

/// A button of a gamepad. The first four are named by their place in its right-hand cluster.
enum class GamepadButton : std::uint8_t {
    South,        ///< A on an Xbox pad
    East,         ///< B
    West,         ///< X
    North,        ///< Y
    LeftBumper,   ///< on the left shoulder
    RightBumper,  ///< on the right one
    Select,       ///< or Back
    Start,        ///< or Menu
    Left,         ///< on the cross
    Right,        ///< on the cross
    Up,           ///< on the cross
    Down,         ///< on the cross
};

/// One gamepad, as plain data.
class Gamepad {
public:
    bool connected = false;  ///< if not, all else is zero
    Vec2 leftStick{};        ///< from -1 to 1 on each axis, with y up
    Vec2 rightStick{};       ///< likewise
    float leftTrigger = 0;   ///< from 0 to 1
    float rightTrigger = 0;  ///< likewise

    /// Whether the button is held.
    [[nodiscard]] bool down(GamepadButton button) const { return (down_ & bitOf(button)) != 0; }
    /// Whether it went down since the last step.
    [[nodiscard]] bool pressed(GamepadButton button) const { return (pressed_ & bitOf(button)) != 0; }
    /// Whether it came up since the last step.
    [[nodiscard]] bool released(GamepadButton button) const { return (released_ & bitOf(button)) != 0; }
    /// Puts a button down, or lets it up.
    void set(GamepadButton button, bool isDown);

    friend bool operator==(const Gamepad&, const Gamepad&) = default;

private:
    friend class Input;
    static unsigned bitOf(GamepadButton button) { return 1U << (static_cast<unsigned>(button) & 31); }

    unsigned down_ = 0;
    unsigned pressed_ = 0;
    unsigned released_ = 0;
};

/// A finger on the screen.
struct TouchPoint {
    int id = 0;       ///< the same for as long as it is down
    Vec2 position{};  ///< m, in the world
    Vec2 pixel{};     ///< from the top left of the window

    friend bool operator==(const TouchPoint&, const TouchPoint&) = default;
};

#ifdef __EMSCRIPTEN__
namespace detail {
/// By `Key`, whether the toy has asked about it. A page takes only those from the browser, and gives a phone buttons
/// for them.
inline std::array<bool, 256> keysAsked{};
}  // namespace detail
#endif

/// The keyboard, mouse, gamepads and touches as plain data. The window fills in `world.input()`; a test or a replay can
/// do the same.
///
///     if (world.input().pressed(Key::Space)) ball.addImpulse({0, 5});
class Input {
public:
    /// How many there can be.
    static constexpr std::size_t maxGamepads = 4;
    /// Likewise.
    static constexpr std::size_t maxTouches = 10;

    /// Whether the key is held.
    [[nodiscard]] bool down(Key key) const { return stateOf(key).down; }
    /// Whether it went down since the last step, even if it is up again.
    [[nodiscard]] bool pressed(Key key) const { return stateOf(key).pressed; }
    /// Whether it came up since the last step.
    [[nodiscard]] bool released(Key key) const { return stateOf(key).released; }
    /// Where the mouse points, in the world.
    [[nodiscard]] Vec2 pointer() const { return pointer_; }
    /// The same in pixels, from the top left of the window.
    [[nodiscard]] Vec2 pointerPixel() const { return pointerPixel_; }
    /// The notches by which the mouse's wheel has turned since the last step. Away from the user is positive.
    [[nodiscard]] float wheel() const { return wheel_; }
    /// One of them, connected or not.
    [[nodiscard]] const Gamepad& gamepad(std::size_t index = 0) const;
    [[nodiscard]] Gamepad& gamepad(std::size_t index = 0);
    /// The fingers that are down, oldest first.
    [[nodiscard]] std::span<const TouchPoint> touches() const { return std::span(touches_).first(touchCount_); }

    /// Puts a key down, unless it is already.
    void press(Key key);
    /// Lets a key up, if it is down.
    void release(Key key);
    /// Lets all keys up, as when a window loses the focus.
    void releaseAll();
    /// In m, in the world.
    void setPointer(Vec2 point);

    /// In pixels.
    void setPointerPixel(Vec2 pixel);
    /// Adds to `wheel`.
    void turnWheel(float notches);
    /// Puts a finger down, or moves the one of that id. Those past `maxTouches` are left out.
    void touch(const TouchPoint& finger);
    /// Takes the finger of that id off, if it is down.
    void lift(int id);
    /// Forgets `pressed`, `released` and `wheel`. The world does this at the end of each step.
    void clearChanges();

    friend bool operator==(const Input&, const Input&) = default;

private:
    struct KeyState {
        bool down = false;
        bool pressed = false;
        bool released = false;

        friend bool operator==(const KeyState&, const KeyState&) = default;
    };

    [[nodiscard]] const KeyState& stateOf(Key key) const {
#ifdef __EMSCRIPTEN__
        detail::keysAsked[static_cast<std::size_t>(key)] = true;
#endif
        return keys_[static_cast<std::size_t>(key)];
    }

    std::array<KeyState, 256> keys_{};
    std::array<Gamepad, maxGamepads> gamepads_{};
    std::array<TouchPoint, maxTouches> touches_{};
    std::size_t touchCount_ = 0;
    Vec2 pointer_{};
    Vec2 pointerPixel_{};
    float wheel_ = 0;
    bool changed_ = false;
};

}  // namespace froth
