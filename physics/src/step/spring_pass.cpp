#include <froth/portable_math.hpp>
#include "step/spring_record.hpp"
#include "step/stages.hpp"
#include "world/access.hpp"
#include "world/spring_ends.hpp"

namespace froth::detail {
namespace {

void breakOverloaded(WorldState& state, double seconds) {
    const SpringSolver& solver = state.springNetwork.solver;
    auto link = solver.links.begin();
    const auto nextForce = [&] { return (link->explicitPush + link->implicitPush) / (seconds * seconds); };
    for (const SpringRequest& given : state.springs) {
        const SpringSolver::Link& first = *link;
        double force = std::abs(nextForce());
        if (isSplit(given.link) && ++link != solver.links.end()) force = portable::hypot(force, nextForce());
        ++link;
        if (force <= given.link.breakForce) continue;
        const Vec2 point = toVec2(solver.nodes[first.a].start.position + toPoint(first.armA));
        const auto handle = [&](BodyId id) { return id == BodyId{} ? Body{} : Access::handle<Body>(state, id); };
        state.breaks.push_back({{},
                                state.data.generators[given.generator].stored.object,
                                handle(given.from.body),
                                handle(given.to.body),
                                point,
                                static_cast<float>(force)});
        endLater(state, given.from, given.generator);
    }
}

}  // namespace

void solveSprings(WorldState& state, const Moment& now) {
    if (state.springs.empty()) return;
    WorldData& data = state.data;
    state.springNetwork.solve(state.springs, data.bodies, data.particles, now.substepLength, state.threads,
                              state.instructions);
    if (state.ledger)
        recordSprings(*state.ledger, state.springNetwork.solver, state.springs, data.bodies, now.substepLength);
    if (state.springNetwork.mayBreak) breakOverloaded(state, now.substepLength);
    state.springs.clear();
}

}  // namespace froth::detail
