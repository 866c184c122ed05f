#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// A force of one size, away from a point. A negative one pulls.
class RadialForce final : public IField {
public:
    RadialForce() = default;
    explicit RadialForce(Vec2 initialCenter, float initialForce = 1) : center(initialCenter), force(initialForce) {}

    Vec2 center{};    ///< m
    float force = 1;  ///< N

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
