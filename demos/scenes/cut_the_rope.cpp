// Ropes that a swipe cuts, in three puzzles. Swing the sweet through the stars, and into the frog.

#include "arcade.hpp"

using namespace froth;

namespace {

struct Puzzle {
    Vec2 sweet;
    std::vector<Vec2> pegs;
    std::vector<Vec2> stars;
    Vec2 frog;
};

const std::vector<Puzzle> puzzles{
    {{0, 5.5f}, {{-2, 8.5f}, {2, 8.5f}}, {{0, 4.2f}, {0, 3.2f}, {0, 2.2f}}, {0, 0.8f}},
    {{-3.5f, 6.5f}, {{-4.5f, 8.5f}, {0, 8.5f}}, {{-2, 5}, {0, 4.5f}, {3.3f, 4}}, {3.6f, 0.8f}},
    {{3, 7}, {{4.5f, 8.8f}, {0, 8.5f}, {-1.5f, 5.5f}}, {{1.5f, 5.5f}, {-1.5f, 1}, {-2.6f, 6.3f}}, {-4.5f, 0.8f}}};

Image sweetPicture() {
    static const Image picture = Image::generate({96, 96}, [](Vec2 p) {
        const float stripe =
            std::clamp(0.5f + 4 * portable::sin(5 * portable::atan2(p.y, p.x) + 4 * length(p)), 0.0f, 1.0f);
        return mix(Color::hex(0xf2455b), Color::white, stripe);
    });
    return picture;
}

Image frogPicture() {
    static const Image picture =
        demos::pixelArt({".111....111.", "01210000121.", "01110000111.", "000000000000", "033333333330", "033344443330",
                         "003444444300", ".0000000000.", "000.0000.000"},
                        {0x58b947, 0xffffff, 0x1c2418, 0x5c1622, 0xf27088});
    return picture;
}

Polygon star() {
    Polygon shape;
    for (int i = 0; i < 10; ++i)
        shape.points.push_back(rotate({0, i % 2 == 0 ? 0.36f : 0.17f}, pi * static_cast<float>(i) / 5));
    return shape;
}

/// Clears the table, and lays out the puzzle that is due.
void setUp(World& world) {
    for (const Body& body : world.bodies()) {
        if (body.simulated()) world.remove(body);
    }
    const Puzzle& puzzle = puzzles[demos::counter(world, "solved") % puzzles.size()];
    const Body sweet = world.addBody({.shape = Circle{0.4f},
                                      .position = puzzle.sweet,
                                      .look = {.image = sweetPicture(), .z = -1, .clipped = true},
                                      .name = "sweet",
                                      .filter = {.category = 2, .mask = 2}});
    const auto addSensor = [&](const Shape& shape, Vec2 position, const Look& look, const std::string& name) {
        world.addBody({.shape = shape,
                       .type = BodyType::Static,
                       .position = position,
                       .look = look,
                       .name = name,
                       .sensor = true,
                       .filter = {.category = 2, .mask = 2}});
    };
    for (const Vec2 peg : puzzle.pegs) {
        const std::vector<Body> rope = addChain(world, {.from = peg,
                                                        .to = puzzle.sweet,
                                                        .links = static_cast<int>(4 * length(peg - puzzle.sweet)),
                                                        .thickness = 0.08f,
                                                        .material = {.density = 0.7f},
                                                        .look = {.color = Color::hex(0x7a4e2a)}});
        for (const Body& link : rope) link.setFilter({.mask = 0});
        world.addJoint(RevoluteJoint{.a = rope.back(), .b = sweet, .anchor = puzzle.sweet});
        addSensor(Circle{0.15f}, peg, {.color = Color::hex(0x4a6fa5), .z = -1}, "peg");
    }
    for (const Vec2 place : puzzle.stars)
        addSensor(star(), place, {.color = Color::hex(0xffd23f), .outline = Color::hex(0xb07d10)}, "star");
    addSensor(Box{1.6f, 1.2f}, puzzle.frog, {.image = frogPicture(), .crisp = true}, "frog");
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    world.addParticles({.radius = 0.06f});
    demos::addSky(world, Color::hex(0xc99a62), Color::hex(0xe9c996));
    demos::addCounter(world, "solved");
    demos::addCounter(world, "stars");
    setUp(world);
    world.addBehavior([last = Vec2{}, stars = 0](World& w) mutable {
        const Vec2 from = std::exchange(last, w.input().pointer());
        if (w.input().down(Key::MouseLeft) && cut(w, from, last) > 0) playSound(w, "swish");
        const Body sweet = *w.find("sweet");
        bool eaten = false;
        for (const Body& met : w.bodiesIn(Circle{0.4f}, sweet.position(), 0, {.mask = 2, .sensors = true})) {
            eaten = eaten || met.name() == "frog";
            if (met.name() != "star") continue;
            demos::splash(w, met.position(), Color::hex(0xffd23f), 4);
            demos::count(w, "stars");
            playSound(w, "coin", {.pitch = 1 + 0.12f * static_cast<float>(stars++)});
            w.remove(met);
        }
        if (!eaten && sweet.position().y > -3) return;
        if (eaten) demos::splash(w, sweet.position(), Color::hex(0xf2455b), 7, 80);
        demos::count(w, eaten ? "solved" : "stars", eaten ? 1 : -stars);
        playSound(w, eaten ? "pop" : "rubber");
        stars = 0;
        setUp(w);
    });
}

void overlay(const World& world, Canvas& canvas) {
    demos::drawScore(canvas, "Puzzle " + std::to_string(demos::counter(world, "solved") % puzzles.size() + 1) +
                                 "\nStars " + std::to_string(demos::counter(world, "stars")));
}

const bool added = demos::add({.name = "cut-the-rope",
                               .caption = "Hold the button, and sweep through a rope. Feed the frog.",
                               .build = build,
                               .camera = {{0, 4.7f}, {17, 9.5f}},
                               .overlay = overlay,
                               .mouseDrag = false});

}  // namespace
