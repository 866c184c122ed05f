#include <froth/froth.hpp>

using namespace froth;

int main() {
    World world;
    world.addGlobalForceGenerator(field([](const Sample& s) { return Vec2{0, -10} * s.mass; }));
    const Body ball = world.addBody({.look = {.color = Color::red}});
    world.advance(1);

    const App app(world);
    BitmapCanvas canvas({64, 64}, app.camera());
    SpriteRenderer{}.render(world, canvas);
    canvas.screen().drawText("hi", {});
    return nearlyEqual(ball.velocity(), {0, -10}, 1e-3f) && canvas.image().at(32, 32) == toPixel(Color::red) ? 0 : 1;
}
