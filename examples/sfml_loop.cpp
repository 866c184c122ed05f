#include <froth/sfml_canvas.hpp>
#include <froth/sprite_renderer.hpp>

#include <SFML/Graphics.hpp>

using namespace froth;

int main() {
    World world;
    world.addBody({.shape = Box{2, 1}, .position = {8, -4.5f}, .angularVelocity = 1});

    sf::RenderWindow window({800, 450}, "Your own loop");
    window.setFramerateLimit(60);
    for (sf::Clock clock; window.isOpen();) {
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) return 0;
        }
        window.clear();
        world.advance(clock.restart().asSeconds());
        SfmlCanvas canvas(window, cameraOf(window.getView(), 50));
        canvas.setStepFraction(world.stepFraction());
        SpriteRenderer{}.render(world, canvas);
        window.display();
    }
}
