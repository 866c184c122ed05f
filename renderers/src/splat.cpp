#include <froth/detail/splat.hpp>
#include <froth/detail/vectorize.hpp>
#include "textured.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace froth::detail {
namespace {

using Channels = float __attribute__((vector_size(16)));
using Whole = std::int32_t __attribute__((vector_size(16)));
using Bytes = std::uint8_t __attribute__((vector_size(4)));
// Two pixels side by side.
using PairBytes = std::uint8_t __attribute__((vector_size(8)));
using Pair = std::uint16_t __attribute__((vector_size(16)));
using SignedPair = std::int16_t __attribute__((vector_size(16)));

Channels channelsOf(Pixel pixel) {
    return __builtin_convertvector((Whole{pixel.r, pixel.g, pixel.b, pixel.a}), Channels);
}

Pixel pixelOf(Channels value) {
    const Whole rounded = __builtin_convertvector((value < 255 ? value : 255) + 0.5f, Whole);
    return std::bit_cast<Pixel>(__builtin_convertvector(rounded, Bytes));
}

/// The pixel twice.
Pair pairOf(Pixel pixel) {
    using Sixteen = std::uint8_t __attribute__((vector_size(16)));
    const auto bytes = std::bit_cast<Sixteen>(Whole{std::bit_cast<std::int32_t>(pixel)});
    return std::bit_cast<Pair>(__builtin_shufflevector(bytes, bytes, 0, 4, 1, 4, 2, 4, 3, 4, 0, 4, 1, 4, 2, 4, 3, 4));
}

/// Two of four weights, each for all channels of its pixel.
template <int Left>
Pair pairOf(Whole weights) {
    const auto halves = std::bit_cast<Pair>(weights);
    constexpr int a = 2 * Left;
    return __builtin_shufflevector(halves, halves, a, a, a, a, a + 2, a + 2, a + 2, a + 2);
}

/// An image too small to see: its mean color, and the share of its square that it covers.
struct Speck {
    explicit Speck(const Image& image) {
        const Image* smallest = &image;
        while (smallest->pixels().size() > 1) smallest = &smallest->halved();
        const Channels mean = channelsOf(smallest->pixels()[0]);
        const float strongest = std::max({mean[0], mean[1], mean[2], mean[3], 1.0f});
        coverage = strongest / 255;
        color = pairOf(pixelOf(mean / coverage)) + 1;
    }

    [[nodiscard]] bool fits(const Sprite& sprite) const {
        const float side = std::max(std::fabs(sprite.size.x), std::fabs(sprite.size.y));
        return side <= 3 && side * side * coverage <= 1.6f;
    }

    Pair color{};
    float coverage = 1;
};

template <Blend Mode>
void deposit(Pixel* twoPixels, Pair source) {
    PairBytes bytes;
    std::memcpy(&bytes, twoPixels, sizeof bytes);
    Pair under = __builtin_convertvector(bytes, Pair);
    if constexpr (Mode == Blend::Alpha) {
        const Pair kept = under * (255 - __builtin_shufflevector(source, source, 3, 3, 3, 3, 7, 7, 7, 7)) + 128;
        under = (kept + (kept >> 8)) >> 8;
    }
    const auto sum = std::bit_cast<SignedPair>(under + source);
    bytes = __builtin_convertvector(sum < 255 ? sum : 255, PairBytes);
    std::memcpy(static_cast<void*>(twoPixels), &bytes, sizeof bytes);
}

/// Shares a speck among the four nearest pixels. `dither` varies the rounding, so that faint ones still add up.
template <Blend Mode>
bool drawSpeck(const Target& target, const Speck& speck, const Sprite& sprite, std::uint16_t dither) {
    const Vec2 corner = sprite.position - Vec2{0.5f, 0.5f};
    const Vec2 limit{static_cast<float>(target.size.width - 1), static_cast<float>(target.size.height - 1)};
    if (!(corner.x >= 0 && corner.y >= 0 && corner.x < limit.x && corner.y < limit.y)) return false;
    const auto x = static_cast<int>(corner.x);
    const auto y = static_cast<int>(corner.y);
    const float right = corner.x - static_cast<float>(x);
    const float down = corner.y - static_cast<float>(y);
    const Channels shares = Channels{1 - right, right, 1 - right, right} * Channels{1 - down, 1 - down, down, down} *
                            (std::fabs(sprite.size.x * sprite.size.y) * speck.coverage * 256);
    const Whole weights = __builtin_convertvector((shares < 256 ? shares : 256) + 0.5f, Whole);
    const Pair color = (pairOf(sprite.tint) * speck.color) >> 8;
    deposit<Mode>(target.at(x, y), (color * pairOf<0>(weights) + dither) >> 8);
    deposit<Mode>(target.at(x, y + 1), (color * pairOf<2>(weights) + dither) >> 8);
    return true;
}

template <Blend Mode>
void splatAll(const Target& target, const Image& image, std::span<const Sprite> sprites) {
    const Speck speck(image);
    runKernel(fastestInstructions(), [target, speck, sprites, &image] {
        constexpr std::size_t lookAhead = 12;  // particles land anywhere, so nearly every one misses the cache
        std::uint16_t dither = 128;
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            const Vec2 soon = sprites[std::min(i + lookAhead, sprites.size() - 1)].position;
            if (soon.x >= 1 && soon.y >= 1 && soon.x < static_cast<float>(target.size.width) &&
                soon.y + 1 < static_cast<float>(target.size.height)) {
                const Pixel* upper = target.at(static_cast<int>(soon.x), static_cast<int>(soon.y - 0.5f));
                __builtin_prefetch(upper);
                __builtin_prefetch(upper + target.size.width);
            }
            if (!speck.fits(sprites[i]) || !drawSpeck<Mode>(target, speck, sprites[i], dither))
                drawTextured(target, image, sprites[i], Mode);
            dither = (dither + 159) & 255;  // the golden ratio of 256 spreads the values evenly
        }
    });
}

}  // namespace

void splat(std::span<Pixel> target, PixelSize size, const Image& image, std::span<const Sprite> sprites, Blend blend) {
    if (blend == Blend::Add) return splatAll<Blend::Add>({target.data(), size}, image, sprites);
    if (blend == Blend::Alpha) return splatAll<Blend::Alpha>({target.data(), size}, image, sprites);
    for (const Sprite& sprite : sprites) drawTextured({target.data(), size}, image, sprite, blend);
}

bool areMostlyPoints(const Image& image, std::span<const Sprite> sprites) {
    const Speck speck(image);
    std::size_t looked = 0;
    std::size_t large = 0;
    for (std::size_t i = 0; i < sprites.size(); i += 61, ++looked) large += speck.fits(sprites[i]) ? 0U : 1U;
    return large * 16 <= looked;
}

}  // namespace froth::detail
