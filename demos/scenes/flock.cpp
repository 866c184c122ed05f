// Flocking is one pairwise force: keep apart, fly alike, stay together.

#include "skies.hpp"

#include <algorithm>

using namespace froth;

namespace {

Vec2 neighborly(const Sample& a, const Sample& b) {
    const Vec2 apart = a.position - b.position;
    const float spacing = 9 * std::max(0.0f, 1 - length(apart) / 0.32f) - 0.16f;
    return (normalize(apart) * spacing + (b.velocity - a.velocity) * 0.5f) * a.mass;
}

Vec2 cruise(const Sample& s) {
    const Vec2 beyond = s.position - Vec2{std::clamp(s.position.x, -3.5f, 3.5f), std::clamp(s.position.y, -0.2f, 1.6f)};
    return (normalize(s.velocity) * 3 - s.velocity - beyond) * (2.5f * s.mass);
}

/// Four frames of a wingbeat, side by side.
Image bird() {
    return Image::generate({192, 48}, [](Vec2 sheet) {
        const float frame = std::floor((sheet.x + 1) * 2);
        const Vec2 p{((sheet.x + 1) * 2 - frame) * 2 - 1, std::fabs(sheet.y)};
        const float along = p.y / (0.75f + 0.22f * portable::cos(frame * pi / 2));
        const float wing = 0.24f * (1 - along) - std::fabs(p.x - 0.2f + 0.65f * along * along);
        const float body = 0.12f * (1 - length({(p.x - 0.02f) / 0.7f, p.y / 0.13f}));
        return Color::white.withAlpha(std::clamp(20 * std::max(wing, body) + 0.5f, 0.0f, 1.0f));
    });
}

void build(World& world) {
    demos::addSky(world, Color::hex(0xffb878), Color::hex(0x5a5f9e));
    demos::addScenery(world, Circle{1.1f}, {4, -2.9f}, Color::hex(0xffeec2), 3);
    demos::addHills(world, -2.9f, Color::hex(0x8a5a6e), 2);
    demos::addHills(world, -3.6f, Color::hex(0x2e2440), 1);

    const auto flock = world.addBehavior(
        Emitter{{.alive = 700,
                 .life = forever,
                 .area = {Capsule{9, 2}},
                 .speed = 3,
                 .direction = {-2, 2},
                 .radius = {0.12f, 0.18f},
                 .look = {.color = Color::hex(0x1a1428),
                          .blend = Blend::Alpha,
                          .pictures = {{bird(), 1, 4, 1, 11}, {bird(), 1, 4, 1, 8}, {bird(), 1, 4, 1, 14}},
                          .facesTravel = true},
                 .forces = {pairwise(neighborly, {.range = 0.8f}), field("cruise", cruise), Turbulence{2.5f, 4}},
                 .maxSpeed = 6,
                 .name = "starlings"}});
    flock->particles().addForceGenerator([](Element& e) {
        const Input& input = e.world().input();
        const Vec2 away = e.position() - input.pointer();
        if (input.down(Key::MouseLeft)) e.addForce(away * (30 * e.mass() / (lengthSquared(away) + 0.2f)));
    });
}

const bool added = demos::add({"flock", "One pairwise force makes a flock. Hold the mouse button to scare it.", build});

}  // namespace
