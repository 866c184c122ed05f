// The stock effects of water and weather.

#include <froth/wind.hpp>
#include "stock_parts.hpp"

namespace froth::effects {

EffectDef fountain() {
    const EffectDef mist{.rate = 60,
                         .life = {1.6f, 2.2f},
                         .speed = {9, 11.3f},
                         .direction = upward(0.13f),
                         .radius = {0.3f, 0.5f},
                         .angle = anyAngle,
                         .look = {.color = rgb(0x5aa9ff, 0.1f),
                                  .pictures = puffs(),
                                  .fadeOut = 0.8f,
                                  .size = {.curve = {{0, 0.2f}, {1, 2}}}},
                         .forces = {Gravity{}},
                         .globalForces = false,
                         .name = "mist"};
    return {.rate = 2200,
            .life = {2.2f, 2.4f},
            .area = line(0.1f),
            .speed = {10.3f, 11.5f},
            .direction = upward(0.125f),
            .radius = {0.015f, 0.04f},
            .look = {.image = image("streak"),
                     .gradient = {{0, rgb(0xcfe9ff, 0.35f)}, {0.45f, rgb(0x8ccbff, 0.6f)}, {1, rgb(0x3d8bff, 0.6f)}},
                     .fadeOut = 0.2f,
                     .stretch = 0.022f},
            .forces = {Gravity{}},
            .globalForces = false,
            .kinds = {mist},
            .name = "fountain"};
}

EffectDef rain() {
    return {.rate = 1100,
            .life = 0.95f,
            .area = line(24),
            .speed = {13, 18},
            .direction = downward(0.01f),
            .radius = {0.008f, 0.02f},
            .look = {.image = image("streak"),
                     .blend = Blend::Alpha,
                     .gradient = {{0, rgb(0xb9d4f5, 0.5f), {0, 0, 0, 0.3f}}},
                     .stretch = 0.045f},
            .globalForces = false,
            .name = "rain",
            .warmStart = 1};
}

EffectDef slantedRain() {
    EffectDef effect = rain();
    effect.tilt = 0.4f;
    effect.life = 1.3f;
    effect.name = "slanted rain";
    effect.warmStart = 1.3f;
    return effect;
}

EffectDef snow() {
    return {.rate = 75,
            .life = 18,
            .area = line(30),
            .speed = {0.6f, 1},
            .direction = downward(0.4f),
            .radius = {0.05f, 0.17f},
            .angle = anyAngle,
            .spin = {-1, 1},
            .look = {.z = {-4, 9},
                     .blend = Blend::Alpha,
                     .pictures = {{image("flake")}, {Image{}, 1.5f}},
                     .fadeIn = 1,
                     .fadeOut = 1},
            .forces = {Gravity{{0.1f, -0.95f}}, RandomForce{0.0008f, 0.7f}, Friction{1}},
            .globalForces = false,
            .name = "snow",
            .warmStart = 18};
}

EffectDef leaves() {
    return {.rate = 9,
            .life = 12,
            .area = {Polyline{{{0, -4}, {0, 6}}}},
            .speed = {1, 3},
            .direction = {-0.4f, 0.3f},
            .radius = {0.22f, 0.42f},
            .mass = {0.001f, 0.003f},
            .angle = anyAngle,
            .spin = {-2.5f, 2.5f},
            .colors = {rgb(0xe8542a), rgb(0xf59a28), rgb(0xf2c53d), rgb(0xb8332a), rgb(0xa8b53a), rgb(0xc8762e)},
            .look = {.blend = Blend::Alpha,
                     .pictures = {{image("maple"), 3}, {image("oak"), 2}, {image("beech"), 2}},
                     .fadeOut = 0.5f,
                     .height = {.curve = {{0, 0.75f}}, .wiggle = 0.4f, .frequency = {0.4f, 1.1f}},
                     .spin = {.wiggle = 2, .frequency = 0.4f}},
            .forces = {Wind{{2.6f, 0.35f}, 0.003f}, lift(-1), Turbulence{2.2f, 3, 0.4f}},
            .globalForces = false,
            .name = "leaves",
            .warmStart = 12};
}

EffectDef drips() {
    // Each hangs still while it swells, and then lets go.
    constexpr float life = 9;
    return {.rate = 0.9f,
            .life = life,
            .area = line(11),
            .speed = 1,
            .direction = downward(0),
            .radius = {0.2f, 0.3f},
            .look = {.image = image("drop"),
                     .blend = Blend::Alpha,
                     .fadeIn = 2,
                     .fadeOut = 0.5f,
                     .size = {.curve = {{0, 0.3f}, {0.4f, 1}}},
                     .height = {.curve = {{0.2f, 0.8f}, {0.6f, 1.15f}}}},
            .globalForces = false,
            .speedOverLife = {.curve = {{0.35f, 0.07f}, {0.5f, 0.6f}, {1, {2, 3.5f}}}},
            .whileAlive = {{.rate = 22,
                            .life = 2.2f,
                            .radius = 0.09f,
                            .look = {.color = rgb(0x7cc0f5, 0.16f),
                                     .z = 0.1f,
                                     .blend = Blend::Alpha,
                                     .fadeOut = 2.2f,
                                     .width = {.growth = -0.3f},
                                     .height = {.curve = {{0, 2.5f}}}},
                            .globalForces = false,
                            .delay = 3,
                            .offset = {0, 0.2f},
                            .name = "wet trails"}},
            .name = "drips",
            .warmStart = life};
}

}  // namespace froth::effects
