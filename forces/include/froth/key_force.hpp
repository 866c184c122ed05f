#pragma once

#include <froth/force_generator.hpp>
#include <froth/input.hpp>

namespace froth {

/// A force while a key is held.
class KeyForce final : public IField {
public:
    KeyForce() = default;
    explicit KeyForce(Vec2 initialForce, Key initialKey = Key::Up, bool initialTurnsWithBody = false)
        : force(initialForce), key(initialKey), turnsWithBody(initialTurnsWithBody) {}

    Vec2 force{0, 10};           ///< N
    Key key = Key::Up;           ///< can change at any time
    bool turnsWithBody = false;  ///< whether the force is in the body's frame, like `Thrust`

    void prepare(const World& world) override;
    void generateBlock(Block& block) const override;
    void parameters(Parameters& list) override;

private:
    bool held_ = false;
};

}  // namespace froth
