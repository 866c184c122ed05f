#pragma once

#include <froth/script.hpp>
#include "machine/handlers.hpp"
#include "machine/machine.hpp"
#include "machine/objects.hpp"

#include <deque>

namespace froth::detail::lua {

class Tracer;

/// One of those that a script declares with `parameters{...}`.
struct Knob {
    using Value = std::variant<float, int, bool, Vec2, Color, std::string>;

    std::string name;
    Value value;
    Value usual;
    std::string unit{};
    float min = -forever;
    float max = forever;

    void declare(Parameters& list);
};

/// Why Lua is called, which decides what it may do, and for how long.
enum class Purpose : std::uint8_t { FirstRun, Step, Drawing };

/// One entry into Lua from outside.
struct Call {
    /// The innermost on this thread.
    static Call& current();

    /// Throws in a formula, which has none.
    [[nodiscard]] World& world() const;

    Runtime& runtime;
    Machine& machine;
    World* worldIfAny;
    Purpose purpose;
    std::uint64_t firstSerial = 0;  ///< the world's, when it began
    Tracer* tracer = nullptr;
    Element* element = nullptr;
    Canvas* canvas = nullptr;
    std::size_t ticks = 0;
    int argument = 0;  ///< that is being read, for messages
};

/// All that one copy of a script has. Copying this copies the script.
class Runtime {
public:
    /// A new Lua state with Froth in it, and nothing of the script's yet.
    Runtime(ScriptOrigin origin, std::size_t bytes);

    [[nodiscard]] Machine& machine() const { return *memory.machine(); }

    /// Calls `body` with Lua ready. A Lua error comes out as an `Error` that names the line.
    void run(const World* world, Purpose purpose, const std::function<void(lua_State*)>& body);
    /// Begins a new allowance of time, unless this is within another call.
    void beginRound() const;

    /// For the function at that index.
    Callback anchor(lua_State* lua, int index);
    std::uint32_t keep(Object object);
    void noteMade(std::uint64_t after, std::uint64_t upTo);
    void noteMade(const std::shared_ptr<IForceGenerator>& generator);
    [[nodiscard]] bool made(std::uint64_t serial) const;
    /// Trades what it holds for a fork's own.
    void adopt(World& fork);

    Memory memory;
    std::deque<Object> objects;  ///< by the slot that a userdata holds
    std::vector<std::uint32_t> freeSlots;
    std::uint64_t objectsMade = 0;
    std::vector<std::weak_ptr<IForceGenerator>> madeGenerators;
    Handlers handlers;
    std::vector<Knob> knobs;
    std::map<std::string, float> watched;
    std::shared_ptr<const Json> presets;  ///< a file's values for the knobs
    ScriptStage stage;
    std::vector<Callback> overlays;
    std::vector<Callback> renderers;  ///< as in `stage`
    std::vector<Callback> buttons;    ///< likewise
    Random random;
    bool isFork = false;
    bool removed = false;

private:
    struct SerialRange {
        std::uint64_t after;
        std::uint64_t upTo;
    };

    std::vector<std::pair<std::weak_ptr<const Callback::Anchor>, int>> anchors_;
    std::vector<SerialRange> made_;
    std::size_t anchorsAtNextSweep_ = 16;
    std::size_t generatorsAtNextSweep_ = 16;
};

/// Instructions between two looks at the meter.
inline constexpr int hookInterval = 100;
void setMeterHook(lua_State* lua);

}  // namespace froth::detail::lua
