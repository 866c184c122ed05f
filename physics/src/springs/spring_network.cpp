#include "springs/spring_network.hpp"

#include <map>

namespace froth::detail {
namespace {

using Measure = SpringSolver::Measure;

class Network {
public:
    Network(SpringSolver& solver, BodyTable& bodies, ParticleTable& particles, double seconds)
        : solver_(solver), bodies_(bodies), particles_(particles), h_(seconds) {
        solver_.nodes.clear();
        solver_.links.clear();
    }

    void add(const SpringRequest& given) {
        const SpringLink& spring = given.link;
        SpringSolver::Link link{.a = nodeOf(given.from, {}),
                                .b = nodeOf(given.to, spring.to),
                                .armA = armOf(given.from, spring.anchor),
                                .armB = armOf(given.to, spring.toAnchor),
                                .stiffness = spring.stiffness,
                                .damping = spring.damping,
                                .rest = spring.restLength,
                                .maxForce = spring.maxForce,
                                .pullOnly = spring.pullOnly,
                                .oneWay = spring.oneWay};
        if (spring.torsion) link.measure = Measure::Angle;
        if (isSplit(spring)) {
            link.pullOnly = false;
            link.measure = Measure::AlongX;
            solver_.links.push_back(link);
            link.measure = Measure::AlongY;
        }
        solver_.links.push_back(link);
    }

    void handOver() {
        for (const auto& [key, entry] : nodes_) {
            const auto& [member, index] = entry;
            const SpringSolver::Node& node = solver_.nodes[index];
            const Vec2 gain = toVec2((node.end.position - node.free.position) * (1 / h_));
            if (member.body == BodyId{}) {
                particles_.sets[member.set.slot].nudge(member.index, gain, static_cast<float>(h_));
                continue;
            }
            BodyState& body = bodies_.states[member.body.slot];
            body.load += loadOf(node, body.inertia, h_);
        }
    }

private:
    [[nodiscard]] Point armOf(const Member& member, const OptionalPoint& anchor) const {
        if (!anchor || member.body == BodyId{}) return {};
        const BodyState& body = bodies_.states[member.body.slot];
        return toPoint(rotate(*anchor - body.inertia.localCenter, body.motion.angle));
    }

    std::size_t nodeOf(const Member& member, const SpringEnd& end) {
        const std::size_t next = solver_.nodes.size();
        if (member.body == BodyId{} && member.set == ParticlesId{}) {
            const SpringSolver::Place fixed{toPoint(std::get<Vec2>(end))};
            solver_.nodes.push_back({fixed, fixed});
            return next;
        }
        const auto [entry, isNew] =
            nodes_.try_emplace({member.body.serial + member.set.serial, member.index}, member, next);
        if (isNew) solver_.nodes.push_back(member.body == BodyId{} ? particleNode(member) : bodyNode(member));
        return entry->second.second;
    }

    [[nodiscard]] SpringSolver::Node bodyNode(const Member& member) const {
        const BodyState& body = bodies_.states[member.body.slot];
        const Motion coasted = body.activity == Activity::Absent ? Motion{} : body.coasted(static_cast<float>(h_));
        const Point start = toPoint(body.motion.center);
        return {{start, body.motion.angle},
                {start + toPoint(coasted.velocity) * h_, body.motion.angle + coasted.spin * h_},
                body.takesForces() ? 1.0 / body.inertia.mass : 0,
                body.takesForces() && body.inertia.turns ? 1.0 / body.inertia.moment : 0};
    }

    /// The particles have made their move already.
    [[nodiscard]] SpringSolver::Node particleNode(const Member& member) const {
        const Sample s =
            particles_.sets[member.set.slot].lanes(member.index / blockSize, {}).sample(member.index % blockSize);
        if (particles_.sets[member.set.slot].paused) return {{toPoint(s.position)}, {toPoint(s.position)}};
        return {{toPoint(s.position) - toPoint(s.velocity) * h_}, {toPoint(s.position)}, 1.0 / s.mass};
    }

    SpringSolver& solver_;
    BodyTable& bodies_;
    ParticleTable& particles_;
    double h_;
    std::map<std::pair<std::uint64_t, std::size_t>, std::pair<Member, std::size_t>> nodes_;
};

}  // namespace

void solveNetwork(SpringSolver& solver, std::span<const SpringRequest> springs, BodyTable& bodies,
                  ParticleTable& particles, double seconds) {
    Network network(solver, bodies, particles, seconds);
    for (const SpringRequest& given : springs) network.add(given);
    solver.solve(seconds);
    network.handOver();
}

}  // namespace froth::detail
