// A recipe of docs/cookbook.md: a character who runs, jumps and collects coins.

#include <froth/froth.hpp>

using namespace froth;

int main() {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(Gravity{{0, -25}});

    const BodyDef ledge{.shape = Box{1, 0.2f}, .type = BodyType::Static, .oneWay = true};
    const BodyDef coin{.shape = Circle{0.25f},
                       .type = BodyType::Static,
                       .look = {.color = Color::yellow},
                       .name = "coin",
                       .sensor = true};
    const TilesDef level{.rows = {"#          o   #",  //
                                  "#         ===  #",  //
                                  "#     o        #",  //
                                  "#    ===       #",  //
                                  "# S      o   o #",  //
                                  "################"},
                         .legend = {{'#'}, {'=', ledge}, {'o', coin}, {'S', {.shape = Compound{}}}}};
    addTiles(world, level);

    const auto hero =
        addCharacter(world, {.position = placesOf(level, 'S')[0], .jumpHeight = 2.5f, .controls = CharacterControls{}});
    world.body(hero->bodyId()).onContact([](World& w, const Contact& c) {
        if (c.phase != Phase::Begin || !c.b.valid() || c.b.name() != "coin") return;
        w.remove(c.b);
        playSound(w, "coin");
    });

    return run(world, {.camera = Camera{.center = {8, 4}, .size = {18, 10}}});
}
