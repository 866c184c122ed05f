#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// An acceleration toward a point or a line that grows with the distance. It is capped so that it stays stable.
class Confinement final : public IField {
public:
    Confinement() = default;
    explicit Confinement(Vec2 initialCenter, float initialStrength = 1, Vec2 initialAlong = {})
        : center(initialCenter), strength(initialStrength), along(initialAlong) {}

    Vec2 center{};       ///< m
    float strength = 1;  ///< m/s^2 for each meter
    Vec2 along{};        ///< the direction of the line through the center; zero for a point

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
