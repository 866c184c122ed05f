#pragma once

#include "geometry/proximity.hpp"
#include "rigid/rigid_engine.hpp"
#include "rigid/wide/graph.hpp"
#include "rigid/wide/scenery.hpp"
#include "rigid/wide/solver_joint.hpp"
#include "rigid/wide/steady_load.hpp"

namespace froth::detail::wide {

struct MechanismPlan;

// The solver reads some records four floats at a time, and those are marked by their alignment.

/// How readily a body gives way. Zero unless it is dynamic.
struct alignas(16) InverseMass {
    float linear = 0;
    float angular = 0;
    float angle = 0;   ///< at the start of the step
    float weight = 0;  ///< the speed that its steady load adds in a substep, or 0 unless it is nearly at rest
};

struct SolverBody {
    Slot slot = none;
    Index firstPart = none;
    std::uint32_t constraintCount = 0;  ///< joints, and solid parts that touch
    std::uint32_t jointCount = 0;
    float thickness = 0;  ///< of its thinnest part that is no sliver
    float swing = 0;      ///< of the part that has most
    float driven = 0;     ///< m/s that a motor may give its rim
    bool awake = false;
    bool scenery = false;
    bool dynamic = false;
    bool tiled = false;    ///< its parts may have seams, with each other or with other scenery
    bool pressed = false;  ///< deep into scenery or machinery, in this step
    bool bounced = false;  ///< in this step
    bool struck = false;   ///< it meets a heavier body so fast that it could pass through, in this step
};

/// Where a body's center can go before any of its parts leaves its fat box.
struct FatMargin {
    Bounds centers{};
    float angle = 0;   ///< at which that is so
    float travel = 0;  ///< m in a step, that the boxes were made for
};

/// The boxes by which a part finds others. Two parts are a pair just while their fat boxes overlap.
struct alignas(16) Boxes {
    Bounds fat{};
    Bounds paired{};  ///< the fat box when pairs were last looked for
};

/// Two parts that are near each other. The first is scenery, or else the larger.
struct alignas(64) Pair {
    std::array<Index, 2> parts{};
    std::array<BodyIndex, 2> bodies{};
    Transform seen{};  ///< the second from the first, when the manifold was made
    std::array<float, 2> swings{};
    float lever = 0;      ///< how far a radian between them moves the manifold
    float slop = 0;       ///< 0 in a row that is free
    float apart = 0;      ///< how far they were, if they have no manifold
    float tolerance = 0;  ///< how far they may move and keep the one that they have
    GraphPosition position{};
    std::uint8_t count = 0;  ///< of the manifold's points
    Feature feature = Feature::FaceOfA;
    bool sensor : 1 = false;
    bool filtered : 1 = false;  ///< by a joint
    bool touching : 1 = false;
    bool fresh : 1 = false;  ///< its touch is yet to be collected
    bool meets : 1 = false;  ///< on the expected paths
    bool bouncy : 1 = false;
    bool turning : 1 = false;        ///< it is collided again for each substep
    bool highMassRatio : 1 = false;  ///< one is many times as heavy as the other
    bool jointed : 1 = false;        ///< just one has joints, and may be a wall to the other
};
static_assert(sizeof(Pair) == 64);

/// A pair's neighbors in the lists of its two parts.
struct PairLinks {
    std::array<Index, 2> before{none, none};
    std::array<Index, 2> after{none, none};
};

/// What a single point of contact is made from, in the bodies' own frames.
struct alignas(32) Pivot {
    Vec2 coreA{};
    Vec2 coreB{};
    Vec2 normal{};  ///< in the frame of the body whose face it is
    float radiusA = 0;
    float radiusB = 0;
};

/// Up to two points of contact, in the bodies' own frames.
struct alignas(64) Manifold {
    static constexpr float noPoint = 1e6f;  ///< the gap of a point that is not there

    struct alignas(16) Surface {
        Vec2 normal{0, 1};  ///< in the first body's frame
        float friction = 0;
        float speed = 0;
    };
    struct alignas(16) Arms {
        Vec2 a{};
        Vec2 b{};
    };
    struct alignas(16) Offsets {
        std::array<float, 2> gaps{noPoint, noPoint};  ///< beyond what lies between the ends of the arms
        float pivot = 0;  ///< 0, or 1 more than the `Feature` of a single point that follows its `Pivot`
        float share = 0;  ///< of the step, at which the bodies are turned as the arms have it
    };
    struct alignas(16) Impulses {
        std::array<float, 2> normal{};
        float friction = 0;
        float extra = 0;  ///< of `accumulated`, each point's preload; of `total`, the angular impulse against rolling
    };

