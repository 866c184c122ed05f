// One custom field moves a million stars and a few planets alike.

#include "demo.hpp"

#include <algorithm>

using namespace froth;

namespace {

constexpr float orbitRate = 0.45f;    // rad/s at which a star goes round its ellipse
constexpr float patternRate = 0.08f;  // rad/s at which the ellipses turn
constexpr std::size_t starCount = 1'000'000;

// Under this force every orbit is an ellipse around the center, and all the ellipses turn together.
Vec2 pull(const Sample& s) {
    return (perp(s.velocity) * (2 * patternRate) - s.position * (orbitRate * orbitRate - patternRate * patternRate)) *
           s.mass;
}

// Each ellipse is tilted a little more than the one inside it. Where they crowd together, arms appear.
SpawnDef onOrbit(float size, float phase, float flatness) {
    const float tilt = -3.9f * portable::log(1 + size / 6);
    const Vec2 position = rotate({size * portable::cos(phase), size * flatness * portable::sin(phase)}, tilt);
    const Vec2 along = rotate({-size * portable::sin(phase), size * flatness * portable::cos(phase)}, tilt);
    return {.position = position, .velocity = along * orbitRate + perp(position) * patternRate};
}

void addStars(World& world) {
    const Particles stars =
        world.addParticles({.capacity = starCount, .radius = 0.07f, .look = {.z = 1}, .name = "stars"});
    Random& random = world.random();
    for (std::size_t i = 0; i < starCount; ++i) {
        const float size = i % 16 == 0 ? std::fabs(random.normal(4)) : length({random.normal(14), random.normal(14)});
        const float phase = random.uniform(0, 2 * pi);
        SpawnDef star = onOrbit(size, phase, 0.76f + random.normal(0.05f) + 0.24f * portable::exp(-size / 3));
        star.color =
            mix(Color::hex(0xffb066), Color::hex(0x4f7dff), std::min(1.0f, size / 20)).withAlpha(0.085f + size / 260);
        if (i % 97 == 0) star.color = Color::hex(i % 2 == 0 ? 0xff7ab8 : 0xd8ecff).withAlpha(0.8f);
        if (i % 2999 == 0) {
            star.color = Color::white;
            star.radius = random.uniform(0.1f, 0.22f);
        }
        stars.spawn(star);
    }
}

Image planet(Color color) {
    return Image::generate({96, 96}, [color](Vec2 p) {
        const Color banded = mix(color, Color::white, 0.2f + 0.2f * portable::sin(9 * p.y + 2 * noise(p * 2)));
        const float shadow = std::min(0.8f, 0.35f * lengthSquared(p - Vec2{-0.4f, 0.4f}));
        return mix(banded, Color::black, shadow).withAlpha(std::clamp(48 * (1 - length(p)), 0.0f, 1.0f));
    });
}

void build(World& world) {
    world.addGlobalForceGenerator(field("galaxy", [](const Sample& s) { return pull(s); }));
    addStars(world);

    for (int i = 0; i < 7; ++i) {
        const auto n = static_cast<float>(i);
        const SpawnDef orbit = onOrbit(11 + 3 * n, 2.4f * n, 1);
        world.addBody({.shape = Circle{world.random().uniform(0.7f, 1.3f)},
                       .position = orbit.position,
                       .velocity = orbit.velocity,
                       .material = {.restitution = 0.8f},
                       .look = {.image = planet(Color::hsv(0.03f + 0.38f * n, 0.7f, 1))}});
    }

    const auto hole = std::make_shared<Attractor>(Vec2{}, 1500, 3);
    world.addBehavior([hole, open = false](World& w) mutable {
        hole->center = w.input().pointer();
        if (open == w.input().down(Key::Space)) return;
        open = !open;
        if (open) w.addGlobalForceGenerator(hole);
        if (!open) w.removeGlobalForceGenerator(hole);
    });
}

const bool added =
    demos::add({"galaxy",
                "One field moves a million stars and the planets. Hold Space for a black hole at the mouse.",
                build,
                {{0, 0}, {100, 66}},
                Color::hex(0x04050c)});

}  // namespace
