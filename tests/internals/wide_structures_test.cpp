// The wide engine's tree, graph, pairs and islands, each against a plain model of what it should hold.

#include "support/test.hpp"

#include "internals/validator.hpp"

#include <map>
#include <numeric>
#include <set>

using namespace froth::detail::wide;
using froth::detail::BoxTree;
using froth::detail::Index;
using froth::detail::none;

namespace {

void checkBroken(const World& world, const std::string& rule) {
    try {
        validate(world);
        FAIL_CHECK("the validators passed without the rule: " << rule);
    } catch (const BrokenInvariant& error) {
        INFO(error.what());
        CHECK(std::string_view(error.what()).find(rule) != std::string::npos);
    }
}

std::size_t pairCount(const World& world) { return stateOf(world)->pairs.size() - stateOf(world)->freePairs.size(); }

}  // namespace

TEST_CASE("the box tree finds what a list of its boxes does, whatever is added, moved and removed") {
    Random random(GENERATE(1U, 2U, 3U));
    const float spread = GENERATE(0.0f, 50.0f);  // in one place, every split is a tie
    const auto anyBox = [&] {
        const Vec2 center = random.inDisc(spread);
        return Bounds{center, center}.grown(random.uniform(0.1f, 3));
    };
    BoxTree tree;
    std::map<Index, Bounds> model;
    for (int edit = 0; edit < 4000; ++edit) {
        const Index item = random.bits() % 700;
        const bool growing = edit % 2000 < 1200;
        if (!model.contains(item)) {
            if (growing) tree.insert(item, model[item] = anyBox());
        } else if (growing) {
            tree.move(item, model[item] = anyBox());
        } else {
            tree.remove(item);
            model.erase(item);
        }
        if (edit % 40 != 0) continue;
        Validator::checkTree(tree);
        const Bounds probe = anyBox().grown(5);
        std::vector<Index> found;
        std::vector<Index> expected;
        tree.charge(300 * tree.search(probe, [&](Index hit) { found.push_back(hit); }));
        for (const auto& [index, box] : model) {
            if (box.overlaps(probe)) expected.push_back(index);
        }
        std::ranges::sort(found);
        REQUIRE(found == expected);
    }
}

TEST_CASE("a search of the box tree looks at few nodes, even if the boxes came in a row") {
    BoxTree tree;
    for (Index i = 0; i < 10'000; ++i) {
        const auto x = static_cast<float>(i);
        tree.insert(i, {{x, 0}, {x + 0.5f, 1}});
    }
    int found = 0;
    CHECK(tree.search({{5000, 0}, {5000.2f, 1}}, [&](Index /*item*/) { ++found; }) <= 8);
    CHECK(found == 1);
}

TEST_CASE("no color of the graph moves a body twice, whatever is added and removed") {
    Random random(4);
    Graph graph;
    std::vector<Graph::Ends> ends(600);
    std::vector<GraphPosition> positions(ends.size());
    std::size_t members = 0;
    for (int edit = 0; edit < 5000; ++edit) {
        const Index index = random.bits() % 600;
        if (const GraphPosition position = positions[index]; position.inGraph()) {
            positions[graph.remove(Graph::Kind::Contact, position, ends[index])] = position;
            positions[index] = {};
            --members;
        } else {
            const Index a = random.bits() % 25;
            ends[index] = {index % 4 == 0 ? none : (a + 1 + random.bits() % 24) % 25, a};
            positions[index] = graph.add(Graph::Kind::Contact, index, ends[index]);
            ++members;
        }
        if (edit % 50 == 0) Validator::checkColors(graph, [&](Graph::Kind /*kind*/, Index i) { return ends[i]; });
    }
    CHECK(graph.size() == members);
    for (Index index = 0; index < ends.size(); ++index) {
        if (positions[index].inGraph())
            CHECK(graph.members(positions[index].color(), Graph::Kind::Contact)[positions[index].index()] == index);
    }
}

