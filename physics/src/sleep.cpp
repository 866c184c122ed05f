#include "step_stages.hpp"

// Sleep must be invisible. Generators keep running on a sleeping body, and a change in what they give wakes it.

namespace froth::detail {
namespace {

constexpr float secondsToSleep = 0.5f;
constexpr float restingSpeed = 0.01f;  // m/s
constexpr float solverNoise = 1e-4f;   // m/s; a gain below this is not taken for speeding up
constexpr float stillSpeed = 1e-9f;    // m/s; far too slow to change a position
constexpr std::uint64_t stepsBetweenSleeps = 8;  // since finding the islands visits every contact

/// What turns spin into speed. A small body's spin shows more than its rim's speed would suggest.
float leverOf(const BodyState& body) { return std::max(body.inertia.reach, 0.3f); }

float speedOf(const BodyState& body) { return length(body.motion.velocity) + std::fabs(body.motion.spin) * leverOf(body); }

float accelerationOf(const BodyState& body, const Wrench& load) {
    return (std::fabs(load.force.x) + std::fabs(load.force.y)) / body.inertia.mass + std::fabs(load.torque) / body.inertia.moment * leverOf(body);
}

void followRest(BodyState& body, float seconds) {
    Rest& rest = body.rest;
    const float speed = speedOf(body);
    // Overlap is pushed out without any velocity, so the distance moved counts too.
    const bool slow = speed <= restingSpeed && length(body.motion.center - body.previous.position) <= restingSpeed * seconds;
    const bool steady = rest.seconds > 0 && speed <= rest.slowest + solverNoise;
    rest = {.seconds = !slow ? 0 : (steady ? rest.seconds + seconds : seconds),
            .slowest = steady ? std::min(rest.slowest, speed) : speed,
            .load = body.load,
            .lastSpeed = speed,
.stoppedLoad = slow ? rest.stoppedLoad : std::nullopt};
}

bool isDisturbed(BodyState& body, float seconds) {
    Rest& rest = body.rest;
    const auto changeFrom = [&](const Wrench& old) { return accelerationOf(body, {body.load.force - old.force, body.load.torque - old.torque}); };
    const float rounding = 1e-6f * accelerationOf(body, body.load);
    const float lostSpeed = std::exchange(rest.lastSpeed, 0.0f);
    if (changeFrom(rest.load) <= rounding) return false;
    if (changeFrom(rest.load) > 2 * lostSpeed / seconds) return true;

    // Falling asleep zeroes the velocity, and so any drag. A new force that began just then would look the same, so
    // the body wakes once. If it comes to rest again and the same happens, it was drag.
    const std::optional<Wrench> lastTime = std::exchange(rest.stoppedLoad, body.load);
    rest.load = body.load;
    return !lastTime || changeFrom(*lastTime) > rounding;
}

Calm calmOf(const BodyState& body) {
    if (body.activity != Activity::Awake || body.rest.seconds < secondsToSleep) return Calm::Restless;
    if (speedOf(body) <= stillSpeed) return Calm::Still;
    return body.type == BodyType::Dynamic ? Calm::Settled : Calm::Restless;
}

}  // namespace

void wakeDisturbedBodies(WorldState& state) {
    std::vector<BodyState>& bodies = state.data.bodies.states;
    const float seconds = state.data.now().substepLength;
    state.disturbed.clear();
    for (Slot slot = 0; slot < bodies.size(); ++slot) {
        BodyState& body = bodies[slot];
        if (body.activity == Activity::Asleep && body.takesForces() && isDisturbed(body, seconds)) state.disturbed.push_back(slot);
    }
    for (const Slot slot : state.disturbed) state.engine->wake(slot);
}

void restBodies(WorldState& state) {
    if (!state.data.def.allowSleep) return;
    std::vector<BodyState>& bodies = state.data.bodies.states;
    for (BodyState& body : bodies) {
        if (body.activity == Activity::Awake) followRest(body, state.data.def.timeStep);
    }
    state.calm.resize(bodies.size());
    if (state.data.clock.steps % stepsBetweenSleeps != 0) return;
    std::ranges::transform(bodies, state.calm.begin(), calmOf);
    state.engine->sleep(state.calm);
}

void lull(BodyState& body) { body.rest = {.seconds = secondsToSleep}; }

}  // namespace froth::detail
