#pragma once

#include <froth/outline.hpp>
#include <froth/pose.hpp>
#include <froth/shapes.hpp>
#include "geometry/box_tree.hpp"
#include "geometry/piece.hpp"
#include "geometry/rings.hpp"

#include <span>

namespace froth::detail {

/// What a closed Polyline or Bezier makes.
enum class Closed : std::uint8_t { Ground, Solid };

/// A run of a shape's pieces that share a material, a filter and being a sensor. What is not set is the body's.
struct Region {
    std::optional<Material> material{};
    std::optional<Filter> filter{};
    std::optional<bool> sensor{};
    Moments moments{};
    // Where its pieces end in each of the geometry's lists.
    std::size_t discs = 0;
    std::size_t caps = 0;
    std::size_t convexParts = 0;
    std::size_t lines = 0;
    std::size_t pieces = 0;
};

/// The pieces of one region.
struct RegionPieces {
    [[nodiscard]] bool contains(Vec2 local) const;

    std::span<const Outline::Disc> discs;
    std::span<const Outline::Disc> caps;
    std::span<const Ring> convexParts;
    std::span<const Piece> pieces;
};

/// Whether a Compound may have no parts.
enum class Shapeless : bool { Refused, Allowed };

/// A checked shape with all that follows from it. It never changes, so forks and snapshots share it.
struct Geometry {
    /// Throws if the shape is not allowed.
    Geometry(Shape source, Closed closed, Shapeless shapeless = Shapeless::Refused);

    /// `region` is one of `regions`.
    [[nodiscard]] RegionPieces piecesIn(const Region& region) const;
    [[nodiscard]] Bounds boundsAt(const Pose& pose) const;
    /// The distance from a point to the farthest point of the shape.
    [[nodiscard]] float reachFrom(Vec2 local) const;

    /// Calls `visit(index)` for each piece that may overlap the bounds, in no fixed order.
    template <class Visit>
    void forEachPieceNear(const Bounds& local, const Visit& visit) const {
        if (!tree.empty()) tree.search(local, visit);
        for (Index piece = 0; tree.empty() && piece < pieces.size(); ++piece) visit(piece);
    }

    // What a query reads comes first.
    std::vector<Piece> pieces;  ///< all of the shape, with each capsule whole and each line in segments
    std::vector<Region> regions;
    BoxTree tree;  ///< of the pieces, if they are more than a few
    Shape shape;
    Outline outline;
    // The outline's areas, in pieces that can collide.
    std::vector<Ring> convexParts;
    std::vector<Outline::Disc> caps;  ///< the ends of capsules
    Moments moments;
    float thinnest = forever;  ///< the least inner radius of a disc or part
    float thickest = 0;
};

}  // namespace froth::detail
