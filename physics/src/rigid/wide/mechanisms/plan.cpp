#include "rigid/wide/mechanisms/plan.hpp"

#include "rigid/wide/joints.hpp"

#include <unordered_map>
#include <unordered_set>

namespace froth::detail::wide {
namespace {

using Plan = std::shared_ptr<const MechanismPlan>;

bool isDynamic(const State& state, BodyIndex body) { return body != none && state.bodies[body].dynamic; }

/// Sets the plan's bodies, and its joints in the given order.
void listEnds(const Context& context, std::span<const Slot> joints, MechanismPlan& plan) {
    const State& state = context.state;
    for (const Slot slot : joints) {
        const SolverJoint& joint = state.solverJoints[slot];
        if (joint.type == ConstraintType::Gear) {
            const SolverJoint& first = state.solverJoints[context.joints.states[slot].gearedA.slot];
            const SolverJoint& second = state.solverJoints[context.joints.states[slot].gearedB.slot];
            plan.joints.push_back({slot, 4, {first.a, second.a, first.b, second.b}});
        } else {
            plan.joints.push_back({slot, 2, {joint.a, joint.b, none, none}});
        }
    }
    std::unordered_map<BodyIndex, Index> indices;
    for (const bool dynamic : {true, false}) {
        for (const MechanismPlan::Joint& joint : plan.joints) {
            for (const BodyIndex body : std::span(joint.ends).first(joint.endCount)) {
                if (isDynamic(state, body) == dynamic && indices.emplace(body, plan.bodies.size()).second)
                    plan.bodies.push_back(body);
            }
        }
        if (dynamic) plan.dynamicCount = static_cast<Index>(plan.bodies.size());
    }
    plan.endsByBody.resize(plan.dynamicCount);
    for (Index joint = 0; joint < plan.joints.size(); ++joint) {
        for (Index end = 0; end < plan.joints[joint].endCount; ++end) {
            Index& body = plan.joints[joint].ends[end];
            body = indices.at(body);
            if (body < plan.dynamicCount) plan.endsByBody[body].push_back({joint, end});
        }
    }
}

std::optional<BlockPattern> patternOf(const MechanismPlan& plan) {
    const std::size_t budget = 4096 + 24 * plan.joints.size();
    std::vector<std::vector<Index>> neighbors(plan.joints.size());
    for (const std::vector<MechanismPlan::End>& ends : plan.endsByBody) {
        const std::uint64_t degree = ends.size();
        if (degree * degree > 6 * std::uint64_t{budget} / degree) return std::nullopt;
        for (const MechanismPlan::End& end : ends) {
            for (const MechanismPlan::End& other : ends) {
                if (other.joint != end.joint) neighbors[end.joint].push_back(other.joint);
            }
        }
    }
    for (std::vector<Index>& list : neighbors) {
        std::ranges::sort(list);
        list.erase(std::unique(list.begin(), list.end()), list.end());
    }
    return BlockPattern::of(std::move(neighbors), budget);
}

/// Null if it would cost too much.
Plan planOf(const Context& context, std::span<const Slot> joints, bool sharesBodies) {
    MechanismPlan unordered;
    listEnds(context, joints, unordered);
    std::optional<BlockPattern> pattern = patternOf(unordered);
    if (!pattern) return nullptr;

    std::vector<Slot> ordered;
    ordered.reserve(joints.size());
    for (const Index joint : pattern->order) ordered.push_back(joints[joint]);
    MechanismPlan plan;
    listEnds(context, ordered, plan);
    plan.pattern = std::move(*pattern);
    for (const std::vector<MechanismPlan::End>& ends : plan.endsByBody) {
        for (const MechanismPlan::End& row : ends) {
            for (const MechanismPlan::End& column : ends) {
                if (row.joint >= column.joint)
                    plan.couplings.push_back({row, column, plan.pattern.blockAt(row.joint, column.joint)});
            }
        }
    }
    // All that cannot move counts as one body.
    plan.hasLoops = joints.size() >= plan.dynamicCount + (plan.bodies.size() > plan.dynamicCount ? 1U : 0U);
    plan.sharesBodies = sharesBodies;
    return std::make_shared<const MechanismPlan>(std::move(plan));
}

/// Walks from body to body through joints, and remembers where it has been.
struct JointWalk {
    /// The joints that are connected to the body, if no earlier walk got there. Returns how many bodies they move.
    std::size_t collect(const Context& context, BodyIndex seed, std::vector<Slot>& joints) {
        joints.clear();
        std::vector<BodyIndex> reached;
        if (bodies.insert(seed).second && isDynamic(context.state, seed)) reached.push_back(seed);
        for (std::size_t done = 0; done < reached.size(); ++done) {
            for (const Slot joint : context.tableRowOf(reached[done]).joints) {
                if (!context.state.solverJoints[joint].made || !seenJoints.insert(joint).second) continue;
                joints.push_back(joint);
                for (const Slot slot : context.joints.states[joint].bodies) {
                    const BodyIndex body = context.state.rowOf(slot);
                    if (isDynamic(context.state, body) && bodies.insert(body).second) reached.push_back(body);
                }
            }
        }
        return reached.size();
    }

    std::unordered_set<BodyIndex> bodies;
    std::unordered_set<Slot> seenJoints;
};

}  // namespace

void planMechanisms(Context& context) {
    State& state = context.state;
    if (state.rejoinedBodies.empty()) return;
    JointWalk walk;
    std::vector<Slot> joints;
    std::vector<Plan> plans;
    for (const BodyIndex seed : std::exchange(state.rejoinedBodies, {})) {
        const std::size_t bodies = walk.collect(context, seed, joints);
        if (joints.empty()) continue;
        // A large net is told by its many loops, before any time goes into ordering it.
        const bool isNet = joints.size() > bodies + std::max<std::size_t>(64, joints.size() / 3);
        const Plan plan = isNet ? nullptr : planOf(context, joints, false);
        if (plan) plans.push_back(plan);
        for (const Slot slot : joints) {
            SolverJoint& joint = state.solverJoints[slot];
            joint.inMesh = !plan && joint.type != ConstraintType::Gear;
            updateJointInGraph(state, slot);
            if (!plan && !joint.inMesh) plans.push_back(planOf(context, {&slot, 1}, true));
        }
    }
    std::erase_if(state.mechanisms, [&](const Plan& plan) { return walk.bodies.contains(plan->bodies[0]); });
    state.mechanisms.insert(state.mechanisms.end(), plans.begin(), plans.end());
}

}  // namespace froth::detail::wide
