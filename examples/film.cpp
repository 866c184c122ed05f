#include <froth/froth.hpp>
using namespace froth;

int main() {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{20, 1}, .type = BodyType::Static});
    world.addBody(
        {.shape = Circle{0.8f}, .position = {0, 7}, .material = {.restitution = 0.7f}, .look = {.label = "8"}});
    world.addBehavior(Decoration{Backdrop{.top = Color::hex(0x102040), .bottom = Color::hex(0x604060)}});
    world.addBehavior(Decoration{Caption{.text = "Drop", .position = {-4, 5}, .height = 1, .z = 6}});

    BitmapCanvas canvas({480, 270}, {.center = {0, 4}, .depth = {.distance = 20, .blur = 0.02f}});
    RendererStack renderer{SpriteRenderer{}, DebugRenderer{}};
    GifRecorder gif("drop.gif", canvas.size());
    while (world.time() < 3) {
        canvas.clear();
        renderer.render(world, canvas);
        gif.addFrame(canvas.image(), 1.0f / 30);
        world.advance(1.0 / 30);
    }
    gif.finish();
}
