#pragma once

#include <froth/input.hpp>

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

#include <optional>

namespace froth::detail {

std::optional<Key> toKey(sf::Keyboard::Key key);
std::optional<Key> toKey(sf::Mouse::Button button);

}  // namespace froth::detail