TEST_CASE("a chain takes two colors, and what a hub has beyond the colors overflows") {
    Graph chain;
    Graph hub;
    std::set<Index> colors;
    for (Index i = 0; i < 50; ++i) {
        colors.insert(chain.add(Graph::Kind::Hinge, i, {i, i + 1}).color());
        hub.add(Graph::Kind::Hinge, i, {0, i + 1});
    }
    CHECK(colors == std::set<Index>{1, 2});
    CHECK(hub.members(Graph::overflow, Graph::Kind::Hinge).size() == 50 - (Graph::firstFixed - 1));
}

TEST_CASE("a pair lasts while two parts are near, and its row is used again") {
    World world({.engine = Engine::Wide});
    world.addBody({.type = BodyType::Static});
    world.addBody({.type = BodyType::Static, .position = {-0.5f, 0}});
    const Body ball = world.addBody({.position = {1, 0}});
    for (int visit = 0; visit < 3; ++visit) {
        ball.setPosition({1, 0});
        stepTimes(world, 1);
        CHECK(pairCount(world) == 1);
        ball.setPosition({5, 0});
        stepTimes(world, 1);
        CHECK(pairCount(world) == 0);
    }
    CHECK(stateOf(world)->pairs.size() == 1);
}

TEST_CASE("islands are the connected bodies, and do not reach through what is static") {
    using namespace froth::detail;
    // Body 0 is static. It holds up 1-2-3 and 4-5, while 6-7 touches nothing.
    const std::multimap<Slot, Slot> edges{{0, 1}, {1, 2}, {2, 3}, {0, 4}, {4, 5}, {6, 7}};
    const auto neighbors = [&](Slot body, const auto& visit) {
        for (const auto& [a, b] : edges) {
            if (a == body || b == body) visit(a == body ? b : a);
        }
    };
    BodyTable table;
    table.states.growTo(8);
    for (Slot slot = 0; slot < 8; ++slot) {
        BodyState& body = table.edit(slot);
        const bool ground = slot == 0;
        body.type = ground ? BodyType::Static : BodyType::Dynamic;
        body.activity = ground ? Activity::Fixed : Activity::Awake;
    }
    Islands islands;
    const auto stoppedBy = [&](const std::vector<SleepReadiness>& readiness) {
        std::vector<std::set<Slot>> stopped;
        islands.sleep(
            table, [&](Slot slot) { return readiness[slot]; }, neighbors,
            [&](std::span<const Slot> island) { stopped.emplace_back(island.begin(), island.end()); });
        return stopped;
    };
    using enum SleepReadiness;
    using Found = std::vector<std::set<Slot>>;
    CHECK(stoppedBy({Restless, Settled, Settled, Settled, Still, Restless, Still, Settled}) == Found{{1, 2, 3}});
    CHECK(stoppedBy({Restless, Restless, Restless, Restless, Still, Settled, Still, Still}) == Found{{4, 5}, {6, 7}});

    CHECK(islands.wake(table, 3, neighbors).size() == 3);
    CHECK(table.states[1].activity == Activity::Awake);
    CHECK(table.states[4].activity == Activity::Asleep);
    CHECK(islands.wake(table, 1, neighbors).empty());
}

TEST_CASE("each validator notices a fault that is planted for it") {
    World world = groundWorld({.engine = Engine::Wide});
    addPyramid(world, 4);
    stepTimes(world, 5);
    State& state = *stateOf(world);
    Pair& pair = *std::ranges::find_if(state.pairs, [](const Pair& each) { return each.count > 0; });
    SECTION("trees") {
        state.treeOf(BodyType::Dynamic).move(pair.parts[1], {{50, 50}, {51, 51}});
        checkBroken(world, "a tree has the fat box");
    }
    SECTION("lists of pairs") {
        state.parts[pair.parts[1]].firstPair = none;
        checkBroken(world, "in the lists of both");
    }
    SECTION("missing pairs") {
        state.boxes[pair.parts[1]].paired = state.boxes[pair.parts[1]].fat = Bounds{{}, {}}.grown(10);
        state.treeOf(BodyType::Dynamic).move(pair.parts[1], state.boxes[pair.parts[1]].fat);
        checkBroken(world, "boxes overlap have a pair");
    }
    SECTION("graph") {
        pair.position = {};
        checkBroken(world, "the graph has just");
    }
    SECTION("islands") {
        ++state.bodies[pair.bodies[1]].constraintCount;
        checkBroken(world, "counts its constraints");
    }
}
