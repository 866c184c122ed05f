#pragma once

#include "liquid/places.hpp"

namespace froth::detail::liquid {

/// Surface tension, as a jump in pressure across each liquid's surface (Kang, Fedkiw and Liu, 2000).
class Tension {
public:
    /// Before the projection. It also adds to the suction that the liquid bears.
    void apply(std::span<PlacedSet> sets, Grid& grid, Field& cohesion);

private:
    /// Of the surface, on which a set belongs.
    enum class Side : bool { Inside, Outside };

    void findCurvature(const Grid& grid);
    void returnStrays(PlacedSet& placed, Side side, const Grid& grid, float speed) const;

    Field fill_;  ///< of one liquid
    Field blurred_;
    Field scratch_;
    std::array<Field, 2> normals_;
    Field curvature_;  ///< per cell
};

}  // namespace froth::detail::liquid
