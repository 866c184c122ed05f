#pragma once

#include <froth/body.hpp>
#include <froth/ids.hpp>

#include <optional>
#include <variant>

namespace froth {

/// One end of a spring: a fixed point, a body or a particle.
struct SpringEnd : std::variant<Vec2, BodyId, ParticleId> {
    using variant::variant;
    SpringEnd(float x, float y) : variant(Vec2{x, y}) {}
    SpringEnd(const ConstBody& body);

    /// Where it is, or nothing if it is gone. Only a body has an angle.
    [[nodiscard]] std::optional<Pose> pose(const World& world, float stepFraction = 1) const;
    /// Where a spring is tied to it: at `anchor` in a body's own frame, and by default at its center of mass.
    [[nodiscard]] std::optional<Vec2> point(const World& world, const OptionalPoint& anchor,
                                            float stepFraction = 1) const;

private:
    friend struct detail::Access;
    detail::WorldLink world_{};  ///< of the handle that it was made from, if any
};

/// A spring for one substep, as `Element::addSpring` takes it. Froth solves it, so it is stable at any stiffness.
/// If its other end is gone, or it breaks, the generator that gave it is taken off its body, particle or set.
struct SpringLink {
    SpringEnd to{};              ///< the other end
    float stiffness = 100;       ///< N/m, or N m/rad for torsion
    float damping = 0;           ///< N s/m, or N m s/rad
    float restLength = 0;        ///< m, or rad
    OptionalPoint anchor{};      ///< m, in this body's frame; by default its center of mass
    OptionalPoint toAnchor{};    ///< the same for the other body
    bool oneWay = false;         ///< the other end feels nothing
    float breakForce = forever;  ///< N, or N m
    float maxForce = forever;    ///< N, or N m, at which it slips
    bool pullOnly = false;       ///< it is slack while it is shorter than its rest length
    bool torsion = false;        ///< it acts on the angle between two bodies, or between a body and the world
};

}  // namespace froth
