#include "rigid/wide/broad_phase.hpp"

#include "rigid/wide/pairs.hpp"
#include "rigid/wide/rows.hpp"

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

bool fitsFatBoxes(const State& state, BodyIndex body, const Path& path) {
    const FatMargin& margin = state.fatMargins[body];
    const float turn = std::fabs(state.inverseMasses[body].angle - margin.angle) + std::fabs(path.spin);
    const Bounds way = stretched({path.start.center, path.start.center}, path.travel);
    const Bounds needed = way.grown(turn * state.bodies[body].swing + path.leeway);
    return holds(margin.centers, needed);
}

void refit(Context& context, BodyIndex body) {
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
        const float spare = std::min(0.1f, halfPerimeter(now) / 20);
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

void addParts(Context& context, BodyIndex body) {
    State& state = context.state;
    SolverBody& solverBody = state.bodies[body];
    for (Index piece = 0; piece < context.table.geometry(solverBody.slot).pieces.size(); ++piece) {
        const Part& part = state.parts[addPart(context, body, partOf(context.table, solverBody.slot, piece))];
        if (!part.sliver) solverBody.thickness = std::min(solverBody.thickness, part.thickness);
        solverBody.swing = std::max(solverBody.swing, part.shape.swing);
    }
    refit(context, body);
    state.forEachPart(body, [&](Index part) {
        context.outgrown[part] = 0;
        state.treeOf(state.parts[part].type).insert(part, state.boxes[part].fat);
        noteMove(state, part);
    });
}

void removeParts(Context& context, BodyIndex body) {
    State& state = context.state;
    state.forEachPair(body, [&](Index pair, std::size_t /*side*/) { destroyPair(context, pair); });
    state.forEachPart(body, [&](Index part) {
        state.treeOf(state.parts[part].type).remove(part);
        freePart(state, part);
    });
}

void coverPath(Context& context, BodyIndex body) {
    const State& state = context.state;
    const Path& path = state.paths[body];
    const bool slowed = state.fatMargins[body].travel > 2 * stride(path) + state.bodies[body].thickness / 4;
    if (slowed || !fitsFatBoxes(state, body, path)) refit(context, body);
}

void coverStart(Context& context, BodyIndex body) {
    if (!fitsFatBoxes(context.state, body, {context.state.paths[body].start})) refit(context, body);
}

void moveBoxes(Context& context, BodyIndex body) {
    context.state.forEachPart(body, [&](Index part) { moveBox(context, part); });
}

void moveBoxes(Context& context) {
    forEachFlagged(context.outgrown, [&](Index part) { moveBox(context, part); });
}

}  // namespace froth::detail::wide
