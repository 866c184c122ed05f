// Keeps the table's active set small, so that scenery and sleepers cost next to nothing in a step.

#include "generators/field_pass.hpp"
#include "generators/integrators.hpp"
#include "step/stages.hpp"

namespace froth::detail {
namespace {

bool hasOnlyFields(const GeneratorTable& table, const BodyState& body) {
    return body.integrator == Integrator::SemiImplicit && std::ranges::all_of(body.generators, [&](Attachment each) {
               return table[each.generator].kind == GeneratorKind::Field;
           });
}

bool areSame(const ForceLanes& a, const ForceLanes& b, std::size_t count) {
    int differ = 0;
    forEachLane(count, [&](std::size_t i) {
        differ |= static_cast<int>(a.x[i] != b.x[i]) | static_cast<int>(a.y[i] != b.y[i]) |
                  static_cast<int>(a.torque[i] != b.torque[i]);
    });
    return differ == 0;
}

}  // namespace

void retireIdleBodies(WorldState& state, const Moment& /*now*/) {
    WorldData& data = state.data;
    BodyTable& bodies = data.bodies;
    data.sleepers.dropEdited(bodies);
    std::vector<Slot>& alike = state.alikeSleepers;
    const auto flush = [&] {
        if (alike.size() >= SleeperLanes::fewest) data.sleepers.add(bodies, alike);
        alike.clear();
    };
    bodies.active.forEach([&](Slot slot) {
        const BodyState& body = bodies.states[slot];
        if (body.activity == Activity::Awake || bodies.edited.contains(slot)) return;
        if (bodies.slots.used(slot) && body.isMortal()) return;
        if (!body.takesForces() || body.generators.empty()) return bodies.active.erase(slot);
        if (!hasOnlyFields(data.generators, body)) return;
        const BodyState& first = alike.empty() ? body : bodies.states[alike[0]];
        if (first.generators != body.generators || first.collider.filter.category != body.collider.filter.category ||
            alike.size() == blockSize)
            flush();
        alike.push_back(slot);
    });
    flush();
    bodies.edited.clear();
}

void loadSleepers(WorldState& state, const Moment& now) {
    BlockForces forces;
    for (const std::shared_ptr<const SleeperBlock>& block : state.data.sleepers.blocks()) {
        const Batch batch{
            .lanes = {&block->motion, &block->traits, &block->roundness, block->count, now, block->category},
            .generators = &block->generators,
            .bodies = block->ids.data()};
        clear(forces, block->count);
        sumGenerators(state, batch, {&block->motion, &block->motion}, forces);
        if (runKernel(state.instructions, [&] { return areSame(forces.lanes, block->loads, block->count); })) continue;
        for (std::size_t i = 0; i < block->count; ++i) {
            const Wrench load = forces.lanes.at(i);
            if (load.force != block->loads.at(i).force || load.torque != block->loads.torque[i])
                state.data.bodies.edit(block->ids[i].slot).load = load;
        }
    }
}

}  // namespace froth::detail
