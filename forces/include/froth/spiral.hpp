#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// Holds each particle on a spiral of its own around a point, from its first step on. Each draws from the ranges.
class Spiral final : public IField {
public:
    Range startRadius = 1;       ///< m, at birth
    Range endRadius{};           ///< m, at the end of its life
    bool keepRadius = false;     ///< whether it circles at its first radius instead
    Range startAngle{-pi, pi};   ///< rad
    Range angularVelocity = pi;  ///< rad/s, counterclockwise
    Vec2 center{};               ///< m

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
