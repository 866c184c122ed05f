// Two of a kind that touch become one of the next. The rule reads `contacts`, so it also holds in forks.

#include "arcade.hpp"

using namespace froth;

namespace {

constexpr float halfWidth = 3.2f;
constexpr float brim = 7.5f;
constexpr std::array<std::uint32_t, 9> colors{0xd7263d, 0xff6f91, 0x9b5de5, 0xffb03b, 0xf07f13,
                                              0xe5484d, 0xe6cf25, 0xffb5a7, 0x2f9e57};

Color colorOf(std::uint64_t kind) { return Color::hex(colors[static_cast<std::size_t>(kind)]); }

float radiusOf(std::uint64_t kind) {
    return 0.27f + 0.1f * static_cast<float>(kind) + 0.012f * static_cast<float>(kind * kind);
}

Image face() {
    static const Image picture = Image::generate({160, 160}, [](Vec2 p) {
        const float offEye = length({std::fabs(p.x) - 0.33f, p.y - 0.1f}) - 0.09f;
        const float offSmile = p.y < -0.12f ? std::fabs(length(p - Vec2{0, -0.05f}) - 0.25f) - 0.03f : 1;
        const float shade = std::clamp(1.1f - 0.25f * length(p - Vec2{-0.3f, 0.4f}), 0.0f, 1.0f);
        return mix(Color::hex(0x302020), Color{shade, shade, shade},
                   std::clamp(60 * std::min(offEye, offSmile), 0.0f, 1.0f))
            .withAlpha(std::clamp(80 * (1 - length(p)), 0.0f, 1.0f));
    });
    return picture;
}

/// Its tag is its kind.
void addFruit(World& world, std::uint64_t kind, Vec2 position, Vec2 velocity = {}) {
    world.addBody({.shape = Circle{radiusOf(kind)},
                   .position = position,
                   .velocity = velocity,
                   .material = {.friction = 0.3f, .restitution = 0.1f, .sound = ImpactSound::Rubber},
                   .look = {.color = colorOf(kind), .image = face()},
                   .name = "fruit",
                   .tag = kind});
}

Vec2 dropPoint(const World& world) {
    const float reach = halfWidth - radiusOf(demos::counter(world, "next"));
    return {std::clamp(world.input().pointer().x, -reach, reach), brim + 1};
}

void mergeWithTwin(World& world, const Body& fruit) {
    for (const ContactPoint& contact : fruit.contacts()) {
        const Body twin = world.body(contact.b);
        const std::uint64_t kind = fruit.tag();
        if (twin.name() != "fruit" || twin.tag() != kind) continue;
        if (kind + 1 < colors.size())
            addFruit(world, kind + 1, contact.point, (fruit.velocity() + twin.velocity()) / 2);
        demos::splash(world, contact.point, colorOf(kind), 5);
        demos::count(world, "score", 1 << kind);
        playSound(world, "pop", {.pitch = 0.4f / radiusOf(kind) + 0.3f});
        world.remove(twin);
        return world.remove(fruit);
    }
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{{0, -16}});
    world.addParticles({.radius = 0.06f});
    demos::addSky(world, Color::hex(0x3b2a55), Color::hex(0x1d1b35));
    const Polygon jar =
        differenceOf(Box{2 * halfWidth + 0.6f, brim + 0.3f}, Box{2 * halfWidth, brim + 1}, {.position = {0, 0.65f}})
            .front();
    world.addBody({.shape = jar,
                   .type = BodyType::Static,
                   .position = {0, brim / 2 - 0.15f},
                   .look = {.color = Color::hex(0x8794bd)}});
    for (const char* name : {"score", "next", "over"}) demos::addCounter(world, name);
    for (std::uint64_t i = 0; i < 7; ++i)
        addFruit(world, i * 2 % 5, {0.8f * static_cast<float>(i) - 2.4f, 1 + static_cast<float>(i % 3) * 1.7f});
    world.addBehavior([reload = 0, overflow = 0](World& w) mutable {
        bool full = false;
        for (const Body& fruit : w.bodies()) {
            if (!fruit.valid() || fruit.name() != "fruit") continue;
            if (fruit.position().y < -3) fruit.setSimulated(false);
            full = full || !fruit.simulated() || (fruit.position().y > brim && !fruit.contacts().empty());
            mergeWithTwin(w, fruit);
        }
        overflow = full ? overflow + 1 : 0;
        if (overflow == 90) demos::count(w, "over");
        const bool due = --reload < -150;  // it does not wait for ever
        if (reload > 0 || !(due || demos::clicked(w)) || demos::counter(w, "over") > 0) return;
        addFruit(w, demos::counter(w, "next"), dropPoint(w), {w.random().uniform(-0.02f, 0.02f), 0});
        w.find("next")->setTag(w.random().bits() % 4);
        reload = 24;
    });
}

void overlay(const World& world, Canvas& canvas) {
    const std::uint64_t next = demos::counter(world, "next");
    const Vec2 from = dropPoint(world);
    if (const std::optional<Hit> hit = world.castRay(from, {from.x, -1}))
        canvas.drawLine(from, hit->point, Color::white.withAlpha(0.2f));
    canvas.drawImage(face(), {.position = from, .size = Vec2{2, 2} * radiusOf(next), .tint = toPixel(colorOf(next))});
    demos::drawScore(canvas, "Score " + std::to_string(demos::counter(world, "score")),
                     demos::counter(world, "over") > 0 ? "The jar is full\nR plays again" : "");
}

const bool added = demos::add({.name = "fruit-merge",
                               .caption = "Click to drop a fruit. Two of a kind make a larger one.",
                               .build = build,
                               .camera = {{0, 4.4f}, {18, 10.2f}},
                               .overlay = overlay,
                               .mouseDrag = false});

}  // namespace
