#pragma once

#include <froth/contact.hpp>
#include "tables/body_table.hpp"
#include "tables/touch.hpp"

namespace froth::detail {

/// A `Contact` as plain data, which a fork can copy.
struct ContactEvent {
    BodyId a{};
    BodyId b{};
    Vec2 point{};
    Vec2 normal{};
    float impulse = 0;
    float approachSpeed = 0;
    Phase phase = Phase::Begin;
    bool sensor = false;
    std::array<std::uint64_t, 2> tags{};
};

/// Finds the hard blows of one step, from how the bodies moved when it began.
class Blows {
public:
    /// Forgets the last step.
    void begin();
    void noteStart(Slot slot, const Motion& motion);

    /// Returns the speed at which the two closed, for one that began.
    float note(const Touch& touch);
    /// Whether the body's velocity has changed so much that it may have been hit where it touched already.
    [[nodiscard]] bool isJolted(Slot slot, const BodyState& body, float seconds) const;
    /// For each point of such a body.
    void note(const ContactPoint& point, Slot of);

    /// Replaces the list by the hardest blow of each pair.
    void collect(std::vector<ContactEvent>& hits);

private:
    struct Start {
        Motion motion{};
        std::uint32_t step = 0;
    };

    /// An impulse counts for its pair once: the largest sum of one source.
    struct Blow {
        ContactEvent event;
        Slot source = 0;
    };

    [[nodiscard]] float approachSpeed(BodyId a, BodyId b, Vec2 point, Vec2 normal) const;

    std::vector<Start> starts_;  ///< by slot
    std::uint32_t step_ = 1;
    std::vector<Blow> blows_;
    std::vector<std::pair<std::array<std::uint64_t, 2>, std::size_t>> order_;
};

}  // namespace froth::detail
