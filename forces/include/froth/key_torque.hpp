#pragma once

#include <froth/force_generator.hpp>
#include <froth/input.hpp>

namespace froth {

/// A torque while a key is held.
class KeyTorque final : public IField {
public:
    KeyTorque() = default;
    explicit KeyTorque(float initialTorque, Key initialCounterclockwise = Key::Left, Key initialClockwise = Key::Right)
        : torque(initialTorque), counterclockwise(initialCounterclockwise), clockwise(initialClockwise) {}

    float torque = 1;                  ///< N m
    Key counterclockwise = Key::Left;  ///< can change at any time
    Key clockwise = Key::Right;        ///< can change at any time

    void prepare(const World& world) override;
    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;

private:
    float direction_ = 0;
};

}  // namespace froth
