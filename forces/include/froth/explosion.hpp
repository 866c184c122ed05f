#pragma once

#include <froth/force_generator.hpp>

namespace froth {

/// A blast in the first step after it is added; with the next, it leaves the world. It pushes outward, fading to 0 at
/// its radius.
class Explosion final : public IField {
public:
    Explosion() = default;
    explicit Explosion(Vec2 initialCenter, float initialSpeed = 10, float initialRadius = 5)
        : center(initialCenter), speed(initialSpeed), radius(initialRadius) {}

    Vec2 center{};     ///< m
    float speed = 10;  ///< m/s that it gives at its center
    float radius = 5;  ///< m

    void prepare(const World& world) override;
    void generateBlock(Block& block) const override;
    [[nodiscard]] bool finished() const override { return spent_; }
    void parameters(Parameters& list) override;

private:
    bool spent_ = false;
    bool blowing_ = false;
    float stepLength_ = 1;
};

}  // namespace froth
