#include "particles/extent.hpp"

#include <froth/limits.hpp>

namespace froth::detail {
namespace {

constexpr std::size_t blocksInPart = 16;

Extent extentOf(const ParticleSet& set, const BlockList<MotionLanes>& before, std::size_t part) {
    // One running result for each lane of a run, because a single one would not vectorize.
    std::array<float, runLength> left, right, bottom, top, move{}, moves{}, radius{};
    left.fill(forever);
    bottom.fill(forever);
    right.fill(-forever);
    top.fill(-forever);
    const std::size_t end = std::min((part + 1) * blocksInPart, set.blockCount());
    for (std::size_t block = part * blocksInPart; block < end; ++block) {
        const auto take = [&, &from = before[block], &to = set.motion[block], &traits = set.traits[block]](
                              std::size_t i, std::size_t k) {
            left[k] = std::min(left[k], from.x[i]);
            right[k] = std::max(right[k], from.x[i]);
            bottom[k] = std::min(bottom[k], from.y[i]);
            top[k] = std::max(top[k], from.y[i]);
            const float distance = length(to.position(i) - from.position(i));
            move[k] = std::max(move[k], distance);
            moves[k] += select(distance < limits::maxPosition, distance, 0);
            radius[k] = std::max(radius[k], traits.radius[i]);
        };
        const std::size_t count = std::min(blockSize, set.size - block * blockSize);
        std::size_t first = 0;
        for (; first + runLength <= count; first += runLength)
            forEachLane(runLength, [&](std::size_t k) { take(first + k, k); });
        for (; first < count; ++first) take(first, 0);
    }
    Extent extent;
    for (std::size_t k = 0; k < runLength; ++k)
        extent.include({{{left[k], bottom[k]}, {right[k], top[k]}}, move[k], moves[k], radius[k]});
    return extent;
}

}  // namespace

void Extent::include(const Extent& other) {
    starts.include(other.starts);
    move = std::max(move, other.move);
    moves += other.moves;
    radius = std::max(radius, other.radius);
}

Extent Extents::measure(const ParticleSet& set, const BlockList<MotionLanes>& before, ThreadPool& threads,
                        InstructionSet instructions) {
    parts_.resize((set.blockCount() + blocksInPart - 1) / blocksInPart);
    threads.forRanges(parts_.size(), 1, [&](std::size_t first, std::size_t last) {
        for (std::size_t part = first; part < last; ++part)
            parts_[part] = runKernel(instructions, [&] { return extentOf(set, before, part); });
    });
    Extent whole;
    for (const Extent& part : parts_) whole.include(part);
    return whole;
}

}  // namespace froth::detail
