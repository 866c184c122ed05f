#include "box2d/islands.hpp"

namespace froth::detail {

std::span<const Slot> Islands::wake(Slot slot) {
    island_.clear();
    const auto reach = [this](Slot next) {
        if (next == worldSlot || table_.states[next].activity != Activity::Asleep) return;
        BodyState& state = table_.states[next];
        state.activity = Activity::Awake;
        state.rest.seconds = 0;
        bodies_[next]->SetAwake(true);
        --sleepers_;
        island_.push_back(next);
    };
    reach(slot);
    for (std::size_t done = 0; done < island_.size();) forEachNeighbor(bodies_[island_[done++]], reach);
    return island_;
}

void Islands::wakeTouching(Slot slot) {
    if (!anyAsleep()) return;
    wake(slot);
    forEachNeighbor(bodies_[slot], [this](Slot other) { wake(other); });
}

void Islands::sleep(std::span<const Calm> calm) {
    visited_.assign(calm.size(), false);
    for (Slot seed = 0; seed < calm.size(); ++seed) {
        if (calm[seed] == Calm::Restless || visited_[seed]) continue;
        island_.clear();
        Calm least = Calm::Still;
        bool supported = false;
        const auto reach = [&](Slot next) {
            supported = supported || next == worldSlot || table_.states[next].type != BodyType::Dynamic;
            if (next == worldSlot || table_.states[next].activity != Activity::Awake || visited_[next]) return;
            visited_[next] = true;
            least = std::min(least, calm[next]);
            island_.push_back(next);
        };
        reach(seed);
        for (std::size_t done = 0; done < island_.size();) forEachNeighbor(bodies_[island_[done++]], reach);
        if (least < (supported ? Calm::Settled : Calm::Still)) continue;
        for (const Slot slot : island_) putToSleep(slot);
    }
}

void Islands::putToSleep(Slot slot) {
    BodyState& state = table_.states[slot];
    state.activity = Activity::Asleep;
    state.motion.velocity = {};
    state.motion.spin = 0;
    bodies_[slot]->SetAwake(false);
    ++sleepers_;
}

}  // namespace froth::detail
