#include "bench.hpp"
#include "changing.hpp"
#include "document.hpp"
#include "rigid_scenes.hpp"

namespace bench {
namespace {

using namespace froth;
using namespace froth::detail::editor;

/// Among the pile's 5,000 bodies, one is moved and the move undone, against two steps of the pile once it has landed.
Result editAndUndo() {
    World running = worldOf(pile(), Engine::Wide, 1);
    running.advance(2);
    History history(screenOn(running.fork()));
    const Things one{history.world().bodies().back().id()};
    const std::uint64_t hash = history.world().stateHash();
    const auto edit = [&] {
        history.perform([&](World& world) { transform(world, one, {.shift = {0, 5}}); });
        history.undo();
    };
    const Times times = race(edit, [&] { running.advance(2 * running.timeStep()); }, {.count = 11});
    return slowdown(times, 3,
                    {"changed by it", history.world().stateHash() == hash ? 0.0 : 1.0, Figure::Bound::AtMost, 0});
}

}  // namespace

std::vector<Case> editingCases() { return {{"editor/edit-and-undo", editAndUndo}}; }

}  // namespace bench
