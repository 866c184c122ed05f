// The seam between files and Lua. The library froth::scripting, which builds on this one, fills it in.
#pragma once

#include <froth/scene_types.hpp>
#include "format/records.hpp"
#include "loading.hpp"

namespace froth::detail {

/// Where a script came from.
struct ScriptOrigin {
    std::string name{};
    std::string source{};
    std::filesystem::path file{};    ///< empty if only its text was given
    std::filesystem::path folder{};  ///< that it may read under; empty for none
};

/// What saving needs of a script.
struct ISavedScript {
    virtual ~ISavedScript() = default;

    [[nodiscard]] virtual const ScriptOrigin& origin() const = 0;
    /// The other files that it has read, or names in quotes.
    [[nodiscard]] virtual std::vector<std::filesystem::path> assets() const = 0;
    /// An object of those that differ from what its text says.
    [[nodiscard]] virtual Json changedParameters() const = 0;
    /// Whether it made the body, joint, set, behavior or handler of that serial.
    [[nodiscard]] virtual bool made(std::uint64_t serial) const = 0;
    [[nodiscard]] virtual std::vector<std::shared_ptr<IForceGenerator>> madeGenerators() const = 0;

    /// Forks from just before it first ran, and from just after. There are none once the world has stepped.
    struct FirstRun {
        World before;
        World after;
    };
    [[nodiscard]] virtual const FirstRun* firstRun() const = 0;
};

struct ScriptSupport {
    /// Runs a script in a world. `parameters` may be null.
    void (*run)(World& world, ScriptOrigin origin, const Json* parameters, Loading& loading);
    /// Runs one in a world of its own.
    World (*import)(const ScriptOrigin& origin, Loading& loading);
    GeneratorType (*formula)();
};

void setScriptSupport(const ScriptSupport& support);
bool hasScriptSupport();
/// Throws if the program has none.
const ScriptSupport& scriptSupport();

ScriptOrigin scriptInFile(const std::filesystem::path& path, std::string text);
/// The same, read from there.
ScriptOrigin scriptInFile(const std::filesystem::path& path);

}  // namespace froth::detail
