#pragma once

#include "budget.hpp"
#include "svg/affine.hpp"

#include <vector>

namespace froth::detail::svg {

/// Cubic curves as 3n + 1 control points. A straight piece has its controls on its ends.
using Subpath = std::vector<Point>;

struct Arc {
    Point radii{};
    double tilt = 0;  ///< degrees
    bool large = false;
    bool sweep = true;
};

/// Draws subpaths with SVG's commands.
class Pen {
public:
    explicit Pen(Budget& points) : points_(points) {}

    void moveTo(Point to);
    void lineTo(Point to) { curveTo(at_, to, to); }
    void curveTo(Point first, Point second, Point to);
    void arcTo(const Arc& arc, Point to);
    void close();

    [[nodiscard]] Point at() const { return at_; }

    std::vector<Subpath> subpaths;

private:
    Budget& points_;
    Point at_;
    bool drawing_ = false;
};

/// Straight pieces that stray from the curves by at most `tolerance`.
std::vector<Point> flattened(const Subpath& subpath, double tolerance, Budget& points);

}  // namespace froth::detail::svg
