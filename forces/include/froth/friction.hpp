#pragma once

#include <froth/force_generator.hpp>

#include <optional>

namespace froth {

/// Makes velocity and spin decay as exp(-coefficient * t). However large, it stops the motion and never reverses it.
///
///     world.addGlobalForceGenerator(Friction{0.5f});
class Friction final : public IField {
public:
    Friction() = default;
    explicit Friction(float linear, std::optional<float> angular = {})
        : coefficient(linear), angularCoefficient(angular) {}

    float coefficient = 1;                      ///< per second
    std::optional<float> angularCoefficient{};  ///< per second; by default the same

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
