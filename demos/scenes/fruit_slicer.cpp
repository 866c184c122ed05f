// A blade that slices whatever it sweeps through. The picture of a fruit stays in place across the cut.

#include "arcade.hpp"

using namespace froth;

namespace {

struct Fruit {
    float radius;
    Color rind;
    Color flesh;
    float segments;
};

const std::array<Fruit, 4> fruits{{{1.1f, Color::hex(0x2f9e57), Color::hex(0xf2545b), 0},
                                   {0.75f, Color::hex(0xf07f13), Color::hex(0xffb03b), 10},
                                   {0.65f, Color::hex(0xe6cf25), Color::hex(0xfff38a), 8},
                                   {0.6f, Color::hex(0x8a6a3b), Color::hex(0x8fd14f), 0}}};

Image pictureOf(const Fruit& fruit) {
    return Image::generate({128, 128}, [&](Vec2 p) {
        const float radius = length(p);
        const float around =
            std::remainder(portable::atan2(p.y, p.x), 2 * pi / (fruit.segments > 0 ? fruit.segments : 9));
        if (radius > 0.9f) return fruit.rind;
        if (radius > 0.82f || (fruit.segments > 0 && std::fabs(around) * radius < 0.025f)) return Color::hex(0xfff6dd);
        const bool seed = fruit.segments == 0 && length({(radius - 0.48f) / 2, around * radius}) < 0.04f;
        return seed ? Color::hex(0x2b1d18) : fruit.flesh;
    });
}

/// A whole fruit's tag is its kind plus one. That of a piece is 0.
void toss(World& world) {
    static const std::array pictures{pictureOf(fruits[0]), pictureOf(fruits[1]), pictureOf(fruits[2]),
                                     pictureOf(fruits[3])};
    Random& random = world.random();
    const std::size_t kind = random.bits() % fruits.size();
    const float x = random.uniform(-6, 6);
    BodyDef def{.shape = Circle{fruits[kind].radius},
                .position = {x, -1.5f},
                .velocity = {random.uniform(-1, 1) - 0.4f * x, random.uniform(10, 12.5f)},
                .angularVelocity = random.uniform(-3, 3),
                .look = {.image = pictures[kind], .clipped = true},
                .tag = kind + 1,
                .filter = {.mask = 0}};
    if (world.time() > 5 && random.uniform() < 0.15f) {
        def.look = {.color = Color::hex(0x20222c), .label = "!", .outline = Color::hex(0xff4d4d), .outlineWidth = 4};
        def.name = "bomb";
    }
    world.addBody(def);
}

void sweep(World& world, Vec2 from, Vec2 to) {
    for (const Hit& hit : world.castRayAll(from, to)) {
        const Body body = world.body(hit.body);
        if (body.tag() == 0) continue;
        const bool bomb = body.name() == "bomb";
        const Color juice = bomb ? Color::hex(0xffb03b) : fruits[static_cast<std::size_t>(body.tag() - 1)].flesh;
        const Vec2 along = normalize(to - from);
        const Vec2 through = (hit.point + body.position() * 3) / 4;  // so that a graze too makes two halves
        for (const Body& piece :
             bomb ? shatter(world, body) : slice(world, body, through - along * 3, through + along * 3)) {
            piece.setTag(0);
            piece.addImpulse(normalize(piece.centerOfMass() - through) * piece.mass() * (bomb ? 9.0f : 2.5f));
        }
        if (body.tag() != 0) continue;
        demos::splash(world, body.position(), juice, 7, 50);
        demos::count(world, bomb ? "lives" : "score", bomb ? -1 : 1);
        playSound(world, bomb ? "boom" : "swish", {.pitch = world.random().uniform(0.9f, 1.2f)});
    }
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{{0, -8}});
    world.addParticles({.radius = 0.07f});
    const ParticlesId trail = world.addParticles({.radius = 0.05f, .look = {.color = Color::white}}).id();
    demos::addSky(world, Color::hex(0x2a1a14), Color::hex(0x5a3826));
    demos::addCounter(world, "score");
    demos::addCounter(world, "lives", 5);
    world.addBehavior([trail, last = Vec2{}](World& w) mutable {
        const Vec2 from = std::exchange(last, w.input().pointer());
        const bool playing = demos::counter(w, "lives") > 0;
        if (playing && w.stepCount() % 130 == 30) {
            for (std::uint64_t i = 0; i < 2 + demos::counter(w, "score") / 15; ++i) toss(w);
        }
        if (playing && w.input().down(Key::MouseLeft) && length(last - from) > 0.05f) {
            sweep(w, from, last);
            for (int i = 0; i < 30; ++i)
                w.particles(trail).spawn(
                    {.position = from + (last - from) * (static_cast<float>(i) / 30), .life = 0.15f});
        }
        for (const Body& body : w.bodies()) {
            if (body.position().y > -2.5f) continue;
            if (body.tag() != 0 && body.name() != "bomb" && demos::counter(w, "score") > 0)
                demos::count(w, "lives", -1);
            w.remove(body);
        }
    });
}

void overlay(const World& world, Canvas& canvas) {
    const std::uint64_t lives = demos::counter(world, "lives");
    demos::drawScore(canvas,
                     "Score " + std::to_string(demos::counter(world, "score")) + "\nLives " + std::to_string(lives),
                     lives == 0 ? "Game over\nR plays again" : "");
}

const bool added = demos::add({.name = "fruit-slicer",
                               .caption = "Hold the button, and sweep through the fruit. Leave the bombs.",
                               .build = build,
                               .camera = {{0, 4.5f}, {17, 9.5f}},
                               .overlay = overlay,
                               .mouseDrag = false});

}  // namespace
