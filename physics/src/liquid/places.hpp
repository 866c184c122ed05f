#pragma once

#include "liquid/grid.hpp"
#include "liquid/tiles.hpp"
#include "tables/particle_set.hpp"

namespace froth::detail::liquid {

/// The four samples of a field that lie around a particle, and its place between them.
struct Footprint {
    [[nodiscard]] std::array<std::size_t, 4> cells() const { return {low, low + 1, high, high + 1}; }
    [[nodiscard]] std::array<float, 4> weights() const {
        return {(1 - share.x) * (1 - share.y), share.x * (1 - share.y), (1 - share.x) * share.y, share.x * share.y};
    }
    [[nodiscard]] float sample(const Field& field) const {
        const float below = field[low] + (field[low + 1] - field[low]) * share.x;
        const float above = field[high] + (field[high + 1] - field[high]) * share.x;
        return below + (above - below) * share.y;
    }

    std::size_t low = 0;  ///< the left one of the lower two
    std::size_t high = 0;
    Vec2 share{};
};

/// Which samples: those on the faces across x, on those across y, or at the centers.
enum class Stagger : std::uint8_t { FacesX, FacesY, Centers };

/// `within` is a point's place in its cell, from 0 to 1.
template <Stagger Samples>
Footprint footprintOf(const RunLayout& layout, Cell cell, Vec2 within) {
    const std::size_t left = Samples != Stagger::FacesX && within.x < 0.5f ? 1 : 0;
    const std::size_t below = Samples != Stagger::FacesY && within.y < 0.5f ? 1 : 0;
    const auto& rows = layout.runOf(cell).rows;
    const std::size_t lane = cell % cellsInRun;
    constexpr std::array halves{-0.5f, 0.5f};
    return {rows[1 - below] + lane - left,
            rows[2 - below] + lane - left,
            {Samples == Stagger::FacesX ? within.x : within.x + halves[left],
             Samples == Stagger::FacesY ? within.y : within.y + halves[below]}};
}

/// A cell's column or row, and a place within it.
struct GridCoordinate {
    /// What is too far off, or not a number, gets some cell far out.
    GridCoordinate(float meters, float cellsPerMeter) {
        constexpr float farthest = 1 << 30;
        const float cells = clamped(meters * cellsPerMeter, -farthest, farthest);
        const auto truncated = static_cast<std::int32_t>(cells);
        index = truncated - static_cast<std::int32_t>(static_cast<float>(truncated) > cells);
        within = cells - static_cast<float>(index);
    }

    std::int32_t index;
    float within;
};

/// A liquid set in one substep, and where in the grid its particles begin it.
struct PlacedSet {
    /// Counts its particles in.
    void mark(Tiles& tiles, const Grid& grid, const Moment& now);
    /// Once the tiles are laid out.
    void findCells(const Tiles& tiles);

    [[nodiscard]] const LiquidDef& def() const { return *set->def.liquid; }

    /// Calls `visit(index, cell, place within it)` for those from `first` up to `last` that take part.
    template <class Visit>
    void forEach(std::size_t first, std::size_t last, const Visit& visit) const {
        for (std::size_t i = first; i < last; ++i) {
            if (cells[i] != 0) visit(i, cells[i], Vec2{withinX[i], withinY[i]});
        }
    }
    template <class Visit>
    void forEach(const Visit& visit) const {
        forEach(0, cells.size(), visit);
    }

    ParticleSet* set = nullptr;                      ///< after the moves that its forces gave it
    const BlockList<MotionLanes>* before = nullptr;  ///< those moves
    std::vector<Cell> cells;                         ///< 0 for a particle that takes no part
    Field withinX;
    Field withinY;
    std::vector<std::pair<std::size_t, Vec2>> drifts;  ///< m by which some of them are to move besides
};

}  // namespace froth::detail::liquid
