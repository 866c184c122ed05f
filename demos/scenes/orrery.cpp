// A clockwork model of the planets: arms on one axle, geared together. It has no motor, and never runs down.

#include "props.hpp"

using namespace froth;

namespace {

constexpr Vec2 axle{0, 7};

struct Planet {
    float distance, radius;  // m
    float year;              // as a multiple of the first one's
    Color color;
};

constexpr std::array planets{
    Planet{1.6f, 0.18f, 1, Color::hex(0xc9b8a8)}, Planet{2.7f, 0.3f, 2.55f, Color::hex(0xffb46b)},
    Planet{3.9f, 0.32f, 4.15f, Color::hex(0x4cc2ff)}, Planet{5, 0.24f, 7.8f, Color::hex(0xff6b6b)},
    Planet{6.3f, 0.5f, 16, Color::hex(0xd8a6ff)}};

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addStars(world, 24);
    demos::addScenery(world, Circle{0.7f}, axle, Color::hex(0xffd98a), -1);
    Joint first;
    for (const Planet& planet : planets) {
        const float angle = 2.4f * planet.year;
        const float spin = 7 / planet.year;
        const Vec2 arm = rotate({planet.distance, 0}, angle);
        const Body body = world.addBody(
            {.shape =
                 Compound{{{Circle{planet.radius}}, {Capsule{planet.distance, 0.025f}, {-planet.distance / 2, 0}}}},
             .position = axle + arm,
             .angle = angle,
             .angularVelocity = spin,
             .look = {.color = planet.color},
             .filter = {.mask = 0}});
        body.setVelocity(perp(body.centerOfMass() - axle) * spin);
        const Joint hinge = world.addJoint(RevoluteJoint{.a = body, .anchor = axle});
        if (first.valid())
            world.addJoint(GearJoint{.a = first, .b = hinge, .ratio = -planet.year});
        else
            first = hinge;
        demos::addTrail(world, body.id(), planet.color.withAlpha(0.25f), 0.6f * planet.year);
    }
}

void overlay(const World& world, Canvas& canvas) {
    static const demos::Energy start = demos::energyAtStart(build, demos::energyUnderGravity);
    demos::drawEnergy(canvas, demos::energyUnderGravity(world), start);
}

const bool added = demos::add({"orrery",
                               "Drag any planet: the gears turn them all.",
                               build,
                               {{0, 6.1f}, {28, 16.6f}},
                               Color::hex(0x070914),
                               overlay});

}  // namespace
