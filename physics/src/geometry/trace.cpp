#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>
#include <froth/trace.hpp>
#include "geometry/geometry.hpp"

#include <algorithm>
#include <array>

namespace froth {
namespace {

using namespace detail;

/// Follows the borders between solid and clear pixels, with the solid on the left. Units are pixels, with y up.
class Tracer {
public:
    Tracer(const Image& image, float threshold)
        : pixels_(image.pixels()),
          size_(image.size()),
          level_(std::ceil(threshold * 255) - 0.5),
          seen_(pixels_.size()),
          regions_(pixels_.size()) {}

    /// Each solid region as its rim and then its holes.
    std::vector<std::vector<Ring>> regions() {
        std::vector<std::vector<Ring>> found;
        for (int y = 0; y < size_.height; ++y) {
            std::uint32_t region = 0;  // of the run of solid pixels that the scan is in
            for (int x = 0; x < size_.width; ++x) {
                const Cell cell{x, y};
                if (!solid(cell)) continue;
                if (regions_[indexOf(cell)] != 0) region = regions_[indexOf(cell)];
                // A region is first met at its rim, so any later border of it is a hole.
                if (regions_[indexOf(cell)] == 0 && !solid({x - 1, y})) {
                    region = static_cast<std::uint32_t>(found.size() + 1);
                    found.push_back({follow(cell, left, region)});
                }
                if (!solid({x + 1, y}) && !seen_[indexOf(cell)])
                    found[region - 1].push_back(follow(cell, right, region));
            }
        }
        return found;
    }

private:
    struct Cell {
        int x;
        int y;
        friend bool operator==(Cell, Cell) = default;
        friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    };
    static constexpr Cell left{-1, 0};
    static constexpr Cell right{1, 0};

    [[nodiscard]] std::size_t indexOf(Cell c) const {
        return static_cast<std::size_t>(std::ptrdiff_t{size_.height - 1 - c.y} * size_.width + c.x);
    }
    [[nodiscard]] double alpha(Cell c) const {
        return c.x < 0 || c.y < 0 || c.x >= size_.width || c.y >= size_.height ? 0 : pixels_[indexOf(c)].a;
    }
    [[nodiscard]] bool solid(Cell c) const { return alpha(c) > level_; }

    Ring follow(const Cell first, const Cell firstOut, std::uint32_t region) {
        Ring ring;
        Cell cell = first;
        Cell out = firstOut;
        do {
            if (++steps_ > longestBorder)
                fail("the image's outline is longer than the limit of ", longestBorder, " pixels");
            regions_[indexOf(cell)] = region;
            if (out == right) seen_[indexOf(cell)] = true;
            // Soft edges place the border between pixel centers. It keeps off the centers, so that rings never touch.
            const double share = std::clamp((alpha(cell) - level_) / (alpha(cell) - alpha(cell + out)), 0.1, 0.9);
            ring.push_back({cell.x + 0.5 + out.x * share, cell.y + 0.5 + out.y * share});
            const Cell along{-out.y, out.x};
            if (!solid(cell + along)) {
                out = along;
            } else if (solid(cell + along + out)) {
                cell = cell + along + out;
                out = {-along.x, -along.y};
            } else {
                cell = cell + along;
            }
        } while (cell != first || out != firstOut);
        return ring;
    }

    static constexpr std::size_t longestBorder = 2'000'000;
    std::span<const Pixel> pixels_;
    PixelSize size_;
    double level_;
    std::vector<bool> seen_;
    std::vector<std::uint32_t> regions_;
    std::size_t steps_ = 0;
};

/// Douglas and Peucker's method.
Ring simplified(const Ring& ring, double tolerance) {
    Ring kept;
    std::vector<std::array<std::size_t, 2>> spans{{ring.size() / 2, ring.size()}, {0, ring.size() / 2}};
    while (!spans.empty()) {
        const auto [first, last] = spans.back();
        spans.pop_back();
        const Point chord = ring[last % ring.size()] - ring[first];
        std::size_t farthest = first;
        double most = tolerance;
        for (std::size_t i = first + 1; i < last; ++i) {
            const Point offset = ring[i] - ring[first];
            const double distance =
                length(offset - chord * std::clamp(dot(offset, chord) / dot(chord, chord), 0.0, 1.0));
            if (distance > most) farthest = i;
            most = std::max(most, distance);
        }
        if (farthest == first) kept.push_back(ring[first]);
        if (farthest != first) spans.insert(spans.end(), {{farthest, last}, {first, farthest}});
    }
    return kept;
}

/// Simplifying can make rings cross. Then it is done again, more finely.
Polygon polygonOf(const std::vector<Ring>& rings, double tolerance, const std::function<Vec2(Point)>& toMeters) {
    for (;; tolerance /= 2) {
        Polygon polygon;
        for (const Ring& ring : rings) {
            std::vector<Vec2>& points = &ring == rings.data() ? polygon.points : polygon.holes.emplace_back();
            for (const Point point : simplified(ring, tolerance)) points.push_back(toMeters(point));
        }
        try {
            return std::get<Polygon>(Geometry(polygon, Closed::Solid).shape);
        } catch (const Error& error) {
            if (tolerance < 0.05) fail("the traced outline is not allowed: ", error.what());
        }
    }
}

}  // namespace

BodyDef traceBody(const Image& image, const TraceDef& def) {
    if (image.empty()) fail("the image to trace is empty");
    require("TraceDef.width", def.width, {limits::minSize, limits::maxSize, "m"});
    require("TraceDef.tolerance", def.tolerance, {0, Image::maxSide, "pixels"});
    require("TraceDef.threshold", def.threshold, {1.0f / 255, 1});
    const Point pixels{static_cast<double>(image.size().width), static_cast<double>(image.size().height)};
    const double scale = def.width / pixels.x;

    Compound compound;
    const auto isSpeck = [&](const Ring& ring) {
        return std::abs(signedArea(ring)) < 4.0 * def.tolerance * def.tolerance;
    };
    for (std::vector<Ring>& rings : Tracer(image, def.threshold).regions()) {
        if (isSpeck(rings[0])) continue;
        std::erase_if(rings, isSpeck);
        compound.parts.push_back(
            {polygonOf(rings, def.tolerance, [&](Point point) { return toVec2((point - pixels * 0.5) * scale); })});
    }
    if (compound.parts.empty())
        fail("the image has no patch with an alpha of ", def.threshold, " or more that is larger than the tolerance");
    return {.shape = compound.parts.size() == 1 ? compound.parts[0].shape : Shape{compound},
            .look = {.image = image, .imageSize = toVec2(pixels * scale), .pivot = Vec2{0.5f, 0.5f}}};
}

}  // namespace froth
