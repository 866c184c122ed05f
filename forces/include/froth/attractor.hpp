#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// Pulls toward a point with an acceleration of strength / distance^2. A negative strength repels.
///
///     world.addGlobalForceGenerator(Attractor{{0, 5}, 40});
class Attractor final : public IField {
public:
    Attractor() = default;
    explicit Attractor(Vec2 initialCenter, float initialStrength = 10, float initialSoftening = 0.1f)
        : center(initialCenter), strength(initialStrength), softening(initialSoftening) {}

    Vec2 center{};           ///< m
    float strength = 10;     ///< m^3/s^2: the acceleration at 1 m
    float softening = 0.1f;  ///< m; within about this distance the pull fades to nothing instead of growing

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
