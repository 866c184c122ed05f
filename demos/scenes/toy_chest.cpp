// Shapes, materials and looks to throw about, and sparks where they hit hard.

#include "demo.hpp"

#include <algorithm>
#include <array>
#include <bit>

using namespace froth;

namespace {

Image crate() {
    return Image::generate({128, 128}, [](Vec2 p) {
        const float rim = std::max(std::fabs(p.x), std::fabs(p.y));
        const float offBrace = std::fabs(p.x - p.y);
        const bool beam = rim > 0.74f || offBrace < 0.2f;
        const bool seam =
            rim > 0.96f ||
            (!beam && (rim > 0.69f || offBrace < 0.27f || std::fabs(std::remainder(p.x + 0.18f, 0.36f)) < 0.02f));
        const Color wood = Color::hex(seam ? 0x6e4423 : (beam ? 0xe6b06b : 0xc48a4a));
        return mix(wood, Color::black, 0.08f + 0.08f * noise({p.x * 14, p.y * 2}));
    });
}

Image beachBall() {
    return Image::generate({160, 160}, [](Vec2 p) {
        constexpr std::array<std::uint32_t, 6> panels{0xff5a5f, 0xfff8ee, 0x3d9bff, 0xfff8ee, 0xffc93d, 0xfff8ee};
        const auto panel = static_cast<std::size_t>((angleOf(p) + 0.5f * length(p) + 2 * pi) * 3 / pi) % panels.size();
        const Color color = Color::hex(length(p) < 0.18f ? 0xfff8ee : panels[panel]);
        return mix(color, Color::black, 0.25f * portable::pow(length(p), 4.0f))
            .withAlpha(std::clamp(80 * (1 - length(p)), 0.0f, 1.0f));
    });
}

void addChest(World& world) {
    const auto wall = [&](Box box, Vec2 position, Look look) {
        world.addBody({.shape = box, .type = BodyType::Static, .position = position, .look = std::move(look)});
    };
    const Look wood{.color = Color::hex(0x8a5a3b)};
    wall({13, 0.5f}, {0, -0.25f}, wood);
    wall({0.5f, 4.5f}, {-6.25f, 2.25f}, wood);
    wall({0.5f, 4.5f}, {6.25f, 2.25f}, wood);
    const Image planks = Image::generate({512, 192}, [](Vec2 p) {
        const bool seam = std::fabs(std::remainder(p.y, 0.5f)) < 0.012f;
        return mix(Color::hex(0x46301f), Color::black, seam ? 0.45f : 0.15f + 0.15f * noise({p.x * 3, p.y * 22}));
    });
    world
        .addBody({.shape = Box{12, 4.5f},
                  .type = BodyType::Static,
                  .position = {0, 2.25f},
                  .look = {.image = planks, .z = 1}})
        .setSimulated(false);

    const Image lid = Image::generate({512, 128}, [](Vec2 p) {
        const float arch = 1 - 0.9f * portable::pow(std::fabs(p.x), 5.0f) - p.y;  // the distance below its curved top
        const bool band = std::fabs(std::fabs(p.x) - 0.55f) < 0.035f || std::fabs(p.x) > 0.96f || arch < 0.2f;
        return mix(Color::hex(band ? 0x8a5a3b : 0x5a3d28), Color::black, 0.1f + 0.12f * noise({p.x * 3, p.y * 14}))
            .withAlpha(std::clamp(64 * arch, 0.0f, 1.0f));
    });
    world
        .addBody(
            {.shape = Box{13, 2.6f}, .type = BodyType::Static, .position = {0, 5.8f}, .look = {.image = lid, .z = 1}})
        .setSimulated(false);

    // The room, so that nothing thrown is lost.
    wall({60, 10}, {0, -5.5f}, {.color = Color::hex(0x2a2f47)});
    wall({2, 60}, {-9.7f, 29}, {.visible = false});
    wall({2, 60}, {9.7f, 29}, {.visible = false});
    wall({25, 2}, {0, 60}, {.visible = false});
}

void addToys(World& world) {
    constexpr std::array<std::uint32_t, 6> paints{0xff6b6b, 0xffc94d, 0x4dd4ac, 0x54a8ff, 0xb18cff, 0xff8ac2};
    const Image crateImage = crate();
    const Image ballImage = beachBall();
    Random& random = world.random();
    for (int i = 0; i < 63; ++i) {
        const float size = random.uniform(0.75f, 1.15f);
        const std::array<BodyDef, 7> kinds{{
            {.shape = Box{size, size}, .look = {.image = crateImage}},
            {.shape = Circle{0.6f * size},
             .material = {.density = 0.3f, .restitution = 0.75f},
             .look = {.image = ballImage}},
            {.shape = regularPolygon(3, 0.65f * size)},
            {.shape = Circle{0.33f * size}, .material = {.restitution = 0.5f}},
            {.shape = Box{1.3f * size, 0.35f}},
            {.shape = regularPolygon(5, 0.5f * size)},
            {.shape = regularPolygon(6, 0.5f * size)},
        }};
        BodyDef toy = kinds[static_cast<std::size_t>(i) % kinds.size()];
        const int row = i / 8;
        toy.position = {1.45f * (static_cast<float>(i % 8) - 3.5f), 1.2f + 1.5f * static_cast<float>(row)};
        toy.angle = random.uniform(0, 2 * pi);
        if (toy.look.image.empty()) toy.look.color = Color::hex(paints[random.bits() % paints.size()]);
        world.addBody(toy);
    }
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    addChest(world);
    addToys(world);

    const Particles sparks = world.addParticles(
        {.capacity = 2000, .radius = 0.06f, .look = {.color = Color::hex(0xffd98a)}, .name = "sparks"});
    world.onContact([sparks](const Contact& c) {
        if (c.impulse < 4) return;
        // Seeded by the hit: a generator kept in the handler would not rewind with the world.
        Random random(std::bit_cast<std::uint32_t>(c.impulse));
        for (int i = 0; i < 12; ++i)
            sparks.spawn({.position = c.point, .velocity = random.inDisc(4), .life = random.uniform(0.2f, 0.6f)});
    });
}

const bool added = demos::add({"toy-chest", "Drag the toys and throw them about.", build, {{0, 3.5f}, {17, 9.8f}}});

}  // namespace
