#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// The same acceleration for every mass.
///
///     auto gravity = world.addGlobalForceGenerator(Gravity{});
///     gravity->acceleration = {0, -1.62f};
class Gravity final : public IField {
public:
    Gravity() = default;
    explicit Gravity(Vec2 initialAcceleration) : acceleration(initialAcceleration) {}

    Vec2 acceleration{0, -9.81f};  ///< m/s^2

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
