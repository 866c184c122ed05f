#pragma once

#include <froth/detail/lanes.hpp>
#include <froth/particles.hpp>
#include "generator_table.hpp"

#include <deque>
#include <map>

namespace froth::detail {

/// The particles of one set, packed without gaps.
struct ParticleSet {
    /// What lets a step skip the trait lanes of a block.
    struct BlockNotes {
        bool spinning = false;
        bool mortal = false;
        bool hasDead = false;
    };

    [[nodiscard]] std::size_t blockCount() const { return (size + blockSize - 1) / blockSize; }
    [[nodiscard]] Lanes lanes(std::size_t block, const Moment& now) const;

    /// The definition has been checked, and the set is not full.
    void append(const SpawnDef& particle, std::uint32_t step);
    /// As if the particle had gained that velocity before the move that it has just made.
    void nudge(std::size_t index, Vec2 gain, float seconds);
    void kill(std::size_t index);
    /// Fills each gap with the last particle.
    void removeDead(const Moment& now);

    ParticlesDef def{};
    Attachments generators{};
    std::uint32_t seed = 0;
    std::uint32_t births = 0;
    std::size_t size = 0;
    std::vector<MotionLanes> motion{};
    std::vector<TraitLanes> traits{};
    std::vector<BlockNotes> notes{};

    // Only with lasting ids.
    std::vector<std::uint64_t> serials{};
    std::unordered_map<std::uint64_t, std::size_t> indices{};
    std::map<std::uint64_t, Attachments> ownGenerators{};

    [[nodiscard]] std::optional<std::size_t> indexOf(std::uint64_t serial) const {
        const auto found = indices.find(serial);
        return found == indices.end() ? std::nullopt : std::optional(found->second);
    }
};

/// A set's state after a substep, while the state before it must still be readable.
struct NextParticles {
    struct Turns {
        std::size_t block = 0;
        Lane<float> angle{};
        Lane<float> spin{};
    };

    std::vector<MotionLanes> motion{};
    std::vector<Turns> turns{};  ///< only for blocks that spin
};

/// A life that is a whole number of steps ends with the last of them, however the two round.
inline bool hasExpired(const TraitLanes& traits, std::size_t lane, const Moment& now) {
    return now.ageOf(traits, lane) * (1 + 1e-6f) >= traits.life[lane];
}

struct ParticleTable {
    Slots<ParticlesId> slots;
    std::deque<ParticleSet> sets;

    /// How errors refer to a set.
    [[nodiscard]] std::string describe(Slot slot) const;
};

}  // namespace froth::detail
