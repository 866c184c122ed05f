#pragma once

#include <froth/froth.hpp>

#include <string>
#include <vector>

namespace demos {

/// One scene of the gallery. Each is also a name for the command line, and is run by the tests.
struct Demo {
    std::string name{};
    std::string caption{};  ///< what to try
    std::function<void(froth::World&)> build{};
    froth::Camera camera{};
    froth::Color background = froth::defaultBackground;
    void (*overlay)(const froth::World&, froth::Canvas&) = [](const froth::World&, froth::Canvas&) {};
    /// What a window opens in place of that world, for a demo that is made of screens.
    std::shared_ptr<froth::Screen> (*firstScreen)(const froth::WorldDef&) = nullptr;
    bool mouseDrag = true;      ///< off in a game that has its own use for the mouse
    std::string_view script{};  ///< its text, for a toy in Lua
};

/// Call it once in a demo's file, to initialize a constant.
bool add(Demo demo);

/// The same for a toy in Lua, whose first line is a comment with its caption. It sets its own camera.
bool addToy(const std::string& name, std::string_view script);

/// In order of name.
const std::vector<Demo>& all();

/// Throws a `froth::Error` that lists the names if there is none.
const Demo& find(const std::string& name);

std::shared_ptr<froth::Screen> screenOf(const Demo& demo, const froth::WorldDef& def);

/// Shows it with its caption. An empty renderer is the demo's own choice.
int run(const Demo& demo, const froth::WorldDef& def, const std::string& renderer);

}  // namespace demos
