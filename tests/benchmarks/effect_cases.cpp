#include <froth/emitter.hpp>
#include <froth/gravity.hpp>
#include "bench.hpp"
#include "cloud.hpp"

namespace bench {
namespace {

using namespace froth;

constexpr int million = 1'000'000;

/// It runs under the four fields of the particle cases.
Trial emitting(int threads, int millions) {
    const auto world = std::make_shared<World>(fourFieldWorld(threads));
    world->remove(world->particleSets().front());
    const int alive = millions * million;
    const auto emitter = world->addBehavior(Emitter{{.rate = static_cast<float>(alive) / 2,
                                                     .life = 2,
                                                     .area = {Circle{50}},
                                                     .speed = {0, 5},
                                                     .capacity = 2 * alive}});
    world->advance(4.5);
    return {[world] { world->step(); },
            [=] {
                const double off = std::fabs(static_cast<double>(emitter->liveCount()) / alive - 1);
                return Figure{"share by which the live count is off", off, Figure::Bound::AtMost, 0.02};
            }};
}

Result steadyEmitter(int threads) {
    const Trial emitter = emitting(threads, 1);
    World immortal = fourFieldWorld(threads);
    const Times times = race(emitter.work, [&] { immortal.step(); });
    return slowdown(times, 1.5, emitter.accuracy());
}

Result tenTimesTheEmitter(int threads) {
    return tenTimes([=](int scale) { return emitting(threads, scale); }, {.count = 11});
}

/// Particles fill a closed room, in which 200 bodies of three shapes drift, turn and bounce. Nothing weighs anything,
/// so that the scene stays as it is while it is timed. A larger scale adds rooms' worth of height, and as much of all
/// else.
World room(bool collide, int scale = 1) {
    const int count = 100'000 * scale;
    const float top = 15 * static_cast<float>(scale);
    World world({.threads = 2, .allowSleep = false});
    world.addGlobalForceGenerator(Gravity{{0, 0}});
    world.addBody(
        {.shape = Polyline{{{-30, -top}, {30, -top}, {30, top}, {-30, top}, {-30, -top}}}, .type = BodyType::Static});
    Random& random = world.random();
    for (int i = 0; i < 200 * scale; ++i) {
        const int row = i / 20;
        const Shape shape = i % 3 == 0   ? Shape(Circle{0.5f})
                            : i % 3 == 1 ? Shape(Box{1, 1})
                                         : Shape(Capsule{1.4f, 0.3f});
        world.addBody(
            {.shape = shape,
             .position = Vec2{static_cast<float>(i % 20) - 9.5f, static_cast<float>(row - 5 * scale) + 0.5f} * 2.8f,
             .velocity = random.inDisc(4),
             .material = {.density = 10, .friction = 0, .restitution = 1}});
    }
    const Particles set = world.addParticles({.mass = 1e-4f, .radius = 0.02f, .collide = collide});
    for (int i = 0; i < count; ++i)
        set.spawn({.position = {random.uniform(-29.9f, 29.9f), random.uniform(0.1f - top, top - 0.1f)},
                   .velocity = random.inDisc(8)});
    world.advance(1);
    return world;
}

/// A body is lone if no other is within `reach` of the particle.
Figure strays(const World& world) {
    const ConstParticles set = world.particleSets().front();
    const float top = std::get<Polyline>(world.bodies().front().shape()).points[2].y;
    double count = 0;
    for (std::size_t i = 0; i < set.size(); ++i) {
        const Vec2 place = set.position(i);
        const bool escaped = std::fabs(place.x) > 30 || std::fabs(place.y) > top;
        count += escaped ? 1 : 0;
        // One that is pinched between two bodies has nowhere to go.
        if (world.bodyUnderPoint(place) && world.bodiesIn(Circle{0.05f}, place).size() == 1) ++count;
    }
    return {"particles outside the room, or inside a lone body", count, Figure::Bound::AtMost, 0};
}

/// The baseline is the same room with particles that do not collide.
Result colliding() {
    World with = room(true);
    World without = room(false);
    const Times times = race([&] { with.step(); }, [&] { without.step(); });
    return slowdown(times, 12, strays(with));
}

/// The stricter reading: all that the bodies' own step leaves, against the free particles alone.
Result collidingLessBodies() {
    World with = room(true);
    World without = room(false);
    World free = room(false);
    without.remove(without.particleSets().front());
    for (const Body& body : free.bodies()) free.remove(body);
    const Times whole = race([&] { with.step(); }, [&] { without.step(); });
    const Times particles = race([&] { with.step(); }, [&] { free.step(); });
    return slowdown({particles.froth - whole.baseline, particles.baseline}, 12, strays(with));
}

Trial collidingIn(int scale) {
    const auto world = std::make_shared<World>(room(true, scale));
    return {[world] { world->step(); }, [world] { return strays(*world); }};
}

}  // namespace

std::vector<Case> effectCases() {
    return {{"effects/emitter-1-thread", [] { return steadyEmitter(1); }},
            {"effects/emitter-2-threads", [] { return steadyEmitter(2); }},
            {"effects/colliding", colliding},
            {"effects/colliding-less-bodies", collidingLessBodies},
            {"ten-times/emitter-1-thread", [] { return tenTimesTheEmitter(1); }},
            {"ten-times/emitter-2-threads", [] { return tenTimesTheEmitter(2); }},
            {"ten-times/colliding", [] { return tenTimes(collidingIn); }}};
}

}  // namespace bench
