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

/// Takes springs from the tables to the solver, and back. It holds only scratch space.
class SpringNetwork {
public:
    /// Adds the springs' forces to the bodies' loads, and corrects the moves that the particles have made.
    void solve(std::span<const SpringRequest> springs, BodyTable& bodies, ParticleTable& particles, double seconds,
               ThreadPool& threads, InstructionSet instructions);

    SpringSolver solver;    ///< it is left with the springs' links, in order
    bool mayBreak = false;  ///< whether any of them has a `breakForce`

private:
    friend class NetworkBuilder;

    /// One more than the member's node, or 0.
    std::uint32_t& nodeOf(const Member& member);
    /// The same for a particle, quickly, and 0 for anything else.
    [[nodiscard]] std::uint32_t knownParticleNode(const Member& member) const {
        if (member.set == ParticlesId{} || member.set.slot >= particleNodes_.size()) return 0;
        const std::vector<std::uint32_t>& nodes = particleNodes_[member.set.slot];
        return member.index < nodes.size() ? nodes[member.index] : 0;
    }

    std::vector<std::uint32_t> bodyNodes_;
    std::vector<std::vector<std::uint32_t>> particleNodes_;  ///< by set
    std::vector<Member> members_;                            ///< by node
};

}  // namespace froth::detail
