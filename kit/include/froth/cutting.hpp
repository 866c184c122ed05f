#pragma once

// Bodies cut into pieces. Area, momentum and angular momentum are kept, less what is carved away and any sliver too
// thin to be a body. The largest piece comes first and is the body itself. The others get its material, look, filter,
// name, tag and generators. A joint or a spring goes with the piece that holds its anchor, and the picture stays in
// place.
//
//     std::vector<Body> halves = slice(world, crate, {-1, 0}, {1, 0.2f});

#include <froth/world.hpp>

namespace froth {

/// What becomes of the pieces that come off a static body.
enum class LoosePieces : std::uint8_t {
    Stay,  ///< they are static too
    Fall,  ///< they are dynamic
};

/// Cuts along a segment, wherever that goes right through. It returns nothing, and changes nothing, unless the body
/// comes apart.
std::vector<Body> slice(World& world, const Body& body, Vec2 from, Vec2 to, LoosePieces loose = LoosePieces::Stay);

/// How a body shatters.
struct ShatterDef {
    OptionalPoint point{};  ///< m, in the world, around which the pieces are smallest; by default they are even
    int pieces = 12;        ///< from 2 to 1,000; a concave shape may give a few more
    LoosePieces loose = LoosePieces::Stay;  ///< with `Fall`, the largest falls too
};

/// Breaks it into shards, by the world's random numbers.
std::vector<Body> shatter(World& world, const Body& body, const ShatterDef& def = {});

/// Takes a shape at a point in the world out of the body, and returns what remains. If that is nothing, the body is
/// removed. Static ground that has grown intricate is split into sections, so that a crater costs the same however many
/// there are. Later calls on the same body reach all its sections.
std::vector<Body> carve(World& world, const Body& body, const Shape& shape, Vec2 at,
                        LoosePieces loose = LoosePieces::Stay);

/// Cuts the ropes, rods, pulleys, chains, springs and cloth that a segment crosses, and returns how many ties that was.
/// A chain is bodies of one size on hinges with no limits or motors.
int cut(World& world, Vec2 from, Vec2 to);

/// Shatters a body that is hit hard enough, and then leaves the world. What hit it loses only that impulse.
///
///     world.addBehavior(Breakable{pane, 3});
class Breakable final : public IBehavior {
public:
    explicit Breakable(const ConstBody& target = {}, float strength = 5, int shards = 12);

    BodyId body;    ///< that breaks
    float impulse;  ///< N s, from which it does
    int pieces;     ///< as in `ShatterDef`

    void update(World& world) override;
    void parameters(Parameters& list) override;
};

namespace detail {

/// The sections of one ground. The first is the body that the user knows.
struct Sections final : IBehavior {
    std::vector<BodyId> bodies;

    void update(World& world) override;
    void parameters(Parameters& list) override { list.addList("bodies", bodies); }
};

}  // namespace detail
}  // namespace froth
