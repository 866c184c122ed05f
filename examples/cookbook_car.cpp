// A recipe of docs/cookbook.md: a car that drives over hills.

#include <froth/froth.hpp>

using namespace froth;

int main() {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(Gravity{});

    Polyline hills;
    for (float x = -20; x <= 300; x += 0.5f) hills.points.push_back({x, 1 - fastCos(x / 4)});
    world.addBody({.shape = hills, .type = BodyType::Static, .material = {.friction = 1}});

    const auto car = addCar(world, {.position = {0, 0.2f}, .speed = 8, .controlled = true});

    App app(world, {.camera = Camera{.size = {24, 13.5f}}});
    app.follow(world.body(car->chassis), {.lag = 0.2f});
    return app.run();
}
