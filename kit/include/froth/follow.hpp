#pragma once

#include <froth/world.hpp>

namespace froth {

/// How a camera follows a body.
struct FollowDef {
    std::optional<Bounds> bounds{};  ///< m, that the view stays within, or is centered on where it is larger
    float lag = 0;                   ///< s in which the camera closes about two thirds of its gap
};

/// Moves the world's own camera after a body, so that films and files follow it too. `App::follow` moves only a
/// window's.
///
///     world.setCamera(Camera{.size = {16, 9}});
///     world.addBehavior(FollowCamera{hero->bodyId(), {.lag = 0.2f}});
class FollowCamera final : public IBehavior {
public:
    explicit FollowCamera(BodyId target = {}, const FollowDef& how = {}) : body(target), def(how) {}

    BodyId body;    ///< that it follows
    FollowDef def;  ///< how

    void update(World& world) override;
    void parameters(Parameters& list) override;
};

namespace detail {

void requireAllowed(const FollowDef& def);

/// Where a view of that size goes from `center` in so many seconds.
Vec2 followed(Vec2 center, Vec2 size, Vec2 target, const FollowDef& def, float seconds);

}  // namespace detail
}  // namespace froth
