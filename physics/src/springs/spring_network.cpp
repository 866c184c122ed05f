#include "springs/spring_network.hpp"

namespace froth::detail {

using Measure = SpringSolver::Measure;

class NetworkBuilder {
public:
    NetworkBuilder(SpringNetwork& network, BodyTable& bodies, ParticleTable& particles, double seconds)
        : network_(network), solver_(network.solver), bodies_(bodies), particles_(particles), h_(seconds) {
        solver_.nodes.clear();
        solver_.links.clear();
        for (const Member& member : network_.members_) {
            if (member != Member{}) network_.nodeOf(member) = 0;
        }
        network_.members_.clear();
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
            solver_.add(link);
            link.measure = Measure::AlongY;
        }
        solver_.add(link);
    }

    void handOver() {
        for (std::size_t index = 0; index < network_.members_.size(); ++index) {
            const Member& member = network_.members_[index];
            if (member == Member{}) continue;
            const SpringSolver::Node& node = solver_.nodes[index];
            const Vec2 gain = toVec2((node.end.position - node.free.position) * (1 / h_));
            if (member.body == BodyId{}) {
                particles_.sets[member.set.slot].nudge(member.index, gain, static_cast<float>(h_));
                continue;
            }
            if (!bodies_.states[member.body.slot].takesForces()) continue;
            BodyState& body = bodies_.edit(member.body.slot);
            body.load += loadOf(node, body.inertia, h_);
        }
    }

private:
    [[nodiscard]] Vec2 armOf(const Member& member, const OptionalPoint& anchor) const {
        if (!anchor || member.body == BodyId{}) return {};
        const BodyState& body = bodies_.states[member.body.slot];
        return rotate(*anchor - body.inertia.localCenter, body.motion.angle);
    }

    std::uint32_t nodeOf(const Member& member, const SpringEnd& end) {
        const std::uint32_t known = network_.knownParticleNode(member);
        return known != 0 ? known - 1 : findOrAddNode(member, end);
    }

    [[gnu::noinline]] std::uint32_t findOrAddNode(const Member& member, const SpringEnd& end) {
        const auto next = static_cast<std::uint32_t>(solver_.nodes.size());
        if (member.body == BodyId{} && member.set == ParticlesId{}) {
            const SpringSolver::Place fixed{toPoint(std::get<Vec2>(end))};
            solver_.nodes.push_back({fixed, fixed});
            network_.members_.push_back(member);
            return next;
        }
        std::uint32_t& known = network_.nodeOf(member);
        if (known != 0) return known - 1;
        network_.members_.push_back(member);
        solver_.nodes.push_back(member.body == BodyId{} ? particleNode(member) : bodyNode(member));
        known = next + 1;
        return next;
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
        const ParticleSet& set = particles_.sets[member.set.slot];
        const MotionLanes& motion = set.motion[member.index / blockSize];
        const std::size_t lane = member.index % blockSize;
        const Point position = toPoint(motion.position(lane));
        if (set.paused) return {{position}, {position}};
        return {{position - toPoint(motion.velocity(lane)) * h_}, {position}, 1.0 / motion.mass[lane]};
    }

    SpringNetwork& network_;
    SpringSolver& solver_;
    BodyTable& bodies_;
    ParticleTable& particles_;
    double h_;
};

std::uint32_t& SpringNetwork::nodeOf(const Member& member) {
    const auto at = [](auto& list, std::size_t index) -> auto& {
        if (index >= list.size()) list.resize(index + 1);
        return list[index];
    };
    return member.body != BodyId{} ? at(bodyNodes_, member.body.slot)
                                   : at(at(particleNodes_, member.set.slot), member.index);
}

void SpringNetwork::solve(std::span<const SpringRequest> springs, BodyTable& bodies, ParticleTable& particles,
                          double seconds, ThreadPool& threads, InstructionSet instructions) {
    NetworkBuilder builder(*this, bodies, particles, seconds);
    mayBreak = false;
    for (const SpringRequest& given : springs) {
        builder.add(given);
        mayBreak = mayBreak || given.link.breakForce < forever;
    }
    solver.solve(seconds, threads, instructions);
    builder.handOver();
}

}  // namespace froth::detail
