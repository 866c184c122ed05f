// The stock effects that play, swim and float.

#include "skies.hpp"

using namespace froth;
using namespace demos;

namespace {

void fountain(World& world) {
    addSky(world, Color::hex(0x1b2a52), Color::hex(0x070a1a));
    addScenery(world, Box{60, 6}, {0, -7.1f}, Color::hex(0x10152a), -1);
    addScenery(world, Polygon{{{-4.3f, -0.8f}, {4.3f, -0.8f}, {4.8f, 0}, {-4.8f, 0}}}, {0, -3.3f}, Color::hex(0x55618a),
               -1);
    addScenery(world, Capsule{10, 0.11f}, {0, -3.3f}, Color::hex(0x8794bd), -1);
    addScenery(world, Polygon{{{-0.3f, 0}, {0.3f, 0}, {0.1f, 0.5f}, {-0.1f, 0.5f}}}, {0, -3.3f}, Color::hex(0x8794bd),
               -1);
    EffectDef jet = effects::fountain();
    jet.warmStart = 1;
    world.addBehavior(Emitter{jet, {0, -2.9f}});
}

void fish(World& world) {
    addSky(world, Color::hex(0x06284a), Color::hex(0x1690b8));
    addHills(world, -3.2f, Color::hex(0x0a2f4f), 2);
    addHills(world, -3.8f, Color::hex(0x051c33), 1);
    const auto shoal = world.addBehavior(Emitter{effects::fish()});
    world.addBehavior(drive(shoal, RandomPath({{-2, -0.5f}, {2, 0.8f}}, 0.4f)));
}

void runes(World& world) { world.addBehavior(Emitter{effects::runes(), {0, -2.6f}}); }
void flyingText(World& world) { world.addBehavior(Emitter{effects::flyingText()}); }

const bool added = add({"fountain", "A narrow sector of directions, and gravity.", fountain}) &&
                   add({"fish", "Flip-books that face their travel, around a wandering center.", fish}) &&
                   add({"runes", "Weighted pictures, born on an outline.", runes, {}, Color::hex(0x090818)}) &&
                   add({"flying-text", "Words and letters as particles.", flyingText});

}  // namespace
