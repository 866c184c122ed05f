#pragma once

#include "rigid/box2d/convert.hpp"

namespace froth::detail {

/// Puts Box2D's bodies to sleep and wakes them, an island at a time. Box2D's own sleep rule is switched off.
class Sleepers {
public:
    Sleepers(BodyTable& table, const std::vector<b2Body*>& bodies) : table_(table), bodies_(bodies) {}

    /// Wakes the body's island if it sleeps, and returns the bodies that woke.
    std::span<const Slot> wake(Slot slot);
    void wakeTouching(Slot slot);
    void sleep(FunctionRef<SleepReadiness(Slot)> readinessOf);

    [[nodiscard]] bool anyAsleep() const { return count_ > 0; }

private:
    BodyTable& table_;
    const std::vector<b2Body*>& bodies_;
    Islands islands_;
    std::size_t count_ = 0;
};

/// Calls `visit(slot)` for each body that this one touches or is joined to, with `worldSlot` for the world.
template <class Visit>
void forEachNeighbor(b2Body* body, const Visit& visit) {
    for (b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->contact->IsTouching() && isSolid(*edge->contact)) visit(slotOf(edge->other));
    }
    for (b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next) visit(slotOf(edge->other));
}

}  // namespace froth::detail
