#include <froth/sfml_canvas.hpp>
#include "renderers/every_demo.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

namespace {

Image onSfml(PixelSize size, const Camera& camera, Color background, const std::function<void(SfmlCanvas&)>& draw) {
    // Making one is slow. It is never destroyed: by the time that statics are, OpenGL may be gone.
    static auto& target = *new sf::RenderTexture;
    const sf::Vector2u wanted(static_cast<unsigned>(size.width), static_cast<unsigned>(size.height));
    if (target.getSize() != wanted) REQUIRE(target.create(wanted.x, wanted.y));
    const Pixel fill = toPixel(background);
    target.clear({fill.r, fill.g, fill.b});
    target.setView(sf::View({7, 7}, {3, 3}));
    SfmlCanvas canvas(target, camera);
    draw(canvas);
    target.display();
    CHECK(target.getView().getCenter() == sf::Vector2f(7, 7));
    return toImage(target.getTexture());
}

std::size_t drawCallsFor(const World& world) {
    std::size_t calls = 0;
    onSfml({400, 400}, easelCamera, Color::black, [&](SfmlCanvas& canvas) {
        SpriteRenderer{}.render(world, canvas);
        calls = canvas.drawCalls();
    });
    return calls;
}

}  // namespace

TEST_CASE("the SFML canvas draws every primitive right, at once, and leaves the view alone", "[.display]") {
    checkCanvas([](Color background, const auto& draw) { return onSfml(easelSize, easelCamera, background, draw); });
}

TEST_CASE("every demo shows under every renderer on the SFML canvas, and does not notice", "[.display]") {
    checkEveryDemo({onSfml});
}

TEST_CASE("100,000 sprites take one draw call for each run of equal texture and blend", "[.display]") {
    const auto scatter = [](World& world, const ParticleLook& look, int count, Vec2 center = {}) {
        const Particles set = world.addParticles({.radius = 0.06f, .look = look});
        for (int i = 0; i < count; ++i) set.spawn({.position = center + world.random().inDisc(5)});
    };
    const Image star = textImage("*", 16);
    World world;
    scatter(world, {.image = star}, 100'000, {20, 0});
    CHECK(drawCallsFor(world) == 0);
    scatter(world, {.z = {1, 2}}, 50'000);
    scatter(world, {.z = {0, 3}}, 50'000);
    CHECK(drawCallsFor(world) == 1);
    scatter(world, {.z = 5, .blend = Blend::Subtract}, 100);
    CHECK(drawCallsFor(world) == 2);

    World mixed;
    scatter(mixed, {.z = {0, 1}, .pictures = {{star}, {Image::softDot()}}}, 100'000);
    CHECK(drawCallsFor(mixed) == std::size_t{2} * ParticleLook::layers);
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

TEST_CASE("the camera of an SFML view shows what that view does") {
    sf::View view({700, 100}, {800, 600});
    const Viewport viewport({800, 600}, cameraOf(view, 50));
    CHECK(nearlyEqual(viewport.toWorld({}), Vec2{300, 200} / 50));
    CHECK(nearlyEqual(viewport.toWorld({800, 600}), Vec2{1100, -400} / 50));
    CHECK_ERROR(cameraOf(view, 0), "pixelsPerMeter");
    view.setRotation(10);
    CHECK_ERROR(cameraOf(view, 50), "rotation");
}
