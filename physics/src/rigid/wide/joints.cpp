#include "rigid/wide/joints.hpp"

#include "rigid/wide/gears.hpp"
#include "rigid/wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

/// How fast the link's motor may move the rim of one of its bodies.
float drivenSpeed(const Link& link, const Rigid& rigid, Vec2 arm) {
    if (!link.made) return 0;
    return std::fabs(link.drives[0].speed) + std::fabs(link.drives[1].speed) * (rigid.swing + length(arm));
}

/// A motor can start a flipper within a step, so what is near it needs manifolds in good time.
void noteMotors(Context& context, const Link& link) {
    const bool movesA = context.state.rigids[link.a].dynamic;
    const Slot body = movesA ? link.a : link.b;
    Rigid& rigid = context.state.rigids[body];
    if (rigid.driven == 0 && drivenSpeed(link, rigid, movesA ? link.armA : link.armB) == 0) return;
    rigid.driven = 0;
    for (const Slot joint : context.table.states[body].joints) {
        const Link& other = context.state.links[joint];
        if (other.made && (other.a == body || !context.state.rigids[other.a].dynamic))
            rigid.driven = std::max(rigid.driven, drivenSpeed(other, rigid, other.a == body ? other.armA : other.armB));
    }
}

void setMade(Context& context, Slot joint, bool made) {
    State& state = context.state;
    Link& link = state.links[joint];
    link.made = made;
    for (const Slot body : context.joints.states[joint].bodies)
        made ? ++state.rigids[body].ties : --state.rigids[body].ties;
    if (link.gauge == Gauge::Gear && made) state.gears.push_back(joint);
    if (link.gauge == Gauge::Gear && !made) std::erase(state.gears, joint);
    reseatLink(state, joint);
    noteMotors(context, link);
    if (link.b == none) return;
    const auto [body, other] = state.rigids[link.a].dynamic ? std::pair(link.a, link.b) : std::pair(link.b, link.a);
    state.forEachPair(body, [&, body = body, other = other](Index index, std::size_t side) {
        Pair& pair = state.pairs[index];
        if (pair.bodies[1 - side] != other || pair.muted == areMuted(context, body, other)) return;
        pair.muted = !pair.muted;
        empty(state, index);
        reseatPair(context, index);
    });
}

}  // namespace

void makeLink(Context& context, Slot joint) {
    Link& link = context.state.links[joint];
    const JointState& def = context.joints.states[joint];
    const auto isMade = [&](Slot other) { return context.state.links[other].made; };
    if (link.made || !canSimulate(def, context.table, isMade)) return;
    link = {};
    describe(link, def, context.table);
    if (link.gauge == Gauge::Gear) link.gearSum = gearSumOf(context, joint);
    setMade(context, joint, true);
}

void unmakeLink(Context& context, Slot joint) {
    if (context.state.links[joint].made) setMade(context, joint, false);
}

void updateLink(Context& context, Slot joint) {
    Link& link = context.state.links[joint];
    if (!link.made) return;
    describe(link, context.joints.states[joint], context.table);
    reseatLink(context.state, joint);
    noteMotors(context, link);
}

void reseatLink(State& state, Slot joint) {
    Link& link = state.links[joint];
    if (link.gauge == Gauge::Gear || (!link.made && !link.seat.taken())) return;
    const Graph::Ends ends = endsOf(state, link.a, link.b);
    const Graph::Kind kind = link.isPlainHinge() ? Graph::Kind::Hinge : Graph::Kind::Joint;
    if (kind != link.kind) setSeated(state.graph, std::exchange(link.kind, kind), state.links, joint, ends, false);
    setSeated(state.graph, kind, state.links, joint, ends, link.made && anyAwake(state, ends));
}

}  // namespace froth::detail::wide
