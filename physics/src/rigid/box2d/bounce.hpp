#pragma once

#include "rigid/box2d/convert.hpp"
#include "rigid/rigid_engine.hpp"

namespace froth::detail {

/// Box2D's bounces gain energy, because the speed that they reflect includes a whole step of gravity, and its one fixed
/// threshold either makes slow balls stick or piles jitter. This sets both for each contact, before it is solved.
class Bounces {
public:
    explicit Bounces(const BodyTable& table) : table_(table) {}

    void beginSlice(float seconds) { seconds_ = seconds; }
    /// Notes how a body starts the slice, and what will speed it up.
    void note(Slot slot, const b2Body& body, Vec2 force);
    [[nodiscard]] const Pose& startOf(Slot slot) const { return starts_[slot].pose; }
    void adjust(b2Contact& contact) const;

private:
    struct Start {
        Pose pose{};
        Vec2 velocity{};
        Vec2 acceleration{};
    };

    const BodyTable& table_;
    std::vector<Start> starts_;
    float seconds_ = 0;
};

}  // namespace froth::detail
