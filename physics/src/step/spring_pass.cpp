// Springs, between the generators that give them and the solver.

#include "base/allowed.hpp"
#include "generators/batch.hpp"
#include "step/spring_record.hpp"
#include "step/stages.hpp"
#include "world/access.hpp"

namespace froth {
namespace detail {
namespace {

using Measure = SpringSolver::Measure;

std::optional<Member> memberOf(const WorldState& state, const SpringEnd& end) {
    if (const auto* body = std::get_if<BodyId>(&end))
        return holds(state, *body) ? std::optional(Member{.body = *body}) : std::nullopt;
    const auto* particle = std::get_if<ParticleId>(&end);
    if (particle == nullptr) return Member{};
    const auto index = holds(state, particle->set)
                           ? state.data.particles.sets[particle->set.slot].indexOf(particle->serial)
                           : std::nullopt;
    return index ? std::optional(Member{.set = particle->set, .index = *index}) : std::nullopt;
}

/// Takes a generator off an element when all generators have run.
void endLater(WorldState& state, const Member& member, Slot generator) {
    const ParticleSet* set = member.set == ParticlesId{} ? nullptr : &state.data.particles.sets[member.set.slot];
    const std::uint64_t serial = set != nullptr && set->def.lastingIds ? set->serials[member.index] : 0;
    state.deferred.emplace_back([&state, member, serial, object = state.data.generators[generator].stored.object] {
        GeneratorTable& table = state.data.generators;
        const auto lift = [&](Attachments& list) {
            if (const auto slot = table.find(object.get())) table.detach(list, *slot, Claim::Any);
        };
        state.retired.push_back(object);
        if (holds(state, member.body)) lift(state.data.bodies.states[member.body.slot].generators);
        if (!holds(state, member.set)) return;
        ParticleSet& owner = state.data.particles.sets[member.set.slot];
        lift(owner.generators);
        if (const auto own = owner.ownGenerators.find(serial); own != owner.ownGenerators.end()) lift(own->second);
    });
}

class Network {
public:
    Network(WorldState& state, double seconds) : state_(state), solver_(state.springSolver), h_(seconds) {
        solver_.nodes.clear();
        solver_.links.clear();
    }

    void add(const GivenSpring& given) {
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
                state_.data.particles.sets[member.set.slot].nudge(member.index, gain, static_cast<float>(h_));
                continue;
            }
            BodyState& body = state_.data.bodies.states[member.body.slot];
            body.load += loadOf(node, body.inertia, h_);
        }
    }

    static bool isSplit(const SpringLink& spring) { return !spring.torsion && spring.restLength == 0; }

private:
    [[nodiscard]] Point armOf(const Member& member, const OptionalPoint& anchor) const {
        if (!anchor || member.body == BodyId{}) return {};
        const BodyState& body = state_.data.bodies.states[member.body.slot];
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
        const BodyState& body = state_.data.bodies.states[member.body.slot];
        const Motion coasted = body.activity == Activity::Absent ? Motion{} : body.coasted(static_cast<float>(h_));
        const Point start = toPoint(body.motion.center);
        return {{start, body.motion.angle},
                {start + toPoint(coasted.velocity) * h_, body.motion.angle + coasted.spin * h_},
                body.takesForces() ? 1.0 / body.inertia.mass : 0,
                body.takesForces() && body.inertia.turns ? 1.0 / body.inertia.moment : 0};
    }

    /// The particles have made their move already.
    [[nodiscard]] SpringSolver::Node particleNode(const Member& member) const {
        const Sample s = state_.data.particles.sets[member.set.slot]
                             .lanes(member.index / blockSize, {})
                             .sample(member.index % blockSize);
        if (state_.data.particles.sets[member.set.slot].paused) return {{toPoint(s.position)}, {toPoint(s.position)}};
        return {{toPoint(s.position) - toPoint(s.velocity) * h_}, {toPoint(s.position)}, 1.0 / s.mass};
    }

    WorldState& state_;
    SpringSolver& solver_;
    double h_;
    std::map<std::pair<std::uint64_t, std::size_t>, std::pair<Member, std::size_t>> nodes_;
};

void breakOverloaded(WorldState& state, double seconds) {
    const SpringSolver& solver = state.springSolver;
    auto link = solver.links.begin();
    const auto nextForce = [&] { return (link->explicitPush + link->implicitPush) / (seconds * seconds); };
    for (const GivenSpring& given : state.springs) {
        const Vec2 point = toVec2(solver.nodes[link->a].start.position + link->armA);
        double force = std::abs(nextForce());
        if (Network::isSplit(given.link) && ++link != solver.links.end()) force = std::hypot(force, nextForce());
        ++link;
        if (force <= given.link.breakForce) continue;
        const auto handle = [&](BodyId id) { return id == BodyId{} ? Body{} : Access::handle<Body>(state, id); };
        state.breaks.push_back({{},
                                state.data.generators[given.generator].stored.object,
                                handle(given.from.body),
                                handle(given.to.body),
                                point,
                                static_cast<float>(force)});
        endLater(state, given.from, given.generator);
    }
}

}  // namespace

void solveSprings(WorldState& state, float seconds) {
    if (state.springs.empty()) return;
    Network network(state, seconds);
    for (const GivenSpring& given : state.springs) network.add(given);
    state.springSolver.solve(seconds);
    network.handOver();
    if (state.ledger) recordSprings(state, seconds);
    breakOverloaded(state, seconds);
    state.springs.clear();
}

}  // namespace detail

void Element::addSpring(const SpringLink& spring) {
    using namespace detail;
    require("the spring's stiffness", spring.stiffness, {0, 1e15f});
    require("the spring's damping", spring.damping, {0, 1e15f});
    require("the spring's restLength", spring.restLength,
            spring.torsion ? allowed::angle : Allowed{0, limits::maxPosition, "m"});
    if (!(spring.breakForce > 0 && spring.maxForce >= 0))
        fail("the spring's breakForce must be above 0, and its maxForce at least 0");
    for (const OptionalPoint& anchor : {spring.anchor, spring.toAnchor})
        require("the spring's anchor", anchor.value_or(Vec2{}), allowed::position);
    if (const Vec2* point = std::get_if<Vec2>(&spring.to)) require("the spring's fixed end", *point, allowed::position);
    if (spring.torsion && (batch_->bodies == nullptr || std::holds_alternative<ParticleId>(spring.to)))
        fail("a torsion spring cannot hold a particle");
    if (!state_->stepping || !state_->firstTrial || !generator_) return;

    const Member from = batch_->member(state_->data, lane_);
    const std::optional<Member> to = memberOf(*state_, spring.to);
    if (!to) return endLater(*state_, from, *generator_);
    if (*to != from) state_->springs.push_back({spring, from, *to, *generator_});
}

SpringEnd Element::springEnd() const {
    const detail::Member member = batch_->member(state_->data, lane_);
    if (member.body != BodyId{}) return member.body;
    const detail::ParticleSet& set = state_->data.particles.sets[member.set.slot];
    return set.def.lastingIds ? SpringEnd(ParticleId{member.set, set.serials[member.index]}) : SpringEnd(position());
}

}  // namespace froth
