#pragma once

#include "geometry/geometry.hpp"

#include <functional>
#include <optional>

namespace froth::detail {

/// A point, a segment or a convex ring, thickened by a radius, in world coordinates.
struct Piece {
    Ring core{};
    double radius = 0;

    [[nodiscard]] Bounds bounds() const;
};

std::vector<Piece> piecesOf(const RegionPieces& region, const Pose& pose);
/// Of the regions that are wanted; by default of all.
std::vector<Piece> piecesOf(const Geometry& geometry, const Pose& pose,
                            const std::function<bool(const Region&)>& wanted = {});

struct Meeting {
    double share = 0;  ///< of the travel; 0 if they touch at the start
    Point point{};
    Point normal{};  ///< out of the fixed piece; zero if they touch at the start
};

/// Where a piece that moves by `travel` first touches a fixed one.
std::optional<Meeting> cast(Piece moving, Point travel, const Piece& fixed);

}  // namespace froth::detail
