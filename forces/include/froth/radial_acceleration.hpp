#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// Speeds each element away from a point and around it, equally at any distance. Each draws its own two amounts.
class RadialAcceleration final : public IField {
public:
    RadialAcceleration() = default;
    explicit RadialAcceleration(Range away, Range around = {}) : radial(away), tangential(around) {}

    Range radial = 1;    ///< m/s^2, outward
    Range tangential{};  ///< m/s^2, counterclockwise
    Vec2 center{};       ///< m

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
