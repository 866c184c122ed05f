#include <froth/detail/checks.hpp>
#include <froth/detail/draft_file.hpp>
#include <froth/gif_recorder.hpp>
#include "palette.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

namespace froth {
namespace {

constexpr int shortestDelay = 2;  // hundredths of a second; browsers stretch a shorter one to ten
constexpr std::uint8_t unchanged = 255;

/// The part of a frame that differs from the one before.
struct Patch {
    int left = 0;
    int top = 0;
    PixelSize size;
    std::vector<GifPixelType> indices;
    std::array<GifColorType, 256> colors{};
};

Patch patchOf(const Image& image, const Image& before) {
    const auto [width, height] = image.size();
    const std::span<const Pixel> now = image.pixels();
    const std::span<const Pixel> old = before.pixels();
    std::vector<Pixel> changed;
    std::vector<int> places;
    int left = width;
    int right = 0;
    for (int i = 0; i < width * height; ++i) {
        const auto index = static_cast<std::size_t>(i);
        if (!old.empty() && now[index] == old[index]) continue;
        changed.push_back(now[index]);
        places.push_back(i);
        left = std::min(left, i % width);
        right = std::max(right, i % width);
    }
    if (changed.empty()) return {0, 0, {1, 1}, {unchanged}};

    const int top = places.front() / width;
    Patch patch{left, top, {right - left + 1, places.back() / width - top + 1}, {}};
    patch.indices.assign(static_cast<std::size_t>(patch.size.width) * static_cast<std::size_t>(patch.size.height),
                         unchanged);
    const detail::Palette palette = detail::paletteOf(changed, unchanged);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const int place = (places[i] / width - top) * patch.size.width + places[i] % width - left;
        patch.indices[static_cast<std::size_t>(place)] = palette.indices[i];
    }
    std::ranges::transform(palette.colors, patch.colors.begin(), [](Pixel p) { return GifColorType{p.r, p.g, p.b}; });
    return patch;
}

}  // namespace

class GifRecorder::Writer {
public:
    Writer(const std::string& path, PixelSize size, const GifDef& def) : path_(path), size_(size) {
        const detail::DraftFile trial(path);  // so that a bad path is refused now
        if (!spool_) detail::fail("cannot make a temporary file for '", path, "'");
        // giflib is C, so it writes to memory, where no error can be thrown through it.
        const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
            static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
            return count;
        };
        int problem = 0;
        gif_.reset(EGifOpen(&bytes_, append, &problem));
        if (!gif_) detail::fail("cannot start a GIF: ", GifErrorString(problem));
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), size.width, size.height, 8, 0, nullptr));
        if (!def.loop) return;
        constexpr std::array<GifByteType, 3> endlessly{1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(gif_.get(), endlessly.size(), endlessly.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    void add(const Image& image, float seconds) {
        detail::require("a frame's time", seconds, {0, 600, "s"});
        if (image.size() != size_) {
            detail::fail("the frame is ", image.size().width, "x", image.size().height, ", but the GIF is ",
                         size_.width, "x", size_.height);
        }
        waiting_ = image;
        owed_ += 100.0 * seconds;
        if (std::lround(owed_) >= shortestDelay) writeWaiting();
    }

    [[nodiscard]] bool hasFrames() const { return !shown_.empty() || !waiting_.empty(); }

    void finish() {
        if (!waiting_.empty()) writeWaiting();
        gif_.reset();
        detail::DraftFile file(path_);
        const auto unreadable = [&] { detail::fail("cannot write '", path_, "': its temporary file cannot be read"); };
        if (std::fseek(spool_.get(), 0, SEEK_SET) != 0) unreadable();
        std::string part(std::size_t{1} << 16, 0);
        while (const std::size_t count = std::fread(part.data(), 1, part.size(), spool_.get()))
            file.write({part.data(), count});
        if (std::ferror(spool_.get()) != 0) unreadable();
        file.write(bytes_);
        file.commit();
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    void writeWaiting() {
        Patch patch = patchOf(waiting_, shown_);
        const int delay = std::max(shortestDelay, static_cast<int>(std::lround(owed_)));
        owed_ -= delay;
        shown_ = std::exchange(waiting_, {});

        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
        const ColorMapObject colors{256, 8, false, patch.colors.data()};
        check(EGifPutImageDesc(gif_.get(), patch.left, patch.top, patch.size.width, patch.size.height, false, &colors));
        check(EGifPutLine(gif_.get(), patch.indices.data(), static_cast<int>(patch.indices.size())));
        if (std::fwrite(bytes_.data(), 1, bytes_.size(), spool_.get()) < bytes_.size() ||
            std::fflush(spool_.get()) != 0)
            detail::fail("cannot write '", path_, "': there is no room for its temporary file");
        bytes_.clear();
    }

    void check(int status) const {
        if (status != GIF_OK) detail::fail("cannot encode a GIF: ", GifErrorString(gif_->Error));
    }

    std::string path_;
    /// The frames so far. It has no name, so a program that is killed while it records leaves nothing behind.
    std::unique_ptr<std::FILE, Close> spool_{std::tmpfile()};
    PixelSize size_;
    std::string bytes_;
    std::unique_ptr<GifFileType, Close> gif_;
    Image shown_;
    Image waiting_;
    double owed_ = 0;  ///< hundredths of a second that no frame has been given yet
};

GifRecorder::GifRecorder(const std::string& path, PixelSize size, const GifDef& def) {
    detail::require("a GIF's size", size);
    writer_ = std::make_unique<Writer>(path, size, def);
}

GifRecorder::GifRecorder(GifRecorder&& other) noexcept = default;
GifRecorder& GifRecorder::operator=(GifRecorder&& other) noexcept = default;
GifRecorder::~GifRecorder() = default;

void GifRecorder::addFrame(const Image& image, float seconds) { writer().add(image, seconds); }

void GifRecorder::finish() {
    if (!writer().hasFrames()) detail::fail("a GIF needs at least one frame");
    std::exchange(writer_, nullptr)->finish();
}

GifRecorder::Writer& GifRecorder::writer() const {
    if (!writer_) detail::fail("the GIF is finished already");
    return *writer_;
}

}  // namespace froth
