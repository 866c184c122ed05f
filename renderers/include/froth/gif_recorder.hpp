#pragma once

#include <froth/image.hpp>

#include <memory>
#include <string>

namespace froth {

/// How a GIF plays.
struct GifDef {
    bool loop = true;  ///< whether it starts again at its end
};

/// Writes an animated GIF, a frame at a time. Each frame gets its own palette for the pixels that changed.
/// The file appears at `finish`. Until then, and if anything fails, a file that was there is left whole.
///
///     GifRecorder gif("fall.gif", canvas.size());
///     gif.addFrame(canvas.image(), 0.04f);
///     gif.finish();
class GifRecorder {
public:
    GifRecorder(const std::string& path, PixelSize size, const GifDef& def = {});
    GifRecorder(GifRecorder&& other) noexcept;
    GifRecorder& operator=(GifRecorder&& other) noexcept;
    /// Discards a recording that was not finished.
    ~GifRecorder();

    /// Shows an image of the recorder's size for up to 600 `seconds`. What is transparent is shown over black.
    /// A GIF has at most 50 frames a second: faster ones are dropped, and the total time stays right.
    void addFrame(const Image& image, float seconds);
    /// Puts the file in its place. It needs at least one frame, and none can follow.
    void finish();

private:
    class Writer;
    [[nodiscard]] Writer& writer() const;

    std::unique_ptr<Writer> writer_;
};

}  // namespace froth
