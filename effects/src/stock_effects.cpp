// The stock effects that swim, float or shine, and the list of them all.

#include <froth/vortex.hpp>
#include <froth/wander.hpp>
#include "stock_parts.hpp"

#include <array>

namespace froth::effects {

EffectDef fish() {
    return {.alive = 80,
            .life = forever,
            .area = {Capsule{9, 2.6f}},
            .speed = {0.5f, 1.5f},
            .radius = {0.26f, 0.46f},
            .colors = {rgb(0xff8a3d), rgb(0xffb347), rgb(0xffd75e), rgb(0xff6b57), rgb(0xe8f4ff)},
            .look = {.blend = Blend::Alpha,
                     .pictures = {{.image = image("fish"), .rows = 4, .frameRate = 9},
                                  {.image = image("fish"), .rows = 4, .frameRate = 7}},
                     .fadeIn = 0.5f,
                     .facesTravel = true},
            .forces = {Confinement{{}, 0.17f}, Confinement{{}, 0.2f, {1, 0}}, Vortex{{}, 1.3f, 2},
                       RandomForce{0.0008f, 0.8f}, Friction{0.2f}},
            .globalForces = false,
            .maxSpeed = 2.2f,
            .name = "fish",
            .warmStart = 8};
}

EffectDef stars() {
    const std::vector colors{rgb(0xffffff), rgb(0xb8d2ff), rgb(0xffe3b8), rgb(0x9fb8ff)};
    const OverLife twinkle{.wiggle = {0.1f, 0.45f}, .frequency = {0.5f, 2}};
    const EffectDef faint{.alive = 1400,
                          .life = {6, 12},
                          .area = {Box{18, 10}},
                          .radius = {0.012f, 0.04f},
                          .colors = colors,
                          .look = {.fadeIn = 2, .fadeOut = 2, .alpha = twinkle},
                          .globalForces = false,
                          .name = "faint stars"};
    return {.alive = 70,
            .life = {4, 8},
            .area = {Box{18, 10}},
            .radius = {0.1f, 0.42f},
            .colors = colors,
            .look = {.image = image("star"), .fadeIn = 1.5f, .fadeOut = 1.5f, .alpha = twinkle, .size = twinkle},
            .globalForces = false,
            .kinds = {faint},
            .name = "stars",
            .warmStart = 12};
}

EffectDef runes() {
    Polygon ellipse;
    for (int i = 0; i < 64; ++i) {
        const Vec2 point = rotate({3.4f, 0}, static_cast<float>(i) * pi / 32);
        ellipse.points.push_back({point.x, 0.28f * point.y});
    }
    const EffectDef circle{
        .rate = 1500,
        .life = {0.3f, 1.1f},
        .area = {ellipse, true},
        .speed = {0, 0.45f},
        .direction = upward(0),
        .radius = {0.04f, 0.13f},
        .look = {.color = rgb(0x7a5cff, 0.6f), .fadeIn = 0.1f, .fadeOut = 0.7f, .height = {.growth = 2}},
        .globalForces = false,
        .name = "ring"};
    return {.rate = 13,
            .life = {3, 4.5f},
            .area = {ellipse, true},
            .speed = {0.5f, 1},
            .direction = upward(0.05f),
            .radius = {0.28f, 0.48f},
            .look = {.pictures = {{image("rune-1"), 3},
                                  {image("rune-2"), 2},
                                  {image("rune-3"), 3},
                                  {image("rune-4"), 2},
                                  {image("rune-5")},
                                  {image("rune-6")}},
                     .gradient = {{0, rgb(0xa88cff)}, {0.4f, rgb(0x6ee7ff)}, {1, rgb(0x4dffc3)}},
                     .fadeIn = 0.5f,
                     .fadeOut = 1.8f,
                     .angle = {.wiggle = 0.15f, .frequency = 0.4f}},
            .forces = {lift(0.3f)},
            .globalForces = false,
            .kinds = {circle},
            .name = "runes",
            .warmStart = 3};
}

EffectDef flyingText() {
    const std::vector colors{rgb(0xff7b7b), rgb(0xffc857), rgb(0x62e0b5), rgb(0x6db8ff), rgb(0xc9a2ff)};
    const EffectDef letters{.rate = 14,
                            .life = 5,
                            .area = {Circle{0.6f}, true},
                            .speed = {1.2f, 2},
                            .outward = true,
                            .radius = {0.13f, 0.24f},
                            .spin = {-1, 1},
                            .colors = colors,
                            .look = {.color = rgb(0xffffff, 0.55f),
                                     .z = 0.1f,
                                     .blend = Blend::Alpha,
                                     .words = "F|r|o|t|h|Ж|ż|λ|ß|&",
                                     .fadeIn = 0.8f,
                                     .fadeOut = 1.5f},
                            .globalForces = false,
                            .name = "letters"};
    return {.rate = 3,
            .life = 5,
            .area = {Capsule{3, 0.7f}, true},
            .speed = {0.8f, 1.1f},
            .outward = true,
            .radius = {0.3f, 0.42f},
            .angle = {-0.15f, 0.15f},
            .spin = {-0.08f, 0.08f},
            .colors = colors,
            .look = {.blend = Blend::Alpha,
                     .words = "every|word|is|a|light|body|that|forces|can|move",
                     .fadeIn = 0.7f,
                     .fadeOut = 1.3f,
                     .size = {.curve = {{0, 0.4f}, {0.5f, 1}, {1, 1.3f}}}},
            .globalForces = false,
            .kinds = {letters},
            .name = "flying text",
            .warmStart = 4};
}

EffectDef fireflies() {
    return {.alive = 240,
            .life = forever,
            .area = {Box{20, 9}},
            .radius = {0.22f, 0.4f},
            .colors = {rgb(0xd8ff6b), rgb(0xffe86b), rgb(0xaaff7a)},
            .look = {.image = image("glow"), .z = {-6.5f, 8}, .alpha = {.wiggle = 0.8f, .frequency = {0.15f, 0.5f}}},
            .forces = {Wander{{}, {28, 12}, 9}},
            .globalForces = false,
            .name = "fireflies",
            .warmStart = 3};
}

std::span<const Stock> all() {
    static constexpr std::array stock{Stock{"blending", blending},
                                      Stock{"candle", candle},
                                      Stock{"drips", drips},
                                      Stock{"explosion", explosion},
                                      Stock{"fire", fire},
                                      Stock{"fireball", fireball},
                                      Stock{"fireflies", fireflies},
                                      Stock{"fireworks", fireworks},
                                      Stock{"fish", fish},
                                      Stock{"flying-text", flyingText},
                                      Stock{"fountain", fountain},
                                      Stock{"leaves", leaves},
                                      Stock{"rain", rain},
                                      Stock{"runes", runes},
                                      Stock{"slanted-rain", slantedRain},
                                      Stock{"smoke", smoke},
                                      Stock{"snow", snow},
                                      Stock{"stars", stars}};
    return stock;
}

}  // namespace froth::effects
