#pragma once

#include "liquid/run_layout.hpp"

namespace froth::detail::liquid {

/// A wall's tangent near a cell's center, in cells.
struct Screen {
    Vec2 normal{};  ///< toward the center
    float distance = forever;

    [[nodiscard]] bool hides(Vec2 fromCenter) const { return dot(fromCenter, normal) < -distance; }
};

/// Each cell has its left face in the first of these, and its lower face in the second.
struct Faces {
    Field open;      ///< the share that no solid covers
    Field mass;      ///< kg of the particles there
    Field splatted;  ///< their velocity across it
    Field velocity;  ///< the same, as the substep changes it
    Field give;      ///< the velocity that a unit difference of pressure gives it, or 0 unless it is the liquid's
    Field shift;     ///< cells by which particles move to restore their volume
};

/// The staggered grid of one substep (Harlow and Welch, 1965). Pressures and stresses are kept as the impulses that
/// they give: times the substep, and over the size of a cell. Divided by a density, they are speeds.
struct Grid {
    template <class Body>
    void forEachCell(const Body& body) const {
        liquid::forEachCell(instructions, layout.runs(), body);
    }
    template <class... Fields>
    void clear(Fields&... fields) const {
        (layout.clear(fields), ...);
    }
    template <class... Fields>
    void fit(Fields&... fields) const {
        (layout.fit(fields), ...);
    }
    /// In m.
    [[nodiscard]] Vec2 centerOf(std::size_t cell) const {
        const RunKey key = layout.keyOf(cell);
        const std::int32_t column = 8 * key.x + static_cast<std::int32_t>(cell % cellsInRun);
        return Vec2{static_cast<float>(column) + 0.5f, static_cast<float>(key.y) + 0.5f} * cellSize;
    }

    RunLayout layout;
    float cellSize = 0;  ///< m
    float seconds = 0;
    InstructionSet instructions = InstructionSet::Plain;

    std::array<Faces, 2> faces;

    // The solids, at the centers.
    Field openness;                              ///< the `count` of a full cell there, as a share of that in the open
    std::vector<std::uint32_t> nearest;          ///< the index of the `WetBody` that takes most of that away
    std::vector<std::uint32_t> screenOf;         ///< an index into `screens`, or 0 unless a thin wall is near
    std::vector<std::array<Screen, 2>> screens;  ///< the nearest wall, and one that makes a corner with it
    std::vector<Run> runsNearSolids;

    // The particles, at the centers.
    Field inner;   ///< 1 where they take part
    Field count;   ///< 4 in a full cell
    Field fill;    ///< 1 in a full cell
    Field liquid;  ///< 1 where it is over half full
    Field sealed;  ///< 1 within a solid, or a slit too narrow for them
    Field pressure;

    // Their materials, as means at the centers.
    Field density;
    Field wallFriction;
    Field viscosity;  ///< dynamic; it and the next two only if some set resists shear
    Field yieldStress;
    Field friction;
};

inline Vec2 unitAlong(std::size_t axis) { return axis == 0 ? Vec2{1, 0} : Vec2{0, 1}; }

/// The particles in a cell of liquid at rest.
inline constexpr float fullCount = 4;

}  // namespace froth::detail::liquid
