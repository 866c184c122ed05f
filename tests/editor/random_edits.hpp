#pragma once

#include "changing.hpp"
#include "clipping.hpp"
#include "document.hpp"
#include "tools.hpp"

namespace froth::detail::editor {

/// Any of the editor's commands, on and around the bodies near the origin. It may be refused.
inline void editAtRandom(World& world, Random& random) {
    const auto below = [&](std::size_t count) { return static_cast<std::size_t>(random.bits() % count); };
    const auto around = [&](Vec2 center, float reach) {
        const float x = random.uniform(-reach, reach);
        return center + Vec2{x, random.uniform(-reach, reach)};
    };
    const std::vector<Body> bodies = world.bodies();
    const auto place = [&] {
        return bodies.empty() || below(3) == 0 ? around({0, 5}, 6)
                                               : around(bodies[below(bodies.size())].position(), 0.2f);
    };
    const Vec2 at = place();
    const std::size_t choice = below(tools().size() + 6);

    if (choice >= 2 && choice < tools().size()) {
        const Tool& tool = tools()[choice];
        Gesture gesture{{{at}}};
        const std::size_t more = tool.grip == Grip::Click ? 0 : tool.grip == Grip::Drag ? 1 : 1 + below(5);
        for (std::size_t i = 0; i < more; ++i)
            gesture.knots.push_back({tool.shape != nullptr ? around(at, 1) : place()});
        ToolOptions options;
        options.style = {static_cast<std::uint8_t>(below(substances().size())), below(6) == 0};
        options.pourable = static_cast<std::uint8_t>(below(pourableNames().size()));
        options.keyedMotor = below(2) == 0;
        tool.apply(world, gesture, options);
        return;
    }
    Things things = thingsWithin(world, Bounds{at, at}.grown(2));
    if (const std::optional<Thing> one = thingAt(world, at, 0.3f); one && below(2) == 0) things = {*one};
    const Vec2 shift = around({}, 2);
    switch (below(5)) {
        case 0:
            return transform(world, things, {.shift = shift});
        case 1:
            return transform(world, things, {at, {}, shift.x, 1 + shift.y / 4});
        case 2:
            return void(Clipping(world, things).paste(world, shift));
        case 3:
            return remove(world, things);
        default:
            break;
    }
    if (bodies.empty()) return;
    const Body body = bodies[below(bodies.size())];
    if (const std::vector<Vec2> handles = handlesOf(body); !handles.empty()) {
        const std::size_t handle = below(handles.size());
        body.setShape(reshaped(body, handle, handles[handle] + shift / 4));
    }
}

}  // namespace froth::detail::editor
