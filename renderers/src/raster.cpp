#include "raster.hpp"

namespace froth::detail {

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
    std::vector<bool> traced(values_.size());  // whether a ring passes on the left of that point
    const auto trace = [&](Node start) {
        Points& ring = rings.emplace_back();
        Node in = start;
        Node out{start.x - 1, start.y};
        do {
            if (out.x < in.x) traced[indexOf(in.x, in.y)] = true;
            const float share = (valueAt(in) - level) / (valueAt(in) - valueAt(out));
            const Vec2 point = pointAt(placeOf(in) + (placeOf(out) - placeOf(in)) * share);
            // A long, straight shore needs only its ends.
            const std::size_t size = ring.size();
            if (size >= 2 &&
                std::fabs(cross(ring[size - 1] - ring[size - 2], point - ring[size - 1])) < 0.02f * pitch_ * pitch_)
                ring.pop_back();
            ring.push_back(point);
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
        for (int column = 1; column < columns_; ++column) {
            if (at(column, row) > level && at(column - 1, row) <= level && !traced[indexOf(column, row)])
                trace({column, row});
        }
    }
    return rings;
}

}  // namespace froth::detail
