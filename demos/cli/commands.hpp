#pragma once

#include "demo.hpp"

#include <filesystem>
#include <optional>
#include <string>

/// The commands of the program `froth`. Each returns the exit status, or throws a `froth::Error` for bad input.
namespace cli {

struct Options {
    froth::WorldDef world{.engine = froth::Engine::Wide};  ///< for a demo
    froth::LoadDef load{};
    std::string scene{};
    std::string renderer{};  ///< by default the one that a script asks for, or else sprite
    std::string output{};
    froth::PixelSize size{1280, 720};
    double seconds = 2;
    std::optional<double> csvEvery{};
    std::optional<std::string> title{};
    std::string player{};
    std::filesystem::path program{};  ///< where this one lies
    bool skipCode = false;
    bool embed = false;
    bool lua = false;
};

/// `seconds` as a whole number of steps. An error names the flag that gave it.
std::uint64_t stepsIn(double seconds, const froth::World& world, const std::string& flag);
void stepTo(froth::World& world, std::uint64_t steps);
/// In lowercase, with its dot.
std::string extensionOf(const std::string& path);

/// Among the stock ones and those of the world's scripts. An empty name gives the default.
std::shared_ptr<froth::IRenderer> rendererFor(const froth::World& world, std::string name);
froth::World build(const demos::Demo& demo, const froth::WorldDef& def);

int gallery(const Options& options);
int list();
int run(const Options& options);
int render(const Options& options);
int sim(const Options& options);
int exportPage(const Options& options);
int edit(const Options& options);
int convert(const Options& options);
int schema(const Options& options);
int newToy(const Options& options);

}  // namespace cli
