#include "renderers/canvas_checks.hpp"

TEST_CASE("the SVG canvas draws every primitive right") {
    checkCanvas(
        [](Color background, const auto& draw) {
            SvgCanvas canvas(easelSize, easelCamera, background);
            draw(canvas);
            return rasterized(canvas);
        },
        Fidelity::Svg);
}

TEST_CASE("text in an SVG stays text, whatever is in it") {
    SvgCanvas canvas({400, 100});
    canvas.screen().drawText("Zażółć gęślą <b>&</text> Пена", {5, 5});
    canvas.screen().drawText(std::string("a\0\x1b\xff\xef\xbf\xbfz", 8), {5, 50});
    CHECK(canvas.text().find(">Zażółć gęślą &lt;b&gt;&amp;&lt;/text&gt; Пена</text>") != std::string::npos);
    CHECK(canvas.text().find(">a\ufffd\ufffd\ufffd\ufffdz</text>") != std::string::npos);
    CHECK(rasterized(canvas).size() == PixelSize{400, 100});
}

TEST_CASE("an SVG holds an image once, and a crowd of sprites as one bitmap") {
    SvgCanvas canvas(easelSize, easelCamera);
    for (int i = 0; i < 20; ++i) canvas.drawImage(Image::softDot(), {});
    for (int i = 0; i < 20; ++i) canvas.drawSprites(Image::softDot(), std::vector<Sprite>(1000));
    const std::string text = canvas.text();
    int images = 0;
    for (std::size_t at = 0; (at = text.find("<image", at + 1)) != std::string::npos;) ++images;
    CHECK(images == 2);
    CHECK_ERROR(canvas.save("no/such/folder.svg"), "no/such/folder.svg");
}
