#include "kind_run.hpp"

#include <froth/steering.hpp>

namespace froth::detail {
namespace {

/// A burst at the very end is still due in the step that begins there, however the times round.
bool hasEnded(const Source& source, const Kind& kind) { return source.age > kind.end + 1e-5; }

}  // namespace

KindRun::KindRun(World& world, std::shared_ptr<const Kind> kind)
    : kind_(std::move(kind)),
      set_(world.addParticles(kind_->particlesDef(world.timeStep()))),
      seed_(world.random().bits()) {
    addForces();
    restart();
}

void KindRun::addForces() {
    const EffectDef& def = kind_->def;
    for (const AnyGenerator& force : def.forces) forces_.push_back(force.addLocalTo(set_));
    if (!def.speedOverLife.empty() || !def.directionOverLife.empty())
        forces_.push_back(set_.addForceGenerator(Steering{def.speedOverLife, def.directionOverLife}));
}

void KindRun::change(std::shared_ptr<const Kind> kind, float timeStep) {
    set_.setDef(kind->particlesDef(timeStep));
    if (kind->trigger != kind_->trigger) events_.clear();
    kind_ = std::move(kind);
    for (const auto& force : std::exchange(forces_, {})) {
        if (set_.hasForceGenerator(force)) set_.removeForceGenerator(force);
    }
    addForces();
}

void KindRun::restart() {
    emitter_ = {.seed = randomBits(seed_, ~0U)};
    born_ = 0;
}

void KindRun::clear() {
    if (set_.valid()) set_.clear();
    events_.clear();
}

void KindRun::forked(World& fork) {
    if (!isForkOf(fork, set_)) return;
    set_ = fork.particles(set_.id());
    for (auto& force : forces_) force = fork.own(force);
}

void KindRun::run(Births& births, Source& source, float timeStep) const {
    births.scheduled(source);
    source.births += kind_->rate * secondsEmitting(*kind_, source.age, timeStep);
    // Only the fraction matters, and a large count would round it away.
    source.births -= std::floor(source.births);
    source.age += timeStep;
}

void KindRun::emit(const Pose& from, const Pose& to, float scale, float timeStep) {
    emitter_.from = kind_->def.carried ? to : from;
    emitter_.to = to;
    Births births(*kind_, set_, scale, timeStep, born_, seed_);
    run(births, emitter_, timeStep);
}

std::span<const ParticleEvent> KindRun::eventsOf(const ConstParticles& parents) const {
    if (kind_->trigger == Trigger::WhileAlive) return {};
    return kind_->trigger == Trigger::OnDeath ? parents.deaths() : parents.hits();
}

void KindRun::emit(const ConstParticles& parents, float angle, float scale, float timeStep) {
    Births births(*kind_, set_, scale, timeStep, born_, seed_);
    if (kind_->trigger == Trigger::WhileAlive) {
        for (std::size_t i = 0, count = parents.size(); i < count && !births.full(); ++i) {
            const Sample parent = parents.sample(i);
            // One that is born during this step stands at its place of birth until then.
            const Vec2 start = parent.position + parent.velocity * std::min(parent.age, 0.0f);
            births.scheduled({.from = {start, angle},
                              .to = {start + parent.velocity * timeStep, angle},
                              .color = kind_->def.inheritColor ? parents.color(i) : Color::white,
                              .seed = randomBits(parent.seed, emitter_.seed),
                              .age = parent.age,
                              .births = kind_->rate * secondsEmitting(*kind_, 0, parent.age),
                              .until = parent.life});
        }
        return;
    }
    const auto isOver = [this](const Source& source) { return hasEnded(source, *kind_); };
    for (Source& source : events_) run(births, source, timeStep);
    std::erase_if(events_, isOver);
    for (const ParticleEvent& event : eventsOf(parents)) {
        const Pose pose{event.position, kind_->trigger == Trigger::OnHit ? angleOf(event.normal) - pi / 2 : angle};
        Source source{pose, pose, event.velocity, event.color, randomBits(seed_++, 0)};
        run(births, source, timeStep);
        if (!isOver(source) && events_.size() < set_.capacity()) events_.push_back(source);
    }
}

void KindRun::burst(int count, const Pose& pose, float scale, float timeStep) {
    std::uint64_t apartFromTotal = 0;
    Births(*kind_, set_, scale, timeStep, apartFromTotal, seed_).add({pose, pose}, count, 0, 0);
}

bool KindRun::hasBirthsToCome() const {
    const bool allBorn = kind_->total > 0 && born_ >= kind_->total;
    return !allBorn && (kind_->rate > 0 || !kind_->bursts.empty()) && !hasEnded(emitter_, *kind_);
}

bool KindRun::isWaiting(const ConstParticles& parents) const { return !events_.empty() || !eventsOf(parents).empty(); }

}  // namespace froth::detail