    Surface surface{};
    std::array<Arms, 2> arms{};
    Offsets offsets{};
    Impulses accumulated{};  ///< in the last substep
    Impulses total{};        ///< in the last step
    Pivot pivot{};
};

/// The contact of a body that was taken out of the engine, and may come back with another shape or material.
struct LostContact {
    Manifold manifold{};
    std::array<BodyId, 2> bodies{};
    std::array<Index, 2> pieces{};
    float compliance = 0;  ///< the sum of the two inverse masses
    std::uint8_t count = 0;
};

/// Takes a free row of parallel arrays.
template <class First, class... Rest>
Index takeRow(std::vector<Index>& free, std::vector<First>& first, std::vector<Rest>&... rest) {
    if (!free.empty()) {
        const Index row = free.back();
        free.pop_back();
        return row;
    }
    resizeRows(first.size() + 1, first, rest...);
    return static_cast<Index>(first.size() - 1);
}

/// All that the engine carries from one step to the next. It points only to what never changes, so a copy goes on
/// exactly alike.
struct State final : EngineState {
    [[nodiscard]] std::unique_ptr<EngineState> clone() const override { return std::make_unique<State>(*this); }
    [[nodiscard]] std::size_t bytes() const override;

    /// The ground if it has no row.
    [[nodiscard]] BodyIndex rowOf(Slot slot) const { return slot < rows.size() ? rows[slot] : groundBody; }
    /// Not for static bodies.
    [[nodiscard]] BoxTree& treeOf(BodyType type) { return trees[type == BodyType::Dynamic ? 0 : 1]; }
    [[nodiscard]] const BoxTree& treeOf(BodyType type) const { return trees[type == BodyType::Dynamic ? 0 : 1]; }

    template <class Visit>
    void forEachPart(BodyIndex body, const Visit& visit) const {
        for (Index part = bodies[body].firstPart; part != none; part = parts[part].next) visit(part);
    }

    /// Calls `visit(pair, side)`, where `side` is that of this part. It may destroy the pair.
    template <class Visit>
    void forEachPairOfPart(Index part, const Visit& visit) const {
        for (Index pair = parts[part].firstPair; pair != none;) {
            const std::size_t side = pairs[pair].parts[0] == part ? 0 : 1;
            visit(std::exchange(pair, pairLinks[pair].after[side]), side);
        }
    }

    template <class Visit>
    void forEachPair(BodyIndex body, const Visit& visit) const {
        forEachPart(body, [&](Index part) { forEachPairOfPart(part, visit); });
    }

    SharedRows<BodyIndex, 512> rows;  ///< by slot
    Scenery scenery;

    // By body.
    std::vector<SolverBody> bodies{1};
    std::vector<Path> paths{1};
    std::vector<InverseMass> inverseMasses{1};
    std::vector<FatMargin> fatMargins{1};
    std::vector<SteadyLoad> steadyLoads{1};
    std::vector<BodyIndex> freeBodies;

    // By part.
    std::vector<Part> parts;
    std::vector<Boxes> boxes;
    std::vector<std::uint8_t> hasMoved;  ///< whether it is in `moved`
    std::vector<Index> freeParts;
    std::vector<Index> moved;      ///< the parts whose fat boxes are not the paired ones
    std::array<BoxTree, 2> trees;  ///< of the dynamic and the kinematic ones

    // By pair.
    std::vector<Pair> pairs;
    std::vector<PairLinks> pairLinks;
    std::vector<Manifold> manifolds;
    std::vector<Index> freePairs;
    std::vector<LostContact> lostContacts;  ///< since the last step

    std::vector<SolverJoint> solverJoints;  ///< by the joint's slot
    std::vector<std::shared_ptr<const MechanismPlan>> mechanisms;
    std::vector<BodyIndex> rejoinedBodies;  ///< whose joints have changed since the mechanisms were planned
    Graph graph;

    std::vector<Touch> touches;
    std::vector<Index> freshPairs;
    std::size_t sleepers = 0;
    float impactMassRatio = 0;  ///< the ratio of masses in the last heavy blow, which fades
    bool motorPresses = false;  ///< deep into a dynamic body, in the last step
    float seconds = 1;          ///< of the last step
};

}  // namespace froth::detail::wide
