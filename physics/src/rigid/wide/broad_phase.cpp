#include "rigid/wide/broad_phase.hpp"

#include "rigid/wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

constexpr float stepsAhead = 2;  // that a fat box is made to last

bool holds(const Bounds& outer, const Bounds& inner) {
    const Vec2 low = inner.min - outer.min;
    const Vec2 high = outer.max - inner.max;
    return std::min(std::min(low.x, low.y), std::min(high.x, high.y)) >= 0;
}

Bounds stretched(Bounds box, Vec2 travel) {
    box.include({box.min + travel, box.max + travel});
    return box;
}

void noteMove(State& state, Index part) {
    if (std::exchange(state.hasMoved[part], 1) == 0) state.moved.push_back(part);
}

void moveBox(Context& context, Index part) {
    if (std::exchange(context.outgrown[part], 0) == 0) return;
    State& state = context.state;
    state.treeOf(state.parts[part].type).move(part, state.boxes[part].fat);
    noteMove(state, part);
}

float stride(const Path& path) { return std::fabs(path.travel.x) + std::fabs(path.travel.y); }

bool fitsFatBoxes(const State& state, Slot body, const Path& path) {
    const FatMargin& margin = state.fatMargins[body];
    const float turn = std::fabs(state.inverseMasses[body].angle - margin.angle) + std::fabs(path.spin);
    const Bounds way = stretched({path.start.center, path.start.center}, path.travel);
    const Bounds needed = way.grown(turn * state.bodies[body].swing + path.leeway);
    return holds(margin.centers, needed);
}

void refit(Context& context, Slot body) {
    State& state = context.state;
    const Path& path = state.paths[body];
    const Vec2 center = path.start.center;
    FatMargin& margin =
        state.fatMargins[body] = {Bounds{{}, {}}.grown(forever), state.inverseMasses[body].angle, stride(path)};
    state.forEachPart(body, [&](Index index) {
        const Part& part = state.parts[index];
        const Bounds now = part.shape.boundsAt(path.start).grown(2 * part.slop);
        const Bounds circle = Bounds{center, center}.grown(part.shape.swing + part.shape.radius + 2 * part.slop);
        Bounds turning = now.grown(std::fabs(path.spin) * part.shape.swing).intersection(circle);
        turning.include(now);
        const Bounds needed = stretched(turning, path.travel).grown(path.leeway);
        const float spare = part.type == BodyType::Static ? 0 : std::min(0.1f, halfPerimeter(now) / 20);
        const Bounds fresh = stretched(needed, path.travel * stepsAhead).grown(spare);
        Bounds& fat = state.boxes[index].fat;
        if (!holds(fat, needed) || halfPerimeter(fat) > 1.5f * halfPerimeter(fresh)) {
            fat = fresh;
            context.outgrown[index] = 1;
        }
        margin.centers = margin.centers.intersection({center + (fat.min - now.min), center + (fat.max - now.max)});
    });
}

}  // namespace

void addParts(Context& context, Slot body) {
    State& state = context.state;
    SolverBody& solverBody = state.bodies[body];
    const std::vector<Part> parts = partsOf(context.table, body);
    solverBody.tiled = !solverBody.dynamic || parts.size() > 1;
    solverBody.thickness = forever;
    for (const Part& part : parts) {
        const Index index = takeRow(state.freeParts, state.parts, state.boxes, state.hasMoved);
        state.parts[index] = part;
        state.parts[index].next = std::exchange(solverBody.firstPart, index);
        state.boxes[index] = {};
        if (!part.sliver) solverBody.thickness = std::min(solverBody.thickness, part.thickness);
        solverBody.swing = std::max(solverBody.swing, part.shape.swing);
    }
    context.outgrown.resize(state.parts.size());
    refit(context, body);
    state.forEachPart(body, [&](Index part) {
        context.outgrown[part] = 0;
        state.treeOf(state.parts[part].type).insert(part, state.boxes[part].fat);
        noteMove(state, part);
    });
}

void removeParts(Context& context, Slot body) {
    State& state = context.state;
    state.forEachPair(body, [&](Index pair, std::size_t /*side*/) { destroyPair(context, pair); });
    state.forEachPart(body, [&](Index part) {
        state.treeOf(state.parts[part].type).remove(part);
        state.parts[part].body = none;
        state.freeParts.push_back(part);
    });
    state.bodies[body].firstPart = none;
}

void coverPath(Context& context, Slot body) {
    const State& state = context.state;
    const Path& path = state.paths[body];
    const bool slowed = state.fatMargins[body].travel > 2 * stride(path) + state.bodies[body].thickness / 4;
    if (slowed || !fitsFatBoxes(state, body, path)) refit(context, body);
}

void coverStart(Context& context, Slot body) {
    if (!fitsFatBoxes(context.state, body, {context.state.paths[body].start})) refit(context, body);
}

void moveBoxes(Context& context, Slot body) {
    context.state.forEachPart(body, [&](Index part) { moveBox(context, part); });
}

void moveBoxes(Context& context) {
    forEachFlagged(context.outgrown, [&](Index part) { moveBox(context, part); });
}

void findPairs(Context& context) {
    constexpr std::size_t batchSize = 64;
    State& state = context.state;
    const std::size_t batches = (state.moved.size() + batchSize - 1) / batchSize;
    context.found.resize(std::max(context.found.size(), batches + 1));
    std::array<std::atomic<std::size_t>, 3> costs{};
    context.forEach(batches, 1, [&](Index batch) {
        const std::span<const Index> rest = std::span(state.moved).subspan(batch * batchSize);
        const std::span<const Index> parts = rest.first(std::min(batchSize, rest.size()));
        for (std::size_t tree = 0; tree < state.trees.size(); ++tree) {
            std::size_t cost = 0;
            for (const Index part : parts) {
                const Part& moved = state.parts[part];
                const bool anyDynamic =
                    moved.type == BodyType::Dynamic || static_cast<BodyType>(tree) == BodyType::Dynamic;
                if (moved.body == none || !moved.collides || !anyDynamic) continue;
                cost += state.trees[tree].search(state.boxes[part].fat, [&](Index other) {
                    const bool known = (other <= part && state.hasMoved[other] != 0) ||
                                       state.boxes[part].paired.overlaps(state.boxes[other].paired);
                    if (!known && mayMeet(moved, state.parts[other]))
                        context.found[batch + 1].push_back({std::min(part, other), std::max(part, other)});
                });
            }
            costs[tree] += cost;
        }
    });

    std::vector<std::array<Index, 2>>& all = context.found[0];
    for (std::size_t batch = 1; batch <= batches; ++batch) {
        all.insert(all.end(), context.found[batch].begin(), context.found[batch].end());
        context.found[batch].clear();
    }
    // Neighbors in the world then tend to be neighbors in memory.
    std::ranges::sort(all, {}, [](const std::array<Index, 2>& two) { return std::uint64_t{two[0]} << 32 | two[1]; });
    for (const auto& [a, b] : all) createPair(context, a, b);
    all.clear();
    for (const Index part : state.moved) {
        state.boxes[part].paired = state.boxes[part].fat;
        state.hasMoved[part] = 0;
    }
    state.moved.clear();
    for (std::size_t tree = 0; tree < state.trees.size(); ++tree) state.trees[tree].charge(costs[tree]);
}

}  // namespace froth::detail::wide
