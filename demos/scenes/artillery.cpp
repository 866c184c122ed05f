// Two guns that take turns, on ground that each shell digs into. The computer aims by asking the future.

#include "arcade.hpp"

using namespace froth;

namespace {

constexpr float blast = 1.5f;  // m
const std::array<std::string, 2> guns{"you", "computer"};

Vec2 muzzleOf(const ConstBody& gun) { return gun.centerOfMass() + Vec2{0, 0.35f}; }

BodyDef shell(const ConstBody& gun, Vec2 velocity) {
    return {.shape = Circle{0.16f},
            .position = muzzleOf(gun) + normalize(velocity) * 1.2f,
            .velocity = velocity,
            .look = {.color = Color::hex(0x20222c)},
            .name = "shell",
            .life = 8};
}

Vec2 aimAt(const ConstBody& gun, Vec2 pointer) {
    const Vec2 aim = pointer == Vec2{} ? Vec2{6, 7} : pointer - muzzleOf(gun);
    return normalize(aim) * std::clamp(2 * length(aim), 4.0f, 24.0f);
}

/// The best of a few tries, each played out in a copy of the world.
Vec2 computersAim(World& world) {
    const auto missOf = [&](Vec2 aim) {
        float miss = forever;
        for (const Vec2 point : predictPath(world, shell(*world.find("computer"), aim), 3))
            miss = std::min(miss, length(point - world.find("you")->position()));
        return miss;
    };
    std::array<Vec2, 3> tries;
    for (Vec2& aim : tries) aim = rotate({0, world.random().uniform(12, 19)}, world.random().uniform(0.5f, 0.8f));
    return std::ranges::min(tries, {}, missOf);
}

/// A gun's tag is its health.
void explode(World& world, const Body& ground, Vec2 at) {
    if (ground.valid()) carve(world, ground, Circle{blast}, at, LoosePieces::Fall);
    for (const std::string& name : guns) {
        const Body gun = *world.find(name);
        const float share = std::max(1 - length(gun.position() - at) / (2 * blast), 0.0f);
        gun.addImpulse((normalize(gun.position() - at) + Vec2{0, 1}) * 4 * share * gun.mass());
        demos::count(world, name, -static_cast<int>(60 * share));
    }
    demos::splash(world, at, Color::hex(0xffb03b), 7, 80);
    demos::splash(world, at, Color::hex(0x6b4a2f), 11, 80);
    playSound(world, "boom");
}

void build(World& world) {
    static const Image soil = Image::generate({64, 64}, [](Vec2 p) {
        return mix(Color::hex(0x7a5436), Color::hex(0x936a44),
                   0.5f + 0.5f * portable::sin(2 * pi * p.y + portable::sin(pi * p.x)));
    });
    world.addGlobalForceGenerator(Gravity{});
    world.addParticles({.radius = 0.09f});
    demos::addSky(world, Color::hex(0xffd9a8), Color::hex(0x5a8fd6));
    Polygon hills{{{19, -3}, {-19, -3}}};
    for (int i = -76; i <= 76; ++i) {
        const float x = static_cast<float>(i) / 4;
        hills.points.push_back({x, 4 + 1.3f * fastCos(0.52f * x) + 3.5f / (1 + x * x / 12)});
    }
    const Body ground = world.addBody({.shape = hills,
                                       .type = BodyType::Static,
                                       .material = {.friction = 1},
                                       .look = {.image = soil, .imageSize = Vec2{4, 3}, .tiled = true}});
    const Polygon tank{{{-0.6f, 0},
                        {0.6f, 0},
                        {0.85f, 0.3f},
                        {0.4f, 0.4f},
                        {0.25f, 0.7f},
                        {-0.25f, 0.7f},
                        {-0.4f, 0.4f},
                        {-0.85f, 0.3f}}};
    for (const std::string& name : guns) {
        world.addBody({.shape = tank,
                       .position = {name == "you" ? -12.0f : 12.0f, 5.7f},
                       .material = {.density = 5, .friction = 2},
                       .look = {.color = Color::hex(name == "you" ? 0x2f6fd6 : 0xe5484d)},
                       .name = name,
                       .tag = 100});
    }
    demos::addCounter(world, "turn");
    world.addBehavior([ground = ground.id(), pause = 0](World& w) mutable {
        for (const Body& fallen : w.bodiesIn(Box{900, 20}, {0, -20})) {
            const bool isGun = fallen.name() == guns[0] || fallen.name() == guns[1];
            fallen.setTag(0);
            isGun ? fallen.setSimulated(false) : w.remove(fallen);
        }
        if (const std::optional<Body> flying = w.find("shell")) {
            if (!flying->contacts().empty()) explode(w, w.body(ground), flying->position());
            if (!flying->contacts().empty()) w.remove(*flying);
            pause = 50;
            return;
        }
        const bool yours = demos::counter(w, "turn") % 2 == 0;
        if (demos::counter(w, "you") == 0 || demos::counter(w, "computer") == 0 ||
            (yours ? !demos::clicked(w) : --pause > 0))
            return;
        const Body gun = *w.find(guns[yours ? 0 : 1]);
        pause = 1000;  // so that the copies in which it tries its aim hold their fire
        w.addBody(shell(gun, yours ? aimAt(gun, w.input().pointer()) : computersAim(w)));
        demos::count(w, "turn");
        playSound(w, "pop", {.pitch = 0.5f});
    });
}

void overlay(const World& world, Canvas& canvas) {
    const ConstBody you = *world.find("you");
    const Vec2 aim = aimAt(you, world.input().pointer());
    canvas.drawLine(muzzleOf(you), muzzleOf(you) + normalize(aim), Color::hex(0x1d4a94), 5);
    for (int i = 1; i < 8 && demos::counter(world, "turn") % 2 == 0; ++i) {
        const float t = 0.07f * static_cast<float>(i);
        canvas.fillCircle(shell(you, aim).position + aim * t - Vec2{0, 4.9f * t * t}, 0.07f, Color::white);
    }
    const std::uint64_t enemy = demos::counter(world, "computer");
    demos::drawScore(canvas, "You " + std::to_string(you.tag()) + "\nComputer " + std::to_string(enemy),
                     you.tag() == 0 ? "You lose\nR plays again"
                     : enemy == 0   ? "You win!\nR plays again"
                                    : "");
}

const bool added = demos::add({.name = "artillery",
                               .caption = "Aim with the mouse, and click. Farther from the gun is harder.",
                               .build = build,
                               .camera = {{0, 9}, {34, 19}},
                               .overlay = overlay,
                               .mouseDrag = false});

}  // namespace
