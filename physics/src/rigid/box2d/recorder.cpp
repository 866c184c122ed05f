#include "rigid/box2d/recorder.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

Slot slotOf(const b2Fixture* fixture) { return detail::slotOf(const_cast<b2Fixture*>(fixture)); }

// Box2D tells of impulses after it has moved the bodies. The poses that it solved at, which for a fast impact are
// known nowhere else, are in a private member. An explicit instantiation may name one.
const b2Sweep& sweepOf(const b2Body& body);

template <b2Sweep b2Body::*Member>
struct SweepAccess {
    friend const b2Sweep& sweepOf(const b2Body& body) { return body.*Member; }
};
template struct SweepAccess<&b2Body::m_sweep>;

b2Transform transformOf(const b2Fixture* part, bool justSolved) {
    const b2Sweep& sweep = sweepOf(*part->GetBody());
    return justSolved ? b2Transform(sweep.c0, b2Rot(sweep.a0)) : part->GetBody()->GetTransform();
}

/// Box2D's manifolds are those of the start of the last step.
bool hasParted(const b2Contact& contact, int point) {
    b2WorldManifold manifold{};
    contact.GetWorldManifold(&manifold);
    return manifold.separations[point] > b2_linearSlop;
}

}  // namespace

Recorder::Recorder(ForceLedger& ledger, const BodyTable& table, const std::vector<b2Body*>& bodies, float share)
    : ledger_(ledger), table_(table), share_(share), starts_(bodies.size()) {
    for (Slot slot = 0; slot < bodies.size(); ++slot) {
        if (bodies[slot] == nullptr) continue;
        starts_[slot] = {fromB2(bodies[slot]->GetPosition()), bodies[slot]->GetAngle()};
    }
}

Recorder::Reading Recorder::read(const b2Contact& contact, int point, float normalImpulse, float tangentImpulse,
                                 bool justSolved) const {
    const Slot a = slotOf(contact.GetFixtureA());
    const Slot b = slotOf(contact.GetFixtureB());
    const b2Transform atA = transformOf(contact.GetFixtureA(), justSolved);
    const b2Transform atB = transformOf(contact.GetFixtureB(), justSolved);
    b2WorldManifold manifold{};
    manifold.Initialize(contact.GetManifold(), atA, contact.GetFixtureA()->GetShape()->m_radius, atB,
                        contact.GetFixtureB()->GetShape()->m_radius);
    const b2Vec2 place = manifold.points[point];
    // Box2D's tangent is the normal turned clockwise.
    return {&contact,
            reinterpret_cast<std::uintptr_t>(&contact.GetManifold()->points[point]),
            {table_.slots.idAt(a), table_.slots.idAt(b), fromB2(place), fromB2(manifold.normal), normalImpulse,
             -tangentImpulse},
            fromB2(place - atA.p),
            fromB2(place - atB.p)};
}

void Recorder::recall(const b2World& world, bool sleepersOnly) {
    const auto awake = [this](const b2Fixture* part) {
        return table_.states[slotOf(part)].activity == Activity::Awake;
    };
    for (const b2Contact* contact = world.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        if (!contact->IsTouching() || !contact->IsEnabled() || !isSolid(*contact)) continue;
        if (sleepersOnly && (awake(contact->GetFixtureA()) || awake(contact->GetFixtureB()))) continue;
        for (int i = 0; i < contact->GetManifold()->pointCount; ++i) {
            const b2ManifoldPoint& held = contact->GetManifold()->points[i];
            if (held.normalImpulse == 0 && hasParted(*contact, i)) continue;
            recalled_.push_back(read(*contact, i, held.normalImpulse * share_, held.tangentImpulse * share_, false));
        }
    }
}

void Recorder::solved(const b2Contact& contact, const b2ContactImpulse& impulse) {
    for (int i = 0; i < impulse.count; ++i) {
        if (impulse.normalImpulses[i] == 0 && hasParted(contact, i)) continue;
        const Reading reading = read(contact, i, impulse.normalImpulses[i], impulse.tangentImpulses[i], true);
        ledger_.addContact(reading.point, reading.offsetA, reading.offsetB, reading.key);
    }
    // Box2D stores an ordinary impulse in the manifold. That of a fast impact it does not: it comes on top.
    if (!recalled_.empty() && impulse.normalImpulses[0] == contact.GetManifold()->points[0].normalImpulse)
        woken_.push_back(&contact);
}

