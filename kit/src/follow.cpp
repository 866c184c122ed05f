#include <froth/detail/checks.hpp>
#include <froth/follow.hpp>
#include <froth/portable_math.hpp>

#include <algorithm>

namespace froth {

void detail::requireAllowed(const FollowDef& def) {
    require("FollowDef.lag", def.lag, {0, 100, "s"});
    if (def.bounds && def.bounds->empty())
        fail("FollowDef.bounds are from ", def.bounds->min, " to ", def.bounds->max,
             ", but the smaller must come first");
}

Vec2 detail::followed(Vec2 center, Vec2 size, Vec2 target, const FollowDef& def, float seconds) {
    const Vec2 next = target + (center - target) * (def.lag > 0 ? portable::exp(-seconds / def.lag) : 0);
    if (!def.bounds) return next;
    const auto held = [](float value, float low, float high) {
        return low > high ? (low + high) / 2 : std::clamp(value, low, high);
    };
    const Vec2 low = def.bounds->min + size / 2;
    const Vec2 high = def.bounds->max - size / 2;
    return {held(next.x, low.x, high.x), held(next.y, low.y, high.y)};
}

void FollowCamera::update(World& world) {
    if (!world.body(body).valid()) return removeFrom(world);
    detail::requireAllowed(def);
    Camera camera = world.camera().value_or(Camera{});
    camera.center = detail::followed(camera.center, camera.size, world.body(body).position(), def, world.timeStep());
    world.setCamera(camera);
}

void FollowCamera::parameters(Parameters& list) {
    list.addOther("body", body);
    list.add("lag", def.lag, {.unit = "s", .min = 0, .max = 100});
    bool bounded = def.bounds.has_value();
    Bounds bounds = def.bounds.value_or(Bounds{{}, {}});
    list.add("bounded", bounded);
    list.add("min", bounds.min, {.unit = "m"});
    list.add("max", bounds.max, {.unit = "m"});
    def.bounds = bounded ? std::optional(bounds) : std::nullopt;
}

}  // namespace froth
