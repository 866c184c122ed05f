#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// Moving air: it drags toward its own velocity with a force of coefficient * speed^2, and never past it.
class Wind final : public IField {
public:
    Wind() = default;
    explicit Wind(Vec2 initialVelocity, float initialCoefficient = 0.1f)
        : velocity(initialVelocity), coefficient(initialCoefficient) {}

    Vec2 velocity{};           ///< m/s, of the air
    float coefficient = 0.1f;  ///< kg/m

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
