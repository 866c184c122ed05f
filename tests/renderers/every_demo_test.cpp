#include "renderers/every_demo.hpp"
#include "demo.hpp"

void checkEveryDemo(const std::vector<Studio>& studios) {
    constexpr PixelSize size{192, 108};
    for (const demos::Demo& demo : demos::all()) {
        World world;
        World unseen;
        for (World* twin : {&world, &unseen}) {
            demo.build(*twin);
            twin->advance(0.5);
        }
        for (const auto& renderer : stockRenderers()) {
            for (const Studio& studio : studios) {
                world.step();
                unseen.step();
                const Image picture = studio(size, demo.camera, demo.background,
                                             [&](Canvas& canvas) { renderer->render(world, canvas); });
                INFO(demo.name << " under " << renderer->name() << " in studio " << &studio - studios.data());
                CHECK(std::ranges::any_of(picture.pixels(),
                                          [&](Pixel p) { return difference(p, picture.at(0, 0)) > 16; }));
            }
        }
        INFO(demo.name);
        CHECK(world.stateHash() == unseen.stateHash());
    }
}

TEST_CASE("every demo shows under every renderer on the bitmap and SVG canvases, and does not notice") {
    const auto onBitmap = [](PixelSize size, const Camera& camera, Color background, const auto& draw) {
        BitmapCanvas canvas(size, camera, background);
        draw(canvas);
        return canvas.image();
    };
    const auto onSvg = [](PixelSize size, const Camera& camera, Color background, const auto& draw) {
        SvgCanvas canvas(size, camera, background);
        draw(canvas);
        return rasterized(canvas);
    };
    checkEveryDemo({onBitmap, onSvg});
}
