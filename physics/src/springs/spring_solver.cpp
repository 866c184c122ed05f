#include "springs/spring_solver.hpp"

#include <algorithm>
#include <froth/portable_math.hpp>

namespace froth::detail {
namespace {

using Node = SpringSolver::Node;
using Link = SpringSolver::Link;
using Jacobian = SpringSolver::Jacobian;
using Measure = SpringSolver::Measure;

/// The most (frequency * step)^2 that acts explicitly. Steps fail at 4; a lone spring of 3 Hz at 60 Hz needs 0.1.
constexpr double explicitShare = 0.15;
constexpr int maxIterations = 40;
constexpr double settled = 1e-8;  // m

Point armAt(Vec2 arm, double turned) {
    return arm == Vec2{} ? Point{} : toPoint(arm) * portable::cos(turned) + toPoint(perp(arm)) * portable::sin(turned);
}

[[gnu::always_inline]] inline Jacobian jacobianOf(const Link& link, const Node& a, const Node& b,
                                                  SpringSolver::Place Node::*when) {
    if (link.measure == Measure::Angle) return {(a.*when).angle - (b.*when).angle - link.rest, {}, 1, 1};
    const Point armA = armAt(link.armA, (a.*when).angle - a.start.angle);
    const Point armB = armAt(link.armB, (b.*when).angle - b.start.angle);
    const Point apart = (a.*when).position + armA - (b.*when).position - armB;
    Point direction = link.measure == Measure::AlongY ? Point{0, 1} : Point{1, 0};
    if (const double distance = length(apart); link.measure == Measure::Distance && distance > 0)
        direction = apart * (1 / distance);
    return {dot(apart, direction) - link.rest, direction, cross(armA, direction), cross(armB, direction)};
}

double inverseMassOf(const Node& node, Point direction, double lever) {
    return node.inverseMass * dot(direction, direction) + node.inverseInertia * lever * lever;
}

void move(Node& node, Point direction, double lever, double push) {
    node.end.position = node.end.position + direction * (push * node.inverseMass);
    node.end.angle += lever * push * node.inverseInertia;
}

void apply(const Link& link, const Jacobian& jacobian, Node& a, Node& b, double push) {
    move(a, jacobian.direction, jacobian.leverA, push);
    if (!link.oneWay) move(b, jacobian.direction, jacobian.leverB, -push);
}

double allowedPush(const Link& link, double push, double h) {
    const double most = link.maxForce * h * h;
    return std::clamp(push, -most, link.pullOnly ? 0 : most);
}

void pushExplicitly(Link& link, Node& a, Node& b, double h) {
    const Jacobian jacobian = jacobianOf(link, a, b, &Node::start);
    // Springs on one node share its safe stiffness, and an anchor counts with its longest lever.
    const auto load = [&](const Node& node, Vec2 arm) {
        const double lever = link.measure == Measure::Angle ? 1 : arm == Vec2{} ? 0 : length(toPoint(arm));
        return node.links * inverseMassOf(node, jacobian.direction, lever);
    };
    const double inverseMass = load(a, link.armA) + (link.oneWay ? 0 : load(b, link.armB));
    const double stiffness =
        inverseMass > 0 ? std::min<double>(link.stiffness, explicitShare / (h * h * inverseMass)) : 0;
    link.implicitStiffness = link.stiffness - stiffness;
    link.taut = !link.pullOnly || jacobian.stretch > 0;
    link.startStretch = link.taut ? jacobian.stretch : 0;
    link.explicitPush = allowedPush(link, -h * h * stiffness * link.startStretch, h);
    apply(link, jacobian, a, b, link.explicitPush);
}

double softnessOf(const Link& link, double h) { return 1 / (h * h * link.implicitStiffness + h * link.damping); }

/// How far the link's implicit push is from what its stretch calls for.
double excessOf(const Link& link, const Jacobian& jacobian, double h) {
    return link.implicitPush + h * h * link.implicitStiffness * jacobian.stretch +
           h * link.damping * (jacobian.stretch - link.startStretch);
}

double inverseMassOf(const Link& link, const Jacobian& jacobian, const Node& a, const Node& b) {
    return inverseMassOf(a, jacobian.direction, jacobian.leverA) +
           (link.oneWay ? 0 : inverseMassOf(b, jacobian.direction, jacobian.leverB));
}

/// Returns how far that moved the link's ends.
double pushImplicitly(Link& link, Node& a, Node& b, double h) {
    if (link.implicitStiffness + link.damping == 0) return 0;
    const Jacobian jacobian = jacobianOf(link, a, b, &Node::end);
    link.taut = link.taut || jacobian.stretch > 0;
    const double inverseMass = inverseMassOf(link, jacobian, a, b);
    if (!link.taut || inverseMass == 0) return 0;
    const double total = link.explicitPush + link.implicitPush;
    const double push =
        allowedPush(link, total - excessOf(link, jacobian, h) / (1 + inverseMass / softnessOf(link, h)), h) - total;
    link.implicitPush += push;
    apply(link, jacobian, a, b, push);
    return std::abs(push) * inverseMass;
}

/// Whether `next` hangs from `link` by a node that nothing else pulls on, and neither can go slack or slip.
bool continues(const Link& link, const Link& next, const std::vector<Node>& nodes) {
    const auto plain = [](const Link& l) {
        return l.measure == Measure::Distance && !l.pullOnly && !l.oneWay && std::isinf(l.maxForce) &&
               l.implicitStiffness > 1e-9;
    };
    return plain(link) && plain(next) && (next.b == link.a || next.a == link.b) &&
           nodes[next.b == link.a ? link.a : link.b].links == 2;
}

/// One link at a time, a pull takes length^2 iterations to cross a chain. But a chain's equations are tridiagonal, so
/// this takes a Newton step on all of them at once. Returns how far that moved them.
double pushChain(std::span<Link> chain, std::vector<Node>& nodes, std::vector<SpringSolver::Row>& rows, double h) {
    rows.clear();
    for (const Link& link : chain) {
        const Jacobian jacobian = jacobianOf(link, nodes[link.a], nodes[link.b], &Node::end);
        const double softness = softnessOf(link, h);
        SpringSolver::Row row{jacobian, 0, softness + inverseMassOf(link, jacobian, nodes[link.a], nodes[link.b]),
                              -excessOf(link, jacobian, h) * softness};
        if (!rows.empty()) {
            const SpringSolver::Row& last = rows.back();
            const bool atB = link.b == chain[rows.size() - 1].a;
            const Node& shared = nodes[atB ? link.b : link.a];
            const double levers = atB ? jacobian.leverB * last.jacobian.leverA : jacobian.leverA * last.jacobian.leverB;
            row.coupling =
                -shared.inverseMass * dot(jacobian.direction, last.jacobian.direction) - shared.inverseInertia * levers;
            row.pivot -= row.coupling * row.coupling / last.pivot;
            row.target -= row.coupling * last.target / last.pivot;
        }
        rows.push_back(row);
    }
    double moved = 0;
    double carried = 0;
    for (std::size_t i = chain.size(); i-- > 0;) {
        const double push = (rows[i].target - carried) / rows[i].pivot;
        carried = rows[i].coupling * push;
        chain[i].implicitPush += push;
        apply(chain[i], rows[i].jacobian, nodes[chain[i].a], nodes[chain[i].b], push);
        moved += std::abs(push) * rows[i].pivot;
    }
    return moved;
}

/// Gives each inner node at least a share of the chain's largest mass. Returns whether any had less.
bool weighDown(std::span<const Link> chain, std::vector<Node>& nodes, double share) {
    double heaviest = 0;
    for (const Link& link : chain) {
        for (const std::size_t node : {link.a, link.b}) {
            if (nodes[node].inverseMass > 0) heaviest = std::max(heaviest, 1 / nodes[node].inverseMass);
        }
    }
    bool changed = false;
    for (std::size_t i = 1; i < chain.size(); ++i) {
        Node& node = nodes[chain[i].b == chain[i - 1].a ? chain[i].b : chain[i].a];
        const double shortfall = share * heaviest * node.inverseMass;
        if (shortfall <= 1) continue;
        node.inverseMass /= shortfall;
        node.inverseInertia /= shortfall;
        changed = true;
    }
    return changed;
}

}  // namespace

void SpringSolver::solveChain(std::span<Link> chain, double seconds) {
    const auto copyEnds = [&](bool restoring) {
        for (std::size_t i = 0; i < 2 * chain.size(); ++i) {
            Place& end = nodes[i % 2 == 0 ? chain[i / 2].a : chain[i / 2].b].end;
            restoring ? end = savedEnds_[i] : savedEnds_.emplace_back(end);
        }
    };
    savedEnds_.clear();
    copyEnds(false);
    // Newton's method does not settle if a heavy load whips very light nodes about, so those are made to answer the
    // springs as if they had a small share of its mass. If that fails too, the chain is left to the iterations.
    for (const double share : {0.0, 0.003, 0.03}) {
        if (share > 0 && !weighDown(chain, nodes, share)) continue;
        for (int round = 0; round < maxIterations; ++round) {
            if (pushChain(chain, nodes, rows_, seconds) < 1e-6) return;
        }
        copyEnds(true);
        for (Link& link : chain) link.implicitPush = 0;
    }
}

std::array<Wrench, 2> SpringSolver::wrenchesOf(const Link& link, double seconds) const {
    std::array<Wrench, 2> wrenches{};
    for (const auto& [when, push] :
         {std::pair(&Node::start, link.explicitPush), std::pair(&Node::end, link.implicitPush)}) {
        const Jacobian jacobian = jacobianOf(link, nodes[link.a], nodes[link.b], when);
        const double force = push / (seconds * seconds);
        wrenches[0] += {toVec2(jacobian.direction * force), static_cast<float>(jacobian.leverA * force)};
        if (!link.oneWay)
            wrenches[1] += {toVec2(jacobian.direction * -force), static_cast<float>(-jacobian.leverB * force)};
    }
    return wrenches;
}

/// Returns whether the links were many and plain enough for that.
bool SpringSolver::solveAsMesh(double seconds, ThreadPool& threads, InstructionSet instructions) {
    constexpr std::size_t smallestMesh = 500;  // links
    if (links.size() < smallestMesh) return false;
    mesh_.begin(nodes.size());
    for (const Link& link : links) {
        if (link.measure == Measure::Angle || link.armA != Vec2{} || link.armB != Vec2{}) return false;
        const Node& a = nodes[link.a];
        const Node& b = nodes[link.b];
        const double stiffness = seconds * seconds * link.implicitStiffness + seconds * link.damping;
        const double inverseMassB = link.oneWay ? 0 : b.inverseMass;
        const double total = link.explicitPush + link.implicitPush;
        const double most = link.maxForce * seconds * seconds;
        const double response =
            a.inverseMass + inverseMassB > 0 ? 1 / (1 + (a.inverseMass + inverseMassB) * stiffness) : 0;
        const bool added = mesh_.add(
            link.a, link.b,
            {.apart = toVec2(a.end.position - b.end.position),
             .axis = link.measure == Measure::Distance ? Vec2{}
                     : link.measure == Measure::AlongX ? Vec2{1, 0}
                                                       : Vec2{0, 1},
             .rest = link.rest,
             .slackBelow = link.taut ? -forever : 0,
             .byStretch = static_cast<float>(stiffness * response),
             .byPush = static_cast<float>(response),
             .bias = static_cast<float>((link.implicitPush - seconds * link.damping * link.startStretch) * response),
             .least = static_cast<float>(-most - total),
             .most = static_cast<float>((link.pullOnly ? 0 : most) - total),
             .inverseMassA = static_cast<float>(a.inverseMass),
             .inverseMassB = static_cast<float>(inverseMassB)});
        if (!added) return false;
    }
    mesh_.solve(threads, instructions);
    for (std::size_t i = 0; i < nodes.size(); ++i)
        nodes[i].end.position = nodes[i].end.position + toPoint(mesh_.moveOf(i));
    for (std::size_t i = 0; i < links.size(); ++i) links[i].implicitPush += mesh_.pushOf(i);
    return true;
}

void SpringSolver::solve(double seconds, ThreadPool& threads, InstructionSet instructions) {
    for (Node& node : nodes) node.end = node.free;
    for (Link& link : links) pushExplicitly(link, nodes[link.a], nodes[link.b], seconds);
    std::size_t chained = 0;
    for (std::size_t first = 0, last = 1; first < links.size(); first = last++) {
        while (last < links.size() && continues(links[last - 1], links[last], nodes)) ++last;
        if (last - first == 1) continue;
        solveChain(std::span(links).subspan(first, last - first), seconds);
        chained += last - first;
    }
    if (2 * chained < links.size() && solveAsMesh(seconds, threads, instructions)) return;
    // Iterating to and fro carries a pull along a chain in either direction.
    for (int iteration = 0; iteration < maxIterations; ++iteration) {
        double moved = 0;
        for (std::size_t i = 0; i < links.size(); ++i) {
            Link& link = links[iteration % 2 == 0 ? i : links.size() - 1 - i];
            moved = std::max(moved, pushImplicitly(link, nodes[link.a], nodes[link.b], seconds));
        }
        if (moved < settled) break;
    }
}

}  // namespace froth::detail
