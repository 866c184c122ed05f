#pragma once

#include <froth/curve.hpp>
#include <froth/force_generator.hpp>

namespace froth {

/// Changes each element's speed and direction over its life, on top of what other forces do.
class Steering final : public IField {
public:
    Steering() = default;
    Steering(OverLife speedFactor, OverLife directionOffset)
        : speed(std::move(speedFactor)), direction(std::move(directionOffset)) {}

    OverLife speed{};      ///< a factor; it goes no lower than a thousandth, so that the direction is kept
    OverLife direction{};  ///< an offset, in rad

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
