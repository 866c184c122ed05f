#pragma once

#include "format/reader.hpp"
#include "format/scripts.hpp"
#include "machine/arena.hpp"
#include "machine/meter.hpp"

#include <lauxlib.h>
#include <lua.h>

#include <mutex>

static_assert(LUA_VERSION_NUM == 504, "Froth needs Lua 5.4");

namespace froth::detail::lua {

class Memory;
class Runtime;
struct Call;
struct Library;

/// What a script shares with its copies in snapshots and forks: the one place where their Lua can run, and its files.
struct Machine {
    Machine(ScriptOrigin from, std::size_t bytes);

    /// The copy that is in this world; null if there is none, or it was removed.
    [[nodiscard]] Runtime* runtimeIn(const World& world);
    /// Says it on standard error, unless it has been said.
    void warn(const std::string& message);
    /// Where a file that the script names lies. It throws for one outside its folder.
    [[nodiscard]] std::filesystem::path locate(std::string_view name);

    const ScriptOrigin origin;
    std::recursive_mutex mutex;  ///< guards all that follows
    Arena arena;
    lua_State* main = nullptr;
    Memory* resident = nullptr;  ///< whose bytes are in the arena
    Call* call = nullptr;        ///< the innermost that is running
    Meter meter;
    Loading loading;
    Budget madePixels{limits::maxFilePixels, "pixels in the images that it makes"};
    Reader reader{loading};
    std::shared_ptr<const Library> library;
    std::map<ConstBody, Runtime*> runtimes;  ///< by an empty handle of each one's world, which survives a move
    std::vector<std::string> warnings;
    std::size_t loadingWarnings = 0;           ///< that have been passed on
    std::string drawingStopped;                ///< why; a drawing that passed a limit would do so in every frame
    std::vector<lua_CFunction> pureFunctions;  ///< those of Lua's own that tracing may call

    // For a script that is a whole scene, and so may choose its world.
    std::optional<WorldDef> chosenWorld;
    bool mayChooseWorld = false;
};

/// One copy of a Lua state. It moves into the arena to run, and out when another needs that.
class Memory {
public:
    /// Of what the arena holds now.
    explicit Memory(std::shared_ptr<Machine> machine);
    Memory(const Memory& other);
    Memory& operator=(const Memory& other);
    ~Memory();

    /// The caller holds the machine's lock.
    void moveIn();
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] const std::shared_ptr<Machine>& machine() const { return machine_; }

private:
    using Bytes = std::shared_ptr<const std::vector<std::byte>>;

    [[nodiscard]] Bytes bytes() const;

    std::shared_ptr<Machine> machine_;
    Bytes saved_;  ///< null while it is resident
};

}  // namespace froth::detail::lua
