#include "particles/surface_grid.hpp"

#include "base/prefetch.hpp"

#include <numeric>

namespace froth::detail {
namespace {

/// The most surfaces of a cell that the quick test goes through.
constexpr std::uint32_t widest = 8;

/// Around the box, wherever it was in the substep.
Bounds boundsOf(const SweptBox& sweptBox) {
    const Vec2 axis{std::fabs(sweptBox.axis.x), std::fabs(sweptBox.axis.y)};
    const Vec2 reach{dot(axis, sweptBox.half), axis.y * sweptBox.half.x + axis.x * sweptBox.half.y};
    const float swing = sweptBox.travel - length(sweptBox.center - sweptBox.startCenter);
    Bounds bounds{sweptBox.center - reach, sweptBox.center + reach};
    bounds.include({sweptBox.startCenter - reach, sweptBox.startCenter + reach});
    return bounds.grown(swing);
}

/// Narrows [low, high] to the t for which |offset + slope * t| is at most `limit`.
void keepWithin(float offset, float slope, float limit, float& low, float& high) {
    if (slope == 0) {
        if (!(std::fabs(offset) <= limit)) low = forever;
        return;
    }
    const float a = (-limit - offset) / slope;
    const float b = (limit - offset) / slope;
    low = std::max(low, std::min(a, b));
    high = std::min(high, std::max(a, b));
}

}  // namespace

std::pair<float, float> SurfaceGrid::partInside(Vec2 from, Vec2 to) const {
    std::pair<float, float> part{0, 1};
    keepWithin(from.x - bounds_.center().x, to.x - from.x, bounds_.size().x / 2, part.first, part.second);
    keepWithin(from.y - bounds_.center().y, to.y - from.y, bounds_.size().y / 2, part.first, part.second);
    return part;
}

void SurfaceGrid::fill(std::span<const SweptBox> sweptBoxes, const GridDef& gridDef) {
    margin_ = gridDef.margin;
    Bounds all;
    for (const SweptBox& sweptBox : sweptBoxes) all.include(boundsOf(sweptBox).grown(margin_));
    all = all.intersection(gridDef.region);
    const Vec2 size{std::max(all.size().x, 0.0f), std::max(all.size().y, 0.0f)};
    const auto cells =
        static_cast<float>(std::min(gridDef.count / 8, 1024 * sweptBoxes.size()) + sweptBoxes.size() + 16);
    const float side = std::max({std::sqrt(size.x * size.y / cells), (size.x + size.y) / cells, margin_});
    stride_ = std::clamp(gridDef.usualMove, side / 2, 4 * side);
    perMeter_ = 1 / side;
    // A rim of empty cells takes the particles that are off the grid.
    bounds_ = Bounds{all.min, all.min + size}.grown(side + stride_ / 2);
    columns_ = static_cast<std::int32_t>(bounds_.size().x * perMeter_) + 2;
    rows_ = static_cast<std::int32_t>(bounds_.size().y * perMeter_) + 2;

    // Each cell's count goes two places on, as a difference from the cell before. Two sums then make that its start,
    // one place on, and filling it moves that to its own place.
    runs_.clear();
    cellStarts_.assign(static_cast<std::size_t>(rows_) * static_cast<std::size_t>(columns_) + 3, 0);
    for (std::uint32_t index = 0; index < sweptBoxes.size(); ++index) {
        const SweptBox& sweptBox = sweptBoxes[index];
        const Bounds box = boundsOf(sweptBox).grown(margin_ + stride_ / 2);
        if (!box.overlaps(bounds_)) continue;
        const Vec2 middle = (sweptBox.center + sweptBox.startCenter) / 2;
        const Vec2 shift = (sweptBox.center - sweptBox.startCenter) / 2;
        const float slack = margin_ + stride_ / 2 + sweptBox.travel - 2 * length(shift);
        for (std::int32_t row = rowOf(box.min.y), lastRow = rowOf(box.max.y); row <= lastRow; ++row) {
            // A long, slanted surface is far from most of its box.
            const float y = bounds_.min.y + (static_cast<float>(row) + 0.5f) * side - middle.y;
            float left = box.min.x - middle.x;
            float right = box.max.x - middle.x;
            for (const auto& [axis, half] :
                 {std::pair(sweptBox.axis, sweptBox.half.x), std::pair(perp(sweptBox.axis), sweptBox.half.y)})
                keepWithin(axis.y * y, axis.x,
                           half + slack + std::fabs(dot(shift, axis)) + std::fabs(axis.y) * side / 2, left, right);
            if (left > right) continue;
            const Run run{index, static_cast<std::uint32_t>(row * columns_ + columnOf(middle.x + left)),
                          static_cast<std::uint32_t>(row * columns_ + columnOf(middle.x + right) + 1)};
            runs_.push_back(run);
            ++cellStarts_[run.first + 2];
            --cellStarts_[run.end + 2];
        }
    }
    for (std::uint32_t count = 0, total = 0; std::uint32_t & start : cellStarts_) start = total += count += start;
    members_.resize(cellStarts_.back() + widest);
    for (const Run& run : runs_) {
        for (std::uint32_t cell = run.first; cell < run.end; ++cell) members_[cellStarts_[cell + 1]++] = run.surface;
    }
}

// No loop here branches on what a particle is near, which the processor could not foresee.
std::size_t SurfaceGrid::findNear(std::span<const SweptBox> sweptBoxes, const MotionLanes& from, const MotionLanes& to,
                                  std::size_t count, Lane<std::uint16_t>& lanes, InstructionSet instructions) const {
    return runKernel(instructions, [&] {
        Lane<std::int32_t> cells;
        Lane<std::int32_t> near;
        forEachLane(count, [&, corner = bounds_.min, scale = perMeter_, columns = columns_, rows = rows_,
                            stride = stride_](std::size_t i) {
            const Vec2 place = ((from.position(i) + to.position(i)) * 0.5f - corner) * scale;
            cells[i] = held(place.y, rows) * columns + held(place.x, columns);
            near[i] = lengthSquared(to.position(i) - from.position(i)) > stride * stride ? 1 : 0;
        });

        std::array<std::uint32_t, widest * blockSize> pairSurfaces;
        std::array<std::uint16_t, widest * blockSize> pairLanes;
        std::size_t pairs = 0;
        const std::uint32_t* starts = cellStarts_.data();
        const std::uint32_t* members = members_.data();
        // A large grid is not in the cache. In a loop of their own, many of these reads wait at once.
        Lane<std::uint32_t> firsts;
        Lane<std::uint32_t> sizes;
        for (std::size_t i = 0; i < count; ++i) {
            firsts[i] = starts[cells[i]];
            sizes[i] = starts[cells[i] + 1] - firsts[i];
            prefetch(members + firsts[i]);
        }
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t size = sizes[i];
            std::memcpy(&pairSurfaces[pairs], members + firsts[i], widest * sizeof *members);
            std::fill_n(&pairLanes[pairs], widest, static_cast<std::uint16_t>(i));
            near[i] |= static_cast<std::int32_t>(size > widest);
            pairs += std::min(size, widest);
        }
        for (std::size_t pair = 0; pair < pairs; ++pair) {
            const SweptBox& sweptBox = sweptBoxes[pairSurfaces[pair]];
            const std::size_t i = pairLanes[pair];
            near[i] |= static_cast<std::int32_t>(
                sweptBox.clearance(sweptBox.localAtStart(from.position(i)), sweptBox.local(to.position(i))) < margin_);
        }
        std::size_t found = 0;
        for (std::size_t i = 0; i < count; ++i) {
            lanes[found] = static_cast<std::uint16_t>(i);
            found += static_cast<std::size_t>(near[i]);
        }
        return found;
    });
}

}  // namespace froth::detail
