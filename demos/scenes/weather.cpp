// The stock effects that fill a sky. Each is one line; the rest is backdrop.

#include "skies.hpp"

using namespace froth;
using namespace demos;

namespace {

void addRainyTown(World& world) {
    addSky(world, Color::hex(0x3d4d6b), Color::hex(0x161c2e));
    addSkyline(world, -4.5f, 4.6f, Color::hex(0x232c45), 2);
    addSkyline(world, -4.5f, 2.6f, Color::hex(0x121828), 1);
}

void rain(World& world) {
    addRainyTown(world);
    world.addBehavior(Emitter{effects::rain(), {0, 6}});
}

void slantedRain(World& world) {
    addRainyTown(world);
    world.addBehavior(Emitter{effects::slantedRain(), {-3.5f, 8.5f}});
}

void snow(World& world) {
    addSky(world, Color::hex(0x6d86b8), Color::hex(0x0b1230));
    addFirs(world, -3.8f, 4, Color::hex(0x24365e), 7);
    addHills(world, -3.5f, Color::hex(0x9db2dc), 5);
    addHills(world, -3.5f, Color::hex(0xd5e1f7), 0.5f);
    world.addBehavior(Emitter{effects::snow(), {0, 8}});
}

void stars(World& world) {
    addSky(world, Color::hex(0x252a5e), Color::hex(0x03040f));
    addHills(world, -3.2f, Color::hex(0x04050c), -1);
    addFirs(world, -3.8f, 1.6f, Color::hex(0x04050c), -1);
    world.addBehavior(Emitter{effects::stars()});
}

void fireworks(World& world) {
    addSky(world, Color::hex(0x1f1a45), Color::hex(0x04040e));
    addSkyline(world, -4.5f, 1.7f, Color::hex(0x06060f), -1);
    world.addBehavior(Emitter{effects::fireworks(), {0, -4.3f}});
}

void leaves(World& world) {
    addSky(world, Color::hex(0xf7d9a8), Color::hex(0x5f93bf));
    addHills(world, -2.2f, Color::hex(0xc2a878), 2);
    addHills(world, -3.2f, Color::hex(0x77733f), 1);
    world.addBehavior(Emitter{effects::leaves(), {-10, 1}});
}

void drips(World& world) {
    addSky(world, Color::hex(0x0e1a28), Color::hex(0x24405a));
    addScenery(world, Box{60, 6}, {0, 6.5f}, Color::hex(0x566a80), -1);
    addScenery(world, Box{60, 0.16f}, {0, 3.5f}, Color::hex(0x8299b0), -1);
    world.addBehavior(Emitter{effects::drips(), {0, 3.35f}});
}

void fireflies(World& world) {
    addSky(world, Color::hex(0x1a4a52), Color::hex(0x020610));
    addFirs(world, -5, 8, Color::hex(0x0b2630), 9);
    addFirs(world, -5, 5, Color::hex(0x05141b), 4);
    addHills(world, -3.6f, Color::hex(0x02080b), 0.5f);
    world.addBehavior(Emitter{effects::fireflies(), {0, -0.5f}});
    // The camera drifts, and the near lights slide past the far ones.
    const Camera left{.center = {-1.5f, 0}, .depth = {.distance = 10, .blur = 0.018f}};
    Camera right = left;
    right.center.x = 1.5f;
    world.addBehavior(driveCamera(Tween(left).to(right, 9, Easing::SineInOut).andBack().loop()));
}

const bool added = add({"rain", "Streaks stretched by their speed, begun warm.", rain}) &&
                   add({"slanted-rain", "The same rain, from a tilted emitter.", slantedRain}) &&
                   add({"snow",
                        "Flakes at many depths. Pan to see the parallax.",
                        snow,
                        {.depth = {.distance = 14, .blur = 0.004f}}}) &&
                   add({"stars", "Each fades in, twinkles at its own pace, and fades out.", stars}) &&
                   add({"fireworks", "A shell emits a tail while it lives, and stars when it dies.", fireworks}) &&
                   add({"leaves", "Weighted pictures that tumble in a wind.", leaves}) &&
                   add({"drips", "Less than one birth a second, and a long fade in.", drips}) &&
                   add({"fireflies",
                        "Lights on random curves, blurred away from the focus.",
                        fireflies,
                        {.depth = {.distance = 10, .blur = 0.018f}}});

}  // namespace
