// A traced basket, a sensor that scores, and an aim preview that asks the future.

#include "props.hpp"

#include <algorithm>

using namespace froth;

namespace {

constexpr Vec2 hoop{4.5f, 4};
constexpr Vec2 hand{-5, 1.8f};

Image ballImage() {
    static const Image image = Image::generate({96, 96}, [](Vec2 p) {
        const float offSeam =
            std::min({std::fabs(p.x), std::fabs(p.y), std::fabs(length({std::fabs(p.x) - 1.3f, p.y}) - 0.8f)});
        return mix(Color::hex(0x4a2410), Color::hex(0xf08a30), std::clamp(30 * offSeam - 0.6f, 0.0f, 1.0f))
            .withAlpha(std::clamp(48 * (1 - length(p)), 0.0f, 1.0f));
    });
    return image;
}

// A backboard, and a rim whose two sides funnel the ball through.
Image basketImage() {
    return Image::generate({240, 320}, [](Vec2 p) {
        const float side = std::fabs(std::fabs(p.x + 0.1f) - 0.72f - 0.3f * (p.y + 0.3f));
        if (p.x > 0.82f && p.y > -0.45f) return Color::hex(0xe8edf7);
        if (p.y > -0.36f && p.y < -0.28f && (side < 0.07f || p.x > 0.6f)) return Color::hex(0xff5a3c);
        const bool net = p.y < -0.3f && p.y > -0.9f && std::fabs(p.x + 0.1f) < 0.72f + 0.3f * (p.y + 0.3f);
        const float offCord =
            std::min(std::fabs(std::remainder(p.x + p.y, 0.25f)), std::fabs(std::remainder(p.x - p.y, 0.25f)));
        if (net && side < 0.05f) return Color::hex(0xd5dbea);
        return Color::white.withAlpha(net && offCord < 0.015f ? 0.45f : 0);  // too faint to be solid
    });
}

BodyDef shot(Vec2 pointer) {
    const Vec2 aim = pointer == Vec2{} ? Vec2{3.02f, 4.9f} : pointer - hand;
    return {.shape = Circle{0.33f},
            .position = hand,
            .velocity = normalize(aim) * std::min(18.0f, 1.9f * length(aim)),
            .angularVelocity = 4,
            .material = {.restitution = 0.7f},
            .look = {.image = ballImage()},
            .life = 9};
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 18);
    demos::addScenery(world, Box{0.16f, 4}, {hoop.x + 1.1f, 2}, Color::hex(0x56607a), 1);
    BodyDef basket = traceBody(basketImage(), {.width = 2.4f});
    basket.type = BodyType::Static;
    basket.position = hoop;
    world.addBody(basket);

    // The score is the sensor's tag, so that it rewinds with a restart.
    const Body net = world.addBody({.shape = Box{0.4f, 0.1f},
                                    .type = BodyType::Static,
                                    .position = hoop + Vec2{-0.12f, -1.2f},
                                    .look = {.visible = false},
                                    .name = "net",
                                    .sensor = true});
    net.onContact([](const Contact& c) {
        if (c.phase == Phase::Begin && c.b.velocity().y < 0) c.a.setTag(c.a.tag() + 1);
    });
    world.addBehavior([](World& w) {
        if (w.stepCount() == 50 || w.input().pressed(Key::Space)) w.addBody(shot(w.input().pointer()));
    });
}

void overlay(const World& world, Canvas& canvas) {
    const std::vector<Vec2> path = predictPath(world, shot(world.input().pointer()), 2);
    for (std::size_t i = 4; i < path.size(); i += 4) canvas.fillCircle(path[i], 0.045f, Color::white.withAlpha(0.5f));
    canvas.drawImage(ballImage(), {.position = hand, .size = {0.66f, 0.66f}});
    canvas.drawText("Score " + std::to_string(world.find("net")->tag()), {-7.5f, 7.8f}, {.height = 36});
}

const bool added = demos::add({"basketball",
                               "Aim with the mouse, and press Space to shoot.",
                               build,
                               {{0, 4}, {17, 10}},
                               defaultBackground,
                               overlay});

}  // namespace
