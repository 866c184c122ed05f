#pragma once

#include <froth/block.hpp>
#include <froth/detail/checks.hpp>
#include <froth/world.hpp>
#include "base/exception_text.hpp"
#include "base/thread_pool.hpp"
#include "particles/particle_collider.hpp"
#include "rigid/rigid_engine.hpp"
#include "springs/spring_network.hpp"
#include "tables/blows.hpp"
#include "tables/body_table.hpp"
#include "tables/contact_ledger.hpp"
#include "tables/force_ledger.hpp"
#include "tables/generator_table.hpp"
#include "tables/liquid_table.hpp"
#include "tables/member.hpp"
#include "tables/particle_set.hpp"
#include "tables/sleeper_lanes.hpp"

#include <map>
#include <utility>

namespace froth::detail {

class LiquidSolver;

struct Handler {
    enum class Of : std::uint8_t { Contacts, Hits, Breaks };

    std::variant<std::function<void(const Contact&)>, std::function<void(const Break&)>> call;
    Site site;
    Of of = Of::Contacts;
};

/// What the handlers were told of in the last step.
struct Events {
    std::vector<ContactEvent> contacts;
    std::vector<ContactEvent> hits;
    std::vector<Break> breaks;  ///< with the handles of the world that they happened in
};

/// Time as a count of steps.
struct Clock {
    double stepLength = 0;  ///< exactly 1/60 when the definition's float is the nearest to that
    std::uint64_t steps = 0;
    double carried = 0;  ///< the share of a step that `advance` has left over
};

/// All that a fork copies and a snapshot saves. Copying it shares the user's objects; see `world_copy.cpp`.
struct WorldData {
    WorldDef def;
    Clock clock;
    Input input;
    std::optional<Camera> camera;
    Random random;
    Random seeds;  ///< for each new body and set, apart from the numbers that the user draws

    BodyTable bodies;
    SleeperLanes sleepers;
    JointTable joints;
    KeptState engine;
    ParticleTable particles;
    LiquidTable liquid;
    GeneratorTable generators;
    std::map<std::uint64_t, Stored<IBehavior>> behaviors;  ///< by serial
    std::unordered_map<const IBehavior*, std::uint64_t> behaviorSerials;

    ContactLedger contacts;
    Events events;
    std::map<HandlerToken, std::shared_ptr<Handler>> handlers;
    std::map<BodyId, std::uint64_t> removedTags;  ///< of bodies whose contacts are yet to end
    std::shared_ptr<const ForceRecord> forces;    ///< of the last step, if it was recorded

    /// The time at the start of a substep.
    [[nodiscard]] Moment now(int substep = 0) const;
};

/// Whose code is running, which decides what may change.
enum class Caller : std::uint8_t {
    User,       ///< also a behavior or a handler: anything
    Generator,  ///< looks, and removals that wait
    Field,      ///< perhaps on other threads: nothing
};

/// A push from a generator on a body other than its own element. It counts only if the generator succeeds.
struct PushBack {
    Slot body = 0;
    Wrench wrench{};
};

/// A part of a generator's push on a body, which it has named.
struct NamedForce {
    std::size_t lane = 0;
    Wrench wrench{};
    Vec2 offset{};
    std::string name{};
};

/// One of the user's objects, and its copy in a fork.
struct ForkedObject {
    std::weak_ptr<Component> original;
    std::weak_ptr<Component> copy;
};

/// A world: its data, and the machinery that is rebuilt rather than copied.
struct WorldState {
    explicit WorldState(WorldData initial);
    WorldState(const WorldState&) = delete;
    WorldState& operator=(const WorldState&) = delete;
    ~WorldState() = default;

    [[nodiscard]] Caller caller() const { return caller_; }

    /// Builds the engine anew from `data`.
    void rebuildEngine();
    /// Moves the engine's touches into the ledger.
    void collectTouches();

    /// Keeps the message if it is the first of this step.
    template <class... Parts>
    void report(const Parts&... parts) {
        if (!firstError) firstError.emplace(join(parts...));
    }
    void report(const StepError& error) {
        if (!firstError) firstError = error;
    }
    /// Reports the exception that is being handled.
    void reportFailed(const IForceGenerator& generator);

    WorldData data;
    ThreadPool threads;
    InstructionSet instructions;
    std::unique_ptr<IRigidEngine> engine;

    World* owner = nullptr;  ///< null if the world was destroyed from within its own step
    WorldLink link;
    std::vector<std::uint64_t> ancestors;  ///< the generations of the worlds that it was forked from
    std::unordered_map<const Component*, ForkedObject> forkedObjects;  ///< in a fork, by the original
    std::uint64_t lastSerial = 0;  ///< never rewound, so ids from an abandoned future stay stale

    bool stepping = false;
    std::optional<StepError> firstError;
    StepProfile profile;
    std::vector<PushBack> pushBacks;
    std::vector<NamedForce> namedForces;  ///< only in a step that is recorded
    Blows blows;
    std::vector<DeferredForce> deferredForces;
    std::vector<SpringRequest> springs;
    std::vector<Break> breaks;
    std::vector<std::function<void()>> deferred;
    std::vector<std::function<void()>>
        deferredBehaviorRemovals;                ///< removals of behaviors, which wait for the last substep
    std::vector<std::shared_ptr<void>> retired;  ///< the user's objects, kept until their destructors can safely run

    std::uint64_t stepsToRecord = 0;
    std::optional<ForceLedger> ledger;  ///< during a step that is recorded

    // Kept between steps so that a steady step allocates nothing.
    std::vector<NextParticles> nextParticles;  ///< by slot
    std::vector<Sample> groupSamples;
    std::vector<Vec2> groupForces;
    SpringNetwork springNetwork;
    ParticleCollider collider;
    std::vector<MovedSet> grainSets;
    std::shared_ptr<LiquidSolver> liquidSolver;  ///< null until there is a liquid
    std::vector<Slot> loaded;
    std::vector<Slot> disturbed;
    std::vector<Slot> alikeSleepers;

private:
    friend class CallerScope;
    Caller caller_ = Caller::User;
};

/// Hands a world to a generator or a field, for as long as it lives.
class CallerScope {
public:
    CallerScope(WorldState& state, Caller caller) : state_(state), outer_(std::exchange(state.caller_, caller)) {}
    CallerScope(const CallerScope&) = delete;
    CallerScope& operator=(const CallerScope&) = delete;
    ~CallerScope() { state_.caller_ = outer_; }

private:
    WorldState& state_;
    Caller outer_;
};

}  // namespace froth::detail
