#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// Pushes counterclockwise around a point with an acceleration of strength / distance. A negative strength goes
/// clockwise.
///
///     world.addGlobalForceGenerator(Vortex{{0, 5}, 20});
class Vortex final : public IField {
public:
    Vortex() = default;
    explicit Vortex(Vec2 initialCenter, float initialStrength = 10, float initialSoftening = 0.1f)
        : center(initialCenter), strength(initialStrength), softening(initialSoftening) {}

    Vec2 center{};           ///< m
    float strength = 10;     ///< m^2/s^2: the acceleration at 1 m
    float softening = 0.1f;  ///< m; within about this distance the push fades to nothing instead of growing

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
