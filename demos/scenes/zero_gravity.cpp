// A world has no gravity until it is given some.

#include "props.hpp"

using namespace froth;

namespace {

Polygon star(float radius) {
    Polygon polygon;
    for (int i = 0; i < 10; ++i)
        polygon.points.push_back(rotate({i % 2 == 0 ? radius : 0.45f * radius, 0}, pi / 5 * static_cast<float>(i)));
    return polygon;
}

void build(World& world) {
    demos::addStars(world, 14);
    world.addBody({.shape = Polyline{{{-10, -5}, {10, -5}, {10, 5}, {-10, 5}, {-10, -5}}}, .type = BodyType::Static});
    const std::array<Shape, 5> shapes{
        star(0.9f), Capsule{1.8f, 0.35f}, Circle{0.5f},
        Polygon{{{-0.65f, -0.65f}, {0.65f, -0.65f}, {0.65f, 0.65f}, {-0.65f, 0.65f}},
                {{{-0.4f, 0}, {0, -0.4f}, {0.4f, 0}, {0, 0.4f}}}},
        Compound{{{Box{1.2f, 0.2f}}, {Circle{0.3f}, {-0.65f, 0}}, {Circle{0.3f}, {0.65f, 0}}}}};
    Random& random = world.random();
    for (std::size_t i = 0; i < 32; ++i) {
        const std::size_t row = i / 8;
        world.addBody({.shape = shapes[i % shapes.size()],
                       .position = {2.4f * (static_cast<float>(i % 8) - 3.5f), 2.3f * (static_cast<float>(row) - 1.5f)},
                       .angle = random.uniform(0, pi),
                       .velocity = random.inDisc(2),
                       .angularVelocity = random.normal(),
                       .material = {.friction = 0, .restitution = 0.95f}});
    }
    world.addGlobalForceGenerator(Explosion{{}, 3, 6});
    world.addBehavior([](World& w) {
        if (w.input().pressed(Key::Space)) w.addGlobalForceGenerator(Explosion{w.input().pointer(), 12, 6});
    });
}

const bool added = demos::add({"zero-gravity",
                               "Throw things, or press Space for a blast at the mouse.",
                               build,
                               {{0, 0}, {21, 12.4f}},
                               Color::hex(0x070914)});

}  // namespace
