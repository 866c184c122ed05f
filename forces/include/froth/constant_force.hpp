#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// The same force for every mass.
///
///     crate.addForceGenerator(ConstantForce{{5, 0}});
class ConstantForce final : public IField {
public:
    ConstantForce() = default;
    explicit ConstantForce(Vec2 initialForce) : force(initialForce) {}

    Vec2 force{};  ///< N

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
