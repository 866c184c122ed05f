#include "wide/broad_phase.hpp"

#include "wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

constexpr float stepsAhead = 2;  // that a loose box is made to last

bool holds(const Bounds& outer, const Bounds& inner) { return outer.contains(inner.min) && outer.contains(inner.max); }
float girth(const Bounds& box) { return box.size().x + box.size().y; }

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
    state.treeOf(state.parts[part].type).move(part, state.boxes[part].loose);
    noteMove(state, part);
}

}  // namespace

void addParts(Context& context, Slot body) {
    State& state = context.state;
    Rigid& rigid = state.rigids[body];
    const std::vector<Part> parts = partsOf(context.table, body);
    rigid.tiled = !rigid.dynamic || parts.size() > 1;
    rigid.thickness = forever;
    for (const Part& part : parts) {
        const Index index = takeRow(state.freeParts, state.parts, state.boxes, state.hasMoved);
        state.parts[index] = part;
        state.parts[index].next = std::exchange(rigid.firstPart, index);
        state.boxes[index] = {};
        if (!part.sliver) rigid.thickness = std::min(rigid.thickness, part.thickness);
        rigid.swing = std::max(rigid.swing, part.shape.swing);
    }
    context.outgrown.resize(state.parts.size());
    fitBoxes(state, body);
    coverPath(context, body);
    state.forEachPart(body, [&](Index part) {
        context.outgrown[part] = 0;
        state.treeOf(state.parts[part].type).insert(part, state.boxes[part].loose);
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
    state.rigids[body].firstPart = none;
}

void fitBoxes(State& state, Slot body) {
    state.forEachPart(
        body, [&](Index part) { state.boxes[part].tight = state.parts[part].shape.boundsAt(state.paths[body].start); });
}

void coverPath(Context& context, Slot body) {
    State& state = context.state;
    const Path& path = state.paths[body];
    state.forEachPart(body, [&](Index index) {
        const Part& part = state.parts[index];
        Boxes& boxes = state.boxes[index];
        const Bounds circle = Bounds{path.start.center, path.start.center}.grown(part.shape.swing + part.shape.radius);
        Bounds turning = boxes.tight.grown(std::fabs(path.spin) * part.shape.swing).intersection(circle);
        turning.include(boxes.tight);
        const Bounds needed = stretched(turning, path.travel).grown(2 * part.slop + path.leeway);
        const float spare = part.type == BodyType::Static ? 0 : std::min(0.1f, girth(boxes.tight) / 20);
        const Bounds loose = stretched(needed, path.travel * stepsAhead).grown(spare);
        if (holds(boxes.loose, needed) && girth(boxes.loose) < 1.5f * girth(loose)) return;
        boxes.loose = loose;
        context.outgrown[index] = 1;
    });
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
        for (std::size_t tree = 0; tree < state.trees.size(); ++tree) {
            std::size_t cost = 0;
            for (const Index part : rest.first(std::min(batchSize, rest.size()))) {
                const Part& moved = state.parts[part];
                const bool anyDynamic =
                    moved.type == BodyType::Dynamic || static_cast<BodyType>(tree) == BodyType::Dynamic;
                if (moved.body == none || !moved.collides || !anyDynamic) continue;
                cost += state.trees[tree].search(state.boxes[part].loose, [&](Index other) {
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
    for (const Index part : state.moved) state.boxes[part].paired = state.boxes[part].loose;
    for (std::size_t tree = 0; tree < state.trees.size(); ++tree) state.trees[tree].charge(costs[tree]);
}

}  // namespace froth::detail::wide
