// Commands that change or remove what is in a world.
#pragma once

#include "things.hpp"

namespace froth::detail::editor {

/// Scales and turns about a pivot, and then shifts.
struct Similarity {
    Vec2 pivot{};
    Vec2 shift{};
    float angle = 0;
    float scale = 1;

    [[nodiscard]] Vec2 operator()(Vec2 point) const;
};

/// The joints of a body that moves are made again, at rest where it is now.
void transform(World& world, const Things& things, const Similarity& change);
/// With all that would be left with nothing to hold on to.
void remove(World& world, const Things& things);
/// Whatever lies along the line, be it a thing or a liquid's particles.
void erase(World& world, const std::vector<Vec2>& line, float reach);
/// Every body, rope and spring that the segment cuts through.
void sliceAlong(World& world, Vec2 from, Vec2 to);

/// Where a body's shape can be taken hold of, in the world: its corners or control points, or its rim.
std::vector<Vec2> handlesOf(const ConstBody& body);
/// Its shape with one of those moved. The handles of a curve's point go along with that.
Shape reshaped(const ConstBody& body, std::size_t handle, Vec2 to);

}  // namespace froth::detail::editor
