#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// Leads each element along an endless random path of its own: Bezier curves that join smoothly, within a rectangle.
class Wander final : public IField {
public:
    Wander() = default;
    Wander(Vec2 initialCenter, Vec2 initialSize, float initialInterval = 3)
        : center(initialCenter), size(initialSize), interval(initialInterval) {}

    Vec2 center{};       ///< m
    Vec2 size{10, 10};   ///< m, in full
    float interval = 3;  ///< s for each curve
    float grip = 4;      ///< per second: how fast an element that is off its path gets back to it

    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
