#pragma once

#include "demo.hpp"

#include <optional>
#include <string>

/// The commands of the program `froth`. Each returns the exit status, or throws a `froth::Error` for bad input.
namespace cli {

struct Options {
    froth::WorldDef world{.engine = froth::Engine::Wide};  ///< for a demo
    froth::LoadDef load{};
    std::string scene{};
    std::string renderer = "sprite";
    std::string output{};
    froth::PixelSize size{1280, 720};
    double seconds = 2;
    std::optional<double> csvEvery{};
    bool skipCode = false;
};

/// `seconds` as a whole number of steps. An error names the flag that gave it.
std::uint64_t stepsIn(double seconds, const froth::World& world, const std::string& flag);
void stepTo(froth::World& world, std::uint64_t steps);

froth::World build(const demos::Demo& demo, const froth::WorldDef& def);
froth::AppDef appDefOf(const demos::Demo& demo);
std::shared_ptr<froth::Screen> screenOf(const demos::Demo& demo, const froth::WorldDef& def);

int gallery(const Options& options);
int list();
int run(const Options& options);
int render(const Options& options);
int sim(const Options& options);
int convert(const Options& options);
int schema();

}  // namespace cli
