#include "liquid/raster.hpp"

#include "base/rotation.hpp"

#include <utility>

namespace froth::detail::liquid {
namespace {

float along(Vec2 point, std::size_t axis) { return axis == 0 ? point.x : point.y; }

}  // namespace

void Contour::trace(const Convex& shape, Vec2 corner, float cellSize) {
    points_.clear();
    const float radius = shape.radius / cellSize;
    const auto local = [&](std::size_t i) { return (shape.corner(i) - corner) / cellSize; };
    if (shape.count > 2 || radius == 0) {
        for (std::size_t i = 0; i < shape.count; ++i) points_.push_back(local(i));
    } else {
        // Edges stray from the arc by a fiftieth of a cell. A disc's do not turn with it, which would stir the liquid.
        const int halfTurn = static_cast<int>(std::clamp(8 * std::sqrt(radius), 4.0f, 256.0f));
        const float angle = pi / static_cast<float>(halfTurn);
        const Rotation turn(angle);
        Vec2 arm = shape.count == 1 ? Vec2{0, radius * std::sqrt(angle / fastSin(angle))} : shape.normal(1) * radius;
        for (std::size_t end = 0; end < 2; ++end) {
            const Vec2 center = local(end % shape.count);
            for (int i = 0; i < halfTurn; ++i, arm = turn(arm)) points_.push_back(center + arm);
            if (shape.count == 2) points_.push_back(center + arm);
        }
    }
    bounds_ = {};
    for (const Vec2 point : points_) bounds_.include(point);
}

Contour::Chord Contour::chord(std::size_t axis, float at) const {
    Chord chord;
    if (at < along(bounds_.min, 1 - axis) || at > along(bounds_.max, 1 - axis)) return chord;
    for (Vec2 from = points_.back(); const Vec2 to : points_) {
        const float a = along(from, 1 - axis) - at;
        const float b = along(to, 1 - axis) - at;
        if (a != b && std::min(a, b) <= 0 && std::max(a, b) >= 0) {
            const float crossing = along(from, axis) + along(to - from, axis) * (a / (a - b));
            chord = {std::min(chord.low, crossing), std::max(chord.high, crossing)};
        }
        from = to;
    }
    return chord;
}

void Contour::coverFaces(TileFaces& covered) const {
    for (std::size_t axis = 0; axis < 2; ++axis) {
        for (std::size_t place = 0; place <= cellsInRun; ++place) {
            const auto [low, high] = chord(1 - axis, static_cast<float>(place));
            for (float start = 0; float& share : covered[axis][place]) {
                share += larger(smaller(high, start + 1) - larger(low, start), 0);
                ++start;
            }
        }
    }
}

void Contour::cutFaces(TileFaces& cut) const {
    constexpr float reach = 0.502f;  // a little past each center, for rounding
    for (std::size_t axis = 0; axis < 2; ++axis) {
        for (std::size_t across = 0; across < cellsInRun; ++across) {
            const auto [low, high] = chord(axis, static_cast<float>(across) + 0.5f);
            for (std::size_t place = 0; place <= cellsInRun && low <= high; ++place) {
                const auto middle = static_cast<float>(place);
                if (low <= middle + reach && high >= middle - reach) cut[axis][place][across] = 1;
            }
        }
    }
}

/// By Green's theorem: each edge adds or takes away the area to its left.
void Coverage::addEdge(Vec2 from, Vec2 to) {
    constexpr auto columns = [] {
        std::array<float, paddedSide> numbers{};
        for (std::size_t i = 0; i < paddedSide; ++i) numbers[i] = static_cast<float>(i);
        return numbers;
    }();
    const float bottom = std::max(std::min(from.y, to.y), 0.0f);
    const float top = std::min(std::max(from.y, to.y), static_cast<float>(side));
    if (!(bottom < top) || std::max(from.x, to.x) <= 0) return;
    const float slope = (to.x - from.x) / (to.y - from.y);
    for (auto row = static_cast<std::size_t>(bottom); static_cast<float>(row) < top; ++row) {
        const float low = std::max(bottom, static_cast<float>(row));
        const float high = std::min(top, static_cast<float>(row + 1));
        const float height = std::copysign(high - low, to.y - from.y);
        const float a = from.x + slope * (low - from.y);
        const float b = from.x + slope * (high - from.y);
        const float left = std::min(a, b);
        const float right = std::max(a, b);
        std::array<float, paddedSide>& shares = quarters_[row];
        if (right - left < 0.01f || left >= static_cast<float>(side)) {
            for (std::size_t i = 0; i < paddedSide; ++i) shares[i] += height * clamped((a + b) / 2 - columns[i], 0, 1);
            continue;
        }
        const float scale = height / (right - left);
        for (std::size_t i = 0; i < paddedSide; ++i) {
            const float enters = clamped(left - columns[i], 0, 1);
            const float leaves = clamped(right - columns[i], 0, 1);
            const float beyond = larger(right - larger(left, columns[i] + 1), 0);
            shares[i] += scale * ((leaves - enters) * (leaves + enters) / 2 + beyond);
        }
    }
}

void Coverage::add(const Contour& contour) {
    if (contour.points().size() < 3) return;
    const auto inQuarters = [](Vec2 point) { return point * 2 + Vec2{1, 1}; };
    for (Vec2 from = contour.points().back(); const Vec2 to : contour.points())
        addEdge(inQuarters(std::exchange(from, to)), inQuarters(to));
}

void Coverage::add(const Coverage& other) {
    for (std::size_t row = 0; row < side; ++row) {
        for (std::size_t i = 0; i < paddedSide; ++i) quarters_[row][i] += other.quarters_[row][i];
    }
}

void Coverage::capAtFull() {
    constexpr float rounding = 1e-3f;
    for (auto& row : quarters_) {
        for (float& share : row) share = select(share < rounding, 0, select(share > 1 - rounding, 1, share));
    }
}

void Coverage::aroundFaces(TileFaces& shares) const {
    const auto square = [this](std::size_t column, std::size_t row) {
        return ((quarters_[row][column] + quarters_[row + 1][column]) +
                (quarters_[row][column + 1] + quarters_[row + 1][column + 1])) /
               4;
    };
    for (std::size_t place = 0; place <= cellsInRun; ++place) {
        for (std::size_t across = 0; across < cellsInRun; ++across) {
            shares[0][place][across] = square(2 * place, 2 * across + 1);
            shares[1][place][across] = square(2 * across + 1, 2 * place);
        }
    }
}

std::array<std::array<float, cellsInRun>, cellsInRun> Coverage::aroundCenters() const {
    const auto tent = [](float a, float b, float c, float d) { return ((a + d) + 3 * (b + c)) / 8; };
    std::array<std::array<float, cellsInRun>, cellsInRun> shares;
    for (std::size_t row = 0; row < cellsInRun; ++row) {
        std::array<float, paddedSide> line;
        const auto* rows = &quarters_[2 * row];
        for (std::size_t i = 0; i < paddedSide; ++i) line[i] = tent(rows[0][i], rows[1][i], rows[2][i], rows[3][i]);
        for (std::size_t i = 0; i < cellsInRun; ++i)
            shares[row][i] = tent(line[2 * i], line[2 * i + 1], line[2 * i + 2], line[2 * i + 3]);
    }
    return shares;
}

}  // namespace froth::detail::liquid
