#pragma once

#include <froth/group_force.hpp>

namespace froth {

/// Newton's pull among all its elements, in time n log n. The forces are within 1% (rms) of the exact sum.
class MutualGravitation final : public IGroupForce {
public:
    MutualGravitation() = default;
    explicit MutualGravitation(float initialConstant, float initialSoftening = 0.1f)
        : constant(initialConstant), softening(initialSoftening) {}

    float constant = 1;      ///< G, in m^3/(kg s^2)
    float softening = 0.1f;  ///< m; within about this distance the pull fades

    void generateAll(std::span<const Sample> elements, std::span<Vec2> forces) override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
