#pragma once

#include "rigid/rigid_engine.hpp"

namespace froth::detail {

/// Stands for the world where a joint has no second body.
inline constexpr Slot worldSlot = ~Slot{0};

/// Finds islands for an engine, and wakes them or puts them to sleep in the table. `neighbors(slot, visit)` must call
/// `visit` for each body that this one touches or is joined to, with `worldSlot` for the world.
class Islands {
public:
    /// Wakes the body's island if it sleeps, and returns the bodies that woke.
    template <class Neighbors>
    std::span<const Slot> wake(BodyTable& table, Slot slot, const Neighbors& neighbors) {
        flood(slot, neighbors, [&](Slot next) {
            if (next == worldSlot || table.states[next].activity != Activity::Asleep) return false;
            table.setActivity(next, Activity::Awake);
            table.edit(next).rest.restart();
            return true;
        });
        return island_;
    }

    /// Stops each island all of whose bodies allow it, and passes it to `stopped`.
    template <class Neighbors, class Stopped>
    void sleep(BodyTable& table, FunctionRef<SleepReadiness(Slot)> readinessOf, const Neighbors& neighbors,
               const Stopped& stopped) {
        visited_.clear();
        table.forEachAwake([&](Slot seed) {
            if (visited_.contains(seed) || readinessOf(seed) == SleepReadiness::Restless) return;
            SleepReadiness least = SleepReadiness::Still;
            bool supported = false;
            flood(seed, neighbors, [&](Slot next) {
                if (next != worldSlot && visited_.contains(next)) return false;
                supported = supported || next == worldSlot || table.states[next].type != BodyType::Dynamic;
                if (next == worldSlot || table.states[next].activity != Activity::Awake) return false;
                visited_.insert(next);
                least = std::min(least, readinessOf(next));
                return true;
            });
            const SleepReadiness needed = !supported                      ? SleepReadiness::Still
                                          : island_.size() < smallestHeap ? SleepReadiness::Settled
                                                                          : SleepReadiness::Trembling;
            if (least < needed) return;
            for (const Slot slot : island_) {
                BodyState& state = table.edit(slot);
                state.activity = Activity::Asleep;
                state.motion = {state.motion.center, state.motion.angle};
            }
            stopped(std::span<const Slot>(island_));
        });
    }

private:
    static constexpr std::size_t smallestHeap = 6;  // bodies

    template <class Neighbors, class Joins>
    void flood(Slot seed, const Neighbors& neighbors, const Joins& joins) {
        island_.clear();
        const auto reach = [&](Slot next) {
            if (joins(next)) island_.push_back(next);
        };
        reach(seed);
        for (std::size_t done = 0; done < island_.size();) neighbors(island_[done++], reach);
    }

    std::vector<Slot> island_;
    IndexSet visited_;
};

}  // namespace froth::detail
