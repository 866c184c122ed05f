#pragma once

#include <froth/bounds.hpp>
#include <froth/detail/vectorize.hpp>
#include <froth/world_def.hpp>
#include "base/function_ref.hpp"
#include "base/thread_pool.hpp"
#include "tables/body_table.hpp"
#include "tables/force_ledger.hpp"
#include "tables/joint_table.hpp"
#include "tables/touch.hpp"

#include <memory>
#include <span>

namespace froth::detail {

// A bounce that the bodies' weight would undo within about this time is dropped: 1 m/s under gravity.
inline constexpr float shortestRise = 0.1f;     // s
inline constexpr float slowestBounce = 0.001f;  // m/s

/// How near a body is to sleep.
enum class SleepReadiness : std::uint8_t {
    Restless,
    Trembling,  ///< may sleep in a heap, where the solver never quite settles
    Settled,    ///< may sleep if its island leans on something that does not move
    Still,      ///< may sleep anywhere
};

/// The seam between Froth and what solves its rigid bodies. An engine is bound to a `BodyTable`: it reads shapes,
/// masses and loads from there and writes motion and activity back, in bulk. All input has been checked.
/// Bodies that touch or are joined, an island, sleep and wake together.
class IRigidEngine {
public:
    virtual ~IRigidEngine() = default;

    /// Takes in the body of that row, awake, and wakes what it overlaps.
    virtual void add(Slot slot) = 0;
    /// Wakes what the body touched, and reports the end of those touches.
    virtual void remove(Slot slot) = 0;
    /// These follow a change to the row, and wake what it affects.
    virtual void poseChanged(Slot slot) = 0;
    virtual void velocityChanged(Slot slot) = 0;

    /// These wake the joint's bodies. A joint acts only while all its bodies are in the engine.
    virtual void addJoint(Slot slot) = 0;
    virtual void removeJoint(Slot slot) = 0;
    virtual void jointChanged(Slot slot) = 0;
    /// What the joint put on its body `a` in the last step.
    [[nodiscard]] virtual Wrench reaction(Slot joint) const = 0;

    /// Whether the body has no joint, touches nothing, and has hit nothing in this step.
    [[nodiscard]] virtual bool isFree(Slot slot) const = 0;

    virtual void wake(Slot slot) = 0;
    /// Stops each island all of whose bodies allow it.
    virtual void sleep(FunctionRef<SleepReadiness(Slot)> readinessOf) = 0;

    /// Moves the awake bodies under their loads. A body that wakes on the way gets its load too.
    /// A ledger gets the impulses of contacts and joints: for a sleeping island, those that it fell asleep with.
    virtual void step(float seconds, ForceLedger* ledger) = 0;
    /// Whether the last step blew up in a way that the engine would keep. It must then be made again from the tables.
    [[nodiscard]] virtual bool isSpoiled() const { return false; }
    /// Gives the ledger each contact's last impulses, times `factor`.
    virtual void recallContacts(ForceLedger& ledger, float factor) const = 0;

    /// Visits the points at which the body touches solid ones, with their last impulses. It may be `a` or `b`.
    virtual void visitContacts(Slot slot, FunctionRef<void(const ContactPoint&)> visit) const = 0;

    [[nodiscard]] virtual std::span<const Touch> touches() const = 0;
    virtual void clearTouches() = 0;

    /// Visits the bodies that may overlap the bounds, perhaps more than once each.
    virtual void search(const Bounds& bounds, FunctionRef<void(Slot)> visit) const = 0;
    /// The same along the way of a moving box, more or less from front to back. `lastShare` is the share of that way
    /// past which nothing matters, and `visit` may lower it.
    virtual void cast(const Bounds& box, Vec2 travel, const float& lastShare, FunctionRef<void(Slot)> visit) const = 0;

    /// Replaces `slots` by what a search finds, in order and once each.
    void listNear(const Bounds& bounds, std::vector<Slot>& slots) const {
        slots.clear();
        search(bounds, [&](Slot slot) {
            if (slots.empty() || slots.back() != slot) slots.push_back(slot);
        });
        std::ranges::sort(slots);
        slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    }

protected:
    /// An awake body finds its own new touches. A static one does not.
    void wakeAroundIfFixed(const BodyTable& table, Slot slot) {
        const BodyState& body = table.states[slot];
        if (body.activity != Activity::Fixed) return;
        std::vector<Slot> others;
        listNear(table.geometry(slot).boundsAt(body.pose()), others);
        for (const Slot other : others) wake(other);
    }

    void wakeJoined(const JointState& joint) {
        for (const Slot body : joint.bodies) wake(body);
    }
};

/// Whether an engine is to simulate the joint. `isMade(slot)` tells that of the two that a gear couples.
template <class IsMade>
bool canSimulate(const JointState& joint, const BodyTable& table, const IsMade& isMade) {
    const auto absent = [&](Slot body) { return table.states[body].activity == Activity::Absent; };
    const auto dynamic = [&](BodyId body) {
        return body != BodyId{} && table.states[body.slot].type == BodyType::Dynamic;
    };
    if (std::ranges::any_of(joint.bodies, absent)) return false;
    if (joint.kind != JointKind::Gear) return dynamic(joint.a) || dynamic(joint.b);
    return dynamic(joint.a) && dynamic(joint.b) && isMade(joint.gearedA.slot) && isMade(joint.gearedB.slot);
}

/// What an engine carries from step to step, if it can be copied.
struct EngineState {
    virtual ~EngineState() = default;
    [[nodiscard]] virtual std::unique_ptr<EngineState> clone() const = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;
};

/// Holds one among a world's data, and copies it with them.
struct KeptState {
    KeptState() = default;
    KeptState(const KeptState& other) : state(other.state ? other.state->clone() : nullptr) {}
    KeptState(KeptState&&) = default;
    KeptState& operator=(KeptState other) noexcept {
        state = std::move(other.state);
        return *this;
    }

    std::unique_ptr<EngineState> state;
};

/// An engine that goes on from the kept state, which must have been copied with the tables.
std::unique_ptr<IRigidEngine> makeWideEngine(KeptState& kept, BodyTable& bodies, const JointTable& joints,
                                             ThreadPool& threads, InstructionSet instructions);

/// An engine that holds the table's bodies as they are, asleep or awake, and reports all their touches as new.
std::unique_ptr<IRigidEngine> makeBox2dEngine(BodyTable& bodies, const JointTable& joints);

}  // namespace froth::detail
