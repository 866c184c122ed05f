#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// A force that turns with the body, like a rocket's.
class Thrust final : public IField {
public:
    Thrust() = default;
    explicit Thrust(Vec2 initialForce, Vec2 initialNozzle = {}) : force(initialForce), nozzle(initialNozzle) {}

    Vec2 force{0, 10};  ///< N, in the body's frame
    Vec2 nozzle{};      ///< m from the center of mass, in the body's frame

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
