#include "rigid/wide/rows.hpp"

namespace froth::detail::wide {

BodyIndex takeBody(Context& context, Slot slot) {
    State& state = context.state;
    if (state.rowOf(slot) != groundBody) return state.rowOf(slot);
    const BodyIndex body =
        takeRow(state.freeBodies, state.bodies, state.paths, state.inverseMasses, state.fatMargins, state.steadyLoads);
    context.fitRows();
    state.rows.growTo(slot + 1);
    state.rows.edit(slot) = body;

    const BodyState& source = context.table.states[slot];
    const bool dynamic = source.type == BodyType::Dynamic;
    const bool scenery = source.type == BodyType::Static;
    state.bodies[body] = {.slot = slot,
                          .thickness = forever,
                          .awake = !scenery,
                          .scenery = scenery,
                          .dynamic = dynamic,
                          .tiled = !dynamic || context.table.geometry(slot).pieces.size() > 1};
    state.inverseMasses[body] = {dynamic ? 1 / source.inertia.mass : 0,
                                 dynamic && source.inertia.turns ? 1 / source.inertia.moment : 0};
    state.steadyLoads[body] = {};
    context.velocities[body] = context.substepGains[body] = context.moves[body] = {};
    place(context, body);
    return body;
}

void freeBody(State& state, BodyIndex body) {
    state.rows.edit(state.bodies[body].slot) = groundBody;
    state.bodies[body] = {};
    state.freeBodies.push_back(body);
}

void freeIfIdle(State& state, BodyIndex body) {
    const SolverBody& row = state.bodies[body];
    if (row.scenery && row.firstPart == none && row.jointCount == 0) freeBody(state, body);
}

Index addPart(Context& context, BodyIndex body, const Part& part) {
    State& state = context.state;
    const Index index = takeRow(state.freeParts, state.parts, state.boxes, state.hasMoved);
    context.fitRows();
    Part& added = state.parts[index] = part;
    added.body = body;
    added.next = std::exchange(state.bodies[body].firstPart, index);
    if (added.next != none) state.parts[added.next].previous = index;
    state.boxes[index] = {};
    return index;
}

void freePart(State& state, Index part) {
    Part& freed = state.parts[part];
    (freed.previous == none ? state.bodies[freed.body].firstPart : state.parts[freed.previous].next) = freed.next;
    if (freed.next != none) state.parts[freed.next].previous = freed.previous;
    freed.body = none;
    state.freeParts.push_back(part);
}

void place(Context& context, BodyIndex body) {
    const Motion& motion = context.tableRowOf(body).motion;
    context.state.paths[body] = {Transform::at(motion.center, motion.angle)};
    context.state.inverseMasses[body].angle = motion.angle;
}

}  // namespace froth::detail::wide
