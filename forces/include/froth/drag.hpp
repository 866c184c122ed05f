#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// Still air: a force of coefficient * speed^2 against the motion. It never reverses it.
class Drag final : public IField {
public:
    Drag() = default;
    explicit Drag(float initialCoefficient) : coefficient(initialCoefficient) {}

    float coefficient = 0.1f;  ///< kg/m

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
