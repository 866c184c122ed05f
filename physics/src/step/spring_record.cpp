#include "step/spring_record.hpp"

namespace froth::detail {

// The solver knows exactly what all springs together did to a body, and nearly what each did. The difference is shared
// among them by strength.
void recordSprings(ForceLedger& ledger, const SpringSolver& solver, std::span<const SpringRequest> springs,
                   const BodyTable& bodies, float seconds) {
    struct Pull {
        const SpringRequest* spring;
        BodyId body;
        BodyId other;
        std::size_t node;
        Vec2 offset;
        Wrench wrench;
        float strength;
    };
    std::vector<Pull> pulls;
    std::vector<Wrench> sums(solver.nodes.size());
    std::vector<float> strengths(solver.nodes.size());
    const auto add = [&](const Pull& pull) {
        if (pull.body == BodyId{} || pull.strength == 0) return;
        pulls.push_back(pull);
        sums[pull.node] += pull.wrench;
        strengths[pull.node] += pull.strength;
    };
    auto next = springs.begin();
    for (const SpringSolver::Link& link : solver.links) {
        const SpringRequest& spring = *next;
        if (link.measure != SpringSolver::Measure::AlongX) ++next;
        const auto [onA, onB] = solver.wrenchesOf(link, seconds);
        const float strength = length(onA.force) + std::fabs(onA.torque);
        add({&spring, spring.from.body, spring.to.body, link.a, link.armA, onA, strength});
        if (!link.oneWay) add({&spring, spring.to.body, spring.from.body, link.b, link.armB, onB, strength});
    }
    for (Pull& pull : pulls) {
        const Inertia& inertia = bodies.states[pull.body.slot].inertia;
        const Wrench exact = loadOf(solver.nodes[pull.node], inertia, seconds);
        const float share = pull.strength / strengths[pull.node];
        pull.wrench += {(exact.force - sums[pull.node].force) * share, (exact.torque - sums[pull.node].torque) * share};
        ledger.addGenerated(pull.body.slot, pull.spring->generator, pull.wrench, seconds, pull.offset, pull.other);
    }
}

}  // namespace froth::detail
