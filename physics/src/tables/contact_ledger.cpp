#include "tables/contact_ledger.hpp"

#include <algorithm>

namespace froth::detail {

void ContactLedger::record(const Touch& touch, float approachSpeed) {
    const auto [older, newer] = std::minmax(touch.a.serial, touch.b.serial);
    const Key key{older, 2 * newer + (touch.sensor ? 1 : 0)};
    if (touch.kind == Touch::Kind::Began) {
        const Pair first{.a = touch.a,
                         .b = touch.b,
                         .point = touch.point,
                         .normal = touch.normal,
                         .approachSpeed = approachSpeed,
                         .sensor = touch.sensor};
        Pair& pair = pairs_.try_emplace(key, first).first->second;
        ++pair.touches;
        if (!pair.announced) enqueue(key, pair);
    } else if (const auto found = pairs_.find(key); found != pairs_.end()) {
        Pair& pair = found->second;
        pair.impulse += touch.impulse;
        if (touch.kind == Touch::Kind::Ended && --pair.touches == 0) enqueue(key, pair);
    }
}

std::size_t ContactLedger::bodyPairCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(pairs_, [this](const auto& entry) {
        return !entry.second.sensor || !pairs_.contains({entry.first.first, entry.first.second - 1});
    }));
}

void ContactLedger::forgetTouches() {
    queue_.clear();
    announcing_.clear();
    for (auto& [key, pair] : pairs_) {
        pair.touches = 0;
        pair.queued = true;
        queue_.push_back(key);
    }
    std::ranges::sort(queue_);
}

void ContactLedger::requeueUnannounced() {
    std::erase_if(announcing_, [this](const Key& key) {
        const auto found = pairs_.find(key);
        return found == pairs_.end() || !found->second.queued || std::ranges::count(queue_, key) > 0;
    });
    queue_.insert(queue_.begin(), announcing_.begin(), announcing_.end());
    announcing_.clear();
}

void ContactLedger::enqueue(const Key& key, Pair& pair) {
    if (!std::exchange(pair.queued, true)) queue_.push_back(key);
}

}  // namespace froth::detail
