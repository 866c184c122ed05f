#include "rigid/wide/pair_search.hpp"

#include "rigid/wide/pairs.hpp"
#include "rigid/wide/rows.hpp"

namespace froth::detail::wide {
namespace {

constexpr std::size_t batchSize = 64;

bool hasPair(const State& state, Index part, Slot scenery, Index piece) {
    bool found = false;
    state.forEachPairOfPart(part, [&](Index index, std::size_t side) {
        const Pair& pair = state.pairs[index];
        found = found || (state.bodies[pair.bodies[1 - side]].slot == scenery &&
                          state.parts[pair.parts[1 - side]].piece == piece);
    });
    return found;
}

bool mayMeetScenery(const BodyTable& table, const Part& part, Slot slot, Index piece) {
    const Collider& collider = table.states[slot].collider;
    const Geometry& geometry = table.geometry(slot);
    return part.collides && collider.collides &&
           passes(part.filter, geometry.regions[geometry.pieces[piece].region].filter.value_or(collider.filter));
}

/// Returns the cost of the search.
std::size_t searchTree(const State& state, Index part, BodyType type, std::vector<FoundPair>& found) {
    return state.treeOf(type).search(state.boxes[part].fat, [&](Index other) {
        const bool known = (other <= part && state.hasMoved[other] != 0) ||
                           state.boxes[part].paired.overlaps(state.boxes[other].paired);
        if (!known && mayMeet(state.parts[part], state.parts[other]))
            found.push_back({std::min(part, other), std::max(part, other)});
    });
}

void searchScenery(const Context& context, Index part, std::vector<FoundPair>& found) {
    const State& state = context.state;
    const BodyTable& table = context.table;
    state.scenery.search(table, state.boxes[part].fat, [&](Slot slot, Index piece, const Bounds& fat) {
        if (state.scenery.changed.contains(slot)) return;
        const bool foundAll = table.states[slot].motion.angle == 0 || table.geometry(slot).tree.empty();
        const bool known = fat.overlaps(state.boxes[part].paired) && (foundAll || hasPair(state, part, slot, piece));
        if (!known && mayMeetScenery(table, state.parts[part], slot, piece)) found.push_back({part, slot, piece});
    });
}

void searchAroundChangedScenery(Context& context, std::vector<FoundPair>& found) {
    const State& state = context.state;
    state.scenery.changed.forEach([&](Slot slot) {
        if (state.rowOf(slot) != groundBody) context.shifted.push_back(state.rowOf(slot));
        state.treeOf(BodyType::Dynamic).search(Scenery::boxOf(context.table, slot), [&](Index part) {
            Scenery::searchBody(context.table, slot, state.boxes[part].fat, [&](Index piece, const Bounds& /*fat*/) {
                if (mayMeetScenery(context.table, state.parts[part], slot, piece) && !hasPair(state, part, slot, piece))
                    found.push_back({part, slot, piece});
            });
        });
    });
}

void create(Context& context, const FoundPair& found) {
    if (found.piece == none) return createPair(context, found.part, found.other);
    State& state = context.state;
    const BodyIndex body = takeBody(context, found.other);
    const Index part = addPart(context, body, partOf(context.table, found.other, found.piece));
    state.boxes[part].fat = Scenery::fatBoxOf(state.parts[part].shape, state.paths[body].start);
    createPair(context, part, found.part);
}

}  // namespace

void findPairs(Context& context) {
    State& state = context.state;
    const std::size_t batches = (state.moved.size() + batchSize - 1) / batchSize;
    context.found.resize(std::max(context.found.size(), batches + 1));
    std::array<std::atomic<std::size_t>, 2> costs{};
    context.forEach(batches, 1, [&](Index batch) {
        const std::span<const Index> rest = std::span(state.moved).subspan(batch * batchSize);
        std::vector<FoundPair>& found = context.found[batch + 1];
        std::array<std::size_t, 2> cost{};
        for (const Index part : rest.first(std::min(batchSize, rest.size()))) {
            const Part& moved = state.parts[part];
            if (moved.body == none || !moved.collides || moved.type == BodyType::Static) continue;
            cost[0] += searchTree(state, part, BodyType::Dynamic, found);
            if (moved.type != BodyType::Dynamic) continue;
            cost[1] += searchTree(state, part, BodyType::Kinematic, found);
            searchScenery(context, part, found);
        }
        for (std::size_t tree = 0; tree < cost.size(); ++tree) costs[tree] += cost[tree];
    });

    std::vector<FoundPair>& all = context.found[0];
    context.shifted.clear();
    searchAroundChangedScenery(context, all);
    for (std::size_t batch = 1; batch <= batches; ++batch) {
        all.insert(all.end(), context.found[batch].begin(), context.found[batch].end());
        context.found[batch].clear();
    }
    for (const Index part : state.moved) {
        const BodyIndex body = state.parts[part].body;
        if (body != none && !state.bodies[body].awake) context.shifted.push_back(body);
        state.boxes[part].paired = state.boxes[part].fat;
        state.hasMoved[part] = 0;
    }
    state.moved.clear();
    // Neighbors in the world then tend to be neighbors in memory.
    std::sort(all.begin(), all.end());
    for (const FoundPair& found : all) create(context, found);
    all.clear();
    state.scenery.settle();
    for (std::size_t tree = 0; tree < state.trees.size(); ++tree) state.trees[tree].charge(costs[tree]);
}

}  // namespace froth::detail::wide
