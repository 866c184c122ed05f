#pragma once

#include <froth/contact.hpp>
#include "tables/touch.hpp"

#include <span>
#include <unordered_map>
#include <vector>

namespace froth::detail {

/// Turns an engine's touches, one for each pair of parts, into one begin and one end for each pair of bodies.
/// What their sensors do counts apart from what their solid parts do.
class ContactLedger {
public:
    /// Two bodies that touch, or did until lately.
    struct Pair {
        BodyId a{};
        BodyId b{};
        Vec2 point{};
        Vec2 normal{};
        float impulse = 0;
        float approachSpeed = 0;
        int touches = 0;
        bool sensor = false;
        bool announced = false;
        bool queued = false;
    };

    /// `approachSpeed` counts only for one that began.
    void record(const Touch& touch, float approachSpeed);
    [[nodiscard]] std::size_t size() const { return pairs_.size(); }
    [[nodiscard]] std::size_t bodyPairCount() const;

    /// For a new engine, which reports every touch afresh. Pairs that it does not report have ended.
    void forgetTouches();
    /// For a copy that was made while changes were being announced.
    void requeueUnannounced();

    /// Calls `announce(pair, phase)` for each change since the last time. It may record more, which waits for the
    /// next call. It returns false to drop a beginning, and with it the end.
    template <class Announce>
    void announceChanges(const Announce& announce) {
        std::swap(queue_, announcing_);
        for (const Key& key : announcing_) {
            Pair& pair = pairs_.at(key);
            if (!pair.announced) pair.announced = announce(pair, Phase::Begin);
            pair.queued = false;
            if (pair.touches > 0) continue;
            const Pair ended = pair;
            pairs_.erase(key);
            if (ended.announced) announce(ended, Phase::End);
        }
        announcing_.clear();
    }

private:
    /// The bodies' serials, with the second doubled, and 1 added to it for sensors.
    using Key = std::pair<std::uint64_t, std::uint64_t>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept {
            return std::hash<std::uint64_t>{}(key.first * 0x9e3779b97f4a7c15U + key.second);
        }
    };

    void enqueue(const Key& key, Pair& pair);

    std::unordered_map<Key, Pair, KeyHash> pairs_;
    std::vector<Key> queue_;
    std::vector<Key> announcing_;
};

}  // namespace froth::detail
