#pragma once

#include "rigid/box2d/bounce.hpp"
#include "rigid/box2d/recorder.hpp"
#include "rigid/box2d/warm_starts.hpp"
#include "rigid/rigid_engine.hpp"

#include <functional>
#include <unordered_set>

namespace froth::detail {

/// Decides which of Box2D's contacts count, tunes them before they are solved, and reports them as touches.
class Contacts final : public b2ContactListener, public b2ContactFilter {
public:
    /// `disturb` is told of each body that a solid touch began or ended on.
    Contacts(const BodyTable& table, const Bounces& bounces, WarmStarts& warmStarts, std::function<void(Slot)> disturb)
        : table_(table), bounces_(bounces), warmStarts_(warmStarts), disturb_(std::move(disturb)) {}

    [[nodiscard]] std::span<const Touch> touches() const { return touches_; }
    void clearTouches();
    [[nodiscard]] bool hasNewTouch(Slot slot) const { return slot < newTouch_.size() && newTouch_[slot] != 0; }

    /// As `IRigidEngine::visitContacts`.
    void visitPoints(b2Body& body, FunctionRef<void(const ContactPoint&)> visit) const;

    /// The largest ratio of masses in the hard hits since the last call.
    float takeMassRatio() { return std::exchange(massRatio_, 1.0f); }

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void PreSolve(b2Contact* contact, const b2Manifold* old) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    Recorder* recorder = nullptr;  ///< while a recorded step is solved

private:
    [[nodiscard]] const Collider& colliderOf(b2Fixture* fixture) const {
        return table_.states[slotOf(fixture)].collider;
    }
    [[nodiscard]] bool comesFromBehind(b2Contact& contact, const b2WorldManifold& manifold) const;
    Touch& report(Touch::Kind kind, b2Contact& contact);
    void disturbBoth(b2Contact& contact);

    const BodyTable& table_;
    const Bounces& bounces_;
    WarmStarts& warmStarts_;
    std::function<void(Slot)> disturb_;
    float massRatio_ = 1;
    std::vector<Touch> touches_;
    std::vector<std::uint8_t> newTouch_;
    std::unordered_set<const b2Contact*> passing_;  ///< of bodies on their way through something one-sided
};

}  // namespace froth::detail
