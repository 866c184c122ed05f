#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// Swirls that drift with time. It is the curl of noise, so it stirs without bunching.
class Turbulence final : public IField {
public:
    Turbulence() = default;
    explicit Turbulence(float initialStrength, float initialSize = 2, float initialRate = 0.3f, int initialSeed = 0)
        : strength(initialStrength), size(initialSize), rate(initialRate), seed(initialSeed) {}

    float strength = 5;  ///< m/s^2, typical
    float size = 2;      ///< m, across a swirl
    float rate = 0.3f;   ///< per second, how fast the pattern changes
    int seed = 0;        ///< which pattern

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
