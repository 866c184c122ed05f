#pragma once

#include "liquid/grid.hpp"
#include "liquid/wet_bodies.hpp"

namespace froth::detail::liquid {

/// A face that is open by less has no velocity of its own worth reading.
inline constexpr float leastOpening = 0.1f;

/// A face near a solid, with particles on it.
struct WallFace {
    Cell cell = 0;
    std::uint32_t axis = 0;
    std::uint32_t body = 0;
    bool closed = false;
    float openness = 0;
    Vec2 point{};   ///< m
    Vec2 normal{};  ///< out of the solid, or zero deep within it
};

/// What solids do to the faces near them, and what they get back.
class Walls {
public:
    /// Once the cells are classified.
    void find(const Grid& grid);
    [[nodiscard]] std::span<const WallFace> faces() const { return faces_; }

    /// Before the projection: lets thin bodies take on the liquid that moves with them, and all cling to it a little.
    void carry(const Grid& grid, WetBodies& wet, Field& cohesion);
    /// Gives the faces that the projection left alone their neighbors' change, and stops any flow into a solid.
    void extend(Grid& grid, const WetBodies& wet);
    /// Slows the liquid along the walls, and settles with the bodies.
    void rub(Grid& grid, WetBodies& wet);

private:
    /// Some of a face's mass, which ends the substep at a body's velocity.
    struct Grip {
        Cell cell = 0;
        std::uint32_t axis = 0;
        std::uint32_t body = 0;
        float share = 0;
        float speed = 0;  ///< that it had
        Triple row{};
    };

    void addGrip(const Grid& grid, WetBodies& wet, Grip grip);
    void extendChanges(Grid& grid);

    std::vector<WallFace> faces_;
    std::vector<Grip> grips_;
    std::vector<float> corrections_;
    Field valid_;
    Field change_;
    Field nextValid_;
    Field nextChange_;
};

/// Liquid seeps under a body that lies on another solid, or it could never float off. Gives such a body the last
/// pressure at the rim of the contact, over all of the contact.
void addSeepage(const Grid& grid, WetBodies& wet);

}  // namespace froth::detail::liquid
