#include "internals/validator.hpp"

#include "rigid/wide/pairs.hpp"
#include "world/access.hpp"

namespace froth::detail::wide {
namespace {

void expect(bool holds, const char* rule, std::size_t index = 0) {
    if (!holds) throw BrokenInvariant("the wide engine broke a rule at " + std::to_string(index) + ": " + rule);
}

bool same(const Bounds& a, const Bounds& b) { return a.min == b.min && a.max == b.max; }
bool isMoving(const Part& part) { return part.body != none && part.type != BodyType::Static; }
bool inUse(const Pair& pair) { return pair.slop > 0; }
std::uint64_t keyOf(Index a, Index b) { return std::uint64_t{std::min(a, b)} << 32 | std::max(a, b); }

/// Returns the keys of all pairs, sorted.
std::vector<std::uint64_t> checkPairLists(const State& state) {
    std::vector<int> listings(state.pairs.size());
    for (Index part = 0; part < state.parts.size(); ++part) {
        if (state.parts[part].body == none) continue;
        Index before = none;
        state.forEachPairOfPart(part, [&](Index index, std::size_t side) {
            expect(state.pairs[index].parts[side] == part, "a part lists only its own pairs", index);
            expect(state.pairLinks[index].before[side] == before, "a list of pairs is linked both ways", index);
            expect(++listings[index] <= 2, "a list of pairs ends", index);
            before = index;
        });
    }
    std::vector<std::uint64_t> keys;
    for (Index index = 0; index < state.pairs.size(); ++index) {
        const Pair& pair = state.pairs[index];
        expect(listings[index] == (inUse(pair) ? 2 : 0), "a pair is in the lists of both its parts", index);
        if (inUse(pair)) keys.push_back(keyOf(pair.parts[0], pair.parts[1]));
    }
    for (const Index index : state.freePairs) expect(listings[index]++ == 0, "a free row is free, once", index);
    expect(keys.size() + state.freePairs.size() == state.pairs.size(), "each row is a pair or free");
    std::ranges::sort(keys);
    expect(std::ranges::adjacent_find(keys) == keys.end(), "two parts have one pair at most");
    return keys;
}

/// By sorting along x, which owes nothing to the trees.
void checkNoPairIsMissing(const State& state, std::span<const std::uint64_t> keys) {
    std::vector<std::pair<float, Index>> lefts;
    for (Index part = 0; part < state.parts.size(); ++part) {
        if (isMoving(state.parts[part])) lefts.emplace_back(state.boxes[part].paired.min.x, part);
    }
    std::ranges::sort(lefts);
    for (auto first = lefts.begin(); first != lefts.end(); ++first) {
        const Index a = first->second;
        const Bounds& box = state.boxes[a].paired;
        for (auto next = first + 1; next != lefts.end() && next->first <= box.max.x; ++next) {
            const Index b = next->second;
            if (box.overlaps(state.boxes[b].paired) && mayMeet(state.parts[a], state.parts[b]))
                expect(std::ranges::binary_search(keys, keyOf(a, b)), "parts whose boxes overlap have a pair", a);
        }
    }
}

}  // namespace

std::vector<Bounds> Validator::checkTree(const BoxTree& tree) {
    std::vector<Bounds> boxes(tree.places_.size());
    std::size_t items = 0;
    std::optional<std::size_t> leafDepth;
    std::vector<std::pair<Index, std::size_t>> waiting;
    if (tree.root_ != none) waiting.emplace_back(tree.root_, 1);
    while (!waiting.empty()) {
        const auto [index, depth] = waiting.back();
        waiting.pop_back();
        const BoxTree::Node& node = tree.nodes_[index];
        expect(depth <= BoxTree::maxHeight, "the tree fits the stack of a search", index);
        if (node.leaf) expect(depth == leafDepth.value_or(depth), "all leaves are at one depth", index);
        if (node.leaf) leafDepth = depth;
        for (std::size_t lane = node.count; lane < BoxTree::fanout; ++lane)
            expect(node.box(lane).empty(), "an unused lane has no box", index);
        for (std::size_t lane = 0; lane < node.count; ++lane) {
            const Index child = node.children[lane];
            const BoxTree::Place place = node.leaf ? tree.places_[child] : tree.nodes_[child].place;
            expect(place.node == index && place.lane == lane, "a child knows its place", child);
            if (node.leaf) {
                boxes[child] = node.box(lane);
                ++items;
            } else {
                expect(same(node.box(lane), tree.nodes_[child].whole()), "a box just holds its children", child);
                waiting.emplace_back(child, depth + 1);
            }
        }
    }
    expect(items == tree.items_, "the tree knows how many items it has");
    return boxes;
}

void Validator::checkColors(const Graph& graph, const std::function<Graph::Ends(Graph::Kind, Index)>& endsOf) {
    std::vector<std::uint32_t> used(graph.used_.size());
    for (Index color = Graph::overflow + 1; color < Graph::colorCount; ++color) {
        for (const Graph::Kind kind : {Graph::Kind::Joint, Graph::Kind::Hinge, Graph::Kind::Contact}) {
            for (const Index member : graph.members(color, kind)) {
                const auto [a, b] = endsOf(kind, member);
                expect((a == none || b == none) == (color >= Graph::firstFixed), "the fixed colors come last", member);
                for (const Index body : {a, b}) {
                    if (body == none) continue;
                    expect(body < used.size() && (used[body] >> color & 1) == 0, "a color moves a body once", body);
                    used[body] |= 1U << color;
                }
            }
        }
    }
    for (Index body = 0; body < used.size(); ++body)
        expect(used[body] == (graph.used_[body] & ~(1U << Graph::overflow)), "a body knows its colors", body);
}

void Validator::checkTrees(const State& state) {
    std::size_t moved = 0;
    for (const BodyType type : {BodyType::Kinematic, BodyType::Dynamic}) {
        std::vector<Bounds> boxes = checkTree(state.treeOf(type));
        boxes.resize(state.parts.size());
        for (Index part = 0; part < state.parts.size(); ++part) {
            const bool belongs = state.parts[part].body != none && state.parts[part].type == type;
            expect(belongs ? same(boxes[part], state.boxes[part].fat) : boxes[part].empty(),
                   "a tree has the fat box of each part of its type, and no other", part);
        }
    }
    for (Index part = 0; part < state.parts.size(); ++part) {
        moved += state.hasMoved[part];
        if (isMoving(state.parts[part]) && state.hasMoved[part] == 0)
            expect(same(state.boxes[part].fat, state.boxes[part].paired), "a box that changed is marked as moved",
                   part);
    }
    expect(moved == state.moved.size(), "the parts that are marked as moved are listed");
}

void Validator::checkPairs(const State& state) {
    checkNoPairIsMissing(state, checkPairLists(state));
    for (Index index = 0; index < state.pairs.size(); ++index) {
        const Pair& pair = state.pairs[index];
        if (!inUse(pair)) continue;
        const Part& a = state.parts[pair.parts[0]];
        const Part& b = state.parts[pair.parts[1]];
        expect(a.body == pair.bodies[0] && b.body == pair.bodies[1], "a pair knows its bodies", index);
        expect(mayMeet(a, b) && b.type == BodyType::Dynamic, "a pair may meet, and its second part is dynamic", index);
        expect(pair.count == 0 || !(pair.sensor || pair.filtered), "only a solid pair has a manifold", index);
        expect(pair.count > 0 || pair.sensor || !pair.touching, "a solid pair touches only by a manifold", index);
    }
}

void Validator::checkGraph(const State& state) {
    const auto endsOfMember = [&](Graph::Kind kind, Index index) {
        return kind == Graph::Kind::Contact ? endsOf(state, state.pairs[index].bodies[0], state.pairs[index].bodies[1])
                                            : endsOf(state, state.solverJoints[index].a, state.solverJoints[index].b);
    };
    std::size_t members = 0;
    const auto checkMember = [&](Graph::Kind kind, Index index, GraphPosition position, bool acts) {
        expect(position.inGraph() == (acts && anyAwake(state, endsOfMember(kind, index))),
               "the graph has just the constraints that are awake", index);
        if (!position.inGraph()) return;
        const std::span<const Index> list = state.graph.members(position.color(), kind);
        expect(position.index() < list.size() && list[position.index()] == index, "a constraint knows its position",
               index);
        ++members;
    };
    for (Index index = 0; index < state.pairs.size(); ++index)
        checkMember(Graph::Kind::Contact, index, state.pairs[index].position, state.pairs[index].count > 0);
    for (Index index = 0; index < state.solverJoints.size(); ++index) {
        const SolverJoint& joint = state.solverJoints[index];
        checkMember(joint.kind, index, joint.position, joint.made && joint.inMesh);
    }
    expect(members == state.graph.size(), "the graph has nothing else");
    checkColors(state.graph, endsOfMember);
}

void Validator::checkIslands(const State& state, const BodyTable& table, const JointTable& joints) {
    std::vector<std::uint32_t> constraints(state.bodies.size());
    const auto checkTogether = [&](std::span<const Slot> bodies) {
        const auto any = [&](Activity activity) {
            return std::ranges::any_of(bodies, [&](Slot body) { return table.states[body].activity == activity; });
        };
        expect(!any(Activity::Awake) || !any(Activity::Asleep), "an island sleeps and wakes as one", bodies[0]);
    };
    for (const Pair& pair : state.pairs) {
        if (pair.count > 0)
            checkTogether(std::array{state.bodies[pair.bodies[0]].slot, state.bodies[pair.bodies[1]].slot});
        for (const Slot body : pair.bodies) constraints[body] += pair.touching && !pair.sensor ? 1 : 0;
    }
    for (Slot slot = 0; slot < state.solverJoints.size(); ++slot) {
        if (!state.solverJoints[slot].made) continue;
        checkTogether(joints.states[slot].bodies);
        for (const Slot body : joints.states[slot].bodies) ++constraints[state.rowOf(body)];
    }
    std::size_t sleepers = 0;
    for (Slot slot = 0; slot < table.states.size(); ++slot) {
        const BodyIndex body = state.rowOf(slot);
        const Activity activity = table.states[slot].activity;
        expect(state.bodies[body].awake == (activity == Activity::Awake), "the engine and the table agree on sleep",
               slot);
        expect(state.bodies[body].constraintCount == constraints[body], "a body counts its constraints", slot);
        expect(activity != Activity::Awake || table.active.contains(slot), "a body that is awake is active", slot);
        expect(body == groundBody || state.bodies[body].slot == slot, "a row knows its slot", slot);
        sleepers += activity == Activity::Asleep ? 1 : 0;
    }
    expect(sleepers == state.sleepers, "the engine counts its sleepers");
}

void Validator::checkScenery(const State& state, const BodyTable& table) {
    std::vector<Bounds> boxes = checkTree(state.scenery.tree());
    boxes.resize(table.states.size());
    for (Slot slot = 0; slot < table.states.size(); ++slot) {
        expect(table.states[slot].activity == Activity::Fixed ? same(boxes[slot], Scenery::boxOf(table, slot))
                                                              : boxes[slot].empty(),
               "the scenery's tree has the box of each static body, and no other", slot);
    }
    for (const SolverBody& body : state.bodies)
        expect(!body.scenery || body.firstPart != none || body.jointCount > 0, "idle scenery has no row", body.slot);
    for (Index part = 0; part < state.parts.size(); ++part) {
        if (!isMoving(state.parts[part]) || state.hasMoved[part] != 0) continue;
        std::vector<std::pair<Slot, Index>> paired;
        state.forEachPairOfPart(part, [&](Index index, std::size_t side) {
            const Part& other = state.parts[state.pairs[index].parts[1 - side]];
            paired.emplace_back(state.bodies[other.body].slot, other.piece);
        });
        std::ranges::sort(paired);
        expect(std::ranges::adjacent_find(paired) == paired.end(), "a part has one pair at most with a piece", part);
        state.scenery.search(table, state.boxes[part].paired, [&](Slot slot, Index piece, const Bounds& /*fat*/) {
            if (!state.scenery.changed.contains(slot) && mayMeet(state.parts[part], partOf(table, slot, piece)))
                expect(std::ranges::binary_search(paired, std::pair(slot, piece)), "scenery that is near has a pair",
                       part);
        });
    }
}

State* stateOf(const World& world) { return static_cast<State*>(Access::state(world).data.engine.state.get()); }

}  // namespace froth::detail::wide

void validate(const froth::World& world) {
    using namespace froth::detail;
    const wide::State* state = wide::stateOf(world);
    if (state == nullptr) return;
    const WorldData& data = Access::state(world).data;
    wide::Validator::checkTrees(*state);
    wide::Validator::checkPairs(*state);
    wide::Validator::checkScenery(*state, data.bodies);
    wide::Validator::checkGraph(*state);
    wide::Validator::checkIslands(*state, data.bodies, data.joints);
}
