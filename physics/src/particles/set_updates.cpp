#include "particles/set_updates.hpp"

#include "particles/particle_motion.hpp"

namespace froth::detail {

void beginStep(ParticleSet& set, const Moment& now) {
    if (!set.paused) {
        set.deaths.clear();
        set.hits.clear();
        set.entries.clear();
    }
    set.carried = std::exchange(set.carrying, {});
    set.removeDead(now);
}

void capSpeeds(ParticleSet& set, const Moment& now, ThreadPool& threads, InstructionSet instructions) {
    if (set.def.maxSpeed == forever || set.paused) return;
    threads.forRanges(set.blockCount(), blocksPerTask, [&](std::size_t first, std::size_t last) {
        for (std::size_t block = first; block < last; ++block)
            capSpeed(set.lanes(block, now), set.motion[block], set.def.maxSpeed, instructions);
    });
}

void age(ParticleSet& set, const Moment& now, ThreadPool& threads, InstructionSet instructions) {
    const std::span notes(set.notes.data(), set.blockCount());
    std::size_t due = 0;
    for (ParticleSet::BlockNotes& block : notes) {
        block.hasDelayed = false;
        due += --block.stepsToDeath <= 0 ? 1 : 0;
    }
    const std::size_t grain = due > 8 * blocksPerTask ? 4 * blocksPerTask : notes.size();
    threads.forRanges(due > 0 ? notes.size() : 0, std::max<std::size_t>(grain, 1),
                      [&](std::size_t first, std::size_t last) {
                          for (std::size_t block = first; block < last; ++block) {
                              if (notes[block].stepsToDeath <= 0)
                                  noteDeaths(set.lanes(block, now), notes[block], instructions);
                          }
                      });
    set.removeDead(now);
}

}  // namespace froth::detail
