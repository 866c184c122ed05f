#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// Water up to a level. It lifts by the submerged area, at that area's center, and slows what is in it.
class Buoyancy final : public IForceGenerator {
public:
    Buoyancy() = default;
    explicit Buoyancy(float initialLevel, float initialDensity = 2, float initialDrag = 2, float initialGravity = 9.81f)
        : level(initialLevel), density(initialDensity), drag(initialDrag), gravity(initialGravity) {}

    float level = 0;        ///< m, the y of the surface
    float density = 2;      ///< kg/m^2; a body that is less dense floats
    float drag = 2;         ///< per second, when fully under
    float gravity = 9.81f;  ///< m/s^2, downward

    void generate(Element& element) override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
