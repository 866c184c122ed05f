#include "bench.hpp"
#include "rigid_scenes.hpp"
#include "support/heap.hpp"

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

using namespace froth;
using Poses = std::vector<Pose>;

constexpr int steps = 600;
constexpr int stepsInTurn = 20;

/// How a contender got through a scene.
struct Run {
    double milliseconds = 0;  ///< for a step, on average
    Poses poses{};
    float topSway = 0;  ///< the farthest that the last body was from its start after a turn
};

using Entrants = std::function<std::vector<std::unique_ptr<IContender>>(const RigidScene&)>;

/// A scene's cost changes as it goes, so a round is the whole run, in turns. The baseline is the last contender.
/// The round that counts is the median by the first one's speed against it.
std::vector<Run> contest(const RigidScene& scene, int rounds, const Entrants& entrants) {
    std::vector<std::vector<Run>> results;
    for (int round = 0; round < rounds; ++round) {
        const auto contenders = entrants(scene);
        std::vector<Run>& runs = results.emplace_back(contenders.size());
        for (int done = 0; done < steps; done += stepsInTurn) {
            for (std::size_t i = 0; i < runs.size(); ++i) {
                if (!contenders[i]) continue;
                const auto start = std::chrono::steady_clock::now();
                for (int step = 0; step < stepsInTurn; ++step) contenders[i]->step();
                runs[i].milliseconds +=
                    std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / steps;
                runs[i].poses = contenders[i]->poses();
                runs[i].topSway =
                    std::max(runs[i].topSway, length(runs[i].poses.back().position - scene.bodies.back().position));
            }
        }
    }
    std::ranges::sort(
        results, {}, [](const std::vector<Run>& runs) { return runs.front().milliseconds / runs.back().milliseconds; });
    return results[results.size() / 2];
}

using Judge = std::function<Figure(const RigidScene& scene, const Poses& ours, const Poses& baseline)>;

Judge topBoxWithin(double allowed) {
    return [allowed](const RigidScene& scene, const Poses& ours, const Poses& /*baseline*/) {
        return Figure{"m from its start, the top box", length(ours.back().position - scene.bodies.back().position),
                      Figure::Bound::AtMost, allowed};
    };
}

Figure pileHeight(const RigidScene& scene, const Poses& ours, const Poses& baseline) {
    double height = 0;
    double baselineHeight = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        if (scene.bodies[i].type != BodyType::Dynamic) continue;
        const bool inBin = Bounds{{-pileWidth / 2, 0}, {pileWidth / 2, 100}}.contains(ours[i].position);
        height += inBin ? ours[i].position.y : forever;
        baselineHeight += baseline[i].position.y;
    }
    return {"% off Box2D's mean height, with none outside the bin", 100 * std::abs(height / baselineHeight - 1),
            Figure::Bound::AtMost, 5};
}

Figure netSag(const RigidScene& scene, const Poses& ours, const Poses& /*baseline*/) {
    double sag = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const float start = scene.bodies[i].position.y;
        if (start == scene.bodies.back().position.y) sag = std::max<double>(sag, std::fabs(start - ours[i].position.y));
    }
    return {"m of sag in the bottom row", sag, Figure::Bound::AtMost, 0.35};
}

Figure outsideDrum(const RigidScene& /*scene*/, const Poses& ours, const Poses& /*baseline*/) {
    const Bounds inside = Bounds{{}, {}}.grown(drumWidth / 2);
    const auto escaped =
        std::ranges::count_if(ours, [&](const Pose& pose) { return !inside.contains(ours[0].toLocal(pose.position)); });
    return {"bodies outside the drum", static_cast<double>(escaped), Figure::Bound::AtMost, 0};
}

struct Event {
    std::string name;
    std::function<RigidScene()> scene;
    int rounds = 1;
    Judge judge;
    std::array<double, 2> goals{};  ///< of the wide engine, on one thread and on two
};

Result box2dOverhead(const Event& event) {
    const RigidScene scene = event.scene();
    const std::vector<Run> runs = contest(scene, event.rounds, [](const RigidScene& of) {
        std::vector<std::unique_ptr<IContender>> all;
        all.push_back(inFroth(of, Engine::Box2D, 1));
        all.push_back(inRawBox2d(of));
        return all;
    });
    // On Box2D the tall pyramid never stops swaying, so the bound is the farthest that the baseline's own top box gets.
    const Judge judge = event.name == "pyramid" ? topBoxWithin(runs[1].topSway) : event.judge;
    return slowdown({runs[0].milliseconds, runs[1].milliseconds}, 1.1, judge(scene, runs[0].poses, runs[1].poses));
}

