#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace froth {

/// A plain value that names one thing in a world, and the same thing in a fork of that world.
/// Serials are never reused, so a stale id stays stale. The default id names nothing.
template <class Kind>
struct Id {
    std::uint64_t serial = 0;  ///< grows in order of creation
    std::uint32_t slot = 0;    ///< where the world keeps it

    friend constexpr auto operator<=>(const Id&, const Id&) = default;
};

/// Names a body; `World::body` gives the handle.
using BodyId = Id<class Body>;
/// Names a joint; `World::joint` gives the handle.
using JointId = Id<class Joint>;
/// Names a set of particles; `World::particles` gives the handle.
using ParticlesId = Id<class Particles>;

/// Names one particle for its whole life, in a set that has `lastingIds`.
struct ParticleId {
    ParticlesId set{};         ///< that it is in
    std::uint64_t serial = 0;  ///< which one

    friend constexpr auto operator<=>(const ParticleId&, const ParticleId&) = default;
};

/// Returned by `onContact` and `onBreak`. Pass it to `World::remove` to stop the calls.
struct HandlerToken {
    BodyId body{};             ///< whose contacts; none for the whole world's
    std::uint64_t serial = 0;  ///< which handler

    friend constexpr auto operator<=>(const HandlerToken&, const HandlerToken&) = default;
};

}  // namespace froth

template <class Kind>
struct std::hash<froth::Id<Kind>> {
    std::size_t operator()(froth::Id<Kind> id) const noexcept { return std::hash<std::uint64_t>{}(id.serial); }
};
