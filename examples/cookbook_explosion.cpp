// A recipe of docs/cookbook.md: a click sets off an explosion that throws crates and leaves a crater.

#include <froth/froth.hpp>

using namespace froth;

namespace {

void explode(World& world, Vec2 center) {
    world.addGlobalForceGenerator(Explosion{center, 15, 4});
    play(world, effects::explosion(), center)->setScale(0.5f);
    if (const auto ground = world.find("ground")) carve(world, *ground, Circle{1.2f}, center);
}

}  // namespace

int main() {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{40, 4}, .type = BodyType::Static, .position = {0, -2}, .name = "ground"});
    for (const float x : {-2.0f, 2.0f}) {
        for (float y = 0.5f; y < 5; ++y) world.addBody({.shape = Box{1, 1}, .position = {x, y}});
    }

    world.addBehavior([](World& w) {
        if (w.input().pressed(Key::MouseLeft)) explode(w, w.input().pointer());
    });
    return run(world, {.camera = Camera{.center = {0, 3}, .size = {24, 13.5f}}, .mouseDrag = false});
}
