#include "liquid/wet_bodies.hpp"

#include <algorithm>

namespace froth::detail::liquid {
namespace {

Triple velocityOf(const Motion& motion) { return {motion.velocity.x, motion.velocity.y, motion.spin}; }

/// Takes in the joints that hold the body to something that the liquid cannot move.
void restrain(WetBody& wet, Slot slot, const BodyTable& bodies, const JointTable& joints) {
    constexpr double immovable = 1e30;
    for (const Slot index : bodies.states[slot].joints) {
        const JointState& joint = joints.states[index];
        const bool isFirst = joint.a.slot == slot;
        const BodyId other = isFirst ? joint.b : joint.a;
        WetBody base;
        if (other != BodyId{}) {
            const BodyState& state = bodies.states[other.slot];
            if (state.type == BodyType::Dynamic || state.activity == Activity::Absent) continue;
            base = {.center = state.motion.center, .velocity = velocityOf(state.motion)};
        }
        const Vec2 anchor = bodies.states[slot].pose().toWorld(isFirst ? joint.anchorA : joint.anchorB);
        const auto hold = [&](Vec2 direction) {
            wet.absorb(wet.rowAt(anchor, direction), immovable, dot(base.velocityAt(anchor), direction));
        };
        const bool welded = joint.kind == JointKind::Weld;
        if (welded || joint.kind == JointKind::Revolute) {
            hold({1, 0});
            hold({0, 1});
        }
        if (joint.kind == JointKind::Prismatic)
            hold(perp(rotate(joint.axis, joint.b == BodyId{} ? 0 : bodies.states[joint.b.slot].motion.angle)));
        if (joint.kind == JointKind::Prismatic || (welded && joint.stiffness == 0))
            wet.absorb({0, 0, 1}, immovable, base.velocity.turn);
    }
}

/// A steady gain is likely to come again, and a blow is not.
double steadyPart(double last, double before) {
    if (last * before <= 0) return 0;
    return std::fabs(last) < std::fabs(before) ? last : before;
}

const WetBodyRecord* recordOf(const LiquidTable& kept, BodyId body) {
    const auto found = std::ranges::lower_bound(kept.bodies, body.slot, {},
                                                [](const WetBodyRecord& record) { return record.body.slot; });
    return found != kept.bodies.end() && found->body == body ? &*found : nullptr;
}

}  // namespace

void WetBody::absorb(Triple row, double mass, double speed) {
    const Triple moved = response(row);
    const double give = dot(row, moved);
    // What is left of a direction that is held already is only rounding.
    if (!(give > 1e-20)) return;
    const double share = 1 / (give * (1 + 1e-9) + 1 / mass);
    velocity += moved * ((speed - dot(row, velocity)) * share);
    mobility = {mobility[0] - moved * (moved.x * share), mobility[1] - moved * (moved.y * share),
                mobility[2] - moved * (moved.turn * share)};
}

void WetBodies::clear() {
    for (const WetBody& body : all) {
        if (body.slot != none) indices_[body.slot] = 0;
    }
    all.assign(1, {});
    alone_.clear();
    couplings.clear();
    carried.clear();
}

std::uint32_t WetBodies::take(const BodyTable& bodies, Slot slot) {
    const BodyState& body = bodies.states[slot];
    if (body.type == BodyType::Static) return 0;
    if (slot >= indices_.size()) indices_.resize(slot + 1);
    if (indices_[slot] == 0) {
        indices_[slot] = static_cast<std::uint32_t>(all.size());
        all.push_back({.slot = slot, .center = body.motion.center, .velocity = velocityOf(body.motion)});
    }
    return indices_[slot];
}

void WetBodies::predict(BodyTable& bodies, const JointTable& joints, const LiquidTable& kept, float seconds) {
    for (WetBody& wet : std::span(all).subspan(1)) {
        const BodyState& body = bodies.states[wet.slot];
        if (body.type != BodyType::Dynamic) continue;
        const double linear = 1.0 / body.inertia.mass;
        wet.dynamic = true;
        wet.velocity = velocityOf(body.coasted(seconds));
        wet.mobility = {{{linear, 0, 0}, {0, linear, 0}, {0, 0, body.inertia.turns ? 1.0 / body.inertia.moment : 0}}};
        restrain(wet, wet.slot, bodies, joints);
    }
    alone_ = all;
    for (WetBody& wet : all) {
        const WetBodyRecord* record = wet.dynamic ? recordOf(kept, bodies.slots.idAt(wet.slot)) : nullptr;
        if (record == nullptr) continue;
        const auto& [last, before] = record->constraintGains;
        wet.velocity +=
            {steadyPart(last.x, before.x), steadyPart(last.y, before.y), steadyPart(last.turn, before.turn)};
    }
}

void WetBodies::load(BodyTable& bodies, float seconds) {
    for (const WetBody& wet : all) {
        if (!wet.dynamic || dot(wet.impulse, wet.impulse) == 0) continue;
        const Triple force = wet.impulse * (1.0 / seconds);
        bodies.edit(wet.slot).load +=
            {{static_cast<float>(force.x), static_cast<float>(force.y)}, static_cast<float>(force.turn)};
    }
}

void WetBodies::remember(const BodyTable& bodies, LiquidTable& kept) {
    records_.clear();
    for (std::size_t i = 0; i < alone_.size(); ++i) {
        if (!all[i].dynamic) continue;
        const BodyId id = bodies.slots.idAt(all[i].slot);
        const WetBodyRecord* last = recordOf(kept, id);
        const Triple expected = alone_[i].velocity + alone_[i].response(all[i].impulse);
        const Triple gain = velocityOf(bodies.states[id.slot].motion) - expected;
        records_.push_back({id, {gain, last != nullptr ? last->constraintGains[0] : Triple{}}, all[i].seated});
    }
    std::ranges::sort(records_, {}, [](const WetBodyRecord& record) { return record.body.slot; });
    kept.bodies = records_;
    alone_.clear();
}

}  // namespace froth::detail::liquid
