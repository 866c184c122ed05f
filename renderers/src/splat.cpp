#include <froth/detail/splat.hpp>
#include <froth/detail/vectorize.hpp>
#include "blending.hpp"
#include "textured.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace froth::detail {
namespace {

using Four = float __attribute__((vector_size(16)));

Floats magnitude(const Floats& value) { return Floats(Ints(value) & 0x7fffffff); }

/// An image too small to see: its mean color, and the share of its square that it covers.
struct Speck {
    explicit Speck(const Image& image) {
        // Each halving rounds, so the last few are left to a sum.
        const Image* small = &image;
        while (small->pixels().size() > 64) small = &small->halved();
        Four mean{};
        for (const Pixel p : small->pixels()) mean += Four{1.0f * p.r, 1.0f * p.g, 1.0f * p.b, 1.0f * p.a};
        mean /= static_cast<float>(small->pixels().size());
        const float strongest = std::max({mean[0], mean[1], mean[2], mean[3], 0.01f});
        coverage = strongest / 255;
        const auto byte = [&](int channel) { return static_cast<std::uint8_t>(std::lround(mean[channel] / coverage)); };
        color = {byte(0), byte(1), byte(2), byte(3)};
        widest = std::min(3.0f, std::sqrt(1.65f / coverage));
    }

    Pixel color;
    float coverage;
    float widest;  ///< pixels; a larger sprite shows its shape, or has more light than four pixels should share
};

/// How a run of sprites is shared among the four pixels nearest to each.
struct Plan {
    static constexpr std::size_t size = 256;
    static constexpr std::size_t lookAhead = 16;  // particles land anywhere, so nearly every one misses the cache

    std::array<std::int32_t, size + lookAhead> corners{};  ///< the upper left pixel, or -1 if it is no speck
    std::array<std::int32_t, size> colors{};
    std::array<std::int32_t, size> upperShares{};  ///< left and right, in 256ths
    std::array<std::int32_t, size> lowerShares{};

