#pragma once

#include <froth/detail/lanes.hpp>
#include <froth/particles.hpp>
#include "base/block_list.hpp"
#include "tables/generator_table.hpp"

#include <deque>

namespace froth::detail {

class SpriteFrames;

/// The impulse between two grains, or a grain and a body, from which the next substep's solution starts.
struct GrainImpulse {
    std::uint64_t key = 0;  ///< 0 if there is none
    float normal = 0;
    float tangent = 0;
};

/// Those of one grain's contacts for which it is the keeper.
using GrainImpulses = std::array<GrainImpulse, 6>;

/// A particle of a jelly.
struct JellyKnot {
    std::int32_t column = 0;  ///< in the undeformed lattice
    std::int32_t row = 0;
    bool bonded = false;
    Vec2 push{};  ///< the velocity that the liquid's grid gave it in the last substep
};

/// The squares of a jelly's lattice: the indices of their corners, counterclockwise.
using JellySquares = std::vector<std::array<std::uint32_t, 4>>;

/// The particles of one set, packed without gaps.
struct ParticleSet {
    /// What lets a step skip the trait lanes of a block.
    struct BlockNotes {
        static constexpr std::int32_t longestWait = 1'000'000'000;

        bool spinning = false;
        bool hasDelayed = false;  ///< one that is born during the coming step
        bool hasDead = false;
        std::int32_t stepsToDeath = longestWait;  ///< none dies sooner
    };

    /// Seeds lie this far apart, in order of birth. It is odd, so they do not repeat and the order can be read back.
    static constexpr std::uint32_t seedStride = 0x9e3779b9U;
    static constexpr std::uint32_t seedStrideInverse = 0x144cbc89U;
    static_assert(seedStride * seedStrideInverse == 1);

    [[nodiscard]] std::size_t blockCount() const { return (size + blockSize - 1) / blockSize; }
    [[nodiscard]] Lanes lanes(std::size_t block, const Moment& now) const;
    /// The moment by this set's own clock.
    [[nodiscard]] Moment own(Moment now) const {
        now.step += stepsAhead;
        return now;
    }
    [[nodiscard]] std::uint32_t birthOf(std::uint32_t particleSeed) const {
        return (particleSeed - seed) * seedStrideInverse;
    }
    [[nodiscard]] bool collides() const { return def.collide && !paused && size > 0; }

    /// The definitions have been checked, and the set has room.
    void append(std::span<const SpawnDef> particles, const Moment& now);
    /// For the particles that were just appended: ties those with a `restPosition` into the lattice.
    void bond(std::span<const SpawnDef> particles, float spacing);
    /// As if the particle had gained that velocity before the move that it has just made.
    void nudge(std::size_t index, Vec2 gain, float seconds);
    void kill(std::size_t index);
    /// Fills each gap with the last particle.
    void removeDead(const Moment& now);
    [[nodiscard]] ParticleEvent eventAt(std::size_t index) const;

    ParticlesDef def{};
    std::shared_ptr<const SpriteFrames> pictures{};
    Attachments generators{};
    std::uint32_t seed = 0;
    std::uint32_t births = 0;
    std::size_t size = 0;
    BlockList<MotionLanes> motion{};
    BlockList<TraitLanes> traits{};
    std::vector<BlockNotes> notes{};

    bool paused = false;
    std::uint32_t stepsAhead = 0;  ///< of the world's clock; it wraps around when the set falls behind
    Vec2 origin{};                 ///< of the local fields
    float scale = 1;               ///< of the local fields
    Vec2 carried{};                ///< by `carry`, in the last step
    Vec2 carrying{};               ///< and for the next
    std::vector<ParticleEvent> deaths{};
    std::vector<ParticleEvent> hits{};
    std::vector<GrainImpulses> grainImpulses{};  ///< by particle

    // Only in a liquid.
    std::vector<ParticleEvent> entries{};
    std::vector<float> foam{};                      ///< by particle
    std::vector<JellyKnot> knots{};                 ///< by particle, up to the last that is bonded
    std::shared_ptr<const JellySquares> squares{};  ///< null once the knots have changed

    // Only with lasting ids.
    std::vector<std::uint64_t> serials{};
    std::unordered_map<std::uint64_t, std::size_t> indices{};
    std::vector<Attachments> ownGenerators{};  ///< by particle, up to the last that has had any
    Attachments orphans{};                     ///< those of the dead, which the next substep detaches

    /// Null if the particle is gone, or has never had any.
    [[nodiscard]] Attachments* ownGeneratorsOf(std::uint64_t serial) {
        const std::optional<std::size_t> index = indexOf(serial);
        return index && *index < ownGenerators.size() ? &ownGenerators[*index] : nullptr;
    }
    /// Makes orphans of the generators of the particles from `first` up to `last`.
    void disown(std::size_t first, std::size_t last);

    [[nodiscard, gnu::always_inline]] std::optional<std::size_t> indexOf(std::uint64_t serial) const {
        // Until one dies, their serials tend to run on without a gap.
        const std::uint64_t guess = serials.empty() ? 0 : serial - serials[0];
        if (guess < serials.size() && serials[static_cast<std::size_t>(guess)] == serial)
            return static_cast<std::size_t>(guess);
        const auto found = indices.find(serial);
        return found == indices.end() ? std::nullopt : std::optional(found->second);
    }
};

/// A set's state after a substep, while the state before it must still be readable. Once the set has moved, `motion` is
/// the state before, for any set that collides.
struct NextParticles {
    struct Turns {
        std::size_t block = 0;
        Lane<float> angle{};
        Lane<float> spin{};
    };

    BlockList<MotionLanes> motion{};
    std::vector<Turns> turns{};  ///< only for blocks that spin
};

/// A life that is a whole number of steps ends with the last of them, however the two round.
inline bool hasExpired(const TraitLanes& traits, std::size_t lane, const Moment& now) {
    const float life = traits.life[lane];
    return static_cast<bool>(static_cast<int>(now.ageOf(traits, lane) * (1 + 1e-6f) >= life) |
                             static_cast<int>(life == 0));
}

/// How many more steps a particle surely lives.
inline std::int32_t stepsToLive(float life, float age, float stepsPerSecond) {
    const float steps = (life * (1 - 1e-5f) - age) * stepsPerSecond;
    constexpr auto longest = static_cast<float>(ParticleSet::BlockNotes::longestWait);
    return static_cast<std::int32_t>(select(steps < longest, steps, longest));
}

/// For how much of a substep the particle has been born.
inline float secondsLived(const Lanes& lanes, std::size_t lane) {
    const float age = lanes.moment.ageOf(*lanes.traits, lane);
    const float h = lanes.moment.substepLength;
    return select(age < 0, select(age > -h, age + h, 0), h);
}

/// Throws unless a set can be made from it. The look is checked by its `SpriteFrames`.
void requireAllowed(const ParticlesDef& def);

/// The definition with what follows from its `liquid`, if it has one. Throws if that gives a mass that is not allowed.
ParticlesDef completed(ParticlesDef def, float liquidSpacing);

struct ParticleTable {
    Slots<ParticlesId> slots;
    std::deque<ParticleSet> sets;
    bool leftOut = false;  ///< of a prediction, so that no set has room

    /// How errors refer to a set.
    [[nodiscard]] std::string describe(Slot slot) const;
};

}  // namespace froth::detail
