#pragma once

#include <froth/bounds.hpp>
#include "rigid/islands.hpp"

#include <box2d/box2d.h>

namespace froth::detail {

inline b2Vec2 toB2(Vec2 v) { return {v.x, v.y}; }
inline Vec2 fromB2(b2Vec2 v) { return {v.x, v.y}; }

// A fixture carries these flags beside its slot, so that a contact need not look its bodies up.
inline std::uintptr_t fixtureData(Slot slot, bool oneSided, bool conveyor) {
    return std::uintptr_t{slot} << 2 | (oneSided ? 1U : 0U) | (conveyor ? 2U : 0U);
}
inline bool isOneSided(b2Fixture* fixture) { return (fixture->GetUserData().pointer & 1) != 0; }
inline bool isConveyor(b2Fixture* fixture) { return (fixture->GetUserData().pointer & 2) != 0; }
inline Slot slotOf(b2Fixture* fixture) { return static_cast<Slot>(fixture->GetUserData().pointer >> 2); }
inline bool isSolid(const b2Contact& contact) {
    return !contact.GetFixtureA()->IsSensor() && !contact.GetFixtureB()->IsSensor();
}
inline Slot slotOf(b2Body* body) { return static_cast<Slot>(body->GetUserData().pointer); }

/// Box2D's own filter is not used, so its bits say which region's filter holds: from 1, or 0 for the body's.
inline b2Filter regionMark(std::size_t number) {
    b2Filter mark;
    mark.categoryBits = static_cast<std::uint16_t>(number);
    mark.maskBits = static_cast<std::uint16_t>(number >> 16);
    return mark;
}
inline std::size_t regionNumber(const b2Filter& mark) { return std::size_t{mark.maskBits} << 16 | mark.categoryBits; }

/// Calls `visit(fixture)` for each fixture that may overlap the bounds, for as long as it returns true.
template <class Visit>
void forEachFixtureNear(const b2World& world, const Bounds& bounds, Visit visit) {
    struct Query final : b2QueryCallback {
        explicit Query(Visit& function) : visit(function) {}
        bool ReportFixture(b2Fixture* fixture) override { return visit(fixture); }
        Visit& visit;
    } query(visit);
    world.QueryAABB(&query, {toB2(bounds.min), toB2(bounds.max)});
}

}  // namespace froth::detail
