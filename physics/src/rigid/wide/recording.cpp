#include "rigid/wide/recording.hpp"

namespace froth::detail::wide {

void recordContacts(const Context& context, ForceLedger& ledger, float factor) {
    const State& state = context.state;
    for (std::size_t index = 0; index < state.pairs.size(); ++index) {
        const Pair& pair = state.pairs[index];
        if (pair.count == 0 || !pair.touching) continue;
        const Manifold& manifold = state.manifolds[index];
        const Transform& a = state.paths[pair.bodies[0]].start;
        const Transform& b = state.paths[pair.bodies[1]].start;
        const Vec2 normal = a.turned(manifold.surface.normal);
        std::array<Manifold::Arms, 2> arms;
        std::array<float, 2> separations{};
        for (std::size_t i = 0; i < 2; ++i) {
            arms[i] = {a.turned(manifold.arms[i].a), b.turned(manifold.arms[i].b)};
            separations[i] = dot((b.center - a.center) + (arms[i].b - arms[i].a), normal) + manifold.offsets.gaps[i];
        }
        // The solver has all friction act at the depth of the deeper point.
        const Manifold::Arms& deeper = arms[separations[1] <= separations[0] ? 1 : 0];
        const auto atDepthOf = [&](Vec2 other, Vec2 arm) { return arm + normal * dot(other - arm, normal); };
        const float sum = manifold.total.normal[0] + manifold.total.normal[1];
        const BodyId idA = context.idOf(pair.bodies[0]);
        const BodyId idB = context.idOf(pair.bodies[1]);
        ledger.add({idA, ForceSource::Contact, {{}, -manifold.total.extra * factor}, arms[0].a, idB});
        ledger.add({idB, ForceSource::Contact, {{}, manifold.total.extra * factor}, arms[0].b, idA});
        for (std::size_t i = 0; i < pair.count; ++i) {
            const float impulse = manifold.total.normal[i];
            if (impulse == 0 && separations[i] > 2 * pair.slop) continue;
            ledger.addContact({idA, idB, a.center + arms[i].a, normal, impulse * factor,
                               sum > 0 ? manifold.total.friction * factor * (impulse / sum) : 0},
                              atDepthOf(deeper.a, arms[i].a), atDepthOf(deeper.b, arms[i].b), 2 * index + i);
        }
    }
}

void visitContacts(const Context& context, BodyIndex body, FunctionRef<void(const ContactPoint&)> visit) {
    const State& state = context.state;
    state.forEachPair(body, [&](Index index, std::size_t /*side*/) {
        const Pair& pair = state.pairs[index];
        if (pair.sensor || !pair.touching) return;
        const Manifold& manifold = state.manifolds[index];
        const Transform& a = state.paths[pair.bodies[0]].start;
        const Transform& b = state.paths[pair.bodies[1]].start;
        const Vec2 normal = a.turned(manifold.surface.normal);
        const float sum = manifold.total.normal[0] + manifold.total.normal[1];
        for (std::size_t i = 0; i < pair.count; ++i) {
            const float impulse = manifold.total.normal[i];
            const Vec2 point = a.toWorld(manifold.arms[i].a);
            if (impulse == 0 &&
                dot(b.toWorld(manifold.arms[i].b) - point, normal) + manifold.offsets.gaps[i] > 2 * pair.slop)
                continue;
            visit({context.idOf(pair.bodies[0]), context.idOf(pair.bodies[1]), point, normal, impulse,
                   sum > 0 ? manifold.total.friction * (impulse / sum) : 0});
        }
    });
}

void recordJoints(const Context& context, ForceLedger& ledger) {
    const State& state = context.state;
    for (Slot slot = 0; slot < state.solverJoints.size(); ++slot) {
        const SolverJoint& solverJoint = state.solverJoints[slot];
        if (!solverJoint.made || (solverJoint.type == ConstraintType::Gear && state.bodies[solverJoint.a].awake))
            continue;
        const JointState& joint = context.joints.states[slot];
        const JointId id = context.joints.slots.idAt(slot);
        const Vec2 offsetB = solverJoint.b == none ? Vec2{} : state.paths[solverJoint.b].start.turned(solverJoint.armB);
        ledger.add({joint.a, ForceSource::Joint, solverJoint.total.onA,
                    state.paths[solverJoint.a].start.turned(solverJoint.armA), joint.b, id});
        ledger.add({joint.b, ForceSource::Joint, solverJoint.total.onB, offsetB, joint.a, id});
    }
}

}  // namespace froth::detail::wide
