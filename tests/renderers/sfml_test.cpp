#include <froth/sfml_canvas.hpp>
#include "renderers/canvas_checks.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

TEST_CASE("the SFML canvas draws every primitive right, at once, and leaves the view alone", "[.display]") {
    checkCanvas([](Color background, const auto& draw) {
        sf::RenderTexture target;
        REQUIRE(target.create(easelSize.width, easelSize.height));
        const Pixel fill = toPixel(background);
        target.clear({fill.r, fill.g, fill.b});
        target.setView(sf::View({7, 7}, {3, 3}));
        SfmlCanvas canvas(target, easelCamera);
        draw(canvas);
        target.display();
        CHECK(target.getView().getCenter() == sf::Vector2f(7, 7));
        return toImage(target.getTexture());
    });
}

TEST_CASE("the SFML canvas draws over a user's picture, with the user's live texture", "[.display]") {
    sf::Image pixels;
    pixels.create(4, 4, sf::Color::Green);
    sf::Texture texture;
    REQUIRE(texture.loadFromImage(pixels));
    World world;
    const Image skin = toImage(texture);
    world.addBody({.shape = Box{4, 4}, .look = {.image = skin}});
    pixels.create(4, 4, {255, 0, 0, 128});
    texture.update(pixels);

    const bool live = GENERATE(false, true);
    sf::RenderTexture target;
    REQUIRE(target.create(easelSize.width, easelSize.height));
    target.clear(sf::Color::Blue);
    SfmlCanvas canvas(target, easelCamera);
    if (live) canvas.useTexture(skin, texture);
    SpriteRenderer{}.render(world, canvas);
    target.draw(sf::RectangleShape({10, 10}));
    target.display();

    const Image picture = toImage(target.getTexture());
    CHECK(difference(picture.at(50, 50), live ? Pixel{128, 0, 127, 255} : toPixel(Color::green)) <= 1);
    CHECK(picture.at(90, 90) == toPixel(Color::blue));
    CHECK(picture.at(5, 5) == toPixel(Color::white));
    CHECK_ERROR(canvas.useTexture(skin, sf::Texture{}), "empty");
}
