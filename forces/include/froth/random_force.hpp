#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// A push in a new random direction at each interval, different for each element.
class RandomForce final : public IField {
public:
    RandomForce() = default;
    explicit RandomForce(float initialForce, float initialInterval = 0.1f, int initialSeed = 0)
        : force(initialForce), interval(initialInterval), seed(initialSeed) {}

    float force = 1;        ///< N
    float interval = 0.1f;  ///< s
    int seed = 0;           ///< which sequence

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
