#include "rigid/box2d/sleepers.hpp"

namespace froth::detail {
namespace {

auto neighborsAmong(const std::vector<b2Body*>& bodies) {
    return [&bodies](Slot slot, const auto& visit) { forEachNeighbor(bodies[slot], visit); };
}

}  // namespace

std::span<const Slot> Sleepers::wake(Slot slot) {
    const std::span<const Slot> island = islands_.wake(table_, slot, neighborsAmong(bodies_));
    for (const Slot woken : island) bodies_[woken]->SetAwake(true);
    count_ -= island.size();
    return island;
}

void Sleepers::wakeTouching(Slot slot) {
    if (!anyAsleep()) return;
    wake(slot);
    forEachNeighbor(bodies_[slot], [this](Slot other) { wake(other); });
}

void Sleepers::sleep(FunctionRef<SleepReadiness(Slot)> readinessOf) {
    islands_.sleep(table_, readinessOf, neighborsAmong(bodies_), [this](std::span<const Slot> island) {
        for (const Slot slot : island) bodies_[slot]->SetAwake(false);
        count_ += island.size();
    });
}

}  // namespace froth::detail