void Recorder::finish() {
    std::ranges::sort(woken_);
    for (const Reading& reading : recalled_) {
        if (!std::ranges::binary_search(woken_, reading.contact))
            ledger_.addContact(reading.point, reading.offsetA, reading.offsetB, reading.key);
    }
}

Pose Recorder::startOf(BodyId body) const { return body == BodyId{} ? Pose{} : starts_[body.slot]; }

Vec2 Recorder::offsetOf(BodyId body, Vec2 anchor) const {
    return body == BodyId{} ? anchor
                            : rotate(anchor - table_.states[body.slot].inertia.localCenter, startOf(body).angle);
}

void Recorder::addJoint(JointId id, const JointTable& joints, b2Joint& made) {
    const JointState& joint = joints.states[id.slot];
    const float share = made.GetBodyA()->IsAwake() || made.GetBodyB()->IsAwake() ? 1 : share_;
    const Wrench reaction{fromB2(made.GetReactionForce(share)), made.GetReactionTorque(share)};
    if (joint.kind == JointKind::Gear) return addGear(id, joints, reaction);

    Vec2 offsetA = offsetOf(joint.a, joint.anchorA);
    Vec2 offsetB = offsetOf(joint.b, joint.anchorB);
    Vec2 onA = reaction.force;
    Vec2 onB = -reaction.force;
    if (joint.kind == JointKind::Prismatic || joint.kind == JointKind::Wheel) {
        offsetB = startOf(joint.a).position + offsetA - startOf(joint.b).position;
    } else if (joint.kind == JointKind::Motor) {
        offsetA = {};
        offsetB = rotate(fromB2(static_cast<b2MotorJoint&>(made).GetLinearOffset()), startOf(joint.b).angle);
    } else if (joint.kind == JointKind::Pulley) {
        // Box2D gives the pull on its body A, but along the cord of B, and away from the pulley.
        const Vec2 cordA = normalize(startOf(joint.a).position + offsetA - joint.groundA);
        onA = reaction.force / -joint.ratio;
        onB = normalize(startOf(joint.b).position + offsetB - joint.groundB) * -dot(reaction.force, cordA);
    }
    ledger_.add({joint.a, ForceSource::Joint, {onA, cross(offsetA, onA) + reaction.torque}, offsetA, joint.b, id});
    ledger_.add({joint.b, ForceSource::Joint, {onB, cross(offsetB, onB) - reaction.torque}, offsetB, joint.a, id});
}

/// A gear drives each of its two joints as a motor would. Box2D gives the push on one of the four bodies.
void Recorder::addGear(JointId id, const JointTable& joints, const Wrench& onFirst) {
    const JointState& gear = joints.states[id.slot];
    const auto axisOf = [this](const JointState& joint) { return rotate(joint.axis, startOf(joint.b).angle); };
    const JointState& first = joints.states[gear.gearedB.slot];
    const JointState& second = joints.states[gear.gearedA.slot];
    const float impulse = first.kind == JointKind::Revolute ? onFirst.torque : dot(onFirst.force, axisOf(first));
    // Of two pushes on one body, Box2D keeps only the later. So they are entered from the last to the first.
    std::vector<BodyId> pushed;
    const auto push = [&](const JointState& joint, BodyId body, Vec2 anchor, float amount) {
        if (std::ranges::count(pushed, body) > 0) return;
        pushed.push_back(body);
        const bool turns = joint.kind == JointKind::Revolute;
        const Vec2 offset = offsetOf(body, anchor);
        const Vec2 force = turns ? Vec2{} : axisOf(joint) * amount;
        const BodyId other = &joint == &first ? gear.a : gear.b;
        ledger_.add({body, ForceSource::Joint, {force, turns ? amount : cross(offset, force)}, offset, other, id});
    };
    push(second, second.b, second.anchorB, -impulse / gear.ratio);
    push(first, first.b, first.anchorB, -impulse);
    push(second, second.a, second.anchorA, impulse / gear.ratio);
    push(first, first.a, first.anchorA, impulse);
}

}  // namespace froth::detail
