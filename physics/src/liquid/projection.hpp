#pragma once

#include "liquid/chambers.hpp"
#include "liquid/multigrid.hpp"
#include "liquid/wet_bodies.hpp"

namespace froth::detail::liquid {

/// Makes the grid's flow incompressible. The bodies are inside the solve, so the lightest float as steadily as the
/// heaviest (Batty, Bertails and Bridson, 2007).
class Projection {
public:
    /// Once the cells are classified.
    void prepare(const Grid& grid, const WetBodies& wet);

    /// Goes on from the grid's pressure, and pushes the faces and the bodies. `cohesion` is the suction that each cell
    /// bears before it tears or leaves a wall.
    void project(Grid& grid, WetBodies& wet, const Field& cohesion);

    /// Finds the shifts that spread crowded particles and draw sparse ones together (Kugelstadt and others, 2019).
    void restoreVolume(Grid& grid);

private:
    /// `wet` is null to leave the bodies out.
    void multiply(const Grid& grid, const WetBodies* wet, const Field& x, Field& product);
    void sumPushes(const Grid& grid, const Field& pressure, std::size_t bodies);
    /// Conjugate gradients, from the `residual_` that `x` leaves.
    void solve(const Grid& grid, const WetBodies* wet, Field& x, float rms, int iterations);

    void findExcess(const Grid& grid);

    Multigrid multigrid_;
    Chambers chambers_;
    Field excess_;                     ///< of particles, as a share of a full cell
    std::vector<Coupling> couplings_;  ///< of liquid cells
    std::vector<Triple> pushes_;       ///< by body
    float cellCount_ = 0;
    Field residual_;
    Field direction_;
    Field product_;
    Field potential_;
};

}  // namespace froth::detail::liquid
