#include "area_sampler.hpp"

#include <froth/detail/checks.hpp>
#include <froth/detail/vectorize.hpp>
#include <froth/random.hpp>

#include <algorithm>

namespace froth::detail {

AreaSampler::AreaSampler(const BirthArea& area) {
    constexpr float textHeight = 128;  // pixels
    if ((area.shape ? 1 : 0) + (area.image.empty() ? 0 : 1) + (area.text.empty() ? 0 : 1) > 1)
        fail("it has more than one of a shape, an image and a text");
    if (area.shape) addShape(*area.shape, area.outline);
    if (!area.image.empty()) addPixels(area.image, area.width, area.outline);
    if (!area.text.empty()) addPixels(textImage(area.text, textHeight, area.font), area.width, area.outline);
}

void AreaSampler::add(const Patch& patch, double size) {
    patches_.push_back(patch);
    patches_.back().piece = pieces_.size();
    sizesSoFar_.push_back((sizesSoFar_.empty() ? 0 : sizesSoFar_.back()) + size);
}

void AreaSampler::addLine(const std::vector<Vec2>& points, bool closed) {
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
        const Vec2 from = points[i == 0 ? points.size() - 1 : i - 1];
        add({Form::Segment, from, points[i] - from}, length(points[i] - from));
    }
}

void AreaSampler::addShape(const Shape& shape, bool rim) {
    Outline outline = groundOutlineOf(shape);
    if (!outline.lines.empty() && std::ranges::all_of(outline.lines, &Outline::Line::closed))
        outline = outlineOf(shape);
    if (!rim && !outline.lines.empty() && !(outline.discs.empty() && outline.areas.empty()))
        fail("its shape has both lines and solids, which cannot be filled evenly: set outline");
    for (const Outline::Disc& disc : outline.discs) {
        add({rim ? Form::Circle : Form::Disc, disc.center, {disc.radius, 0}},
            pi * disc.radius * (rim ? 2 : disc.radius));
        pieces_.push_back({.discs = {disc}, .bounds = Bounds{disc.center, disc.center}.grown(disc.radius)});
    }
    for (const Outline::Area& area : outline.areas) {
        for (const std::vector<Vec2>& ring : rim ? area.rings : convexPartsOf(area)) {
            if (rim) addLine(ring, true);
            for (std::size_t i = 2; !rim && i < ring.size(); ++i) {
                const Patch triangle{Form::Triangle, ring[0], ring[i - 1] - ring[0], ring[i] - ring[0]};
                add(triangle, std::fabs(cross(triangle.first, triangle.second)) / 2);
            }
        }
        Outline& piece = pieces_.emplace_back(Outline{.areas = {area}});
        for (const Vec2 corner : area.rings.front()) piece.bounds.include(corner);
    }
    for (const Outline::Line& line : outline.lines) addLine(line.points, line.closed);
}

void AreaSampler::addPixels(const Image& image, float width, bool rim) {
    imageSize_ = image.size();
    pixelSide_ = width / static_cast<float>(imageSize_.width);
    const auto opaque = [this, pixels = image.pixels().data()](int x, int y) {
        return x >= 0 && y >= 0 && x < imageSize_.width && y < imageSize_.height &&
               pixels[y * imageSize_.width + x].a >= 128;
    };
    for (int y = 0; y < imageSize_.height; ++y) {
        for (int x = 0; x < imageSize_.width; ++x) {
            if (!opaque(x, y) || (rim && opaque(x - 1, y) && opaque(x + 1, y) && opaque(x, y - 1) && opaque(x, y + 1)))
                continue;
            pixels_.push_back(static_cast<std::uint32_t>(y * imageSize_.width + x));
        }
    }
    if (pixels_.empty()) fail("its image or text has no opaque pixel");
}

/// Where solids overlap, only the first of them counts, and a rim inside another solid is no rim.
bool AreaSampler::isCovered(const Patch& patch, Vec2 point) const {
    const bool rim = patch.form == Form::Segment || patch.form == Form::Circle;
    for (std::size_t piece = 0; piece < (rim ? pieces_.size() : patch.piece); ++piece) {
        if (piece != patch.piece && pieces_[piece].contains(point)) return true;
    }
    return false;
}

template <AreaSampler::Form Kind>
[[gnu::always_inline]] inline Vec2 AreaSampler::pointOn(const Patch& patch, std::uint32_t seed, std::uint32_t draw) {
    const float u = randomUnit(seed, draw + 1);
    const float v = randomUnit(seed, draw + 2);
    if constexpr (Kind == Form::Triangle)
        return patch.origin + patch.first * select(u + v <= 1, u, 1 - u) + patch.second * select(u + v <= 1, v, 1 - v);
    if constexpr (Kind == Form::Segment) return patch.origin + patch.first * u;
    return patch.origin + rotate(patch.first, 2 * pi * u) * (Kind == Form::Disc ? std::sqrt(v) : 1);
}

template <class Use>
auto AreaSampler::withForm(const Patch& patch, const Use& use) {
    if (patch.form == Form::Triangle) return use(std::integral_constant<Form, Form::Triangle>{});
    if (patch.form == Form::Segment) return use(std::integral_constant<Form, Form::Segment>{});
    if (patch.form == Form::Disc) return use(std::integral_constant<Form, Form::Disc>{});
    return use(std::integral_constant<Form, Form::Circle>{});
}

void AreaSampler::fill(std::span<const std::uint32_t> seeds, float* x, float* y) const {
    const auto fillWith = [=](const auto& pointFor) {
        forEachLane(seeds.size(), [=](std::size_t i) {
            const Vec2 point = pointFor(seeds[i]);
            x[i] = point.x;
            y[i] = point.y;
        });
    };
    if (patches_.empty() && pixels_.empty()) return fillWith([](std::uint32_t /*seed*/) { return Vec2{}; });
    if (patches_.size() != 1) return fillWith([this](std::uint32_t seed) { return at(seed); });
    runKernel(fastestInstructions(), [&, patch = patches_.front()] {
        withForm(patch, [&]<class Kind>(Kind) {
            fillWith([patch](std::uint32_t seed) { return pointOn<Kind::value>(patch, seed, 0); });
        });
    });
}

Vec2 AreaSampler::at(std::uint32_t seed) const {
    if (!pixels_.empty()) {
        const auto index = static_cast<std::size_t>((randomBits(seed, 0) * std::uint64_t{pixels_.size()}) >> 32);
        const auto pixel = static_cast<int>(pixels_[index]);
        const int row = pixel / imageSize_.width;
        const Vec2 place{static_cast<float>(pixel % imageSize_.width) + randomUnit(seed, 1),
                         static_cast<float>(row) + randomUnit(seed, 2)};
        return Vec2{place.x - static_cast<float>(imageSize_.width) / 2,
                    static_cast<float>(imageSize_.height) / 2 - place.y} *
               pixelSide_;
    }
    constexpr std::uint32_t lastDraw = 3 * 64;
    for (std::uint32_t draw = 0;; draw += 3) {
        auto chosen = sizesSoFar_.begin();
        if (patches_.size() > 1)
            chosen =
                std::upper_bound(chosen, sizesSoFar_.end() - 1, randomBits(seed, draw) * 0x1p-32 * sizesSoFar_.back());
        const Patch& patch = patches_[static_cast<std::size_t>(chosen - sizesSoFar_.begin())];
        const Vec2 point = withForm(patch, [&]<class Kind>(Kind) { return pointOn<Kind::value>(patch, seed, draw); });
        if (draw == lastDraw || !isCovered(patch, point)) return point;
    }
}

}  // namespace froth::detail
