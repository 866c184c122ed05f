#pragma once

#include "cli/commands.hpp"

namespace cli {

/// No demo's name has a dot or a slash.
bool namesFile(const std::string& scene);

/// The world of a demo or a file, and how to show it. A file's warnings go to standard error.
struct Subject {
    explicit Subject(const Options& options);

    /// The world's own, if it has one now.
    [[nodiscard]] froth::Camera camera() const { return world.camera().value_or(demo.camera); }

    demos::Demo demo;  ///< for a file, a blank one that is framed on it
    froth::World world;
};

}  // namespace cli
