#include <froth/emitter.hpp>
#include <froth/gravity.hpp>
#include "bench.hpp"
#include "cloud.hpp"

namespace bench {
namespace {

using namespace froth;

constexpr int million = 1'000'000;

/// Both sides run under the four fields of the particle cases.
Result steadyEmitter(int threads) {
    World world = fourFieldWorld(threads);
    world.remove(world.particleSets().front());
    const auto emitter = world.addBehavior(
        Emitter{{.rate = million / 2.0f, .life = 2, .area = {Circle{50}}, .speed = {0, 5}, .capacity = 2 * million}});
    world.advance(4.5);
    World immortal = fourFieldWorld(threads);
    const Times times = race([&] { world.step(); }, [&] { immortal.step(); });
    const double off = std::fabs(static_cast<double>(emitter->liveCount()) / million - 1);
    return slowdown(times, 1.5, {"share by which the live count is off", off, Figure::Bound::AtMost, 0.02});
}

/// Particles fill a closed room, in which 200 bodies of three shapes drift, turn and bounce. Nothing weighs anything,
/// so that the scene stays as it is while it is timed.
World room(bool collide) {
    constexpr int count = 100'000;
    World world({.threads = 2, .allowSleep = false});
    world.addGlobalForceGenerator(Gravity{{0, 0}});
    world.addBody(
        {.shape = Polyline{{{-30, -15}, {30, -15}, {30, 15}, {-30, 15}, {-30, -15}}}, .type = BodyType::Static});
    Random& random = world.random();
    for (int i = 0; i < 200; ++i) {
        const int row = i / 20;
        const Shape shape = i % 3 == 0   ? Shape(Circle{0.5f})
                            : i % 3 == 1 ? Shape(Box{1, 1})
                                         : Shape(Capsule{1.4f, 0.3f});
        world.addBody({.shape = shape,
                       .position = Vec2{static_cast<float>(i % 20) - 9.5f, static_cast<float>(row) - 4.5f} * 2.8f,
                       .velocity = random.inDisc(4),
                       .material = {.density = 10, .friction = 0, .restitution = 1}});
    }
    const Particles set = world.addParticles({.mass = 1e-4f, .radius = 0.02f, .collide = collide});
    for (int i = 0; i < count; ++i)
        set.spawn(
            {.position = {random.uniform(-29.9f, 29.9f), random.uniform(-14.9f, 14.9f)}, .velocity = random.inDisc(8)});
    world.advance(1);
    return world;
}

Figure strays(const World& world) {
    const ConstParticles set = world.particleSets().front();
    double count = 0;
    for (std::size_t i = 0; i < set.size(); ++i) {
        const Vec2 place = set.position(i);
        const bool escaped = std::fabs(place.x) > 30 || std::fabs(place.y) > 15;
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

}  // namespace

std::vector<Case> effectCases() {
    return {{"effects/emitter-1-thread", [] { return steadyEmitter(1); }},
            {"effects/emitter-2-threads", [] { return steadyEmitter(2); }},
            {"effects/colliding", colliding},
            {"effects/colliding-less-bodies", collidingLessBodies}};
}

}  // namespace bench
