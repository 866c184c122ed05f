#pragma once

#include "rigid/box2d/convert.hpp"
#include "rigid/box2d/recorder.hpp"
#include "rigid/rigid_engine.hpp"

namespace froth::detail {

/// Keeps a Box2D joint for each joint whose bodies are all simulated. Box2D's body A is our `b`, and its B our `a`.
class Joints {
public:
    Joints(b2World& world, const BodyTable& table, const JointTable& joints, const std::vector<b2Body*>& bodies);

    /// Does nothing if the joint cannot be simulated now, or is already.
    void create(Slot slot);
    /// A gear must go before its joints.
    void destroy(Slot slot);
    /// Copies the limits, motor and target.
    void update(Slot slot);
    void noteStep(float seconds);
    [[nodiscard]] Wrench reaction(Slot slot) const;
    void record(Recorder& recorder) const;

private:
    [[nodiscard]] Vec2 centerOf(BodyId body) const {
        return body == BodyId{} ? Vec2{} : table_.states[body.slot].inertia.localCenter;
    }
    [[nodiscard]] b2Vec2 offsetOf(const JointState& joint) const;
    b2Joint* make(const JointState& joint);
    template <class Def>
    b2Joint* finish(Def& def, const JointState& joint);

    b2World& world_;
    const BodyTable& table_;
    const JointTable& joints_;
    const std::vector<b2Body*>& bodies_;
    b2Body* ground_;
    std::vector<b2Joint*> made_;
    std::vector<Slot> unsolved_;
    std::vector<bool> solved_;
    float seconds_ = 0;
};

}  // namespace froth::detail
