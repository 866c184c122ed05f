#pragma once

#include <froth/bounds.hpp>
#include <froth/detail/lanes.hpp>
#include <froth/detail/vectorize.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace froth::detail {

/// A turned rectangle around a surface, before and after a substep.
struct SweptBox {
    Vec2 startCenter{};
    Vec2 startAxis{1, 0};
    Vec2 center{};
    Vec2 axis{1, 0};
    Vec2 half{};
    float travel = 0;  ///< the farthest that any point of the surface moved

    [[nodiscard]] Vec2 local(Vec2 point) const { return {dot(point - center, axis), cross(axis, point - center)}; }
    [[nodiscard]] Vec2 localAtStart(Vec2 point) const {
        return {dot(point - startCenter, startAxis), cross(startAxis, point - startCenter)};
    }
    /// How far a move between two local points stays outside, at least.
    [[nodiscard]] float clearance(Vec2 a, Vec2 b) const {
        return std::max(std::fabs(a.x + b.x) - std::fabs(a.x - b.x) - 2 * half.x,
                        std::fabs(a.y + b.y) - std::fabs(a.y - b.y) - 2 * half.y) /
               2;
    }
};

/// What a grid must know of the particles that will ask it.
struct GridDef {
    Bounds region{};      ///< that they can reach
    float margin = 0;     ///< the largest radius, and more
    float usualMove = 0;  ///< that nearly all keep within
    std::size_t count = 0;
};

/// Lists for each cell the surfaces that a usual move can meet if its middle is in that cell, so that most moves need
/// to look at just one.
class SurfaceGrid {
public:
    void fill(std::span<const SweptBox> sweptBoxes, const GridDef& gridDef);

    /// Lists, in order, the lanes whose moves over a whole substep may meet a surface, and returns how many they are.
    std::size_t findNear(std::span<const SweptBox> sweptBoxes, const MotionLanes& from, const MotionLanes& to,
                         std::size_t count, Lane<std::uint16_t>& lanes, InstructionSet instructions) const;

    /// Calls `visit(index)`, perhaps more than once each, for the surfaces that a move may meet. It stops once it has
    /// looked past `enough`, a share of the move that `visit` may lower.
    template <class Visit>
    void forEachNear(Vec2 from, Vec2 to, const float& enough, const Visit& visit) const {
        const auto visitAround = [&](Vec2 point) {
            const auto cell = static_cast<std::size_t>(cellAt(point));
            for (std::uint32_t i = cellStarts_[cell]; i < cellStarts_[cell + 1]; ++i) visit(members_[i]);
        };
        if (lengthSquared(to - from) <= stride_ * stride_) return visitAround((from + to) / 2);
        const auto [enters, leaves] = partInside(from, to);
        const float piece = stride_ / length(to - from);
        for (int i = 0; i <= 8 * (rows_ + columns_); ++i) {
            const float start = enters + static_cast<float>(i) * piece;
            if (!(start <= std::min(leaves, enough))) return;
            visitAround(from + (to - from) * (start + piece / 2));
        }
    }

private:
    /// Anything off the grid, or not a number, counts as on its rim.
    static std::int32_t held(float cells, std::int32_t count) {
        const auto last = static_cast<float>(count - 1);
        return static_cast<std::int32_t>(select(cells > 0, select(cells < last, cells, last), 0));
    }
    [[nodiscard]] std::int32_t columnOf(float x) const { return held((x - bounds_.min.x) * perMeter_, columns_); }
    [[nodiscard]] std::int32_t rowOf(float y) const { return held((y - bounds_.min.y) * perMeter_, rows_); }
    [[nodiscard]] std::int32_t cellAt(Vec2 point) const { return rowOf(point.y) * columns_ + columnOf(point.x); }
    /// The shares of a move between which it is over the grid.
    [[nodiscard]] std::pair<float, float> partInside(Vec2 from, Vec2 to) const;

    /// The cells of one row that a surface is in.
    struct Run {
        std::uint32_t surface;
        std::uint32_t first;
        std::uint32_t end;
    };

    Bounds bounds_{};
    float perMeter_ = 1;
    float stride_ = 0;  ///< the longest move that one cell answers for
    float margin_ = 0;
    std::int32_t columns_ = 1;
    std::int32_t rows_ = 1;
    std::vector<Run> runs_;
    std::vector<std::uint32_t> cellStarts_;
    std::vector<std::uint32_t> members_;
};

}  // namespace froth::detail
