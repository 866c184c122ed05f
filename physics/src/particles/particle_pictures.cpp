#include <froth/detail/checks.hpp>
#include <froth/parameters.hpp>
#include <froth/random.hpp>
#include "particles/particle_sprites.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

constexpr std::size_t longestWords = 10'000;  // bytes
constexpr float wordHeight = 96;              // pixels

Vec2 sizeOf(const Image& image) {
    return {static_cast<float>(image.size().width), static_cast<float>(image.size().height)};
}

Image cut(const Image& sheet, int left, int top, PixelSize size) {
    std::vector<Pixel> pixels;
    for (int y = top; y < top + size.height; ++y) {
        const auto row = sheet.pixels().begin() + std::ptrdiff_t{y} * sheet.size().width + left;
        pixels.insert(pixels.end(), row, row + size.width);
    }
    return {size, std::move(pixels)};
}

}  // namespace

SpriteFrames::SpriteFrames(const ParticleLook& look) {
    checkParameters("ParticleLook", [copy = look](Parameters& list) mutable { copy.parameters(list); });
    if (!look.words.empty()) {
        addWords(look);
        return;
    }
    if (look.pictures.empty()) addPicture({.image = look.image});
    for (const Picture& picture : look.pictures) addPicture(picture);
    if (entries_.back().weightSoFar == 0) fail("ParticleLook.pictures all have weight 0, but one must have more");
}

void SpriteFrames::addWords(const ParticleLook& look) {
    const std::string_view words = look.words;
    if (words.size() > longestWords)
        fail("ParticleLook.words has ", words.size(), " bytes, but may have at most ", longestWords);
    for (std::size_t start = 0, end = 0; start <= words.size(); start = end + 1) {
        end = std::min(words.find('|', start), words.size());
        if (end == start) continue;
        const Image image = textImage(words.substr(start, end - start), wordHeight, look.font);
        frames_.push_back({image, sizeOf(image) / sizeOf(image).y});
    }
    if (frames_.empty()) fail("ParticleLook.words is '", words, "', but must have a word between its bars");
}

void SpriteFrames::addPicture(const Picture& picture) {
    const Image& sheet = picture.image.empty() ? Image::softDot() : picture.image;
    const PixelSize whole = sheet.size();
    if (whole.width % picture.columns != 0 || whole.height % picture.rows != 0) {
        fail("a Picture of ", whole.width, "x", whole.height, " pixels cannot be cut into ", picture.columns,
             " columns and ", picture.rows, " rows");
    }
    const PixelSize size{whole.width / picture.columns, whole.height / picture.rows};
    const std::size_t first = frames_.size();
    for (int top = 0; top < whole.height; top += size.height) {
        for (int left = 0; left < whole.width; left += size.width) {
            const Image frame = size == whole ? sheet : cut(sheet, left, top, size);
            frames_.push_back({frame, sizeOf(frame) / sizeOf(frame).x});
        }
    }
    const float before = entries_.empty() ? 0 : entries_.back().weightSoFar;
    entries_.push_back({before + picture.weight, first, frames_.size() - first, picture.frameRate});
}

const SpriteFrames::Frame& SpriteFrames::frameFor(const Lifetime& when, std::uint32_t birth) const {
    if (entries_.empty()) return frames_[birth % frames_.size()];
    const float pick = randomUnit(when.seed, 0) * entries_.back().weightSoFar;
    const Entry& entry = *std::ranges::upper_bound(entries_.begin(), entries_.end() - 1, pick, {}, &Entry::weightSoFar);
    if (entry.frameRate > 0)
        return frames_[entry.first + static_cast<std::size_t>(when.age * entry.frameRate) % entry.count];
    const auto frame = static_cast<std::size_t>(when.share() * static_cast<float>(entry.count));
    return frames_[entry.first + std::min(frame, entry.count - 1)];
}

}  // namespace froth::detail
