#pragma once

namespace froth {

/// The seconds of real time that each stage of a step took.
struct StepProfile {
    float behaviors = 0;   ///< their updates
    float forces = 0;      ///< on bodies, and of groups
    float particles = 0;   ///< their forces, motion and aging
    float springs = 0;     ///< their solver
    float bodies = 0;      ///< the rigid engine, and sleep
    float collisions = 0;  ///< of particles
    float events = 0;      ///< the handlers
    float liquids = 0;     ///< their grid

    /// Of the whole step.
    [[nodiscard]] float total() const {
        return behaviors + forces + particles + springs + bodies + collisions + events + liquids;
    }
};

}  // namespace froth
