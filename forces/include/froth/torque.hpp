#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// A constant torque.
class Torque final : public IField {
public:
    Torque() = default;
    explicit Torque(float initialTorque) : torque(initialTorque) {}

    float torque = 1;  ///< N m, counterclockwise

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
