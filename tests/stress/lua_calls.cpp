// Calls Lua's functions at random, with values of every kind. What is refused must be refused with an `Error`.

#include "stress.hpp"

#include <froth/froth.hpp>

#include <cstdio>
#include <ctime>

using namespace froth;

namespace stress {

/// The file beside this one, which the build embeds.
std::string_view luaMonkey();

namespace {

/// The count of calls that succeeded.
float watchedValue(Component& script) {
    struct Watcher final : Parameters {
        float seen = 0;
        void visit(std::string_view /*name*/, const Value& /*value*/, const ParameterDef& /*def*/) override {}
        void visitWatch(std::string_view name, float value) override { seen = name == "allowed" ? value : seen; }
    } watcher;
    script.parameters(watcher);
    return watcher.seen;
}

}  // namespace

bool makeRandomLuaCalls(Engine engine, std::uint64_t calls, std::uint64_t firstSeed) {
    constexpr int steps = 40;
    constexpr std::uint64_t callsInStep = 50;
    const std::string source = "local annotations, callsInStep = [==[" + luaAnnotations() + "]==], " +
                               std::to_string(callsInStep) + "\n" + std::string(luaMonkey());
    std::uint64_t succeeded = 0;
    for (std::uint64_t seed = firstSeed; (seed - firstSeed) * steps * callsInStep < calls; ++seed) {
        const bool held = holds([&] {
            World world({.engine = engine, .threads = 1, .seed = seed});
            addScriptSource(world, {source, "monkey.lua"});
            bool timedOut = false;  // the one limit that a copy does not reach at the same place
            const auto play = [&timedOut](World& played, int count) {
                for (int step = 0; step < count; ++step) {
                    const std::clock_t start = std::clock();
                    try {
                        played.step();
                    } catch (const StepError&) {  // the step is completed all the same
                    }
                    const float seconds = static_cast<float>(std::clock() - start) / CLOCKS_PER_SEC;
                    timedOut = timedOut || seconds >= limits::maxScriptSeconds;
                    requireFinite(played);
                }
                return played.stateHash();
            };
            play(world, steps / 2);
            const Snapshot middle = world.snapshot();
            World fork = world.fork();
            const std::uint64_t hash = play(world, steps / 2);
            if (engine == Engine::Wide && play(fork, steps / 2) != hash && !timedOut)
                throw Fault{"a fork went another way"};
            try {
                BitmapCanvas canvas({64, 36});
                drawScriptOverlays(world, canvas);
                SpriteRenderer{}.render(world, canvas);
            } catch (const Error&) {  // a drawing that the monkey made
            }
            succeeded += static_cast<std::uint64_t>(watchedValue(*scriptsOf(world)[0]));
            world.restore(middle);
            if (engine == Engine::Wide && play(world, steps / 2) != hash && !timedOut)
                throw Fault{"it went another way after a restore"};
        });
        if (held) continue;
        std::printf(" in seed %llu\n", static_cast<unsigned long long>(seed));
        return false;
    }
    std::printf("%llu of %llu Lua calls were allowed\n", static_cast<unsigned long long>(succeeded),
                static_cast<unsigned long long>(calls));
    return succeeded > calls / 10;
}

}  // namespace stress
