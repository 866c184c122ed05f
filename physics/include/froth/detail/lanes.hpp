#pragma once

// Elements in blocks, as a structure of arrays. Particles are stored this way, and bodies are gathered into it.

#include <froth/color.hpp>
#include <froth/sample.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace froth {
class World;
}

namespace froth::detail {

/// Small enough that a block stays in the first-level cache while every generator runs on it.
inline constexpr std::size_t blockSize = 512;

template <class T>
using Lane = std::array<T, blockSize>;

/// What every step reads. It is kept apart from the rest so that it streams from memory without gaps.
struct alignas(64) MotionLanes {
    Lane<float> mass, vx, vy, x, y;

    [[nodiscard]] Vec2 position(std::size_t i) const { return {x[i], y[i]}; }
    [[nodiscard]] Vec2 velocity(std::size_t i) const { return {vx[i], vy[i]}; }

    void setPosition(std::size_t i, Vec2 point) {
        x[i] = point.x;
        y[i] = point.y;
    }
    void setVelocity(std::size_t i, Vec2 rate) {
        vx[i] = rate.x;
        vy[i] = rate.y;
    }
    void set(std::size_t i, Vec2 newPosition, Vec2 newVelocity) {
        setPosition(i, newPosition);
        setVelocity(i, newVelocity);
    }
};

struct alignas(64) TraitLanes {
    Lane<float> angle, spin, radius, life;
    // Age is worked out from these two, so that a step need not write it and rounding cannot pile up.
    Lane<std::uint32_t> birthStep;
    Lane<float> ageAtBirth;
    Lane<std::uint32_t> seed;
    Lane<Pixel> tint;
};

/// The two runs do not overlap.
inline void copyLanes(const MotionLanes& motion, const TraitLanes& traits, std::size_t from, MotionLanes& toMotion,
                      TraitLanes& toTraits, std::size_t to, std::size_t count = 1) {
    const auto copy = [=](const auto& source, auto& target, auto... lanes) {
        if (count == 1) {
            (((target.*lanes)[to] = (source.*lanes)[from]), ...);
        } else {
            (std::memcpy(&(target.*lanes)[to], &(source.*lanes)[from], count * sizeof((source.*lanes)[0])), ...);
        }
    };
    using M = MotionLanes;
    using T = TraitLanes;
    static_assert(sizeof(M) + sizeof(T) == 13 * sizeof(Lane<float>), "each lane must be listed here");
    copy(motion, toMotion, &M::x, &M::y, &M::vx, &M::vy, &M::mass);
    copy(traits, toTraits, &T::angle, &T::spin, &T::radius, &T::life, &T::birthStep, &T::ageAtBirth, &T::seed,
         &T::tint);
}

struct alignas(64) ForceLanes {
    Lane<float> x, y, torque;

    [[nodiscard]] Wrench at(std::size_t i) const { return {{x[i], y[i]}, torque[i]}; }

    void set(std::size_t i, const Wrench& wrench) {
        x[i] = wrench.force.x;
        y[i] = wrench.force.y;
        torque[i] = wrench.torque;
    }

    void add(std::size_t i, const Wrench& wrench) { set(i, at(i) += wrench); }

    void clear(std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last; ++i) x[i] = y[i] = torque[i] = 0;
    }
};

/// When a force is asked for.
struct Moment {
    std::uint32_t step = 0;  ///< wraps around
    float stepLength = 0;
    float intoStep = 0;
    float time = 0;
    float substepLength = 0;

    [[nodiscard]] float ageOf(const TraitLanes& traits, std::size_t i) const {
        const auto steps = static_cast<std::int32_t>(step - traits.birthStep[i]);
        return static_cast<float>(steps) * stepLength + (traits.ageAtBirth[i] + intoStep);
    }
};

/// A view of one block.
struct Lanes {
    const MotionLanes* motion = nullptr;
    const TraitLanes* traits = nullptr;
    const Lane<float>* roundness = nullptr;  ///< inertia / (mass * radius^2)
    std::size_t count = 0;
    Moment moment{};
    std::uint32_t category = 1;
    const World* world = nullptr;  ///< only when a field is run on one `Element`

    [[nodiscard]] float inertia(std::size_t i) const {
        return motion->mass[i] * traits->radius[i] * traits->radius[i] * (*roundness)[i];
    }

    [[nodiscard]] Sample sample(std::size_t i) const {
        return {.position = {motion->x[i], motion->y[i]},
                .velocity = {motion->vx[i], motion->vy[i]},
                .angle = traits->angle[i],
                .angularVelocity = traits->spin[i],
                .mass = motion->mass[i],
                .inertia = inertia(i),
                .radius = traits->radius[i],
                .age = moment.ageOf(*traits, i),
                .time = moment.time,
                .timeStep = moment.substepLength,
                .seed = traits->seed[i],
                .category = category,
                .life = traits->life[i]};
    }
};

}  // namespace froth::detail
