#include "tables/sleeper_lanes.hpp"

namespace froth::detail {

void SleeperLanes::add(BodyTable& bodies, std::span<const Slot> sleepers) {
    const auto block = std::make_shared<SleeperBlock>();
    block->generators = bodies.states[sleepers[0]].generators;
    block->category = bodies.states[sleepers[0]].collider.filter.category;
    blocks_.push_back(block);
    for (const Slot slot : sleepers) {
        const std::size_t lane = block->count++;
        bodies.states[slot].writeLane(lane, block->motion, block->traits, block->roundness);
        block->loads.set(lane, bodies.states[slot].load);
        block->ids[lane] = bodies.slots.idAt(slot);
        members_.insert(slot);
        bodies.active.erase(slot);
    }
}

void SleeperLanes::dropEdited(BodyTable& bodies) {
    if (blocks_.empty()) return;
    bodies.edited.forEach([&](Slot slot) {
        if (!members_.contains(slot)) return;
        const auto block = std::ranges::find_if(blocks_, [slot](const auto& each) {
            return std::ranges::binary_search(std::span(each->ids).first(each->count), slot, {}, &BodyId::slot);
        });
        for (const BodyId id : std::span((*block)->ids).first((*block)->count)) {
            members_.erase(id.slot);
            bodies.active.insert(id.slot);
        }
        blocks_.erase(block);
    });
}

}  // namespace froth::detail
