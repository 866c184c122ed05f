// The stock effects that burn.

#include "skies.hpp"

#include <algorithm>
#include <array>

using namespace froth;
using namespace demos;

namespace {

constexpr Color night = Color::hex(0x07070d);

void fire(World& world) {
    addScenery(world, Box{60, 6}, {0, -6.5f}, Color::hex(0x17110f), 1);
    for (const float tilt : {0.17f, -0.2f, 0.02f}) {
        const Compound log{{{Capsule{4.2f, 0.27f}, {}, tilt}}};
        addScenery(world, log, {tilt, -3.2f - (tilt == 0.02f ? 0.25f : 0)}, Color::hex(tilt < 0 ? 0x9a5a2e : 0x7a4222),
                   tilt == 0.02f ? -1 : 0.1f);
    }
    world.addBehavior(Emitter{effects::fire(), {0, -3}});
}

void candle(World& world) {
    const Image wax = Image::generate({64, 128}, [](Vec2 p) {
        const Color lit = mix(Color::hex(0x5c3c28), Color::hex(0xffdca8), portable::pow((p.y + 1) / 2, 2.0f));
        return mix(lit, Color::black, 0.45f * p.x * p.x)
            .withAlpha(std::clamp(50 * (0.96f + 0.04f * p.x * p.x - p.y), 0.0f, 1.0f));
    });
    world.addBody(
        {.shape = Box{1.3f, 3}, .type = BodyType::Static, .position = {0, -1.85f}, .look = {.image = wax, .z = 0.5f}});
    addScenery(world, Box{0.06f, 0.55f}, {0, -0.2f}, Color::hex(0x24120a), 0.1f);
    world.addBehavior(Emitter{effects::candle()});
}

void fireball(World& world) {
    const Path eight = Path::cubic({{0, 0}, {8, 9}, {8, -9}, {0, 0}, {-8, 9}, {-8, -9}, {0, 0}});
    world.addBehavior(drive(world.addBehavior(Emitter{effects::fireball()}), travel(eight, 11).loop()));
}

void explosion(World& world) {
    world.addBehavior([](World& w) {
        if (w.input().pressed(Key::MouseLeft)) play(w, effects::explosion(), w.input().pointer());
        // The first is early, and then one comes every other second.
        if (w.stepCount() % 120 == 104)
            play(w, effects::explosion(), w.stepCount() < 120 ? Vec2{} : w.random().inDisc(2.5f));
    });
    play(world, effects::explosion(), {-4.5f, 0.5f});
}

void smoke(World& world) {
    addSky(world, Color::hex(0x51486e), Color::hex(0x171b33));
    addScenery(world, Polygon{{{-9, -9}, {1, -9}, {1, -5.6f}, {-4, -3.3f}, {-9, -5.6f}}}, {}, Color::hex(0x0d0f1c), -1);
    addScenery(world, Compound{{{Box{0.7f, 2}}, {Box{0.95f, 0.2f}, {0, 1}}}}, {-2.6f, -3.8f}, Color::hex(0x0d0f1c), -1);
    EffectDef effect = effects::smoke();
    effect.warmStart = 5;
    world.addBehavior(Emitter{effect, {-2.6f, -2.9f}});
}

void blending(World& world) {
    addSky(world, Color::hex(0x16224a), Color::hex(0xa9c4e8));
    for (const float y : {-1.4f, -0.2f, 1.0f})
        addScenery(world, Box{60, 0.3f}, {0, y}, Color::white.withAlpha(0.4f), 1);
    world.addBehavior(Emitter{effects::blending(), {0, -2.2f}});
}

void nameBlends(const World& /*world*/, Canvas& canvas) {
    constexpr std::array names{"alpha", "add", "half", "subtract", "multiply", "none"};
    const float height = std::clamp(0.45f * canvas.viewport().pixelsPerMeter(), 1.0f, 200.0f);
    for (float x = -6.25f; const char* name : names)
        canvas.drawText(name, {std::exchange(x, x + 2.5f), -3.2f}, {.height = height, .anchor = {0.5f, 0}});
}

const bool added = add({"fire", "A gradient over life, added as light. It crackles.", fire, {}, night}) &&
                   add({"candle", "A pull toward a line tapers the flame.", candle, {{0, 0.2f}, {10, 5.6f}}, night}) &&
                   add({"fireball", "An emitter that is driven along a Bezier path.", fireball, {}, night}) &&
                   add({"explosion",
                        "Five kinds of particle from one emitter. Click for another.",
                        explosion,
                        {},
                        Color::hex(0x10121c)}) &&
                   add({"smoke", "Puffs that grow, turn and thin out in turbulence.", smoke}) &&
                   add({"blending",
                        "One fire in each blend mode. The last cannot fade, so it is made of tiles.",
                        blending,
                        {},
                        night,
                        nameBlends});

}  // namespace
