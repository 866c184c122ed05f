#include "rigid/wide/broad_phase.hpp"
#include "rigid/wide/continuous.hpp"
#include "rigid/wide/joints.hpp"
#include "rigid/wide/lost_contacts.hpp"
#include "rigid/wide/motion.hpp"
#include "rigid/wide/narrow_phase.hpp"
#include "rigid/wide/pair_search.hpp"
#include "rigid/wide/recording.hpp"
#include "rigid/wide/rows.hpp"
#include "rigid/wide/solver.hpp"
#include "rigid/wide/touches.hpp"
#include "rigid/wide/waking.hpp"

namespace froth::detail {
namespace wide {
namespace {

constexpr std::size_t fewestForThreads = 600;  // bodies awake

std::unique_ptr<ISolver> solverFor([[maybe_unused]] InstructionSet instructions) {
#if defined(__x86_64__)
    if (instructions == InstructionSet::Avx2) return avx2::makeSolver();
#endif
    return plain::makeSolver();
}

class WideEngine final : public IRigidEngine {
public:
    WideEngine(State& state, BodyTable& table, const JointTable& joints, ThreadPool& threads,
               InstructionSet instructions)
        : state_(state), context_{state, table, joints, threads}, solver_(solverFor(instructions)) {
        context_.fitRows();
    }

    void add(Slot slot) override {
        context_.table.setActivity(slot, isScenery(slot) ? Activity::Fixed : Activity::Awake);
        isScenery(slot) ? state_.scenery.add(context_.table, slot) : addParts(context_, takeBody(context_, slot));
        for (const Slot joint : context_.table.states[slot].joints) addJoint(joint);
        wakeAround(slot);
    }

    void remove(Slot slot) override {
        const std::vector<Slot>& joints = context_.table.edit(slot).joints;
        wakeTouching(context_, slot);
        std::for_each(joints.rbegin(), joints.rend(), [this](Slot joint) { removeJoint(joint); });
        const BodyIndex body = state_.rowOf(slot);
        keepContacts(context_, body);
        removeParts(context_, body);
        isScenery(slot) ? state_.scenery.remove(slot) : freeBody(state_, body);
        context_.table.setActivity(slot, Activity::Absent);
    }

    void poseChanged(Slot slot) override {
        wakeTouching(context_, slot);
        const BodyIndex body = state_.rowOf(slot);
        const Vec2 travel = state_.paths[body].travel;
        if (body != groundBody) place(context_, body);
        if (isScenery(slot)) {
            state_.scenery.move(context_.table, slot);
            state_.forEachPart(body, [&](Index part) {
                state_.boxes[part].fat = Scenery::fatBoxOf(state_.parts[part].shape, state_.paths[body].start);
            });
            return wakeAround(slot);
        }
        // A body that its integrator nudges each step keeps the box that was made for its speed.
        state_.paths[body].travel = travel;
        coverPath(context_, body);
        moveBoxes(context_, body);
    }

    void velocityChanged(Slot slot) override { wake(slot); }

    void addJoint(Slot slot) override {
        resizeRows(context_.joints.states.size(), state_.solverJoints);
        wakeJoined(context_.joints.states[slot]);
        createJoint(context_, slot);
    }

    void removeJoint(Slot slot) override {
        wakeJoined(context_.joints.states[slot]);
        destroyJoint(context_, slot);
    }

    void jointChanged(Slot slot) override {
        wakeJoined(context_.joints.states[slot]);
        updateJoint(context_, slot);
    }

    [[nodiscard]] Wrench reaction(Slot joint) const override {
        const SolverJoint& solverJoint = state_.solverJoints[joint];
        return solverJoint.made
                   ? Wrench{solverJoint.total.onA.force / state_.seconds, solverJoint.total.twist / state_.seconds}
                   : Wrench{};
    }

    [[nodiscard]] bool isFree(Slot slot) const override {
        return state_.bodies[state_.rowOf(slot)].constraintCount == 0;
    }
    void wake(Slot slot) override { wakeIsland(context_, slot); }
    void sleep(FunctionRef<SleepReadiness(Slot)> readinessOf) override { sleepIslands(context_, readinessOf); }

    void step(float seconds, ForceLedger* ledger) override {
        state_.seconds = seconds;
        planMechanisms(context_);
        listAwake();
        if (!context_.awake.empty() || !state_.moved.empty() || !state_.scenery.changed.empty()) {
            loadBodies(context_);
            findPairs(context_);
            const std::size_t sleepers = state_.sleepers;
            updateManifolds(context_, *solver_);
            restoreContacts(context_);
            if (state_.sleepers != sleepers) listAwake();
            sortContacts();
            solver_->solve(context_, mechanisms_, iterationsWanted());
            noteWedgedLimbs();
            noteTouches(context_);
            moveBodies(context_);
            solveContinuous(context_);
            noteSensors(context_);
        }
        if (ledger != nullptr) {
            recordContacts(context_, *ledger, 1);
            recordJoints(context_, *ledger);
            mechanisms_.recordGears(*ledger);
        }
        finishPaths(context_);
        state_.lostContacts = {};
    }

