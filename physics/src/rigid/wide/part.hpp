#pragma once

#include "geometry/convex.hpp"
#include "rigid/wide/graph.hpp"
#include "tables/body_table.hpp"

namespace froth::detail::wide {

inline constexpr float usualSlop = 0.0025f;  // m

/// From where a part can be hit.
enum class Sides : std::uint8_t { All, Top, Front };

/// A `Piece` of a body, in the frame of its center of mass.
struct Part {
    // What every step reads comes first.
    BodyIndex body = none;
    Index next = none;  ///< of the same body
    Index firstPair = none;
    BodyType type = BodyType::Static;
    bool collides = true;
    bool sensor = false;
    Sides sides = Sides::All;
    float slop = 0;  ///< a distance that does not matter to it: small bodies need small ones
    Convex shape{};
    Vec2 bends{};  ///< of a one-sided segment: the sines of the outward bends at its start and its end
    Vec2 middle{};
    float thickness = 0;  ///< from the middle to the nearest rim
    bool sliver = false;  ///< far thinner than the rest of its body
    float friction = 0;
    float restitution = 0;
    float surfaceSpeed = 0;
    Filter filter{};
    Index piece = 0;
    Index previous = none;

    /// Whether it stops what comes at it against this outward normal, in its own frame.
    [[nodiscard]] bool faces(Vec2 normal) const;
};

/// It belongs to the ground until it is given to a body.
Part partOf(const BodyTable& table, Slot slot, Index piece);

/// Whether their types and filters let the two meet.
inline bool mayMeet(const Part& a, const Part& b) {
    return a.body != b.body && (a.type == BodyType::Dynamic || b.type == BodyType::Dynamic) && a.collides &&
           b.collides && passes(a.filter, b.filter);
}

}  // namespace froth::detail::wide
