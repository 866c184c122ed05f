// A field of three lines stirs a liquid as it would push anything else. The paints mix as they go round.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(field([](const Sample& s) {
        const Vec2 around = perp(s.position) * (3 / (0.5f + lengthSquared(s.position)));
        return (0.6f * (around - s.velocity) - 2 * s.position) * s.mass;
    }));

    const Particles paint =
        world.addParticles({.name = "paint", .liquid = LiquidDef{.colorMixing = 0.3f, .foaming = 2}});
    for (float angle = 0; const std::uint32_t color : {0x2f7fe0U, 0x35d0c0U, 0x2f7fe0U, 0xf4e9b8U}) {
        paint.fill({.shape = Box{2.4f, 2.4f},
                    .position = rotate({1.2f, 1.2f}, angle),
                    .color = Color::hex(color).withAlpha(0.9f)});
        angle += pi / 2;
    }
    for (const float x : {-3.0f, 3.0f})
        world.addBody({.shape = Box{0.5f, 0.3f},
                       .position = {x, 0},
                       .material = {.density = 0.6f},
                       .look = {.color = Color::hex(0xff6b6b)}});
}

const bool added = demos::add({"whirlpool", "Drag a raft across the current.", build, {{0, 0}, {12.8f, 7.2f}}});

}  // namespace
