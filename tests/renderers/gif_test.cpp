#include "support/test.hpp"

#include <gif_lib.h>

#include <fstream>
#include <numeric>

namespace {

struct Film {
    std::vector<Image> frames;
    std::vector<int> delays;  ///< hundredths of a second
};

Film playGif(const std::string& path) {
    GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
    REQUIRE(gif != nullptr);
    REQUIRE(DGifSlurp(gif) == GIF_OK);
    Film film;
    std::vector<Pixel> screen(static_cast<std::size_t>(gif->SWidth) * static_cast<std::size_t>(gif->SHeight));
    for (int frame = 0; frame < gif->ImageCount; ++frame) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, frame, &control);
        const GifImageDesc& patch = gif->SavedImages[frame].ImageDesc;
        for (int i = 0; i < patch.Width * patch.Height; ++i) {
            const int index = gif->SavedImages[frame].RasterBits[i];
            const int place = (patch.Top + i / patch.Width) * gif->SWidth + patch.Left + i % patch.Width;
            const GifColorType color = patch.ColorMap->Colors[index];
            if (index != control.TransparentColor)
                screen.at(static_cast<std::size_t>(place)) = {color.Red, color.Green, color.Blue, 255};
        }
        film.frames.emplace_back(PixelSize{gif->SWidth, gif->SHeight}, screen);
        film.delays.push_back(control.DelayTime);
    }
    DGifCloseFile(gif, nullptr);
    return film;
}

constexpr PixelSize size{96, 64};

Image ballAt(float x) {
    BitmapCanvas canvas(size);
    canvas.fillCircle({x, 1}, 2, Color::orange);
    return canvas.image();
}

}  // namespace

TEST_CASE("a GIF gives back frames of few colors exactly") {
    const ScratchFolder folder;
    const std::vector<Image> frames{ballAt(-7), ballAt(0), ballAt(0), ballAt(7.5f)};
    GifRecorder gif(folder.file("a.gif"), size);
    for (const Image& frame : frames) gif.addFrame(frame, 0.25f);
    gif.finish();
    const Film film = playGif(folder.file("a.gif"));
    REQUIRE(film.delays == std::vector{25, 25, 25, 25});
    for (std::size_t i = 0; i < frames.size(); ++i)
        CHECK(std::ranges::equal(film.frames[i].pixels(), frames[i].pixels()));
}

TEST_CASE("a GIF's palette fits thousands of colors nearly as well as an even grid over just those") {
    const ScratchFolder folder;
    const Image sheet = Image::generate(size, [](Vec2 p) { return Color{0.5f + p.x / 4, 0.5f + p.y / 4, 0.3f}; });
    GifRecorder gif(folder.file("a.gif"), size);
    gif.addFrame(sheet, 1);
    gif.finish();
    // The colors fill a square of 128 levels. With one entry short of 16 x 16 cells, one cell is 16 levels long.
    CHECK(std::ranges::equal(playGif(folder.file("a.gif")).frames.at(0).pixels(), sheet.pixels(),
                             [](Pixel a, Pixel b) { return difference(a, b) <= 8; }));
}

TEST_CASE("a GIF keeps time at any frame rate, and ends on the last frame") {
    const int rate = GENERATE(7, 30, 60, 240);
    const ScratchFolder folder;
    GifRecorder gif(folder.file("a.gif"), size);
    for (int i = 1; i <= rate; ++i) gif.addFrame(ballAt(i == rate ? 5 : 0), 1 / static_cast<float>(rate));
    gif.finish();
    const Film film = playGif(folder.file("a.gif"));
    CHECK(std::accumulate(film.delays.begin(), film.delays.end(), 0) == near(100, 2));
    CHECK(std::ranges::min(film.delays) >= 2);
    CHECK(std::ranges::equal(film.frames.back().pixels(), ballAt(5).pixels()));
}

TEST_CASE("a GIF that fails or is given up leaves the old file whole, and nothing else") {
    const ScratchFolder folder;
    std::ofstream(folder.file("a.gif")) << "old";
    {
        GifRecorder gif(folder.file("a.gif"), size);
        CHECK_ERROR(gif.finish(), "at least one frame");
        gif.addFrame(ballAt(0), 1);
        CHECK_ERROR(gif.addFrame(Image::softDot(), 1), "64x64", "96x64");
        CHECK_ERROR(gif.addFrame(ballAt(0), -1), "time");
    }
    CHECK(std::filesystem::file_size(folder.file("a.gif")) == 3);

    std::filesystem::create_directory(folder.file("b.gif"));
    GifRecorder blocked(folder.file("b.gif"), size);
    blocked.addFrame(ballAt(0), 1);
    CHECK_ERROR(blocked.finish(), "b.gif");
    CHECK_ERROR(blocked.addFrame(ballAt(0), 1), "finished");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path), {}) == 2);
    CHECK_ERROR(GifRecorder(folder.file("no/a.gif"), size), "no/a.gif");
    CHECK_ERROR(GifRecorder(folder.file("a.gif"), {0, 5}), "0x5");
}

TEST_CASE("a recording leaves no file until it is finished") {
    const ScratchFolder folder;
    GifRecorder gif(folder.file("a.gif"), {8, 8});
    gif.addFrame(BitmapCanvas({8, 8}).image(), 1);
    CHECK(std::filesystem::is_empty(folder.path));
    gif.finish();
    CHECK(std::filesystem::file_size(folder.file("a.gif")) > 768);  // its colors alone
}
