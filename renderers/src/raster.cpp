#include "raster.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

/// Drops the last point if the line stays within `tolerance` of it and of those dropped just before, whose distance
/// `skipped` adds up. Filling costs by the edge.
void extend(Points& line, Vec2 point, float& skipped, float tolerance) {
    if (line.size() >= 2) {
        const Vec2 start = line[line.size() - 2];
        skipped += cross(line.back() - start, point - start) / (length(point - start) + 1e-20f);
        if (std::fabs(skipped) < tolerance) {
            line.pop_back();
        } else {
            skipped = 0;
        }
    }
    line.push_back(point);
}

}  // namespace

Raster::Raster(const Bounds& bounds, float pitch)
    : pitch_(pitch),
      perMeter_(1 / pitch),
      origin_(Vec2{std::floor(bounds.min.x / pitch) - (margin + 1), std::floor(bounds.min.y / pitch) - (margin + 1)} *
              pitch),
      columns_(static_cast<int>(bounds.size().x / pitch) + 2 * margin + 5),
      rows_(static_cast<int>(bounds.size().y / pitch) + 2 * margin + 5),
      values_(indexOf(0, rows_)) {}

void Raster::blur() {
    std::vector<float> spread(values_.size());
    for (const std::size_t step : {std::size_t{1}, stride()}) {
        const float* from = values_.data();
        for (std::size_t i = 2 * step; i + 2 * step < values_.size(); ++i)
            spread[i] =
                (from[i - 2 * step] + from[i + 2 * step] + 4 * (from[i - step] + from[i + step]) + 6 * from[i]) / 16;
        values_.swap(spread);
    }
    // Far from the origin, rounding may have put something on the rim.
    for (int column = 0; column < columns_; ++column) at(column, 0) = at(column, rows_ - 1) = 0;
    for (int row = 0; row < rows_; ++row) at(0, row) = at(columns_ - 1, row) = 0;
}

std::vector<Points> Raster::contours(float level) const {
    struct Node {
        int x;
        int y;
        bool operator==(const Node&) const = default;
    };
    const auto valueAt = [this](Node node) { return at(node.x, node.y); };
    const auto placeOf = [](Node node) { return Vec2{static_cast<float>(node.x), static_cast<float>(node.y)}; };
    std::vector<Points> rings;
    std::vector<std::uint8_t> traced(values_.size());  // whether a ring passes on the left of that point
    const auto trace = [&](Node start) {
        Points& ring = rings.emplace_back();
        float skipped = 0;
        Node in = start;
        Node out{start.x - 1, start.y};
        do {
            if (out.x < in.x) traced[indexOf(in.x, in.y)] = 1;
            const float share = (valueAt(in) - level) / (valueAt(in) - valueAt(out));
            const Vec2 point = pointAt(placeOf(in) + (placeOf(out) - placeOf(in)) * share);
            extend(ring, point, skipped, pitch_ / 12);
            const Node ahead{in.y - out.y, out.x - in.x};
            const Node besideIn{in.x + ahead.x, in.y + ahead.y};
            const Node besideOut{out.x + ahead.x, out.y + ahead.y};
            if (valueAt(besideOut) > level) {
                in = besideOut;
            } else if (valueAt(besideIn) > level) {
                in = besideIn;
                out = besideOut;
            } else {
                out = besideIn;
            }
        } while (in != start || out.x >= in.x);
    };
    for (int row = 1; row < rows_; ++row) {
        const std::span line(&values_[indexOf(0, row)], stride());
        const auto isInside = [level](float value) { return value > level; };
        for (auto shore = std::ranges::find_if(line, isInside); shore != line.end();
             shore = std::find_if(std::find_if_not(shore, line.end(), isInside), line.end(), isInside)) {
            const auto column = static_cast<int>(shore - line.begin());
            if (traced[indexOf(column, row)] == 0) trace({column, row});
        }
    }
    return rings;
}

}  // namespace froth::detail
