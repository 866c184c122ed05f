#include <froth/definitions.hpp>
#include <froth/detail/saving.hpp>
#include <froth/portable_math.hpp>
#include "world/access.hpp"

namespace froth {
namespace {

using namespace detail;

/// The roundest origin that puts the center of mass just where it is. Subtracting the arm could be a bit off.
float originFor(float center, float arm) {
    const double exact = static_cast<double>(center) - arm;
    for (int decimals = 0; decimals < 9; ++decimals) {
        const double unit = portable::pow(10.0, decimals);
        const auto rounded = static_cast<float>(std::round(exact * unit) / unit + 0.0);
        if (rounded + arm == center) return rounded;
    }
    const auto nearest = static_cast<float>(exact);
    for (const float origin : {nearest, std::nextafter(nearest, forever), std::nextafter(nearest, -forever)}) {
        if (origin + arm == center) return origin;
    }
    return nearest;
}

}  // namespace

WorldDef defOf(const World& world) { return Access::state(world).data.def; }

namespace {

/// For a body that is made anew, whose age is 0.
Look lookFromNow(const ConstBody& body) {
    Look look = body.look();
    if (!look.clip.empty()) look.clipStart -= body.age();
    return look;
}

}  // namespace

BodyDef defOf(const ConstBody& body) {
    const WorldData& data = worldOf(body).data;
    const BodyState& state = data.bodies.states[body.id().slot];
    const StatedMass& stated = data.bodies.info(body.id().slot).stated;
    const Vec2 arm = rotate(state.inertia.localCenter, state.motion.angle);
    const double stepsLeft = static_cast<double>(state.lastStep - std::min(state.lastStep, data.clock.steps));
    return {.shape = body.shape(),
            .type = state.type,
            .position = {originFor(state.motion.center.x, arm.x), originFor(state.motion.center.y, arm.y)},
            .angle = state.motion.angle,
            .velocity = state.motion.velocity,
            .angularVelocity = state.motion.spin,
            .material = body.material(),
            .look = lookFromNow(body),
            .name = body.name(),
            .tag = body.tag(),
            .integrator = state.integrator,
            .sensor = state.collider.sensor,
            .filter = state.collider.filter,
            .fixedRotation = !state.inertia.turns,
            .life = stepsLeft > 1e17 ? forever : static_cast<float>(stepsLeft * data.clock.stepLength),
            .oneWay = state.collider.oneWay,
            .surfaceSpeed = state.collider.surfaceSpeed,
            .mass = stated.mass,
            .centerOfMass = stated.center,
            .inertia = stated.inertia};
}

SpawnDef defOf(const ConstParticles& set, std::size_t index) {
    const Sample now = set.sample(index);
    const std::optional<Vec2> rest = set.restPosition(index);
    const auto unlessUsual = [](float value, float usual) {
        return value == usual ? std::nullopt : std::optional(value);
    };
    return {.position = now.position,
            .velocity = now.velocity,
            .life = std::max(0.0f, now.life - std::max(0.0f, now.age)),
            .angle = now.angle,
            .spin = now.angularVelocity,
            .mass = unlessUsual(now.mass, set.def().mass),
            .radius = unlessUsual(now.radius, set.def().radius),
            .color = setOf(set).eventAt(index).color,
            .delay = std::max(0.0f, -now.age),
            .restPosition = rest ? OptionalPoint(*rest) : OptionalPoint{}};
}

std::vector<std::pair<HandlerToken, std::string>> detail::handlerNames(const World& world) {
    std::vector<std::pair<HandlerToken, std::string>> names;
    for (const auto& [token, handler] : Access::state(world).data.handlers)
        names.emplace_back(token, handler->site.nameFor("handler"));
    return names;
}

std::uint64_t detail::lastSerial(const World& world) { return Access::state(world).lastSerial; }

std::uint64_t detail::serialOf(const World& world, const IBehavior& behavior) {
    return Access::state(world).data.behaviorSerials.at(&behavior);
}

std::pair<Vec2, float> detail::originOf(const ConstParticles& set) { return {setOf(set).origin, setOf(set).scale}; }

bool detail::isLocalOn(const ConstParticles& set, const IForceGenerator& generator) {
    const std::optional<Slot> slot = worldOf(set).data.generators.find(&generator);
    return std::ranges::any_of(setOf(set).generators, [&](Attachment a) { return a.local && a.generator == slot; });
}

std::vector<std::shared_ptr<IForceGenerator>> detail::generatorsOf(const ConstParticles& set, std::size_t index) {
    const auto& lists = setOf(set).ownGenerators;
    if (index >= lists.size()) return {};
    std::vector<std::shared_ptr<IForceGenerator>> objects;
    for (const Attachment own : lists[index])
        objects.push_back(worldOf(set).data.generators[own.generator].stored.object);
    return objects;
}

void detail::startAsleep(const Body& handle) {
    WorldState& state = worldOf(handle);
    BodyState& body = state.data.bodies.edit(handle.id().slot);
    if (!state.data.def.allowSleep || body.activity != Activity::Awake) return;
    handle.setAwake(false);
    body.rest.sleepPending = true;
}

bool detail::isAsleep(const ConstBody& handle) {
    const BodyState& body = worldOf(handle).data.bodies.states[handle.id().slot];
    return body.activity == Activity::Asleep || body.rest.isAboutToSleep();
}

}  // namespace froth
