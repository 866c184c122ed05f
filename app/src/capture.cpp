#include "capture.hpp"

#include <froth/bitmap_canvas.hpp>
#include <froth/detail/checks.hpp>
#include "chrome.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <utility>

namespace froth::detail {
namespace {

/// Makes an empty file under the first free name, so that not even another program's capture can take it.
/// It is removed again if `use` throws.
std::string withNewFile(const std::string& folder, const std::string& extension,
                        const std::function<void(const std::string&)>& use) {
    for (int number = 1;; ++number) {
        const std::string padding = number < 10 ? "00" : number < 100 ? "0" : "";
        std::string path =
            (std::filesystem::path(folder) / join("froth-", padding, number, extension)).lexically_normal().string();
        std::FILE* file = std::fopen(path.c_str(), "wx");
        const int reason = errno;
        if (file == nullptr && reason == EEXIST) continue;
        if (file == nullptr) fail("cannot write '", path, "': ", std::generic_category().message(reason));
        std::fclose(file);
        try {
            use(path);
        } catch (...) {
            std::remove(path.c_str());
            throw;
        }
        return path;
    }
}

Image reduced(Image picture) {
    while (picture.size().width > Capture::widestRecording) picture = Image(picture.halved());
    return picture;
}

Image fitted(const Image& picture, PixelSize size) {
    if (picture.size() == size) return picture;
    const Vec2 room = toVec2(size);
    const Vec2 extent = toVec2(picture.size());
    BitmapCanvas canvas(size, {}, Color::black);
    canvas.screen().drawImage(picture,
                              {.position = room / 2, .size = extent * std::min(room.x / extent.x, room.y / extent.y)});
    return canvas.image();
}

}  // namespace

std::string Capture::saveScreenshot(const Image& picture, const std::string& folder) {
    return withNewFile(folder, ".png", [&](const std::string& path) { picture.savePng(path); });
}

void Capture::beginRecording(const Image& picture, const std::string& folder) {
    const Image first = reduced(picture);
    withNewFile(folder, ".gif", [&](const std::string& path) {
        recording_ = {path, GifRecorder(path, first.size()), first};
    });
}

void Capture::update(double seconds) {
    if (!recording_) return;
    const double counted = std::min(seconds, longestRecording - recording_->seconds);
    recording_->frameAge += counted;
    recording_->seconds = std::min(recording_->seconds + seconds, longestRecording);
}

void Capture::addFrame(const Image& picture) {
    writeFrame();
    recording_->frame = fitted(reduced(picture), recording_->frame.size());
}

void Capture::writeFrame() {
    const double seconds = std::max(frameSeconds, std::exchange(recording_->frameAge, 0));
    recording_->gif.addFrame(recording_->frame, static_cast<float>(seconds));
}

std::string Capture::finishRecording() {
    writeFrame();
    recording_->gif.finish();
    return std::exchange(recording_, std::nullopt)->path;
}

void Capture::discard() {
    if (recording_) std::remove(std::exchange(recording_, std::nullopt)->path.c_str());
}

}  // namespace froth::detail
