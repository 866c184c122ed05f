#include <froth/field.hpp>
#include <froth/script.hpp>
#include <froth/world.hpp>
#include "bench.hpp"
#include "classic.hpp"
#include "cloud.hpp"
#include "support/heap.hpp"

namespace bench {
namespace {

using namespace froth;
using namespace laws;

constexpr float timeStep = 1.0f / 60;

template <class... Laws>
classic::System classicWith(Laws... laws) {
    classic::System system{cloud(), {}};
    (system.add(laws), ...);
    return system;
}

template <class... Generators>
World worldWith(int threads, const Generators&... generators) {
    return cloudsWith(threads, 1, generators...);
}

classic::System fourFieldClassic() { return classicWith(gravity, friction, attractor, vortex); }

/// Brings the classic system to the world's time, and compares the two.
Figure distanceFrom(const World& world, classic::System& system, std::uint64_t stepsTaken, double goal = 1e-4) {
    for (; stepsTaken < world.stepCount(); ++stepsTaken) system.step(timeStep);
    const ConstParticles set = world.particleSets().front();
    double sum = 0;
    for (std::size_t i = 0; i < set.size(); ++i)
        sum += lengthSquared(set.position(i) - system.particles[i % million].position);
    const double rms = std::sqrt(sum / static_cast<double>(set.size()));
    return {"m from the classic system's particles, rms", rms, Figure::Bound::AtMost, goal};
}

Figure distanceFrom(const World& world, classic::System&& fresh, double goal = 1e-4) {
    return distanceFrom(world, fresh, 0, goal);
}

Result againstClassic(int threads, double goal) {
    World world = fourFieldWorld(threads);
    classic::System system = fourFieldClassic();
    const Times times = race([&] { world.step(); }, [&] { system.step(timeStep); });
    return speedup(times, goal, distanceFrom(world, system, world.stepCount()));
}

Result againstMemory() {
    World world = fourFieldWorld(1);
    classic::BareArrays arrays(cloud());
    const Times times = race([&] { world.step(); }, [&] { arrays.step(timeStep); });
    return slowdown(times, 1.35, distanceFrom(world, fourFieldClassic()));
}

Result fieldsInLua() {
    World twin = fourFieldWorld(1);
    World world = worldWith(1);
    addScriptSource(world, {R"(
        local function add(law) world:addGlobalForceGenerator(field(law)) end
        add(function(s) return vec2(0, -9.81) * s.mass end)
        add(function(s) return s.velocity * (-0.1 * s.mass) end)
        add(function(s)
            local toward = vec2(3, 2) - s.position
            local square = dot(toward, toward) + 1
            return toward * (50 * s.mass / (square * math.sqrt(square)))
        end)
        add(function(s) return perp(s.position) * (5 * s.mass / (dot(s.position, s.position) + 1)) end))"});
    const Times times = race([&] { world.step(); }, [&] { twin.step(); });
    return slowdown(
        times, 2.5,
        {"hashes that differ from C++'s", world.stateHash() == twin.stateHash() ? 0.0 : 1.0, Figure::Bound::AtMost, 0});
}

struct Weight final : IForceGenerator {
    void generate(Element& e) override { e.addForce(Vec2{0, -9.81f} * e.mass()); }
};

Result elementByElement() {
    World world = worldWith(1, Weight{});
    classic::System system = classicWith(gravity);
    const Times times = race([&] { world.step(); }, [&] { system.step(timeStep); });
    return slowdown(times, 1.5, distanceFrom(world, system, world.stepCount()));
}

Result guardedDivision() {
    const auto guarded = [](const auto& s) {
        const float r = length(s.position);
        return r > 0.01f ? s.position / r : Vec2{};
    };
    World with = worldWith(1, field(guarded));
    World without = worldWith(1, field([](const Sample& s) { return s.position / length(s.position); }));
    const Times times = race([&] { with.step(); }, [&] { without.step(); });
    return slowdown(times, 1.5, distanceFrom(with, classicWith(guarded)));
}

Result sineAndCosine() {
    const auto library = [](const auto& s) { return Vec2{std::sin(s.position.y), std::cos(s.position.x)}; };
    World ours = worldWith(1, field([](const Sample& s) {
                               return Vec2{fastSin(s.position.y), fastCos(s.position.x)};
                           }));
    World theirs = worldWith(1, field(library));
    const Times times = race([&] { ours.step(); }, [&] { theirs.step(); });
    return speedup(times, 4, distanceFrom(ours, classicWith(library)));
}

Result memory() {
    const std::size_t before = heap::bytesInUse();
    World world = fourFieldWorld(2);
    world.step();
    const double bytes = static_cast<double>(heap::bytesInUse() - before) / million;
    return {{}, {"bytes for a particle", bytes, Figure::Bound::AtMost, 64}, distanceFrom(world, fourFieldClassic())};
}

Result allocations() {
    World world = fourFieldWorld(2);
    world.step();
    const std::size_t before = heap::allocations();
    world.advance(1);
    const auto count = static_cast<double>(heap::allocations() - before);
    return {{}, {"allocations in 60 steps", count, Figure::Bound::AtMost, 0}, distanceFrom(world, fourFieldClassic())};
}

Trial stepping(World scene, classic::System (*reference)()) {
    const auto world = std::make_shared<World>(std::move(scene));
    return {[world] { world->step(); }, [=] { return distanceFrom(*world, reference()); }};
}

Result tenTimesTheFields(int threads) {
    return tenTimes([=](int scale) { return stepping(fourFieldWorld(threads, scale), fourFieldClassic); },
                    {.count = 11});
}

Result tenTimesTheElements() {
    return tenTimes(
        [](int scale) { return stepping(cloudsWith(1, scale, Weight{}), [] { return classicWith(gravity); }); },
        {.count = 11});
}

}  // namespace

std::vector<Case> particleCases() {
    return {{"particles/1-thread", [] { return againstClassic(1, 6); }},
            {"particles/2-threads", [] { return againstClassic(2, 10); }},
            {"particles/memory-limit", againstMemory},
            {"particles/lua-fields", fieldsInLua},
            {"particles/element-generator", elementByElement},
            {"particles/guarded-field", guardedDivision},
            {"particles/sin-cos", sineAndCosine},
            {"particles/bytes", memory},
            {"particles/allocations", allocations},
            {"ten-times/particles-1-thread", [] { return tenTimesTheFields(1); }},
            {"ten-times/particles-2-threads", [] { return tenTimesTheFields(2); }},
            {"ten-times/element-generator", tenTimesTheElements}};
}

}  // namespace bench
