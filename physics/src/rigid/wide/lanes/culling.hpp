#pragma once

#include "rigid/wide/lanes/vectors.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// Finds which of the pairs from `first` cannot keep their manifold, or their lack of one.
inline void cullPairs(const State& state, Index first, CullResult& culled) {
    // In slops.
    constexpr float leastMargin = 4;
    constexpr float slowMotion = 3;
    constexpr float safeStop = 40;

    const std::size_t count = std::min<std::size_t>(width, state.pairs.size() - first);
    std::array<const Pair*, width> pairs;
    for (std::size_t lane = 0; lane < width; ++lane) pairs[lane] = &state.pairs[first + (lane < count ? lane : 0)];
    const auto pairAt = [&](std::size_t lane) -> const Pair& { return *pairs[lane]; };
    const auto startOf = [&](std::size_t side) {
        return gather([&](std::size_t lane) { return &state.paths[pairAt(lane).bodies[side]].start; });
    };
    const auto wayOf = [&](std::size_t side) {
        return gather([&](std::size_t lane) { return &state.paths[pairAt(lane).bodies[side]].travel; });
    };
    const auto [ax, ay, cosineA, sineA] = startOf(0);
    const auto [bx, by, cosineB, sineB] = startOf(1);
    const auto [seenX, seenY, seenCosine, seenSine] = gather([&](std::size_t lane) { return &pairAt(lane).seen; });
    const Vectors between{bx - ax, by - ay};
    const Vectors back{cosineA, -sineA};
    const Floats shift = length(turned(between, back) - Vectors{seenX, seenY});
    const Floats turn = length(turned({cosineB, sineB}, back) - Vectors{seenCosine, seenSine});

    // As `RelativeMotion` has it.
    const auto [travelAx, travelAy, spinA, leewayA] = wayOf(0);
    const auto [travelBx, travelBy, spinB, leewayB] = wayOf(1);
    const auto [swingA, swingB, lever, slop] = gather([&](std::size_t lane) { return &pairAt(lane).swings; });
    const Mask rides = (swingA > 0) & (abs(spinA) < RelativeMotion::slowSpin);
    const Floats shared = rides ? spinA : Floats{};
    const Vectors travel = Vectors{travelBx - travelAx, travelBy - travelAy} - perp(between) * shared;
    const Floats relativeMotion =
        length(travel) + abs(spinB - shared) * swingB + abs(spinA) * (rides ? abs(travel.x) + abs(travel.y) : swingA);

    // Of two that fly together, one may be stopped short.
    const Floats together = sqrt(max(travelAx * travelBx + travelAy * travelBy, Floats{}));
    const Floats margin = leastMargin * slop + leewayA + leewayB + max(together - safeStop * slop, Floats{});
    const Columns leave = gather([&](std::size_t lane) { return &pairAt(lane).apart; });
    const Mask slow = relativeMotion < slowMotion * slop;
    const Mask keeps = (slow & (shift + turn * lever < leave.second)) |
                       (shift + turn * swingB + relativeMotion + margin < leave.first);

    const auto boxOf = [&](std::size_t side) {
        return gather([&](std::size_t lane) { return &state.boxes[pairAt(lane).parts[side]].fat; });
    };
    const auto [leftA, bottomA, rightA, topA] = boxOf(0);
    const auto [leftB, bottomB, rightB, topB] = boxOf(1);
    const Mask overlap = (leftA <= rightB) & (leftB <= rightA) & (bottomA <= topB) & (bottomB <= topA);

    const Index offset = first % CullResult::batchSize;
    const auto placed = [&](Mask mask) { return std::uint64_t{bitsOf(mask) & ((1U << count) - 1)} << offset; };
    const Mask used = slop > 0;
    culled.parted |= placed(used & ~overlap);
    culled.stale |= placed(used & overlap & ~keeps);
    culled.slow |= placed(slow);
    std::memcpy(&culled.margins[offset], &margin, sizeof margin);
}

}  // namespace froth::detail::wide::FROTH_TARGET
