// The code of docs/kit.md.

#include <froth/froth.hpp>

using namespace froth;

int main() {
    World world;
    const auto gravity = world.addGlobalForceGenerator(Gravity{{0, -20}});

    const TilesDef level{.rows = {"#      ==     #", "# S        ## #", "###############"},
                         .legend = {{'#'},
                                    {'=', {.shape = Box{1, 0.2f}, .type = BodyType::Static, .oneWay = true}},
                                    {'S', {.shape = Compound{}}}}};
    addTiles(world, level);

    auto hero = addCharacter(world, {.position = placesOf(level, 'S')[0], .controls = CharacterControls{}});

    addRagdoll(world, {.position = {11, 1}, .height = 1.5f, .velocity = {-2, 3}});
    auto car = addCar(world, {.position = {7, 7}, .length = 2, .wheelRadius = 0.3f, .speed = 4});
    car->throttle = 0.5f;

    const Body crate = world.addBody({.shape = Box{1, 1}, .position = {5, 1.5f}});
    const Body pane = world.addBody({.shape = Box{0.1f, 2}, .type = BodyType::Static, .position = {9, 2}});
    const Body rock = world.addBody({.shape = Box{4, 2}, .type = BodyType::Static, .position = {7, 6}});

    std::vector<Body> halves = slice(world, crate, {4, 1.4f}, {6, 1.6f});
    carve(world, rock, Circle{1}, {7, 5});
    world.addBehavior(Breakable{pane, 3});

    world.addBehavior([](World& w) {
        for (const Contact& hit : w.hitEvents()) {
            if (hit.approachSpeed > 8) playSound(w, "boom", {.volume = 0.5f});
        }
    });

    App app(world, {.camera = Camera{{}, {16, 9}}});
    app.follow(world.body(hero->bodyId()), {.bounds = Bounds{{0, 0}, {15, 20}}, .lag = 0.2f});
    app.addSlider("gravity", gravity->acceleration.y, -30, -1);
    app.addButton("shatter", [&] { shatter(world, halves[0], {.pieces = 6}); });
    return app.run();
}
