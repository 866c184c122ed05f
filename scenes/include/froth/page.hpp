#pragma once

#include <froth/world.hpp>

#include <string>

namespace froth {

/// How a toy becomes a web page.
struct PageDef {
    std::string player{};         ///< the path of `player.html`, which `./dev web` builds
    std::string title = "Froth";  ///< UTF-8
    std::string renderer{};       ///< that it begins with, such as "sprite+debug"; by default the toy's own choice
};

/// Writes one HTML file that holds the player, the scene and all its files, and so opens with no server. It refuses
/// what `saveScene` refuses.
void savePage(const World& world, const std::string& path, const PageDef& def);

/// The same for one of the gallery's demos, which the player has built in.
void saveDemoPage(const std::string& demo, const WorldDef& settings, const std::string& path, const PageDef& def);

/// One line of JSON with the time, the hash, and the state of each body and set: what `froth sim` prints, and what a
/// page's `froth.state()` gives.
std::string stateAsJson(const World& world);

}  // namespace froth
