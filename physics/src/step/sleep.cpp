#include "step/stages.hpp"

// Sleep must be invisible. Generators keep running on a sleeping body, and a change in what they give wakes it.

namespace froth::detail {
namespace {

constexpr float secondsToSleep = 0.5f;
constexpr float restingSpeed = 0.01f;            // m/s
constexpr float stillSpeed = 1e-9f;              // m/s; far too slow to change a position
constexpr std::uint64_t stepsBetweenSleeps = 8;  // since finding the islands visits every contact

/// What turns spin into speed. A small body's spin shows more than its rim's speed would suggest.
float leverOf(const BodyState& body) { return std::max(body.inertia.reach, 0.3f); }

Twist velocityOf(const BodyState& body) { return {body.motion.velocity, body.motion.spin * leverOf(body)}; }

Twist pushOn(const BodyState& body) {
    if (body.type != BodyType::Dynamic) return {};
    return {body.load.force / body.inertia.mass,
            body.inertia.turns ? body.load.torque / body.inertia.moment * leverOf(body) : 0};
}

/// Whether two pushes differ by more than rounding, and than the strongest drag would for that change of velocity.
bool differ(const Twist& a, const Twist& b, const Twist& velocityChange = {}, float seconds = 1) {
    return (a - b).size() > 1e-6f * a.size() + 2 * velocityChange.size() / seconds;
}

void followTremor(BodyState& body, float speed, float seconds) {
    constexpr float watchSeconds = 1;
    constexpr float fastestTremor = 0.5f;  // m/s
    Tremor& tremor = body.rest.tremor;
    const Pose now{body.motion.center, body.motion.angle};
    if (speed > fastestTremor) {
        tremor = {};
        return;
    }
    const auto movedSince = [&](const Pose& then) {
        return length(now.position - then.position) + std::fabs(now.angle - then.angle) * body.inertia.reach;
    };
    if (tremor.seconds == 0) tremor.start = now;
    tremor.seconds += seconds;
    // A wedged body can have a velocity that the solver undoes in each step.
    tremor.distance += std::max(movedSince(body.previous), length(body.motion.velocity) * seconds);
    const float headway = movedSince(tremor.start);
    if (headway > std::min(restingSpeed * watchSeconds, body.inertia.reach / 10) || body.oneStepLoad.force != Vec2{}) {
        tremor = {};
    } else if (tremor.seconds >= watchSeconds) {
        tremor = {.found = tremor.distance > 2 * headway};
    }
}

void followRest(BodyState& body, float seconds) {
    Rest& rest = body.rest;
    const Twist velocity = velocityOf(body);
    const float speed = velocity.size();
    followTremor(body, speed, seconds);
    // Overlap is pushed out without any velocity, so the distance moved counts too.
    if (speed > restingSpeed || length(body.motion.center - body.previous.position) > restingSpeed * seconds) {
        const Twist push = rest.tremor.seconds > 0 || rest.tremor.found ? pushOn(body) : Twist{};
        if (differ(push, rest.push, velocity - rest.velocity, seconds)) rest.tremor.found = false;
        rest = {.velocity = velocity, .push = push, .tremor = rest.tremor};
        return;
    }
    // A settling stack sways, so a gain alone means little. A gain past the top speed, or a constant one, does.
    const Twist gain = velocity - rest.velocity;
    const bool fastest = speed > rest.topSpeed + stillSpeed;
    const bool accelerating =
        gain.size() > stillSpeed && (gain - rest.gain).size() <= 0.002f * gain.size() + 3e-7f * speed;
    // No real ball keeps rolling as slowly as this.
    const bool rolling = body.joints.empty() && velocity.rim != 0 && velocity.linear != Vec2{} &&
                         std::fabs(body.motion.spin) * body.inertia.reach > 0.9f * length(velocity.linear);
    const bool gliding = !rolling && speed > restingSpeed / 10 && gain.size() <= 1e-4f * speed;
    const Twist push = pushOn(body);
    const bool pushChanged = differ(push, rest.push, rest.gain, seconds);
    if (pushChanged) rest.tremor.found = false;
    rest = {.seconds = rest.seconds + seconds,
            .topSpeed = rest.seconds > 0 ? std::max(rest.topSpeed, speed) : speed,
            .driven = fastest || accelerating || gliding || pushChanged,
            .velocity = velocity,
            .gain = gain,
            .push = push,
            .pushWhenStopped = rest.pushWhenStopped,
            .tremor = rest.tremor};
}

bool isDisturbed(BodyState& body, float seconds) {
    Rest& rest = body.rest;
    const Twist push = pushOn(body);
    const Twist lost = std::exchange(rest.velocity, {});
    if (!differ(push, rest.push)) return false;
    if (differ(push, rest.push, lost, seconds)) return true;

    // Falling asleep zeroes the velocity, and so any drag. A new force that began just then would look the same, so
    // the body wakes once. If it comes to rest again and the same happens, it was drag.
    const std::optional<Twist> lastTime = std::exchange(rest.pushWhenStopped, push);
    rest.push = push;
    return !lastTime || differ(push, *lastTime);
}

SleepReadiness readinessOf(const BodyState& body) {
    if (body.activity != Activity::Awake) return SleepReadiness::Restless;
    if (body.rest.seconds < secondsToSleep || body.rest.driven)
        return body.rest.tremor.found && body.type == BodyType::Dynamic ? SleepReadiness::Trembling
                                                                        : SleepReadiness::Restless;
    if (body.rest.velocity.size() <= stillSpeed) return SleepReadiness::Still;
    return body.type == BodyType::Dynamic ? SleepReadiness::Settled : SleepReadiness::Restless;
}

}  // namespace

void wakeDisturbedBodies(WorldState& state, const Moment& now) {
    if (!state.data.def.allowSleep) return;
    BodyTable& bodies = state.data.bodies;
    state.disturbed.clear();
    bodies.active.forEach([&](Slot slot) {
        BodyState& body = bodies.states.edit(slot);
        if (body.rest.isAboutToSleep()) {
            // It takes one weightless step, in which the engine finds what it touches.
            body.rest.push = pushOn(body);
            body.load = {};
            body.correction = {};
        }
        if (body.activity == Activity::Asleep && body.takesForces() && isDisturbed(body, now.substepLength))
            state.disturbed.push_back(slot);
    });
    for (const Slot slot : state.disturbed) state.engine->wake(slot);
}

void restBodies(WorldState& state, const Moment& /*now*/) {
    if (!state.data.def.allowSleep) return;
    BodyTable& bodies = state.data.bodies;
    bool anyAboutToSleep = false;
    bodies.active.forEach([&](Slot slot) {
        BodyState& body = bodies.states.edit(slot);
        anyAboutToSleep = anyAboutToSleep || body.rest.isAboutToSleep();
        if (body.activity == Activity::Awake && !body.rest.isAboutToSleep()) followRest(body, state.data.def.timeStep);
    });
    if (state.data.clock.steps % stepsBetweenSleeps != 0 && !anyAboutToSleep) return;
    state.engine->sleep([&](Slot slot) { return readinessOf(bodies.states[slot]); });
    if (anyAboutToSleep) bodies.active.forEach([&](Slot slot) { bodies.states.edit(slot).rest.sleepPending = false; });
}

void markRested(BodyState& body) { body.rest = {.seconds = secondsToSleep, .push = body.rest.push}; }

}  // namespace froth::detail
