// Theo Jansen's linkage: one motor turns a crank, and six legs walk.

#include "props.hpp"

using namespace froth;

namespace {

constexpr float unit = 0.03f;  // m; the lengths below are Jansen's own numbers
constexpr Vec2 axle{-6, 2.85f};
constexpr Filter ownParts{.group = -1};

/// The point at these distances from `a` and `b`, on the right of the way from `a` to `b`.
Vec2 apex(Vec2 a, float fromA, Vec2 b, float fromB) {
    const float base = length(b - a);
    const float along = (fromA * fromA - fromB * fromB + base * base) / (2 * base);
    return a + ((b - a) * along - perp(b - a) * std::sqrt(fromA * fromA - along * along)) / base;
}

/// `side` is 1 for a leg on the left, and -1 for its mirror image.
void addLeg(World& world, const Body& frame, const Body& crank, float phase, float side, const Look& look) {
    const auto place = [side](Vec2 point) { return axle + Vec2{side * point.x, point.y} * unit; };
    const Vec2 turned = rotate({15, 0}, phase);
    const Vec2 pin{side * turned.x, turned.y};
    const Vec2 hip{-38, -7.8f};
    const Vec2 top = apex(pin, 50, hip, 41.5f);
    const Vec2 knee = apex(hip, 39.3f, pin, 61.9f);
    const Vec2 back = apex(top, 55.8f, hip, 40.1f);
    const Vec2 heel = apex(back, 39.4f, knee, 36.7f);
    const Vec2 toe = apex(heel, 65.7f, knee, 49);
    const auto plate = [&](Vec2 a, Vec2 b, Vec2 c) {
        return world.addBody({.shape = Polygon{{place(a) - place(c), place(b) - place(c), {}}},
                              .position = place(c),
                              .material = {.friction = 1},
                              .look = look,
                              .filter = ownParts});
    };
    const auto rod = [&](const Body& a, Vec2 onA, const Body& b, Vec2 onB) {
        world.addJoint(DistanceJoint{.a = a, .b = b, .anchorA = place(onA), .anchorB = place(onB)});
    };
    const Body thigh = plate(top, back, hip);
    const Body foot = plate(heel, toe, knee);
    world.addJoint(RevoluteJoint{.a = thigh, .b = frame, .anchor = place(hip)});
    rod(thigh, top, crank, pin);
    rod(foot, knee, crank, pin);
    rod(foot, knee, frame, hip);
    rod(foot, heel, thigh, back);
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 26);
    const Body frame = world.addBody({.shape = Capsule{2.7f, 0.2f},
                                      .position = axle - Vec2{0, 7.8f * unit},
                                      .material = {.density = 3},
                                      .look = {.color = Color::hex(0x56607a), .z = -0.2f},
                                      .name = "walker",
                                      .filter = ownParts});
    const Body crank = world.addBody({.shape = Circle{0.52f},
                                      .position = axle,
                                      .material = {.density = 3},
                                      .look = {.color = Color::hex(0xd5dbea), .z = -0.3f},
                                      .filter = ownParts});
    constexpr Motor forward{.speed = -2.5f, .maxTorque = 400};
    const Joint motor = world.addJoint(RevoluteJoint{.a = crank, .b = frame, .motor = forward});
    float phase = 0;
    for (const Color color : {Color::hex(0xffc857), Color::hex(0xe08a3c), Color::hex(0xa8532f)}) {
        for (const float side : {1.0f, -1.0f})
            addLeg(world, frame, crank, phase, side, {.color = color, .z = phase / 100});
        phase += 2 * pi / 3;
    }
    for (int i = 0; i < 6; ++i)
        world.addBody({.shape = Box{0.5f, 0.5f},
                       .position = {3, 0.25f + 0.5f * static_cast<float>(i)},
                       .material = {.density = 0.3f}});

    world.addBehavior([forward, motor = motor.id(), frame = frame.id()](World& w) {
        const float x = w.body(frame).position().x;
        if (w.input().pressed(Key::Right) || x < -6) w.joint(motor).setMotor(forward);
        if (w.input().pressed(Key::Left) || x > 6) w.joint(motor).setMotor({-forward.speed, forward.maxTorque});
    });
}

const bool added = demos::add({"walker", "Left and Right turn it round.", build, {{0, 4.5f}, {25, 12}}});

}  // namespace
