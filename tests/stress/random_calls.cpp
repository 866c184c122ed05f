// Sets a monkey loose in one world after another, and compares the runs that must agree.

#include <froth/emitter.hpp>
#include <froth/gravity.hpp>
#include "monkey.hpp"
#include "support/heap.hpp"

#include <sys/time.h>
#include <unistd.h>
#include <cstdio>
#include <iostream>
#include "internals/validate.hpp"

namespace stress {
namespace {

constexpr int callsInWorld = 1000;
constexpr int callsInCopy = 25;

using Hashes = std::vector<std::uint64_t>;

World furnished(const WorldDef& def) {
    World world(def);
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{200, 2}, .type = BodyType::Static, .position = {0, -2}});
    world.addJoint(RevoluteJoint{.a = world.addBody({})});
    world.addBehavior(Emitter{{.rate = 100, .collide = true, .capacity = 20}, {0, 1}});
    return world;
}

/// Adds enough for every stage of a step to be shared among threads.
void crowd(World& world) {
    for (int row = 0; row < 8; ++row) {
        for (int column = -60; column < 60; ++column)
            world.addBody({.shape = column % 5 == 0 ? Shape(Circle{}) : Shape(Box{}),
                           .position = {static_cast<float>(column), static_cast<float>(row) - 0.5f}});
    }
    const Particles dust = world.addParticles({.collide = true});
    while (dust.size() < 13'000) dust.spawn({.position = Vec2{0, 50} + world.random().inDisc(50)});
}

/// Box2D cuts a step into hundreds of slices for a very fast body, so none stays that fast for long.
void slowDown(World& world, Dice& dice) {
    for (const Body& body : world.bodies()) {
        const float fastest = std::max(length(body.velocity()), std::fabs(body.angularVelocity()));
        if (fastest * world.timeStep() < 4 || dice.chance(0.3f)) continue;
        body.setVelocity({});
        body.setAngularVelocity(0);
        if (dice.chance(0.5f)) world.remove(body);
    }
}

Hashes actOn(World& world, Monkey& monkey, int calls) {
    Hashes hashes;
    for (int call = 0; call < calls; ++call) {
        const std::uint64_t steps = world.stepCount();
        monkey.act(world);
        if (world.stepCount() != steps) slowDown(world, monkey);
        try {
            validate(world);
        } catch (const BrokenInvariant& error) {
            throw Fault{error.what()};
        }
        hashes.push_back(world.stateHash());
    }
    return hashes;
}

void requireSame(const Hashes& first, const Hashes& second, const std::string& what) {
    const auto place = std::ranges::mismatch(first, second).in1;
    if (place != first.end()) throw Fault{what + " differs from call " + std::to_string(place - first.begin()) + " on"};
}

/// The same calls must give the same hashes in the world, in a fork, and in the world once it is restored.
void compareCopies(World& world, Monkey& monkey, Engine engine) {
    const Snapshot start = world.snapshot();
    if (!start.uncopied().empty()) return;
    World fork = world.fork();
    monkey.repeatable = true;
    const Monkey before = monkey;
    const Hashes original = actOn(world, monkey, callsInCopy);
    monkey = before;
    const Hashes forked = actOn(fork, monkey, callsInCopy);
    // Box2D's caches are lost in a copy, so there only the two copies must agree.
    if (engine != Engine::Box2D) requireSame(original, forked, "a fork");
    world.restore(start);
    monkey = before;
    requireSame(forked, actOn(world, monkey, callsInCopy), "a restored world");
    monkey.repeatable = false;
}

Hashes playWorld(Run& run, WorldDef def) {
    Dice plain(def.seed, 0);
    def.timeStep =
        plain.chance(0.02f) ? 0.1f : plain.oneOf({1.0f / 60, 1.0f / 60, 1.0f / 240, 1.0f / 240, 1e-3f, 1e-5f});
    def.substeps = plain.oneOf({1, 1, 1, 1, 2, 3});
    def.allowSleep = plain.chance(0.8f);
    std::optional<Monkey> monkey;  // it outlives the worlds, whose callbacks use it
    World stranger = furnished(def);
    World world = furnished(def);
    monkey.emplace(run, world, stranger, Dice(def.seed, plain.oneOf({0.002f, 0.01f, 0.03f, 0.1f, 0.2f})));
    const bool crowded = def.seed % 64 == 9;
    if (crowded) crowd(world);
    monkey->maxBodies += world.bodies().size();
    Hashes hashes;
    for (int part = 0; part < (crowded ? 1 : 4); ++part) {
        std::ranges::copy(actOn(world, *monkey, crowded ? 100 : callsInWorld / 4), std::back_inserter(hashes));
        compareCopies(world, *monkey, def.engine);
    }
    return hashes;
}

/// Ends the program if the work that follows takes a minute of processor time.
void watchForHang() {
#if defined(__SANITIZE_ADDRESS__)
    constexpr int slowdown = 30;
#else
    constexpr int slowdown = 1;
#endif
    const itimerval minute{.it_interval = {}, .it_value = {time_t{60} * slowdown, 0}};
    setitimer(ITIMER_PROF, &minute, nullptr);
}

/// A second play finds every cache filled by the first, so whatever memory it keeps is a leak.
void trySeed(Run& run, Engine engine, std::uint64_t seed) {
    watchForHang();
    Hashes first;
    first.reserve(callsInWorld);
    const std::size_t atFirst = heap::bytesInUse();
    std::ranges::copy(playWorld(run, {.engine = engine, .threads = 1, .seed = seed}), std::back_inserter(first));
    if (seed % 4 != 1 && heap::bytesInUse() <= atFirst) return;
    Run again = run;
    // A cache may take one more play to settle.
    for (int play = 0; play < 2; ++play) {
        const std::size_t before = heap::bytesInUse();
        requireSame(first, playWorld(again, {.engine = engine, .threads = 3, .seed = seed, .kernels = Kernels::Plain}),
                    "the world on three threads with plain kernels");
        if (heap::bytesInUse() <= before) return;
    }
    throw Fault{"each play keeps more memory"};
}

}  // namespace

bool makeRandomCalls(Engine engine, std::uint64_t calls, std::uint64_t firstSeed) {
    Run run{.trace = calls == 1,
            .folder = std::filesystem::temp_directory_path() / ("froth-" + std::to_string(getpid()))};
    for (const auto& group : {worldCalls(), rigidCalls(), forceCalls(), effectCalls(), kitCalls(), outputCalls()}) {
        for (const Call& call : group) {
            run.calls.insert(run.calls.end(), static_cast<std::size_t>(call.weight), call);
            run.accepted[call.text] = 0;
        }
    }
    std::filesystem::create_directory(run.folder);
    bool held = true;
    for (std::uint64_t seed = firstSeed; run.made < calls; ++seed) {
        std::printf("\rseed %s", std::to_string(seed).c_str());
        std::fflush(stdout);
        if (holds([&] { trySeed(run, engine, seed); })) continue;
        held = false;
        std::printf("\n");
    }
    std::filesystem::remove_all(run.folder);
    std::cout << '\n'
              << run.made << " calls, " << run.nested << " of them from inside a call; " << run.refused
              << " threw an Error\n";
    for (const auto& [text, count] : run.accepted) {
        if (count > 0 || calls < 20'000) continue;
        std::cout << "FAILED: this never succeeded: " << text << '\n';
        held = false;
    }
    return held;
}

}  // namespace stress
