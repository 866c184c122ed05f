#include "tables/force_ledger.hpp"

#include <algorithm>
#include <tuple>

namespace froth::detail {
namespace {

Wrench scaled(const Wrench& wrench, float factor) { return {wrench.force * factor, wrench.torque * factor}; }

auto originOf(const Push& push) {
    return std::tie(push.body, push.source, push.generatorSlot, push.other, push.joint, push.label);
}

/// One push for each origin. It acts at the mean of their places, weighted by force.
std::vector<Push> merged(std::vector<Push> pushes, float seconds) {
    std::ranges::stable_sort(pushes, {}, originOf);
    std::vector<Push> sums;
    float weight = 0;
    for (const Push& push : pushes) {
        if (sums.empty() || originOf(sums.back()) != originOf(push)) {
            sums.push_back(push);
            sums.back().wrench = {};
            weight = 0;
        }
        Push& sum = sums.back();
        sum.wrench += scaled(push.wrench, 1 / seconds);
        weight += length(push.wrench.force);
        if (weight > 0) sum.offset += (push.offset - sum.offset) * (length(push.wrench.force) / weight);
    }
    return sums;
}

}  // namespace

ForceLedger::ForceLedger(const BodyTable& bodies, const GeneratorTable& generators, float stepLength)
    : bodies_(bodies), generators_(generators), stepLength_(stepLength) {
    mark();
}

void ForceLedger::add(const Push& push) {
    const bool pushes = push.wrench.force != Vec2{} || push.wrench.torque != 0;
    // What an engine says in a step that blows up is of no use.
    if (!std::isfinite(lengthSquared(push.wrench.force) + lengthSquared(push.offset) + push.wrench.torque)) return;
    if (pushes && bodies_.slots.holds(push.body) && bodies_.states[push.body.slot].takesForces())
        pushes_.push_back(push);
}

void ForceLedger::addGenerated(Slot body, Slot generator, const Wrench& wrench, float seconds, Vec2 offset,
                               BodyId other, std::string label) {
    add({.body = bodies_.slots.idAt(body),
         .wrench = scaled(wrench, seconds),
         .offset = offset,
         .other = other,
         .generatorSlot = generator,
         .generator = generators_[generator].stored.object,
         .label = std::move(label)});
}

void ForceLedger::addDirect() {
    bodies_.active.forEach([this](Slot slot) {
        add({bodies_.slots.idAt(slot), ForceSource::Direct, scaled(bodies_.states[slot].oneStepLoad, stepLength_)});
    });
}

void ForceLedger::addContact(const ContactPoint& contact, Vec2 offsetA, Vec2 offsetB, std::uintptr_t key) {
    const Vec2 onB = contact.normal * contact.impulse + perp(contact.normal) * contact.frictionImpulse;
    if (!isFinite(onB) || !isFinite(contact.point)) return;
    add({contact.a, ForceSource::Contact, {-onB, cross(offsetA, -onB)}, offsetA, contact.b});
    add({contact.b, ForceSource::Contact, {onB, cross(offsetB, onB)}, offsetB, contact.a});

    std::size_t& index = contactIndices_.try_emplace(key, contacts_.size()).first->second;
    if (index < contacts_.size() && contacts_[index].a == contact.a && contacts_[index].b == contact.b) {
        contacts_[index].impulse += contact.impulse;
        contacts_[index].frictionImpulse += contact.frictionImpulse;
    } else {
        index = contacts_.size();
        contacts_.push_back(contact);
    }
}

Wrench ForceLedger::gainSince(Slot slot, const Motion& before) const {
    const BodyState& body = bodies_.states[slot];
    return {(body.motion.velocity - before.velocity) * body.inertia.mass,
            (body.motion.spin - before.spin) * body.inertia.moment};
}

void ForceLedger::attribute(ForceSource source, float seconds) {
    for (const Account& account : accounts_) {
        if (!bodies_.slots.holds(account.body)) continue;
        Wrench change = scaled(account.load, -1);
        change += bodies_.states[account.body.slot].load;
        add({account.body, source, scaled(change, seconds)});
        add({account.body, source, gainSince(account.body.slot, account.marked)});
    }
    mark();  // a body that it added is accounted for from here on
}

void ForceLedger::mark() {
    accounts_.resize(bodies_.states.size());
    bodies_.slots.forEach([this](Slot slot) {
        const BodyState& body = bodies_.states[slot];
        Account& account = accounts_[slot];
        if (account.body != bodies_.slots.idAt(slot)) account = {bodies_.slots.idAt(slot), body.motion};
        account.marked = body.motion;
        account.load = body.load;
        account.slept = account.slept || body.activity == Activity::Asleep;
    });
}

/// Nothing solves for the forces that hold a body asleep or upright, so they are whatever is left.
void ForceLedger::addHolds() {
    std::vector<Wrench> sums(accounts_.size());
    for (const Push& push : pushes_) {
        if (bodies_.slots.holds(push.body)) sums[push.body.slot] += push.wrench;
    }
    bodies_.slots.forEach([&](Slot slot) {
        const Account& account = accounts_[slot];
        Wrench left = gainSince(slot, account.start);
        left += scaled(sums[slot], -1);
        if (!bodies_.states[slot].inertia.turns)
            add({account.body, ForceSource::FixedRotation, {{}, std::exchange(left.torque, 0.0f)}});
        if (account.slept) add({account.body, ForceSource::Sleep, left});
    });
}

std::shared_ptr<const ForceRecord> ForceLedger::close() {
    mark();
    addHolds();
    ForceRecord record{merged(std::move(pushes_), stepLength_), {}, {}, std::move(contacts_)};
    bodies_.slots.forEach([&](Slot slot) {
        if (!bodies_.states[slot].takesForces()) return;
        const Account& account = accounts_[slot];
        const Motion& end = bodies_.states[slot].motion;
        record.nets[account.body] = scaled(gainSince(slot, account.start), 1 / stepLength_);
        record.meanMoves[account.body] = {(account.start.velocity + end.velocity) * (stepLength_ / 2),
                                          (account.start.spin + end.spin) * (stepLength_ / 2)};
    });
    return std::make_shared<const ForceRecord>(std::move(record));
}

}  // namespace froth::detail
