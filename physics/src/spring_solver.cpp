#include "spring_solver.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

using Node = SpringSolver::Node;
using Link = SpringSolver::Link;
using Measure = SpringSolver::Measure;

/// The most (frequency * step)^2 that acts explicitly. Steps fail at 4; a lone spring of 3 Hz at 60 Hz needs 0.1.
constexpr double explicitShare = 0.15;
constexpr int mostSweeps = 40;
constexpr double settled = 1e-8;  // m

/// A link's stretch, and how it changes with its nodes.
struct Gauge {
    double stretch = 0;
    Point direction{};
    double leverA = 0;
    double leverB = 0;
};

Point armAt(Point arm, double turned) {
    return arm == Point{} ? arm : arm * std::cos(turned) + Point{-arm.y, arm.x} * std::sin(turned);
}

Gauge gaugeOf(const Link& link, const Node& a, const Node& b, SpringSolver::Place Node::*when) {
    if (link.measure == Measure::Angle) return {(a.*when).angle - (b.*when).angle - link.rest, {}, 1, 1};
    const Point armA = armAt(link.armA, (a.*when).angle - a.start.angle);
    const Point armB = armAt(link.armB, (b.*when).angle - b.start.angle);
    const Point apart = (a.*when).position + armA - (b.*when).position - armB;
    Point direction = link.measure == Measure::AlongY ? Point{0, 1} : Point{1, 0};
    if (const double distance = length(apart); link.measure == Measure::Distance && distance > 0)
        direction = apart * (1 / distance);
    return {dot(apart, direction) - link.rest, direction, cross(armA, direction), cross(armB, direction)};
}

double mobilityOf(const Node& node, Point direction, double lever) {
    return node.inverseMass * dot(direction, direction) + node.inverseInertia * lever * lever;
}

void move(Node& node, Point direction, double lever, double push) {
    node.end.position = node.end.position + direction * (push * node.inverseMass);
    node.end.angle += lever * push * node.inverseInertia;
}

void apply(const Link& link, const Gauge& gauge, Node& a, Node& b, double push) {
    move(a, gauge.direction, gauge.leverA, push);
    if (!link.oneWay) move(b, gauge.direction, gauge.leverB, -push);
}

double allowedPush(const Link& link, double push, double h) {
    const double most = link.maxForce * h * h;
    return std::clamp(push, -most, link.pullOnly ? 0 : most);
}

void pushExplicitly(Link& link, Node& a, Node& b, double h) {
    const Gauge gauge = gaugeOf(link, a, b, &Node::start);
    // Springs on one node share its safe stiffness, and an anchor counts with its longest lever.
    const auto load = [&](const Node& node, Point arm) {
        return node.links * mobilityOf(node, gauge.direction, link.measure == Measure::Angle ? 1 : length(arm));
    };
    const double mobility = load(a, link.armA) + (link.oneWay ? 0 : load(b, link.armB));
    const double stiffness = mobility > 0 ? std::min(link.stiffness, explicitShare / (h * h * mobility)) : 0;
    link.implicitStiffness = link.stiffness - stiffness;
    link.taut = !link.pullOnly || gauge.stretch > 0;
    link.startStretch = link.taut ? gauge.stretch : 0;
    link.explicitPush = allowedPush(link, -h * h * stiffness * link.startStretch, h);
    apply(link, gauge, a, b, link.explicitPush);
}

/// Returns how far that moved the link's ends.
double pushImplicitly(Link& link, Node& a, Node& b, double h) {
    const double elastic = h * h * link.implicitStiffness;
    const double viscous = h * link.damping;
    if (elastic + viscous == 0) return 0;
    const Gauge gauge = gaugeOf(link, a, b, &Node::end);
    link.taut = link.taut || gauge.stretch > 0;
    const double mobility =
        mobilityOf(a, gauge.direction, gauge.leverA) + (link.oneWay ? 0 : mobilityOf(b, gauge.direction, gauge.leverB));
    if (!link.taut || mobility == 0) return 0;
    const double excess = link.implicitPush + elastic * gauge.stretch + viscous * (gauge.stretch - link.startStretch);
    const double total = link.explicitPush + link.implicitPush;
    const double push = allowedPush(link, total - excess / (1 + (elastic + viscous) * mobility), h) - total;
    link.implicitPush += push;
    apply(link, gauge, a, b, push);
    return std::abs(push) * mobility;
}

}  // namespace

void SpringSolver::solve(double seconds) {
    for (Node& node : nodes) node.end = node.free;
    for (const Link& link : links) {
        ++nodes[link.a].links;
        ++nodes[link.b].links;
    }
    for (Link& link : links) pushExplicitly(link, nodes[link.a], nodes[link.b], seconds);
    // Sweeping to and fro carries a pull along a chain in either direction.
    for (int sweep = 0; sweep < mostSweeps; ++sweep) {
        double moved = 0;
        for (std::size_t i = 0; i < links.size(); ++i) {
            Link& link = links[sweep % 2 == 0 ? i : links.size() - 1 - i];
            moved = std::max(moved, pushImplicitly(link, nodes[link.a], nodes[link.b], seconds));
        }
        if (moved < settled) break;
    }
}

}  // namespace froth::detail