    void recallContacts(ForceLedger& ledger, float factor) const override { recordContacts(context_, ledger, factor); }

    [[nodiscard]] std::span<const Touch> touches() const override { return state_.touches; }

    void clearTouches() override {
        state_.touches.clear();
        for (const Index pair : state_.freshPairs) state_.pairs[pair].fresh = false;
        state_.freshPairs.clear();
    }

    void visitContacts(Slot slot, FunctionRef<void(const ContactPoint&)> visit) const override {
        wide::visitContacts(context_, state_.rowOf(slot), visit);
    }

    void search(const Bounds& bounds, FunctionRef<void(Slot)> visit) const override {
        state_.scenery.tree().search(bounds, visit);
        for (const BoxTree& tree : state_.trees)
            tree.search(bounds, [&](Index part) { visit(context_.slotOf(state_.parts[part].body)); });
    }

    void cast(const Bounds& box, Vec2 travel, const float& lastShare, FunctionRef<void(Slot)> visit) const override {
        state_.scenery.tree().cast(box, travel, lastShare, visit);
        for (const BoxTree& tree : state_.trees)
            tree.cast(box, travel, lastShare, [&](Index part) { visit(context_.slotOf(state_.parts[part].body)); });
    }

private:
    [[nodiscard]] bool isScenery(Slot slot) const { return context_.table.states[slot].type == BodyType::Static; }

    /// A heavy body that lands on a light one needs a few times as many iterations as their ratio of masses, or it
    /// springs back. For a few steps after such a blow it gets them, within a fixed amount of work.
    Iterations iterationsWanted() {
        constexpr float mostSolves = 8000;  // in a pass
        const float ratio = std::min(state_.impactMassRatio, 200.0f);
        state_.impactMassRatio = ratio > 1 ? 0.7f * ratio : 0;
        const auto constraints = static_cast<float>(state_.graph.size() + 4 * mechanisms_.awakeJoints());
        const auto affordable = [&](float iterations) {
            return std::max(1, static_cast<int>(std::min(iterations, mostSolves / (8 + constraints))));
        };
        return {affordable(3 * ratio), affordable(std::max(3 * ratio, 6.0f))};
    }

    /// A light limb that is wedged in a heap ends each step with a velocity that the next undoes, and keeps the heap
    /// creeping. A few more iterations settle it.
    void noteWedgedLimbs() {
        constexpr float standstill = 0.02f;  // m/s
        constexpr float asIfHitBy = 1.5f;    // times its mass
        if (mechanisms_.awakeJoints() == 0) return;
        const auto wedged = [&](BodyIndex index) {
            const SolverBody& body = state_.bodies[index];
            return body.jointCount > 0 && body.constraintCount > body.jointCount &&
                   length(context_.moves[index].linear) < standstill * state_.seconds &&
                   length(context_.velocities[index].linear) > 3 * standstill;
        };
        if (std::ranges::any_of(context_.awake, wedged))
            state_.impactMassRatio = std::max(state_.impactMassRatio, asIfHitBy);
    }

    void sortContacts() {
        if (!context_.threaded || !state_.graph.isDueForSorting()) return;
        context_.threads.forRanges(Graph::colorCount, 1, [this](std::size_t first, std::size_t last) {
            for (auto color = static_cast<Index>(first); color < last; ++color)
                state_.graph.sortContacts(color, state_.pairs, sortKeys_[color]);
        });
    }

    void listAwake() {
        context_.awake.clear();
        context_.table.active.forEach([this](Slot slot) {
            if (state_.bodies[state_.rowOf(slot)].awake) context_.awake.push_back(state_.rowOf(slot));
        });
        context_.threaded = context_.awake.size() >= fewestForThreads;
        mechanisms_.listAwake();
    }

    void wakeAround(Slot slot) {
        if (state_.sleepers > 0) wakeAroundIfFixed(context_.table, slot);
    }

    State& state_;
    Context context_;
    std::unique_ptr<ISolver> solver_;
    Mechanisms mechanisms_{context_};
    std::array<std::vector<std::uint64_t>, Graph::colorCount> sortKeys_;
};

}  // namespace

std::size_t State::bytes() const {
    const auto sum = []<class... T>(const std::vector<T>&... lists) { return (... + (lists.size() * sizeof(T))); };
    std::size_t total = sizeof(State) +
                        sum(bodies, paths, inverseMasses, fatMargins, steadyLoads, parts, boxes, pairs, pairLinks,
                            manifolds, solverJoints) +
                        (pairs.size() + solverJoints.size()) * sizeof(Index);
    for (const BoxTree& tree : trees) total += tree.bytes();
    return total;
}

}  // namespace wide

std::unique_ptr<IRigidEngine> makeWideEngine(KeptState& kept, BodyTable& bodies, const JointTable& joints,
                                             ThreadPool& threads, InstructionSet instructions) {
    if (!kept.state) kept.state = std::make_unique<wide::State>();
    return std::make_unique<wide::WideEngine>(static_cast<wide::State&>(*kept.state), bodies, joints, threads,
                                              instructions);
}

}  // namespace froth::detail
