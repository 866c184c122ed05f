#include "textured.hpp"

#include <froth/detail/vectorize.hpp>
#include "blending.hpp"

#include <algorithm>
#include <cstring>

namespace froth::detail {
namespace {

/// How much of a pixel at this offset from a sprite's middle lies inside it.
Floats covered(const Floats& offset, float halfSide) {
    return atLeast(atMost(offset + 0.5f, halfSide) - atLeast(offset - 0.5f, -halfSide), 0);
}

/// Bilinear, with the rim's texels going on outside.
class Sampler {
public:
    Sampler(const Image& image, Vec2 drawnSize) {
        const Image* level = &image;
        const auto tooFine = [](int texels, float pixels) {
            return static_cast<float>(texels) > std::max(1.0f, 1.5f * std::fabs(pixels));
        };
        while (tooFine(level->size().width, drawnSize.x) && tooFine(level->size().height, drawnSize.y))
            level = &level->halved();
        texels_ = level->pixels().data();
        size_ = level->size();
        if (size_.width == 1) {
            // Texels are fetched in pairs.
            thread_local std::vector<Pixel> widened;
            widened.clear();
            for (const Pixel texel : level->pixels()) widened.insert(widened.end(), 2, texel);
            texels_ = widened.data();
            size_.width = 2;
        }
    }

    /// The places run from -0.5 to 0.5 on both axes.
    [[nodiscard]] Colors at(const Floats& across, const Floats& down) const {
        const Between x = between(across, size_.width);
        const Between y = between(down, size_.height);
        const Ints index = y.first * size_.width + x.first;
        const Pixel* nextRow = texels_ + (size_.height > 1 ? size_.width : 0);
        return mix(along(texels_, index, x.share), along(nextRow, index, x.share), y.share);
    }

private:
    struct Between {
        Ints first;
        Shorts share;  ///< of the texel after it, in 256ths
    };

    static Between between(const Floats& place, int side) {
        const auto last = static_cast<float>(side - 1) * 256;
        const Ints fine = truncated(atMost(atLeast(place * (last + 256) + (last / 2 + 0.5f), 0), last));
        const int lastPair = std::max(side - 2, 0);
        const Ints first = fine >> 8 < lastPair ? fine >> 8 : lastPair;
        return {first, twice(fine - (first << 8))};
    }

    static Colors along(const Pixel* texels, const Ints& index, const Shorts& share) {
        using Pairs = std::uint64_t __attribute__((vector_size(32)));
        const auto pair = [&](int lane) {
            std::uint64_t both = 0;
            std::memcpy(&both, texels + index[lane], sizeof both);
            return both;
        };
        // In this order, no shuffle crosses the middle of a register.
        const auto a = Floats(Pairs{pair(0), pair(1), pair(4), pair(5)});
        const auto b = Floats(Pairs{pair(2), pair(3), pair(6), pair(7)});
        return mix(Colors::of(Ints(__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14))),
                   Colors::of(Ints(__builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15))), share);
    }

    const Pixel* texels_;
    PixelSize size_;
};

/// Narrows `from` and `to` to the x at which `start + slope * x` is within `reach` of 0.
void narrow(float& from, float& to, float start, float slope, float reach) {
    if (std::fabs(slope) < 1e-3f) return;
    const float middle = -start / slope;
    from = std::max(from, middle - reach / std::fabs(slope));
    to = std::min(to, middle + reach / std::fabs(slope));
}

template <Blend Mode>
void blendRun(Pixel* pixels, const Pixel* endOfTarget, const Colors& source) {
    const auto blendBytes = [&](std::size_t bytes) {
        Ints under{};
        std::memcpy(&under, pixels, bytes);
        under = blend<Mode>(source, under);
        std::memcpy(static_cast<void*>(pixels), &under, bytes);
    };
    if (endOfTarget - pixels >= laneCount) return blendBytes(sizeof(Ints));
    blendBytes(static_cast<std::size_t>(endOfTarget - pixels) * sizeof(Pixel));
}

template <Blend Mode>
void drawRows(const Target target, const Sampler sampler, const Sprite sprite) {
    const Vec2 half{std::fabs(sprite.size.x) / 2, std::fabs(sprite.size.y) / 2};
    const Vec2 across = sprite.angle == 0 ? Vec2{1, 0} : rotate({1, 0}, -sprite.angle);
    const Vec2 reach{std::fabs(across.x) * half.x + std::fabs(across.y) * half.y,
                     std::fabs(across.y) * half.x + std::fabs(across.x) * half.y};
    const Vec2 perPixel{1 / sprite.size.x, 1 / sprite.size.y};
    const auto held = [](float value, int side) {
        return static_cast<int>(std::clamp(value, 0.0f, static_cast<float>(side)));
    };
    const Colors tint = Colors::of(Ints{} + std::bit_cast<std::int32_t>(sprite.tint));
    const Pixel* endOfTarget = target.at(0, target.size.height);
    const int bottom = held(sprite.position.y + reach.y + 1, target.size.height);

    for (int y = held(sprite.position.y - reach.y, target.size.height); y < bottom; ++y) {
        const Vec2 rowStart = Vec2{across.y, across.x} * (static_cast<float>(y) + 0.5f - sprite.position.y);
        float from = -reach.x;
        float to = reach.x;
        narrow(from, to, rowStart.x, across.x, half.x + 0.5f);
        narrow(from, to, rowStart.y, -across.y, half.y + 0.5f);
        const int right = held(sprite.position.x + to + 1, target.size.width);
        for (int x = held(sprite.position.x + from, target.size.width); x < right; x += laneCount) {
            const Ints columns = Ints{0, 1, 2, 3, 4, 5, 6, 7} + x;
            const Floats offset = __builtin_convertvector(columns, Floats) + (0.5f - sprite.position.x);
            const Floats localX = rowStart.x + offset * across.x;
            const Floats localY = rowStart.y - offset * across.y;
            Ints coverage = truncated(covered(localX, half.x) * covered(localY, half.y) * 255 + 0.5f);
            // What replaces has no partly covered edge, which would be a dark line.
            if constexpr (Mode == Blend::None) coverage = (coverage > 127) & 255;
            const Shorts share = twice(coverage & (columns < right));
            const Colors texel = sampler.at(localX * perPixel.x, localY * perPixel.y);
            blendRun<Mode>(target.at(x, y), endOfTarget,
                           {times(texel.redBlue, times(tint.redBlue, share)),
                            times(texel.greenAlpha, times(tint.greenAlpha, share))});
        }
    }
}

template <Blend Mode>
void draw(const Target& target, const Sampler& sampler, const Sprite& sprite) {
    runKernel(fastestInstructions(), [&] { drawRows<Mode>(target, sampler, sprite); });
}

}  // namespace

void drawTextured(const Target& target, const Image& image, const Sprite& sprite, Blend blend) {
    if (std::fabs(sprite.size.x) < 1e-6f || std::fabs(sprite.size.y) < 1e-6f) return;
    const Sampler sampler(image, sprite.size);
    if (blend == Blend::Add) return draw<Blend::Add>(target, sampler, sprite);
    if (blend == Blend::Subtract) return draw<Blend::Subtract>(target, sampler, sprite);
    if (blend == Blend::Multiply) return draw<Blend::Multiply>(target, sampler, sprite);
    if (blend == Blend::None) return draw<Blend::None>(target, sampler, sprite);
    draw<Blend::Alpha>(target, sampler, sprite);
}

}  // namespace froth::detail
