#include "rigid/wide/waking.hpp"

#include "rigid/wide/joints.hpp"
#include "rigid/wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

auto neighborsIn(const Context& context) {
    return [&context](Slot slot, const auto& visit) {
        const State& state = context.state;
        state.forEachPair(state.rowOf(slot), [&](Index index, std::size_t side) {
            const Pair& pair = state.pairs[index];
            const SolverBody& other = state.bodies[pair.bodies[1 - side]];
            // Ground that is merely near holds nothing up.
            if (pair.count > 0 && (pair.touching || !other.scenery)) visit(other.slot);
        });
        for (const Slot joint : context.table.states[slot].joints) {
            const SolverJoint& solverJoint = state.solverJoints[joint];
            if (!solverJoint.made) continue;
            for (const Slot other : context.joints.states[joint].bodies) visit(other);
            if (solverJoint.b == none) visit(worldSlot);
        }
    };
}

void setAwake(Context& context, std::span<const Slot> island, bool awake) {
    State& state = context.state;
    awake ? state.sleepers -= island.size() : state.sleepers += island.size();
    for (const Slot slot : island) {
        const BodyIndex body = state.rowOf(slot);
        state.bodies[body].awake = awake;
        state.paths[body] = {state.paths[body].start};
    }
    for (const Slot slot : island) {
        state.forEachPair(state.rowOf(slot),
                          [&](Index pair, std::size_t /*side*/) { updatePairInGraph(context, pair); });
        for (const Slot joint : context.table.states[slot].joints) updateJointInGraph(context.state, joint);
    }
}

}  // namespace

std::span<const Slot> wakeIsland(Context& context, Slot slot) {
    if (context.state.sleepers == 0 || context.table.states[slot].activity != Activity::Asleep) return {};
    const std::span<const Slot> island = context.islands.wake(context.table, slot, neighborsIn(context));
    setAwake(context, island, true);
    return island;
}

void wakeTouching(Context& context, Slot slot) {
    if (context.state.sleepers == 0) return;
    wakeIsland(context, slot);
    neighborsIn(context)(slot, [&](Slot other) {
        if (other != worldSlot) wakeIsland(context, other);
    });
}

void sleepIslands(Context& context, FunctionRef<SleepReadiness(Slot)> readinessOf) {
    context.islands.sleep(context.table, readinessOf, neighborsIn(context),
                          [&](std::span<const Slot> island) { setAwake(context, island, false); });
}

}  // namespace froth::detail::wide
