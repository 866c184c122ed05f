#include <froth/sfml_canvas.hpp>
#include "renderers/canvas_checks.hpp"

#include <SFML/Graphics/Image.hpp>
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
        const sf::Image copy = target.getTexture().copyToImage();
        const auto* pixels = reinterpret_cast<const Pixel*>(copy.getPixelsPtr());
        return Image(easelSize, {pixels, pixels + std::ptrdiff_t{easelSize.width} * easelSize.height});
    });
}
