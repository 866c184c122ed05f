// Makes the editor's commands at random in a world that runs, with undos and stops among them.

#include "editor/random_edits.hpp"
#include "stress.hpp"

#include <froth/gravity.hpp>

#include <cstdio>

using namespace froth;
using namespace froth::detail::editor;

namespace stress {

bool makeRandomEdits(Engine engine, std::uint64_t calls, std::uint64_t firstSeed) {
    constexpr std::uint64_t editsInWorld = 100;
    bool held = true;
    for (std::uint64_t seed = firstSeed; (seed - firstSeed) * editsInWorld < calls; ++seed) {
        const bool passed = holds([&] {
            History history(screenOn(World({.engine = engine, .threads = 1, .seed = seed})));
            World& world = history.world();
            world.addGlobalForceGenerator(Gravity{});
            world.addBody({.shape = Box{60, 2}, .type = BodyType::Static, .position = {0, -2}});
            history.commit();
            Random random(seed);
            for (std::uint64_t edit = 0; edit < editsInWorld; ++edit) {
                const std::uint64_t hash = world.stateHash();
                try {
                    history.perform([&](World& edited) { editAtRandom(edited, random); });
                } catch (const Error&) {
                    if (world.stateHash() != hash) throw Fault{"an edit that was refused changed the world"};
                    continue;
                }
                const float next = random.uniform();
                if (next < 0.1f) {
                    history.undo();
                    if (world.stateHash() != hash) throw Fault{"an undo went somewhere else"};
                } else if (next < 0.12f) {
                    history.stop();
                } else if (next < 0.4f) {
                    history.start();
                    world.advance(0.05);
                }
                requireFinite(world);
            }
        });
        if (!passed) std::printf(" in seed %llu\n", static_cast<unsigned long long>(seed));
        held = held && passed;
    }
    return held;
}

}  // namespace stress
