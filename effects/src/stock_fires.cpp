// The stock effects that burn.

#include "stock_parts.hpp"

namespace froth::effects {
namespace {

std::vector<Picture> flames() { return {{image("flame-1")}, {image("flame-2")}}; }

Gradient cooling(float alpha) {
    return {{0, rgb(0xffd27a, 0)},
            {0.1f, rgb(0xffb347, alpha)},
            {0.4f, rgb(0xff5f14, alpha)},
            {0.7f, rgb(0xb8200a, 0.7f * alpha)},
            {1, rgb(0x300604, 0)}};
}

/// A steady pool of light: each fades in as the one before fades out, so that it ends when births do.
EffectDef halo(float radius, Color color, Vec2 offset) {
    return {.rate = 8,
            .life = 0.25f,
            .radius = radius,
            .look = {.color = color,
                     .z = 0.2f,
                     .fadeIn = 0.125f,
                     .fadeOut = 0.125f,
                     .alpha = {.wiggle = 0.08f, .frequency = 2}},
            .globalForces = false,
            .offset = offset,
            .carried = true,
            .name = "halo"};
}

EffectDef embers(float rate, float width) {
    return {.rate = rate,
            .life = {1, 2.6f},
            .area = line(width),
            .speed = {1.5f, 4},
            .direction = upward(0.4f),
            .radius = {0.015f, 0.035f},
            .look = {.image = image("streak"),
                     .gradient = {{0, rgb(0xffe9a8)}, {1, rgb(0xff4d12)}},
                     .fadeOut = 0.7f,
                     .stretch = 0.035f},
            .forces = {lift(2), Turbulence{9, 1.6f, 0.8f}, Friction{1}},
            .globalForces = false,
            .name = "embers"};
}

EffectDef flash(float radius, Color color, float life) {
    return {.bursts = {{.count = 1}},
            .life = life,
            .radius = radius,
            .look = {.color = color, .image = image("glow"), .fadeOut = life},
            .globalForces = false,
            .name = "flash"};
}

EffectDef starburst(float count, Range speed) {
    return {.bursts = {{.count = count}},
            .life = {1.1f, 1.7f},
            .speed = speed,
            .inheritVelocity = 0.2f,
            .radius = {0.1f, 0.14f},
            .look = {.image = image("glow"), .fadeOut = 0.8f, .alpha = {.wiggle = 0.3f, .frequency = {6, 12}}},
            .forces = {lift(-1.7f), Friction{2}},
            .globalForces = false,
            .whileAlive = {{.rate = 90,
                            .life = {0.4f, 0.6f},
                            .radius = 0.04f,
                            .look = {.color = rgb(0xffffff, 0.7f), .fadeOut = 0.6f},
                            .globalForces = false,
                            .duration = 1,
                            .inheritColor = true,
                            .name = "trails"}},
            .inheritColor = true,
            .name = "stars"};
}

}  // namespace

EffectDef fire() {
    return {.rate = 330,
            .life = {0.7f, 1.5f},
            .area = line(3.2f),
            .speed = {0.4f, 1.4f},
            .direction = upward(0.3f),
            .radius = {0.35f, 0.7f},
            .angle = {-0.3f, 0.3f},
            .spin = {-0.3f, 0.3f},
            .look = {.pictures = flames(),
                     .gradient = cooling(0.5f),
                     .size = {.curve = {{0, 0.7f}, {0.25f, 1}, {1, 0.3f}}},
                     .height = {.growth = 1.5f}},
            .forces = {lift(5.5f), Confinement{{}, 1.1f, {0, 1}}, Turbulence{5, 1.4f, 1.5f}, Friction{0.7f}},
            .globalForces = false,
            .kinds = {halo(6, rgb(0xff5a14, 0.25f), {0, 1.2f}), embers(35, 3)},
            .name = "fire",
            .loopSound = "crackle"};
}

EffectDef candle() {
    const EffectDef root{.rate = 150,
                         .life = 0.2f,
                         .area = {Circle{0.2f}, true},
                         .speed = 0.7f,
                         .direction = upward(0),
                         .radius = 0.14f,
                         .look = {.color = rgb(0x2a55ff, 0.25f), .fadeIn = 0.05f, .fadeOut = 0.15f},
                         .globalForces = false,
                         .offset = {0, -0.02f},
                         .name = "blue root"};
    return {.rate = 900,
            .life = {0.55f, 0.85f},
            .area = {Circle{0.14f}},
            .speed = {0.8f, 1.3f},
            .direction = upward(0.9f),
            .radius = 0.27f,
            .look = {.gradient = {{0, rgb(0xff8a2a, 0)},
                                  {0.3f, rgb(0xffb45e, 0.17f)},
                                  {0.65f, rgb(0xff9636, 0.25f)},
                                  {1, rgb(0xff5a14, 0.1f)}},
                     .size = {.curve = {{0, 0.8f}, {0.35f, 1}, {1, 0.15f}}},
                     .height = {.growth = 2.5f}},
            .forces = {lift(6), Confinement{{}, 15, {0, 1}}, Turbulence{0.9f, 4, 1.6f}, Friction{0.8f}},
            .globalForces = false,
            .kinds = {halo(4.5f, rgb(0xff8c32, 0.3f), {0, 0.9f}), root},
            .name = "candle"};
}

EffectDef fireball() {
    EffectDef core = halo(2.2f, rgb(0xffd9a0), {});
    core.look.image = image("glow");
    EffectDef sparks = embers(90, 0.6f);
    sparks.life = {0.4f, 1.2f};
    sparks.direction = anyAngle;
    sparks.speed = {0.5f, 2.5f};
    return {.alive = 420,
            .life = {0.4f, 0.95f},
            .area = {Circle{0.25f}},
            .speed = {0, 0.7f},
            .inheritVelocity = {0, 0.3f},
            .radius = {0.4f, 0.65f},
            .angle = anyAngle,
            .spin = {-2, 2},
            .look = {.pictures = flames(),
                     .gradient = {{0, rgb(0xffc56b, 0.5f)},
                                  {0.3f, rgb(0xff6a1a, 0.45f)},
                                  {0.65f, rgb(0xb8200a, 0.35f)},
                                  {1, rgb(0x300604, 0)}},
                     .size = {.curve = {{0, 1}, {1, 0.3f}}}},
            .forces = {lift(1.5f), Turbulence{3, 1, 1}},
            .globalForces = false,
            .kinds = {core, sparks},
            .name = "fireball"};
}

EffectDef explosion() {
    const EffectDef sparks{.bursts = {{.count = 220}},
                           .life = {0.5f, 1.5f},
                           .speed = {5, 22},
                           .radius = {0.02f, 0.045f},
                           .look = {.image = image("streak"),
                                    .z = -0.2f,
                                    .gradient = {{0, rgb(0xfff3c4)}, {0.5f, rgb(0xffa838)}, {1, rgb(0xff3d0a, 0)}},
                                    .stretch = 0.07f},
                           .forces = {lift(-6), Friction{2.4f}},
                           .globalForces = false,
                           .name = "sparks"};
    const EffectDef smoke{.bursts = {{.count = 50}},
                          .life = {1.5f, 2.6f},
                          .area = {Circle{0.4f}},
                          .speed = {4, 13},
                          .outward = true,
                          .radius = {0.7f, 1.15f},
                          .angle = anyAngle,
                          .spin = {-0.6f, 0.6f},
                          .look = {.z = 0.2f,
                                   .blend = Blend::Alpha,
                                   .pictures = puffs(),
                                   .gradient = {{0, rgb(0xb0501e, 0)},
                                                {0.08f, rgb(0x6e3d28, 0.85f)},
                                                {0.3f, rgb(0x4a4546, 0.6f)},
                                                {1, rgb(0x45454c, 0)}},
                                   .size = {.curve = {{0, 0.5f}, {0.15f, 1}, {1, 1.6f}}}},
                          .forces = {lift(1.8f), Friction{4}},
                          .globalForces = false,
                          .name = "smoke"};
    const EffectDef wave{.bursts = {{.count = 1}},
                         .life = 0.45f,
                         .radius = 4.5f,
                         .look = {.color = rgb(0xffe0b8, 0.4f),
                                  .image = image("ring"),
                                  .fadeOut = 0.45f,
                                  .size = {.curve = {{0, 0.05f}, {0.35f, 0.65f}, {1, 1}}}},
                         .globalForces = false,
                         .name = "shock wave"};
    return {.rate = 2400,
            .life = {0.45f, 0.9f},
            .area = {Circle{0.3f}},
            .speed = {1, 13},
            .outward = true,
            .radius = {0.5f, 1},
            .angle = anyAngle,
            .spin = {-2, 2},
            .look = {.pictures = flames(),
                     .gradient = {{0, rgb(0xffc878, 0.5f)},
                                  {0.3f, rgb(0xff6a1a, 0.3f)},
                                  {0.65f, rgb(0xc2260a, 0.3f)},
                                  {1, rgb(0x300604, 0)}},
                     .size = {.curve = {{0, 0.5f}, {0.3f, 1}}}},
            .forces = {lift(2), Friction{5}},
            .globalForces = false,
            .total = 120,
            .kinds = {flash(8, rgb(0xffd9a8), 0.4f), wave, sparks, smoke},
            .name = "explosion",
            .startSound = "boom"};
}

EffectDef smoke() {
    return {.rate = 30,
            .life = {4, 5.5f},
            .area = {Circle{0.12f}},
            .speed = {1.3f, 1.8f},
            .direction = upward(0.16f),
            .radius = {0.28f, 0.42f},
            .angle = anyAngle,
            .spin = {-0.6f, 0.6f},
            .look = {.blend = Blend::Alpha,
                     .pictures = puffs(),
                     .gradient = {{0, rgb(0x8f939e, 0)},
                                  {0.04f, rgb(0x9da1ad, 0.6f)},
                                  {0.4f, rgb(0xc3c7d1, 0.25f)},
                                  {1, rgb(0xd5d9e2, 0)}},
                     .size = {.growth = 0.85f}},
            .forces = {Gravity{{0.45f, 0.9f}}, Turbulence{0.9f, 1.6f, 0.5f}, Friction{0.7f}},
            .globalForces = false,
            .name = "smoke"};
}

EffectDef fireworks() {
    const EffectDef tail{.rate = 160,
                         .life = {0.25f, 0.6f},
                         .speed = {0, 0.35f},
                         .radius = 0.035f,
                         .look = {.color = rgb(0xffc27a), .fadeOut = 0.5f},
                         .forces = {lift(-1)},
                         .globalForces = false,
                         .name = "tail"};
    const EffectDef crackle{
        .bursts = {{.count = {30, 50}, .time = 0.3f, .times = 0, .interval = 0.45f, .atOnePoint = true}},
        .life = {0.5f, 0.9f},
        .area = {Box{13, 3}},
        .speed = {1.2f, 2},
        .radius = 0.1f,
        .colors = {rgb(0xffe2a8), rgb(0xd6e8ff)},
        .look = {.image = image("star"), .z = 0.2f, .fadeOut = 0.5f},
        .forces = {lift(-1), Friction{3}},
        .globalForces = false,
        .offset = {0, 6.2f},
        .name = "cascade"};
    EffectDef glare = flash(3.5f, rgb(0xffffff, 0.7f), 0.6f);
    glare.inheritColor = true;
    return {.rate = 2.3f,
            .life = {1, 1.25f},
            .area = line(10),
            .speed = {7.6f, 9.6f},
            .direction = upward(0.2f),
            .radius = 0.16f,
            .colors = {rgb(0xff4f6d), rgb(0xffc247), rgb(0x57e08a), rgb(0x52b0ff), rgb(0xc777ff), rgb(0xff8a3d)},
            .look = {.image = image("glow")},
            .forces = {lift(-6)},
            .globalForces = false,
            .kinds = {crackle},
            .whileAlive = {tail},
            .onDeath = {starburst(60, {3.9f, 4.5f}), starburst(45, {0.8f, 3.4f}), glare},
            .name = "fireworks",
            .warmStart = 2};
}

EffectDef blending() {
    EffectDef one = fire();
    one.rate = 110;
    one.area = line(1);
    one.look.gradient = cooling(0.8f);
    one.kinds.clear();
    one.loopSound.clear();
    EffectDef row{.globalForces = false, .name = "blending"};
    for (const Blend blend : {Blend::Alpha, Blend::Add, Blend::Half, Blend::Subtract, Blend::Multiply, Blend::None}) {
        one.look.blend = blend;
        one.offset = {2.5f * (static_cast<float>(blend) - 2.5f), 0};
        row.kinds.push_back(one);
    }
    // What replaces shows faint as black, so that fire is opaque, and shrinks away instead of fading.
    EffectDef& replacing = row.kinds.back();
    replacing.rate = 260;
    replacing.look = {
        .image = image("tile"),
        .blend = Blend::None,
        .gradient = {{0, rgb(0xffd27a)}, {0.25f, rgb(0xffa030)}, {0.55f, rgb(0xff5f14)}, {1, rgb(0xb8200a)}},
        .size = {.curve = {{0, 0.15f}, {0.2f, 0.4f}, {1, 0}}}};
    return row;
}

}  // namespace froth::effects
