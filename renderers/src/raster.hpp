#pragma once

#include <froth/painter.hpp>

namespace froth::detail {

/// Numbers at the points of a square lattice, row by row from the bottom.
class Raster {
public:
    /// Of zeros. The lattice is the world's, so that it does not swim as the bounds change.
    Raster(const Bounds& bounds, float pitch);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] Vec2 pointAt(Vec2 place) const { return origin_ + place * pitch_; }
    float& at(int column, int row) { return values_[indexOf(column, row)]; }
    [[nodiscard]] float at(int column, int row) const { return values_[indexOf(column, row)]; }

    /// Shares an amount among the four points around one within the bounds.
    void add(Vec2 point, float amount) {
        const auto [index, share] = cornerOf(point);
        const float upper = amount * share.y;
        const float lower = amount - upper;
        values_[index] += lower - lower * share.x;
        values_[index + 1] += lower * share.x;
        values_[index + stride()] += upper - upper * share.x;
        values_[index + stride() + 1] += upper * share.x;
    }
    /// Between the points. It may lie up to `margin` of them outside the bounds.
    [[nodiscard]] float sample(Vec2 point) const {
        const auto [index, share] = cornerOf(point);
        const auto along = [&, x = share.x](std::size_t i) { return values_[i] + (values_[i + 1] - values_[i]) * x; };
        const float lower = along(index);
        return lower + (along(index + stride()) - lower) * share.y;
    }

    /// Spreads each number over five by five points, in a bell. Call it once, which leaves the rim zero.
    void blur();

    /// The outlines of where it is above a level, by marching squares.
    [[nodiscard]] std::vector<Points> contours(float level) const;

    static constexpr int margin = 3;

private:
    [[nodiscard]] std::size_t stride() const { return static_cast<std::size_t>(columns_); }
    [[nodiscard]] std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row) * stride() + static_cast<std::size_t>(column);
    }
    [[nodiscard]] std::pair<std::size_t, Vec2> cornerOf(Vec2 point) const {
        const Vec2 place = (point - origin_) * perMeter_;
        const int column = std::clamp(static_cast<int>(place.x), 0, columns_ - 2);
        const int row = std::clamp(static_cast<int>(place.y), 0, rows_ - 2);
        return {indexOf(column, row), place - Vec2{static_cast<float>(column), static_cast<float>(row)}};
    }

    float pitch_;
    float perMeter_;
    Vec2 origin_;
    int columns_;
    int rows_;
    std::vector<float> values_;
};

}  // namespace froth::detail