/// The three cases of a scene share one contest.
void addWideCases(std::vector<Case>& cases, const Event& event) {
    enum Entrant : std::size_t { OneThread, TwoThreads, Chipmunk, Baseline };
    const auto add = [&, runs = std::make_shared<std::vector<Run>>()](const std::string& name, Entrant ours,
                                                                      Entrant theirs, double goal) {
        cases.push_back({"wide/" + event.name + "/" + name, [=] {
                             const RigidScene scene = event.scene();
                             if (runs->empty()) {
                                 *runs = contest(scene, event.rounds, [](const RigidScene& of) {
                                     std::vector<std::unique_ptr<IContender>> all;
                                     for (const int threads : {1, 2}) all.push_back(inFroth(of, Engine::Wide, threads));
                                     all.push_back(inChipmunk(of));
                                     all.push_back(inRawBox2d(of));
                                     return all;
                                 });
                             }
                             return speedup({(*runs)[ours].milliseconds, (*runs)[theirs].milliseconds}, goal,
                                            event.judge(scene, (*runs)[ours].poses, (*runs)[Baseline].poses));
                         }});
    };
    add("1-thread", OneThread, Baseline, event.goals[0]);
    add("2-threads", TwoThreads, Baseline, event.goals[1]);
    if (inChipmunk({})) add("against-chipmunk", OneThread, Chipmunk, 1);
}

/// Making the fork and destroying it, against a step of the pyramid once it has settled, which is its cheapest.
Result forkCost() {
    World world = worldOf(pyramid(100), Engine::Wide, 1);
    for (int step = 0; step < steps; ++step) world.step();
    const Times times = race([&] { static_cast<void>(world.fork()); }, [&] { world.step(); });
    World fork = world.fork();
    int differing = 0;
    for (int step = 0; step < 60; ++step) {
        world.step();
        fork.step();
        differing += fork.stateHash() == world.stateHash() ? 0 : 1;
    }
    return slowdown(
        times, 2, {"steps in which the fork's hash differs", static_cast<double>(differing), Figure::Bound::AtMost, 0});
}

Figure sunken(const RigidScene& scene, const Poses& ours, const Poses& /*baseline*/) {
    int count = 0;
    for (std::size_t i = 0; i < ours.size(); ++i)
        count += scene.bodies[i].type == BodyType::Dynamic && !(ours[i].position.y > 0) ? 1 : 0;
    return {"bodies below the ground", static_cast<double>(count), Figure::Bound::AtMost, 0};
}

Result memoryOfMany() {
    const RigidScene scene = pile(10);
    const std::size_t before = heap::bytesInUse();
    heap::takePeak();
    const auto world = inFroth(scene, Engine::Wide, 2);
    for (int step = 0; step < 300; ++step) world->step();
    return {std::nullopt,
            {"MB at the most, for a pile of 50,000", static_cast<double>(heap::takePeak() - before) / 1e6,
             Figure::Bound::AtMost, 200},
            sunken(scene, world->poses(), {})};
}

Result tenTimesOf(const std::function<RigidScene(int scale)>& make, int settling, const Judge& judge) {
    return tenTimes(
        [&](int scale) {
            const auto scene = std::make_shared<RigidScene>(make(scale));
            const std::shared_ptr<IContender> world = inFroth(*scene, Engine::Wide, 1);
            for (int step = 0; step < settling; ++step) world->step();
            return Trial{[=] { world->step(); }, [=] { return judge(*scene, world->poses(), {}); }};
        },
        {.count = 11, .calls = 10});
}

}  // namespace

std::vector<Case> rigidCases() {
    const std::array<Event, 5> events{{{"small-pyramid", [] { return pyramid(20); }, 9, topBoxWithin(0.05), {4.2, 4.2}},
                                       {"pyramid", [] { return pyramid(100); }, 1, topBoxWithin(0.73), {13, 20}},
                                       {"pile", [] { return pile(); }, 1, pileHeight, {14, 20}},
                                       {"net", [] { return net(); }, 1, netSag, {1.4, 2.8}},
                                       {"drum", drum, 1, outsideDrum, {3, 3}}}};
    std::vector<Case> cases;
    for (const Event& event : std::span(events).first(3))
        cases.push_back({"box2d/" + event.name, [event] { return box2dOverhead(event); }});
    for (const Event& event : events) addWideCases(cases, event);
    cases.push_back({"wide/fork", forkCost});
    cases.push_back({"wide/memory", memoryOfMany});
    cases.push_back(
        {"ten-times/small-pyramid",
         [] { return tenTimesOf([](int scale) { return repeated(pyramid(20), scale); }, 100, topBoxWithin(0.05)); }});
    cases.push_back(
        {"ten-times/pyramid",
         [] { return tenTimesOf([](int scale) { return repeated(pyramid(100), scale); }, 300, topBoxWithin(0.73)); }});
    cases.push_back({"ten-times/pile", [] { return tenTimesOf(pile, 300, sunken); }});
    cases.push_back({"ten-times/net", [] { return tenTimesOf(net, 300, netSag); }});
    return cases;
}

}  // namespace bench
