#pragma once

#include "demo.hpp"

#include <optional>
#include <string>

/// The commands of the program `froth`. Each returns the exit status, or throws a `froth::Error` for bad input.
namespace cli {

struct Options {
    froth::WorldDef world{};
    std::string scene{};
    std::string renderer = "sprite";
    std::string output{};
    froth::PixelSize size{1280, 720};
    double seconds = 2;
    std::optional<double> csvEvery{};
};

froth::World build(const demos::Demo& demo, const froth::WorldDef& def);
froth::AppDef appDefOf(const demos::Demo& demo);

int gallery(const Options& options);
int list();
int run(const Options& options);
int render(const Options& options);
int sim(const Options& options);

}  // namespace cli
