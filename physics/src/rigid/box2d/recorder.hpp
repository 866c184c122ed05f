#pragma once

#include "rigid/box2d/convert.hpp"
#include "tables/force_ledger.hpp"
#include "tables/joint_table.hpp"

namespace froth::detail {

/// Reads the impulses of one Box2D step into a ledger. Make it before that step.
class Recorder {
public:
    /// `share` is of a substep: how much of their last impulses sleeping contacts and joints count for.
    Recorder(ForceLedger& ledger, const BodyTable& table, const std::vector<b2Body*>& bodies, float share);

    /// Notes the impulses that the contacts hold from when they were last solved.
    void recall(const b2World& world, bool sleepersOnly);
    void solved(const b2Contact& contact, const b2ContactImpulse& impulse);
    void addJoint(JointId id, const JointTable& joints, b2Joint& made);
    /// Adds the recalled contacts that were not solved after all.
    void finish();

private:
    struct Reading {
        const b2Contact* contact;
        std::uintptr_t key;
        ContactPoint point;
        Vec2 offsetA;
        Vec2 offsetB;
    };

    [[nodiscard]] Reading read(const b2Contact& contact, int point, float normalImpulse, float tangentImpulse,
                               bool justSolved) const;
    [[nodiscard]] Pose startOf(BodyId body) const;
    [[nodiscard]] Vec2 offsetOf(BodyId body, Vec2 anchor) const;
    void addGear(JointId id, const JointTable& joints, const Wrench& onFirst);

    ForceLedger& ledger_;
    const BodyTable& table_;
    float share_;
    std::vector<Pose> starts_;
    std::vector<Reading> recalled_;
    std::vector<const b2Contact*> woken_;
};

}  // namespace froth::detail
