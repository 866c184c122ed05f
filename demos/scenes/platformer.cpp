// A character on a level of tiles, with a lift, a belt, crates, coins and lava.

#include "arcade.hpp"

using namespace froth;

namespace {

const std::vector<std::string> level{"#                                                         #",
                                     "#                                     o o                 #",
                                     "#                   o o              =====                #",
                                     "#                  =====                          o     F #",
                                     "#                           L              ==   ###########",
                                     "#            o   ==                   o         ###########",
                                     "#           ###             o       <<<<<<      ###########",
                                     "#  S   o   /###\\     c                       == ###########",
                                     "#         /#####\\   cc o         ###     o      ###########",
                                     "#########################~~~~~~~~###~~~~###################",
                                     "###########################################################"};

Look heroLook() {
    static const std::vector<Image> poses =
        demos::pixelArt(
            {"..0000....0000....0000....0000..", ".0000000.0000000.0000000.0000000", ".11121...11121...11121...11121..",
             ".111111..111111..111111..111111.", "..1111....1111....1111..1.1111.1", ".033330..033330..033330..033330.",
             "1033330110333301.133331...3333..", "..3333....3333....3333...333333.", "..3..3...33..33....33...22....22",
             "..22.22.22....22...222.........."},
            {0x6b3fa0, 0xffd3a8, 0x3a2a22, 0xf2a516})
            .frames(4);
    return {.z = -1,
            .crisp = true,
            .clips = {{"idle", {poses[0]}}, {"run", {poses[1], poses[2]}, 10}, {"jump", {poses[3]}}}};
}

TilesDef tiles() {
    static const Image bricks = demos::pixelArt(
        {"11101111", "22202222", "22202222", "00000000", "11111110", "22222220", "22222220", "00000000"},
        {0x5b3a29, 0xc58a5a, 0xa86c42});
    const Look wall{.image = bricks, .clipped = true, .crisp = true};
    const auto fixed = [](const Shape& shape, Vec2 offset, const Look& look, const std::string& name = {}) {
        return BodyDef{.shape = shape,
                       .type = BodyType::Static,
                       .position = offset,
                       .look = look,
                       .name = name,
                       .sensor = !name.empty()};
    };
    BodyDef ledge = fixed(Box{1, 0.25f}, {0, 0.375f}, {.color = Color::hex(0x3f9b57)});
    ledge.oneWay = true;
    BodyDef belt = fixed(Box{1, 0.4f}, {0, 0.3f}, {.color = demos::slate, .label = "<"});
    belt.surfaceSpeed = -3;
    return {level,
            {{'#', fixed(Box{1, 1}, {}, wall)},
             {'/', fixed(Polygon{{{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}}}, {}, wall)},
             {'\\', fixed(Polygon{{{-0.5f, -0.5f}, {0.5f, -0.5f}, {-0.5f, 0.5f}}}, {}, wall)},
             {'=', ledge},
             {'<', belt},
             {'o', fixed(Circle{0.25f}, {}, {.color = Color::hex(0xffd23f), .outline = Color::hex(0xb07d10)}, "coin")},
             {'~', fixed(Box{1, 0.7f}, {0, -0.15f}, {.color = Color::hex(0xff6a2b), .outline = Color::hex(0xff6a2b)},
                         "lava")},
             {'F', fixed(Polygon{{{0, -0.5f}, {0.1f, -0.5f}, {0.1f, 0.7f}, {1, 1.1f}, {0, 1.5f}}}, {},
                         {.color = Color::hex(0xe5484d)}, "flag")},
             {'c',
              {.shape = Box{0.95f, 0.95f},
               .material = {.density = 0.5f, .sound = ImpactSound::Wood},
               .look = {.color = Color::hex(0xd9a85c), .outline = Color::hex(0x7a5426)}}},
             {'L',
              {.shape = Box{2.4f, 0.3f},
               .type = BodyType::Kinematic,
               .position = {0, -3.5f},
               .look = {.color = demos::slate},
               .name = "lift"}},
             {'S', {.shape = Compound{}}}}};
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{{0, -28}});
    world.addParticles({.radius = 0.06f});
    demos::addSky(world, Color::hex(0xcfeaff), Color::hex(0x5aa9e6));
    demos::addScenery(world, demos::land({{-9, 3}, {4, 6}, {13, 3.5f}, {24, 7}, {35, 4}, {47, 8}, {68, 3}}), {},
                      Color::hex(0x9fd3b4), 1);
    demos::addCounter(world, "coins");
    demos::addCounter(world, "won");
    addTiles(world, tiles());
    const Vec2 start = placesOf(tiles(), 'S').front();
    const BodyId hero = addCharacter(world, {.position = start,
                                             .size = {0.8f, 1},
                                             .speed = 7,
                                             .jumpHeight = 2.4f,
                                             .maxSlope = 0.85f,
                                             .controls = CharacterControls{},
                                             .look = heroLook(),
                                             .name = "hero"})
                            ->bodyId();
    world.setCamera(Camera{{10, 5.6f}, {20, 11.2f}});
    world.addBehavior(FollowCamera{hero, {.bounds = Bounds{{0, 0}, {59, 13}}, .lag = 0.25f}});
    world.addBehavior([=](World& w) {
        w.find("lift")->setVelocity({2.5f * fastCos(w.time()), 0});
        for (const Contact& c : w.contactEvents()) {
            if (c.phase != Phase::Begin || !c.a.valid() || !c.b.valid() || (c.a.id() != hero && c.b.id() != hero))
                continue;
            const Body other = c.a.id() == hero ? c.b : c.a;
            if (other.name() == "lava") {
                demos::splash(w, w.body(hero).position(), Color::hex(0xff6a2b), 8);
                w.body(hero).setPosition(other.position().x < 35 ? Vec2{23, 5} : Vec2{34.5f, 4});
                playSound(w, "crackle");
            } else if (other.name() == "coin" || other.name() == "flag") {
                demos::count(w, other.name() == "coin" ? "coins" : "won");
                demos::splash(w, other.position(), Color::hex(0xffd23f), 5);
                w.remove(other);
                playSound(w, "coin");
            }
        }
    });
}

void overlay(const World& world, Canvas& canvas) {
    static const std::string all = std::to_string(placesOf(tiles(), 'o').size());
    demos::drawScore(canvas, "Coins " + std::to_string(demos::counter(world, "coins")) + " of " + all,
                     demos::counter(world, "won") > 0 ? "You made it!\nR plays again" : "");
}

const bool added = demos::add({"platformer",
                               "Left and Right run, Space jumps, and Down drops. Reach the flag.",
                               build,
                               {{10, 5.6f}, {20, 11.2f}},
                               defaultBackground,
                               overlay});

}  // namespace
