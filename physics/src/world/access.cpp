#include "world/access.hpp"

#include <froth/limits.hpp>

#include <mutex>

namespace froth::detail {
namespace {

struct Cells {
    std::mutex mutex;
    std::deque<WorldCell> all;
    std::vector<WorldCell*> free;
    std::uint64_t lastGeneration = 0;
};

Cells& cells() {
    static auto* const instance = new Cells;  // never destroyed: static handles may outlive anything
    return *instance;
}

thread_local const WorldState* steppingWorld = nullptr;
thread_local int nestedSteps = 0;

bool isInOwnFork(const WorldState& state) {
    return steppingWorld != nullptr && std::ranges::binary_search(steppingWorld->ancestors, state.link.generation);
}

bool isChildOf(const WorldState& fork, const WorldState* parent) {
    return parent != nullptr && !fork.ancestors.empty() && fork.ancestors.back() == parent->link.generation;
}

}  // namespace

WorldLink openLink(WorldState& state) {
    Cells& pool = cells();
    const std::scoped_lock lock(pool.mutex);
    if (pool.free.empty()) pool.free.push_back(&pool.all.emplace_back());
    WorldCell* cell = pool.free.back();
    pool.free.pop_back();
    cell->state = &state;
    cell->generation = ++pool.lastGeneration;
    return {cell, pool.lastGeneration};
}

void closeLink(const WorldLink& link) {
    Cells& pool = cells();
    const std::scoped_lock lock(pool.mutex);
    link.cell->generation = 0;
    pool.free.push_back(link.cell);
}

void failStale(std::string_view kind, std::uint64_t serial, bool worldExists) {
    if (serial == 0) fail("this handle names no ", kind, ": get one from a World");
    fail(kind, " #", serial, " is gone: ", worldExists ? "it was removed" : "its world was destroyed",
         "; check valid() first");
}

StepScope::StepScope(WorldState& state) : state_(state), outer_(steppingWorld) {
    if (nestedSteps == limits::maxNesting) {
        fail("steps are nested ", nestedSteps,
             " deep: a behavior that steps a fork runs in that fork too, so it must skip that there");
    }
    ++nestedSteps;
    steppingWorld = &state;
    state.stepping = true;
}

StepScope::~StepScope() {
    state_.stepping = false;
    steppingWorld = outer_;
    --nestedSteps;
}

Changes changesAllowedIn(const WorldLink& link) {
    const WorldState* state = worldAt(link);
    if (state == nullptr || state->caller() == Caller::Field || isInOwnFork(*state)) return Changes::None;
    return state->caller() == Caller::User ? Changes::Any : Changes::Looks;
}

bool isForkOf(const World& fork, const Handle<BodyId>& handle) {
    return isChildOf(Access::state(fork), Access::world(handle));
}

bool isForkOf(const World& fork, const Handle<ParticlesId>& handle) {
    return isChildOf(Access::state(fork), Access::world(handle));
}

void requireChangeable(const WorldState& state, std::string_view call, Caller latest) {
    if (state.caller() > latest) {
        fail(call, " cannot be called from ", state.caller() == Caller::Field ? "a field" : "a force generator",
             ": use a behavior");
    }
    if (isInOwnFork(state)) {
        fail(call,
             " would change a world from inside its own fork: keep an id, and look it up in the world that is passed "
             "in");
    }
}

void requireBetweenSteps(const WorldState& state, std::string_view call) {
    if (state.stepping) fail(call, " cannot be called from inside a step of the same world: call it between steps");
}

void releaseRetired(WorldState& state) { const auto retired = std::exchange(state.retired, {}); }

std::string Site::nameFor(std::string_view kind) const {
    const std::string_view path = file;
    return join(kind, " at ", path.substr(path.find_last_of("/\\") + 1), line > 0 ? join(":", line) : "");
}

void failEmpty(std::string_view what) { fail(what, " is empty"); }

}  // namespace froth::detail
