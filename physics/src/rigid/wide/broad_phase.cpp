#include "rigid/wide/broad_phase.hpp"

#include "rigid/wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

constexpr float stepsAhead = 2;  // that a loose box is made to last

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
    state.treeOf(state.parts[part].type).move(part, state.boxes[part].loose);
    noteMove(state, part);
}

float stride(const Path& path) { return std::fabs(path.travel.x) + std::fabs(path.travel.y); }

bool hasRoom(const State& state, Slot body, const Path& path) {
    const Room& room = state.rooms[body];
    const float turn = std::fabs(state.mobilities[body].angle - room.angle) + std::fabs(path.spin);
    const Bounds way = stretched({path.start.center, path.start.center}, path.travel);
    const Bounds needed = way.grown(turn * state.rigids[body].swing + path.leeway);
    return holds(room.centers, needed);
}

void refit(Context& context, Slot body) {
    State& state = context.state;
    const Path& path = state.paths[body];
    const Vec2 center = path.start.center;
    Room& room = state.rooms[body] = {Bounds{{}, {}}.grown(forever), state.mobilities[body].angle, stride(path)};
    state.forEachPart(body, [&](Index index) {
        const Part& part = state.parts[index];
        const Bounds now = part.shape.boundsAt(path.start).grown(2 * part.slop);
        const Bounds circle = Bounds{center, center}.grown(part.shape.swing + part.shape.radius + 2 * part.slop);
        Bounds turning = now.grown(std::fabs(path.spin) * part.shape.swing).intersection(circle);
        turning.include(now);
        const Bounds needed = stretched(turning, path.travel).grown(path.leeway);
        const float spare = part.type == BodyType::Static ? 0 : std::min(0.1f, girth(now) / 20);
        const Bounds fresh = stretched(needed, path.travel * stepsAhead).grown(spare);
        Bounds& loose = state.boxes[index].loose;
        if (!holds(loose, needed) || girth(loose) > 1.5f * girth(fresh)) {
            loose = fresh;
            context.outgrown[index] = 1;
        }
        room.centers = room.centers.intersection({center + (loose.min - now.min), center + (loose.max - now.max)});
    });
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
    refit(context, body);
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

void coverPath(Context& context, Slot body) {
    const State& state = context.state;
    const Path& path = state.paths[body];
    const bool slowed = state.rooms[body].travel > 2 * stride(path) + state.rigids[body].thickness / 4;
    if (slowed || !hasRoom(state, body, path)) refit(context, body);
}

void coverStart(Context& context, Slot body) {
    if (!hasRoom(context.state, body, {context.state.paths[body].start})) refit(context, body);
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
    for (const Index part : state.moved) {
        state.boxes[part].paired = state.boxes[part].loose;
        state.hasMoved[part] = 0;
    }
    state.moved.clear();
    for (std::size_t tree = 0; tree < state.trees.size(); ++tree) state.trees[tree].charge(costs[tree]);
}

}  // namespace froth::detail::wide
