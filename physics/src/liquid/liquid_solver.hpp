#pragma once

#include "liquid/classify.hpp"
#include "liquid/jelly.hpp"
#include "liquid/projection.hpp"
#include "liquid/shear.hpp"
#include "liquid/solids.hpp"
#include "liquid/tension.hpp"
#include "liquid/transfers.hpp"

namespace froth::detail {

/// The world around the liquids in one substep.
struct LiquidTask {
    LiquidTable& kept;
    BodyTable& bodies;
    const JointTable& joints;
    const IRigidEngine& engine;
    ThreadPool& threads;
    InstructionSet instructions;
    Moment now;
    float spacing = 0;    ///< m
    bool frozen = false;  ///< whether the bodies hold still and feel nothing
};

/// FLIP (Brackbill and Ruppel, 1986): particles carry the liquids, and a grid that all share makes them
/// incompressible. It holds only scratch space.
class LiquidSolver {
public:
    /// Forgets the sets of the last substep.
    void begin() { setCount_ = 0; }
    /// A set that has just made its moves from `before`.
    void add(ParticleSet& set, const BlockList<MotionLanes>& before);
    [[nodiscard]] bool idle() const { return setCount_ == 0; }

    /// Corrects the sets' moves, and adds to the loads of the bodies.
    void solve(const LiquidTask& task);
    /// After that, for a set that is no liquid.
    void immerse(ParticleSet& set, const BlockList<MotionLanes>& before) const;
    /// Once the bodies have moved.
    void followBodies(const BodyTable& bodies, LiquidTable& kept) { wet_.remember(bodies, kept); }

    /// For each particle of a set, 0 unless the grid has moved it, and has pushed the bodies for it.
    [[nodiscard]] std::span<const liquid::Cell> cellsOf(const ParticleSet& set) const;

private:
    [[nodiscard]] std::span<liquid::PlacedSet> sets() { return std::span(sets_).first(setCount_); }
    void layOut(const LiquidTask& task);
    void solveGrid(const LiquidTask& task);
    void moveParticles(const LiquidTask& task);

    std::vector<liquid::PlacedSet> sets_;
    std::size_t setCount_ = 0;
    liquid::Tiles tiles_;
    liquid::Grid grid_;
    liquid::WetBodies wet_;
    liquid::SolidPainter painter_;
    liquid::Transfers transfers_;
    liquid::Classifier classifier_;
    liquid::Walls walls_;
    liquid::Tension tension_;
    liquid::ShearSolver shear_;
    liquid::Projection projection_;
    liquid::JellySolver jelly_;
    std::vector<Bounds> seats_;
    liquid::Field cohesion_;
    std::vector<std::array<float, 5>> colorSums_;
};

}  // namespace froth::detail
