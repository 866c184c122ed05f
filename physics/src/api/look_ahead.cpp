#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>
#include <froth/look_ahead.hpp>
#include "api/spatial_queries.hpp"
#include "world/access.hpp"

namespace froth {
namespace {

thread_local bool lookingAhead = false;

/// A fork that runs for a given time.
class Future {
public:
    Future(const World& present, float seconds, const PredictionDef& def)
        : world(present.fork()), start_(present.stepCount()) {
        detail::require("the seconds to look ahead", seconds, {0, limits::maxStepsInAdvance * present.timeStep()});
        end_ = start_ + static_cast<std::uint64_t>(std::lround(seconds / present.timeStep()));
        if (!def.particles) {
            for (const Particles& set : world.particleSets()) set.clear();
            detail::Access::state(world).data.particles.leftOut = true;
        }
        lookingAhead = true;
    }
    Future(const Future&) = delete;
    Future& operator=(const Future&) = delete;
    ~Future() { lookingAhead = false; }

    bool step() {
        if (world.stepCount() >= end_) return false;
        world.step();
        return true;
    }

    [[nodiscard]] float elapsed() const { return static_cast<float>(world.stepCount() - start_) * world.timeStep(); }

    std::vector<Vec2> pathOf(const Body& body) {
        std::vector<Vec2> path{body.position()};
        while (step() && body.valid()) path.push_back(body.position());
        return path;
    }

    World world;

private:
    std::uint64_t start_;
    std::uint64_t end_ = 0;
};

/// A probe that is itself a sensor has only such contacts.
bool meetsSolid(const Contact& contact) {
    const auto& regions = detail::worldOf(contact.b).data.bodies.geometry(contact.b.id().slot).regions;
    return !contact.sensor || std::ranges::none_of(regions, [&](const detail::Region& part) {
        return part.sensor.value_or(contact.b.sensor());
    });
}

}  // namespace

std::optional<Prediction> predictCollision(const World& world, const BodyDef& body, float seconds,
                                           const PredictionDef& def) {
    if (lookingAhead) return std::nullopt;
    Future future(world, seconds, def);
    const Body probe = future.world.addBody(body);
    std::optional<Prediction> first;
    probe.onContact([&](const Contact& c) {
        if (!first && c.phase == Phase::Begin && meetsSolid(c)) first = {future.elapsed(), c.b.id(), c.point};
    });
    // Contacts need a dynamic body, and a step. Overlap shows the rest.
    const auto checkOverlap = [&] {
        if (first) return;
        if (const auto other = detail::solidOverlapping(detail::worldOf(probe), probe.id()))
            first = {future.elapsed(), *other, probe.position()};
    };
    checkOverlap();
    while (!first && future.step() && probe.valid()) {
        if (body.type != BodyType::Dynamic) checkOverlap();
    }
    return first;
}

std::vector<Vec2> predictPath(const World& world, BodyId body, float seconds, const PredictionDef& def) {
    if (lookingAhead) return {};
    Future future(world, seconds, def);
    return future.pathOf(future.world.body(body));
}

std::vector<Vec2> predictPath(const World& world, const BodyDef& body, float seconds, const PredictionDef& def) {
    if (lookingAhead) return {};
    Future future(world, seconds, def);
    return future.pathOf(future.world.addBody(body));
}

}  // namespace froth
