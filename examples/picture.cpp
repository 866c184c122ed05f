#include <froth/froth.hpp>
using namespace froth;

int main() {
    World world;
    world.addBody({.shape = Box{2, 1}, .angle = 0.3f});

    BitmapCanvas canvas({800, 450}, frameScene(world));
    SpriteRenderer{}.render(world, canvas);
    canvas.image().savePng("scene.png");
}