    /// Plans eight sprites.
    void fill(std::size_t first, const Sprite* sprites, const Speck& speck, PixelSize screen) {
        static_assert(offsetof(Sprite, size) == sizeof(Vec2));
        const auto twoSprites = [sprites](int i) {
            std::array<Four, 2> parts;
            std::memcpy(parts.data(), &sprites[i], sizeof(Four));
            std::memcpy(parts.data() + 1, &sprites[i + 4], sizeof(Four));
            return __builtin_shufflevector(parts[0], parts[1], 0, 1, 2, 3, 4, 5, 6, 7);
        };
        const auto lows = [](const Floats& a, const Floats& b) {
            return __builtin_shufflevector(a, b, 0, 8, 1, 9, 4, 12, 5, 13);
        };
        const auto highs = [](const Floats& a, const Floats& b) {
            return __builtin_shufflevector(a, b, 2, 10, 3, 11, 6, 14, 7, 15);
        };
        const std::array places{lows(twoSprites(0), twoSprites(2)), lows(twoSprites(1), twoSprites(3))};
        const std::array sizes{highs(twoSprites(0), twoSprites(2)), highs(twoSprites(1), twoSprites(3))};
        Floats x = lows(places[0], places[1]) - 0.5f;
        Floats y = highs(places[0], places[1]) - 0.5f;
        const Floats width = magnitude(lows(sizes[0], sizes[1]));
        const Floats height = magnitude(highs(sizes[0], sizes[1]));

        const Ints fits = (x >= 0) & (y >= 0) & (x < static_cast<float>(screen.width - 1)) &
                          (y < static_cast<float>(screen.height - 1)) & (width <= speck.widest) &
                          (height <= speck.widest);
        x = Floats(Ints(x) & fits);
        y = Floats(Ints(y) & fits);
        const Floats light = Floats(Ints(width * height * (speck.coverage * 256)) & fits);
        const Ints column = truncated(x);
        const Ints row = truncated(y);
        // One pixel cannot hold more than its fill, so a speck with more light is moved toward the middle of the four.
        const Floats freedom = atMost(1.72f - light * (0.72f / 256), 1);
        const Floats right = (x - __builtin_convertvector(column, Floats) - 0.5f) * freedom + 0.5f;
        const Floats lower = ((y - __builtin_convertvector(row, Floats) - 0.5f) * freedom + 0.5f) * light;
        const auto shares = [&right](const Floats& both) {
            return truncated(atMost(both * (1 - right), 256) + 0.5f) | truncated(atMost(both * right, 256) + 0.5f)
                                                                           << 16;
        };
        const auto tintOf = [sprites](int i) { return std::bit_cast<std::int32_t>(sprites[i].tint); };
        const Colors tint =
            Colors::of(Ints{tintOf(0), tintOf(1), tintOf(2), tintOf(3), tintOf(4), tintOf(5), tintOf(6), tintOf(7)});
        const Colors own = Colors::of(Ints{} + std::bit_cast<std::int32_t>(speck.color));

        const auto store = [first](auto& array, const Ints& lanes) {
            std::memcpy(&array[first], &lanes, sizeof lanes);
        };
        store(corners, (row * screen.width + column) | ~fits);
        store(colors, Colors{times(tint.redBlue, own.redBlue), times(tint.greenAlpha, own.greenAlpha)}.pixels());
        store(upperShares, shares(light - lower));
        store(lowerShares, shares(lower));
    }
};

/// Blends a color into two pixels of one row. `dither` varies the rounding, so that faint specks still add up.
template <Blend Mode>
void deposit(Pixel* twoPixels, std::int32_t color, std::int32_t shares, std::uint16_t dither) {
    using Words = std::int32_t __attribute__((vector_size(16)));
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using Pair = std::uint16_t __attribute__((vector_size(16)));
    using SignedPair = std::int16_t __attribute__((vector_size(16)));
    using Long = std::uint64_t __attribute__((vector_size(16)));
    const auto widened = [](Bytes bytes) {
        return Pair(__builtin_shufflevector(bytes, Bytes{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    };
    const auto both = Pair(Words{shares});
    const Pair source =
        (widened(Bytes(Words{} + color)) * __builtin_shufflevector(both, both, 0, 0, 0, 0, 1, 1, 1, 1) + dither) >> 8;
    std::uint64_t pixels = 0;
    std::memcpy(&pixels, twoPixels, sizeof pixels);
    Pair under = widened(Bytes(Long{pixels}));
    if constexpr (Mode == Blend::Alpha) {
        const Pair kept = under * (255 - __builtin_shufflevector(source, source, 3, 3, 3, 3, 7, 7, 7, 7)) + 128;
        under = (kept + (kept >> 8)) >> 8;
    }
    const auto sum = SignedPair(under + source);
    const auto held = Bytes(sum < 255 ? sum : 255);
    pixels = Long(__builtin_shufflevector(held, held, 0, 2, 4, 6, 8, 10, 12, 14, 0, 2, 4, 6, 8, 10, 12, 14))[0];
    std::memcpy(static_cast<void*>(twoPixels), &pixels, sizeof pixels);
}

template <Blend Mode>
void splatRun(const Target target, const Image& image, const Speck speck, std::span<const Sprite> sprites, Plan& plan) {
    const std::size_t whole = sprites.size() / laneCount * laneCount;
    for (std::size_t i = 0; i < whole; i += laneCount) plan.fill(i, &sprites[i], speck, target.size);
    if (whole < sprites.size()) {
        std::array<Sprite, laneCount> last;
        std::ranges::copy(sprites.subspan(whole), last.begin());
        plan.fill(whole, last.data(), speck, target.size);
    }
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        const Pixel* soon = target.pixels + std::max(plan.corners[i + Plan::lookAhead], 0);
        __builtin_prefetch(soon);
        __builtin_prefetch(soon + target.size.width);
        if (plan.corners[i] < 0) [[unlikely]] {
            drawTextured(target, image, sprites[i], Mode);
            continue;
        }
        const auto dither = static_cast<std::uint16_t>((128 + 159 * i) & 255);  // the golden ratio spreads them evenly
        Pixel* corner = target.pixels + plan.corners[i];
        deposit<Mode>(corner, plan.colors[i], plan.upperShares[i], dither);
        deposit<Mode>(corner + target.size.width, plan.colors[i], plan.lowerShares[i], dither);
    }
}

template <Blend Mode>
void splatAll(const Target& target, const Image& image, std::span<const Sprite> sprites) {
    const Speck speck(image);
    Plan plan;
    runKernel(fastestInstructions(), [&] {
        for (std::size_t first = 0; first < sprites.size(); first += Plan::size)
            splatRun<Mode>(target, image, speck, sprites.subspan(first, std::min(Plan::size, sprites.size() - first)),
                           plan);
    });
}

bool isWiderThan(const Sprite& sprite, float pixels) {
    return std::max(std::fabs(sprite.size.x), std::fabs(sprite.size.y)) > pixels;
}

}  // namespace

void splat(std::span<Pixel> target, PixelSize size, const Image& image, std::span<const Sprite> sprites, Blend blend) {
    const bool anySpeck = !std::ranges::all_of(sprites, [](const Sprite& sprite) { return isWiderThan(sprite, 3); });
    if (anySpeck && blend == Blend::Add) return splatAll<Blend::Add>({target.data(), size}, image, sprites);
    if (anySpeck && blend == Blend::Alpha) return splatAll<Blend::Alpha>({target.data(), size}, image, sprites);
    for (const Sprite& sprite : sprites) drawTextured({target.data(), size}, image, sprite, blend);
}

bool areMostlyPoints(const Image& image, std::span<const Sprite> sprites) {
    const Speck speck(image);
    std::size_t looked = 0;
    std::size_t large = 0;
    for (std::size_t i = 0; i < sprites.size(); i += 61, ++looked)
        large += isWiderThan(sprites[i], speck.widest) ? 1U : 0U;
    return large * 16 <= looked;
}

}  // namespace froth::detail
