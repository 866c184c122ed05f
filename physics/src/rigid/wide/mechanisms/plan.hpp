#pragma once

#include "rigid/wide/context.hpp"
#include "rigid/wide/mechanisms/block_matrix.hpp"

namespace froth::detail::wide {

/// How to solve a mechanism: dynamic bodies that are joined to each other, with all their joints. It depends only on
/// what is joined to what and never changes, so forks share it.
struct MechanismPlan {
    /// A body of a joint, with its index in `bodies`.
    using Ends = std::array<Index, 4>;

    struct Joint {
        Slot slot = none;
        Index endCount = 2;  ///< `a` and `b`; for a gear, the `a` of each of its joints, and then their `b`
        Ends ends{};
    };

    /// One end of a joint.
    struct End {
        Index joint = 0;
        Index end = 0;
    };

    /// Two ends on one dynamic body, through which an impulse in one joint is felt in the other.
    struct Coupling {
        End row{};
        End column{};
        Index block = 0;
    };

    std::vector<Joint> joints;      ///< in the order of the pattern's columns
    std::vector<BodyIndex> bodies;  ///< the dynamic ones first; `none` is the world
    Index dynamicCount = 0;
    std::vector<std::vector<End>> endsByBody;  ///< of the dynamic ones
    std::vector<Coupling> couplings;
    BlockPattern pattern;
    bool hasLoops = false;
    bool sharesBodies = false;  ///< with other mechanisms, so that it cannot be solved beside them
};

/// Plans again for the bodies whose joints have changed. A mesh whose matrix would cost too much to factor is left to
/// the graph, but for its gears, each of which becomes a mechanism.
void planMechanisms(Context& context);

}  // namespace froth::detail::wide
