#pragma once

#include "springs/spring_solver.hpp"
#include "tables/body_table.hpp"
#include "tables/member.hpp"
#include "tables/particle_set.hpp"

namespace froth::detail {

/// Whether the solver has the spring as two links, one along each axis.
inline bool isSplit(const SpringLink& spring) { return !spring.torsion && spring.restLength == 0; }

/// The load that gives a body the move that the springs gave its node.
inline Wrench loadOf(const SpringSolver::Node& node, const Inertia& inertia, double seconds) {
    const Vec2 gain = toVec2((node.end.position - node.free.position) * (1 / seconds));
    const auto spinGain = static_cast<float>((node.end.angle - node.free.angle) / seconds);
    return {gain * (inertia.mass / static_cast<float>(seconds)),
            spinGain * (inertia.moment / static_cast<float>(seconds))};
}

/// Adds the springs' forces to the bodies' loads, and corrects the moves that the particles have made.
/// The solver is left with the springs' links, in order.
void solveNetwork(SpringSolver& solver, std::span<const SpringRequest> springs, BodyTable& bodies,
                  ParticleTable& particles, double seconds);

}  // namespace froth::detail
