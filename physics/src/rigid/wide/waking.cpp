#include "rigid/wide/waking.hpp"

#include "rigid/wide/joints.hpp"
#include "rigid/wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

auto neighborsIn(const Context& context) {
    return [&context](Slot body, const auto& visit) {
        const State& state = context.state;
        state.forEachPair(body, [&](Index index, std::size_t side) {
            const Pair& pair = state.pairs[index];
            const Slot other = pair.bodies[1 - side];
            // Ground that is merely near holds nothing up.
            if (pair.count > 0 && (pair.touching || state.parts[pair.parts[1 - side]].type != BodyType::Static))
                visit(other);
        });
        for (const Slot joint : context.table.states[body].joints) {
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
    for (const Slot body : island) {
        state.bodies[body].awake = awake;
        state.paths[body] = {state.paths[body].start};
    }
    for (const Slot body : island) {
        state.forEachPair(body, [&](Index pair, std::size_t /*side*/) { updatePairInGraph(context, pair); });
        for (const Slot joint : context.table.states[body].joints) updateJointInGraph(context.state, joint);
    }
}

}  // namespace

void wakeIsland(Context& context, Slot body) {
    if (context.state.sleepers == 0 || context.state.bodies[body].awake) return;
    setAwake(context, context.islands.wake(context.table, body, neighborsIn(context)), true);
}

void wakeTouching(Context& context, Slot body) {
    if (context.state.sleepers == 0) return;
    wakeIsland(context, body);
    neighborsIn(context)(body, [&](Slot other) {
        if (other != worldSlot) wakeIsland(context, other);
    });
}

void sleepIslands(Context& context, std::span<const SleepReadiness> readiness) {
    context.islands.sleep(context.table, readiness, neighborsIn(context),
                          [&](std::span<const Slot> island) { setAwake(context, island, false); });
}

}  // namespace froth::detail::wide
