#include <froth/detail/checks.hpp>
#include <froth/emitter.hpp>
#include <froth/limits.hpp>
#include "kind_run.hpp"

#include <algorithm>

namespace froth {
namespace {

using namespace detail;

constexpr ParameterDef positionDef{.unit = "m", .min = -limits::maxPosition, .max = limits::maxPosition};
constexpr ParameterDef emitterAngleDef{.unit = "rad", .min = -limits::maxAngle / 2, .max = limits::maxAngle / 2};
constexpr ParameterDef scaleDef{.min = 0, .max = 1e3f};
constexpr ParameterDef alphaDef{.min = 0, .max = 1};

template <class T>
T checked(std::string_view name, T value, const ParameterDef& def = {}) {
    checkParameters("Emitter", [&](Parameters& list) { list.add(name, value, def); });
    return value;
}

/// Tries the looks and the forces, which only a world can judge.
void requireRunnable(const std::shared_ptr<const EffectPlan>& plan) {
    World trial({.threads = 1});
    for (const Kind& kind : plan->kinds) KindRun(trial, {plan, &kind});
}

bool isForeign(const auto& handle, const World& world) {
    return handle.valid() && !handle.sharesWorldWith(world.body({}));
}

}  // namespace

Emitter::Emitter(EffectDef effect, Vec2 position) : plan_(std::make_shared<const EffectPlan>(std::move(effect))) {
    setPosition(position);
}

Emitter::Emitter(const Emitter& other) = default;
Emitter::Emitter(Emitter&& other) noexcept = default;
Emitter& Emitter::operator=(const Emitter& other) = default;
Emitter& Emitter::operator=(Emitter&& other) noexcept = default;
Emitter::~Emitter() = default;

const EffectDef& Emitter::effect() const {
    if (!plan_) fail("this Emitter was moved from: keep the shared_ptr that addBehavior returns");
    return plan_->effect;
}

void Emitter::setEffect(EffectDef effect) {
    requireChangeable();
    const auto plan = std::make_shared<const EffectPlan>(std::move(effect));
    requireRunnable(plan);
    // Adding and removing sets takes the world, so that waits for the next step.
    if (inWorld() && runs_.size() == plan->kinds.size()) {
        for (std::size_t i = 0; i < runs_.size(); ++i) runs_[i].change({plan, &plan->kinds[i]}, timeStep_);
    }
    plan_ = plan;
    refreshSets();
}

void Emitter::setPosition(Vec2 position) {
    requireChangeable();
    placement_.position = checked("position", position, positionDef);
}
void Emitter::setAngle(float angle) {
    requireChangeable();
    placement_.angle = checked("angle", angle, emitterAngleDef);
}
void Emitter::setScale(float scale) {
    requireChangeable();
    scale_ = checked("scale", scale, scaleDef);
}

void Emitter::jumpTo(Vec2 position) {
    setPosition(position);
    jumped_ = true;
}

void Emitter::attachTo(const ConstBody& body, Vec2 offset) {
    if (!body.valid()) fail("an Emitter cannot be attached to a body that is gone");
    if (inWorld() && !body.sharesWorldWith(particles()))
        fail("an Emitter cannot be attached to a body of another world");
    jumpTo(offset);
    body_ = body;
}

void Emitter::detach() {
    requireChangeable();
    placement_ = poseIn(0);
    body_.reset();
}

void Emitter::setTint(Color tint) {
    requireChangeable();
    tint_ = checked("tint", tint);
    refreshSets();
}

void Emitter::setAlpha(float alpha) {
    requireChangeable();
    alpha_ = checked("alpha", alpha, alphaDef);
    refreshSets();
}

void Emitter::burst(int count) {
    requireChangeable();
    checked("burst's count", count, {.min = 0});
    if (inWorld()) return runs_.front().burst(count, poseIn(0), scale_, timeStep_);
    burstsWaiting_ += std::min(count, std::numeric_limits<int>::max() - burstsWaiting_);
}

void Emitter::start() {
    resume();
    for (KindRun& run : runs_) run.restart();
    begun_ = stopped_ = false;
}

void Emitter::clear() {
    requireChangeable();
    for (KindRun& run : runs_) run.clear();
    burstsWaiting_ = 0;
    stopBirths();
}

void Emitter::stopBirths() {
    requireChangeable();
    stopped_ = true;
}
void Emitter::resumeBirths() {
    requireChangeable();
    stopped_ = false;
}

void Emitter::pause() {
    requireChangeable();
    paused_ = true;
    refreshSets();
}

void Emitter::resume() {
    requireChangeable();
    paused_ = false;
    refreshSets();
}

void Emitter::requireChangeable() const {
    if (!runs_.empty() && particles().valid() && particles().allowedChanges() == Changes::None)
        fail("'", name(), "' cannot be changed from a field, or from a fork of its world: use world.own(emitter)");
}

bool Emitter::inWorld() const {
    return !runs_.empty() && std::ranges::all_of(runs_, [](const KindRun& run) { return run.set().valid(); });
}

bool Emitter::hasBirthsToCome() const {
    return !stopped_ && std::ranges::any_of(runs_, [](const KindRun& run) {
        return run.kind().trigger == Trigger::Emitter && run.hasBirthsToCome();
    });
}

bool Emitter::emitting() const { return inWorld() && !paused_ && hasBirthsToCome(); }

bool Emitter::finished() const {
    if (!inWorld()) return timeStep_ > 0;  // it has been in one
    return !hasBirthsToCome() && std::ranges::none_of(runs_, [this](const KindRun& run) {
        return run.set().size() > 0 ||
               (run.kind().trigger != Trigger::Emitter && run.isWaiting(runs_[run.kind().parent].set()));
    });
}

std::size_t Emitter::liveCount() const {
    std::size_t count = 0;
    for (const KindRun& run : runs_) count += run.set().valid() ? run.set().size() : 0;
    return count;
}

Particles Emitter::particles() const {
    if (runs_.empty()) fail("this Emitter is not in a world: use the shared_ptr that addBehavior returns");
    return runs_.front().set();
}

std::vector<Particles> Emitter::particleSets() const {
    std::vector<Particles> sets;
    sets.reserve(runs_.size());
    for (const KindRun& run : runs_) sets.push_back(run.set());
    return sets;
}

Pose Emitter::poseIn(float seconds) const {
    if (!body_) return placement_;
    if (!body_->valid()) return lastPose_.value_or(placement_);
    const Vec2 center = body_->centerOfMass();
    const float turn = body_->angularVelocity() * seconds;
    const Vec2 arm = body_->pose().toWorld(placement_.position) - center;
    return {center + body_->velocity() * seconds + rotate(arm, turn), body_->angle() + turn + placement_.angle};
}

void Emitter::refreshSets() {
    for (const KindRun& run : runs_) {
        if (!run.set().valid()) continue;
        run.set().setColor(run.kind().def.look.color * tint_.withAlpha(tint_.a * alpha_));
        if (run.set().paused() != paused_) run.set().setPaused(paused_);
    }
}

/// Gives each kind a set, also in place of one that the user has removed.
void Emitter::fitSets(World& world) {
    const std::vector<Kind>& kinds = plan_->kinds;
    for (; runs_.size() > kinds.size(); runs_.pop_back()) {
        if (runs_.back().set().valid()) world.remove(runs_.back().set());
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const std::shared_ptr<const Kind> kind(plan_, &kinds[i]);
        if (i == runs_.size()) runs_.emplace_back(world, kind);
        if (!runs_[i].set().valid()) runs_[i] = KindRun(world, kind);
        if (!runs_[i].runs(*kind)) runs_[i].change(kind, timeStep_);
    }
}

void Emitter::added(World& world) {
    static_cast<void>(effect());
    if (body_ && isForeign(*body_, world)) fail("'", name(), "' is attached to a body of another world");
    if (added_ == this && !runs_.empty() && isForeign(particles(), world))
        fail("'", name(), "' is in another world, and can be in only one: add a copy of it");
    Emitter fresh = *this;
    fresh.added_ = this;
    fresh.runs_.clear();
    fresh.lastPose_.reset();
    fresh.begun_ = false;
    fresh.timeStep_ = world.timeStep();
    try {
        fresh.fitSets(world);
        fresh.refreshSets();
        fresh.burst(std::exchange(fresh.burstsWaiting_, 0));
    } catch (...) {
        fresh.removed(world);
        throw;
    }
    *this = std::move(fresh);
}

void Emitter::removed(World& world) {
    for (const KindRun& run : std::exchange(runs_, {})) {
        if (run.set().valid()) world.remove(run.set());
    }
}

void Emitter::forked(World& fork) {
    added_ = this;
    for (KindRun& run : runs_) run.forked(fork);
    if (body_ && isForkOf(fork, *body_)) body_ = fork.body(body_->id());
}

void Emitter::emit(const Pose& from, const Pose& to) {
    for (KindRun& run : runs_) {
        const Kind& kind = run.kind();
        run.set().setOrigin(to.toWorld(kind.pose.position * scale_), std::max(scale_, 1e-3f) * kind.scale);
        if (kind.trigger != Trigger::Emitter) {
            run.emit(runs_[kind.parent].set(), to.angle, scale_, timeStep_);
        } else if (!stopped_) {
            run.emit(from, to, scale_, timeStep_);
        }
    }
}

void Emitter::update(World& world) {
    if (!runs_.empty() && isForeign(particles(), world))
        fail("it was added to another world too, but an Emitter can be in only one");
    if (body_ && isForeign(*body_, world)) fail("it is attached to a body of another world");
    fitSets(world);
    refreshSets();
    jumped_ = jumped_ || paused_;
    if (paused_) return;
    if (body_ && !body_->valid()) {
        detach();
        stopBirths();
    }

    // On a body it goes by that body's velocity, so a body that is put somewhere else leaves no trail.
    const Pose to = poseIn(timeStep_);
    const Pose from = std::exchange(jumped_, false) || body_ || !lastPose_ ? poseIn(0) : *lastPose_;
    for (const KindRun& run : runs_) {
        if (run.kind().def.carried) run.set().carry(lastPose_.value_or(from), to);
    }
    lastPose_ = to;
    const bool begins = !stopped_ && !std::exchange(begun_, true);
    if (begins) {
        ++starts_;
        for (long steps = std::lround(effect().warmStart / timeStep_); steps > 0; --steps) {
            emit(from, from);
            for (const KindRun& run : runs_) run.set().stepAlone();
        }
    }
    emit(from, to);
    // It stays for the step in which it begins, so that its sound is heard.
    if (effect().removeWhenFinished && !begins && finished()) removeFrom(world);
}

std::string Emitter::name() const { return plan_ && !effect().name.empty() ? "Emitter " + effect().name : "Emitter"; }

void Emitter::parameters(Parameters& list) {
    list.add("position", placement_.position, positionDef);
    list.add("angle", placement_.angle, emitterAngleDef);
    list.add("scale", scale_, scaleDef);
    list.add("tint", tint_);
    list.add("alpha", alpha_, alphaDef);
}

}  // namespace froth
