#pragma once

#include "body_table.hpp"
#include "wide/box_tree.hpp"
#include "wide/convex.hpp"

namespace froth::detail::wide {

/// From where a part can be hit.
enum class Sides : std::uint8_t { All, Top, Front };

/// A convex piece of a body.
struct Part {
    // What every step reads comes first.
    Slot body = none;
    Index next = none;  ///< of the same body
    Index firstPair = none;
    BodyType type = BodyType::Static;
    bool collides = true;
    bool sensor = false;
    Sides sides = Sides::All;
    float thickness = 0;  ///< from the middle to the nearest rim
    Convex shape{};
    Vec2 rounding{};  ///< of a one-sided segment: the sines of the outward bends at its start and its end
    Vec2 middle{};
    float friction = 0;
    float restitution = 0;
    float surfaceSpeed = 0;
    Filter filter{};

    /// Whether it stops what comes at it against this outward normal, in its own frame.
    [[nodiscard]] bool faces(Vec2 normal) const;
    /// A distance that does not matter to it: small bodies need small ones.
    [[nodiscard]] float slop() const {
        constexpr float usual = 0.0025f;
        return type == BodyType::Dynamic ? std::clamp(thickness / 20, usual / 100, usual) : usual;
    }
};

std::vector<Part> partsOf(const BodyTable& table, Slot slot);

/// Whether their types and filters let the two meet.
inline bool mayMeet(const Part& a, const Part& b) {
    return a.body != b.body && (a.type == BodyType::Dynamic || b.type == BodyType::Dynamic) && a.collides &&
           b.collides && passes(a.filter, b.filter);
}

}  // namespace froth::detail::wide
