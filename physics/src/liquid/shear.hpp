#pragma once

#include "liquid/walls.hpp"

namespace froth::detail::liquid {

/// Viscosity, yield and friction, as Bingham's law: no flow below a stress, and a viscous one above. The unknowns are
/// the stresses, which start from the last substep's, so a few iterations hold a heap still. A free surface bears none.
class ShearSolver {
public:
    /// Before the projection: applies the last stresses, and adds the suction that they let the liquid bear.
    void warmStart(Grid& grid, const Walls& walls, WetBodies& wet, const LiquidTable& kept, Field& cohesion);
    /// After it.
    void solve(Grid& grid, WetBodies& wet, int iterations);
    void keep(LiquidTable& kept) const { kept.stresses = stresses_; }

    /// How many iterations a liquid needs.
    static int iterationsFor(const LiquidDef& def, const Grid& grid);

private:
    /// Stretching along x against y, at the centers; shear, at each cell's lower left corner; and the drag of walls on
    /// the two faces.
    enum Kind : std::uint8_t { Stretch, Shear, DragX, DragY };

    /// For one kind of stress, wherever it acts.
    struct Law {
        Field stride;     ///< the stress that an iteration adds for a unit rate of strain; 0 where it does not act
        Field keptShare;  ///< of what is past the limit
        Field limit;
    };

    /// A face on which a dynamic body drags.
    struct Drag {
        Cell cell = 0;
        std::uint32_t axis = 0;
        std::uint32_t body = 0;
        Triple row{};
    };

    void findBulkLaws(const Grid& grid);
    void findWallLaws(const Grid& grid, const Walls& walls, const WetBodies& wet);
    void findLimits(const Grid& grid);
    void applyChanges(Grid& grid, WetBodies& wet, const std::array<Field, 4>& changes);
    void iterate(Grid& grid, const WetBodies& wet);

    std::array<Law, 4> laws_;
    std::array<Field, 4> stresses_;
    std::array<Field, 4> changes_;
    std::array<Field, 2> give_;
    std::array<Field, 2> wallSpeeds_;
    std::array<Field, 2> wallShares_;  ///< how much each face lies along a wall
    std::vector<Drag> drags_;
    std::vector<float> dragCounts_;  ///< by body
};

}  // namespace froth::detail::liquid
