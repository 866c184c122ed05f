#pragma once

#include <froth/vec2.hpp>

namespace froth::detail {

/// `rotate` with the sine and cosine worked out once, for turning many points.
class Rotation {
public:
    Rotation() = default;
    explicit Rotation(float angle) : cosine_(fastCos(angle)), sine_(fastSin(angle)) {}

    [[nodiscard]] Vec2 operator()(Vec2 v) const { return v * cosine_ + perp(v) * sine_; }
    [[nodiscard]] Vec2 back(Vec2 v) const { return v * cosine_ - perp(v) * sine_; }

private:
    float cosine_ = 1;
    float sine_ = 0;
};

}  // namespace froth::detail
