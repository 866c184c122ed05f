#include "sfml_keys.hpp"

#include <map>

namespace froth::detail {

std::optional<Key> toKey(sf::Keyboard::Key key) {
    using K = sf::Keyboard;
    const auto counted = [key](K::Key first, Key ours) {
        return static_cast<Key>(static_cast<int>(ours) + key - first);
    };
    if (key >= K::A && key <= K::Z) return counted(K::A, Key::A);
    if (key >= K::Num0 && key <= K::Num9) return counted(K::Num0, Key::Num0);
    if (key >= K::Numpad0 && key <= K::Numpad9) return counted(K::Numpad0, Key::Num0);
    if (key >= K::F1 && key <= K::F12) return counted(K::F1, Key::F1);
    static const std::map<K::Key, Key> others{{K::Left, Key::Left},
                                              {K::Right, Key::Right},
                                              {K::Up, Key::Up},
                                              {K::Down, Key::Down},
                                              {K::Space, Key::Space},
                                              {K::Enter, Key::Enter},
                                              {K::Escape, Key::Escape},
                                              {K::Tab, Key::Tab},
                                              {K::Backspace, Key::Backspace},
                                              {K::Delete, Key::Delete},
                                              {K::Home, Key::Home},
                                              {K::End, Key::End},
                                              {K::PageUp, Key::PageUp},
                                              {K::PageDown, Key::PageDown},
                                              {K::Comma, Key::Comma},
                                              {K::Period, Key::Period},
                                              {K::Hyphen, Key::Minus},
                                              {K::Equal, Key::Equal},
                                              {K::LBracket, Key::LeftBracket},
                                              {K::RBracket, Key::RightBracket},
                                              {K::LShift, Key::Shift},
                                              {K::RShift, Key::Shift},
                                              {K::LControl, Key::Control},
                                              {K::RControl, Key::Control},
                                              {K::LAlt, Key::Alt},
                                              {K::RAlt, Key::Alt}};
    const auto found = others.find(key);
    return found == others.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Key> toKey(sf::Mouse::Button button) {
    if (button == sf::Mouse::Left) return Key::MouseLeft;
    if (button == sf::Mouse::Right) return Key::MouseRight;
    if (button == sf::Mouse::Middle) return Key::MouseMiddle;
    return std::nullopt;
}

}  // namespace froth::detail
