#include "rigid/wide/mechanisms/mechanisms.hpp"

namespace froth::detail::wide {

void Mechanisms::listAwake() {
    const State& state = context_.state;
    // Plans keep their order, and new ones come last.
    std::size_t kept = 0;
    for (Mechanism& mechanism : all_) {
        if (kept == state.mechanisms.size() || &mechanism.plan() != state.mechanisms[kept].get()) continue;
        if (&mechanism != &all_[kept]) all_[kept] = std::move(mechanism);
        ++kept;
    }
    all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(kept), all_.end());
    for (; kept < state.mechanisms.size(); ++kept) all_.emplace_back(context_, state.mechanisms[kept]);

    awake_.clear();
    awakeSharing_.clear();
    awakeJoints_ = 0;
    for (Mechanism& mechanism : all_) {
        const MechanismPlan& plan = mechanism.plan();
        if (!state.bodies[plan.bodies[0]].awake) continue;
        mechanism.allocate();
        (plan.sharesBodies ? awakeSharing_ : awake_).push_back(&mechanism);
        awakeJoints_ += plan.joints.size();
    }
}

template <class Visit>
void Mechanisms::forEachAwake(const Visit& visit) {
    constexpr std::size_t leastGrain = 64;  // joints that are worth handing to another thread
    for (Mechanism* mechanism : awakeSharing_) visit(*mechanism);
    if (awake_.empty()) return;
    context_.forEach(awake_.size(), 1 + leastGrain * awake_.size() / awakeJoints_, [&](Index i) { visit(*awake_[i]); });
}

void Mechanisms::prepare() {
    contacts_.clear();
    for (Mechanism* mechanism : awake_) {
        mechanism->listContacts();
        for (ContactRows& contact : mechanism->contacts()) contacts_.push_back(&contact);
    }
    forEachAwake([](Mechanism& mechanism) { mechanism.prepare(); });
}

void Mechanisms::warmStart() {
    forEachAwake([](Mechanism& mechanism) { mechanism.warmStart(); });
}

void Mechanisms::solve(Pass pass) {
    forEachAwake([pass](Mechanism& mechanism) { mechanism.solve(pass); });
}

void Mechanisms::store() {
    forEachAwake([](Mechanism& mechanism) { mechanism.store(); });
}

void Mechanisms::recordGears(ForceLedger& ledger) const {
    for (const auto* list : {&awakeSharing_, &awake_}) {
        for (const Mechanism* mechanism : *list) mechanism->recordGears(ledger);
    }
}

}  // namespace froth::detail::wide
