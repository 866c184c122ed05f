#include "support/test.hpp"

#include <fstream>

TEST_CASE("an image survives a trip through a PNG file") {
    const ScratchFolder folder;
    const Image image =
        Image::generate({33, 17}, [](Vec2 p) { return Color::hsv(p.x, 1, 1).withAlpha(p.y / 2 + 0.5f); });
    image.savePng(folder.file("żółć 1.png"));
    CHECK(std::ranges::equal(Image::load(folder.file("żółć 1.png")).pixels(), image.pixels()));
    CHECK(image.at(0, 0).a > image.at(0, 16).a);
}

TEST_CASE("a missing, damaged or unwritable image file is named in the error") {
    const ScratchFolder folder;
    CHECK_ERROR(Image::load(folder.file("none.png")), "none.png", "No such file");
    std::ofstream(folder.file("text.png")) << "not a picture";
    CHECK_ERROR(Image::load(folder.file("text.png")), "text.png", "PNG");
    Image::softDot().savePng(folder.file("cut.png"));
    std::filesystem::resize_file(folder.file("cut.png"), 200);
    CHECK_ERROR(Image::load(folder.file("cut.png")), "cut.png");
    CHECK_ERROR(Image::softDot().savePng(folder.file("no/such.png")), "such.png");

    std::filesystem::create_directory(folder.file("folder.png"));
    CHECK_ERROR(Image::softDot().savePng(folder.file("folder.png")), "folder.png");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path), {}) == 3);
}

TEST_CASE("an image refuses a wrong size or index") {
    CHECK_ERROR(Image({2, 2}, {Pixel{}}), "needs 4");
    CHECK_ERROR(Image::generate({0, 5}, [](Vec2) { return Color{}; }), "0x5");
    CHECK_ERROR(Image::softDot().at(64, 0), "outside");
}

TEST_CASE("halving keeps the mean, even with odd sides") {
    const Image edge = Image::generate({5, 3}, [](Vec2 p) { return p.x > 0.7f ? Color::white : Color::black; });
    CHECK(edge.halved().size() == PixelSize{2, 1});
    CHECK(edge.halved().halved().at(0, 0) == Pixel{51, 51, 51, 255});
}

TEST_CASE("text is read as UTF-8") {
    CHECK(textWidth("ó", 40) == Approx(textWidth("o", 40)));
    CHECK(textImage("Жук", 40).size().width == near(textWidth("Жук", 40), 2));
    CHECK(std::ranges::any_of(textImage("Ж", 40).pixels(), [](Pixel p) { return p.a == 255; }));
    CHECK(textWidth("\xff", 40) == textWidth("\xef\xbf\xbd", 40));
    CHECK(textImage("", 40).empty());
}
