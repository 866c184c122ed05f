#pragma once

#include <froth/behavior.hpp>
#include <froth/input.hpp>
#include <froth/joint.hpp>

namespace froth {

/// Runs a joint's motor while one of two keys is held. When the joint is gone, it leaves the world.
///
///     world.addBehavior(KeyMotor{axle.id(), -10, 50});
class KeyMotor final : public IBehavior {
public:
    explicit KeyMotor(JointId driven = {}, float fullSpeed = -10, float most = 100)
        : joint(driven), speed(fullSpeed), strength(most) {}

    JointId joint;             ///< a revolute, prismatic or wheel joint
    float speed;               ///< as in `Motor`, while `forward` is held
    float strength;            ///< N m or N, the most that it gives
    Key forward = Key::Right;  ///< runs it at `speed`
    Key backward = Key::Left;  ///< runs it the other way
    bool brakes = false;       ///< whether it holds still while no key is held; otherwise it runs free

    void update(World& world) override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
