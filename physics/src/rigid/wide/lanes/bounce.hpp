#pragma once

#include "rigid/wide/lanes/contact_bundle.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// One lane of a bundle, whose bodies can bounce. Bounces are few and must follow each other, as in Newton's cradle,
/// so they are worked out one by one, before each substep. Each takes effect at its own moment within that.
class Bounce {
public:
    Bounce(ContactBundle& bundle, std::size_t lane, const State& state, const Pair& pair)
        : bundle_(&bundle),
          lane_(lane),
          a_(bundle.a.bodies[lane]),
          b_(bundle.b.bodies[lane]),
          restitution_(std::max(state.parts[pair.parts[0]].restitution, state.parts[pair.parts[1]].restitution)),
          slop_(pair.slop),
          turning_(pair.turning) {}

    [[nodiscard]] BodyIndex body() const { return b_; }
    /// Whether another lane may be of the same surface.
    [[nodiscard]] bool maySpanSeam(const State& state) const {
        return !turning_ && (state.bodies[a_].tiled || state.bodies[b_].tiled);
    }

    /// Makes another lane a part of this one if the two are of one flat surface, as when a box lands across a seam.
    /// One after the other, they would set it spinning. Returns whether it did.
    bool adopt(Bounce& other, const State& state) {
        const bool sameBodies =
            other.b_ == b_ && (other.a_ == a_ || (state.bodies[a_].scenery && state.bodies[other.a_].scenery));
        if (!sameBodies || other.restitution_ != restitution_ || froth::dot(normal(), other.normal()) < 0.9999f)
            return false;
        other.adopted_ = true;
        other.next_ = std::exchange(next_, &other);
        return true;
    }

    /// Bounces, if the bodies meet fast enough in this substep. Returns whether they did.
    bool solve(Context& context, int substepsDone) {
        if (adopted_) return false;
        const float step = context.state.seconds;
        const float substep = step / substepCount;
        bool closes = false;
        forEachPoint([&](LanePoint point) { closes = closes || -point.parting(context.velocities) >= slowestBounce; });
        if (!closes) return false;

        // What rests on something is held up against its load.
        const auto pushOf = [&](BodyIndex body) {
            return froth::dot(context.substepGains[body].linear, normal()) / substep;
        };
        const auto freePushOf = [&](BodyIndex body) {
            return context.state.bodies[body].constraintCount == 0 ? pushOf(body) : 0;
        };
        const float pressing = freePushOf(a_) - freePushOf(b_);
        const float weight = std::max(std::fabs(pushOf(a_)), std::fabs(pushOf(b_)));

        LanePoint first{this, 0};
        float delay = forever;
        forEachPoint([&](LanePoint point) {
            point.of->weight_ = weight;
            const float closing = -point.parting(context.velocities);
            const float load = point.row().accumulated[point.of->lane_] * point.compliance() / substep;
            const float gap = point.gap(context);
            if (!(closing > std::max(slowestBounce, std::max(weight, load) * shortestRise) &&
                  gap < (closing + std::max(0.0f, pressing) * substep) * substep))
                return;
            const float own = std::clamp(gap / closing, 0.0f, substep);
            if (own < delay) std::tie(first, delay) = std::pair(point, own);
        });
        if (delay == forever) return false;

        // A free body's velocity is the true one half a step ago, and substeps lag that path. The speed of parting is
        // the one that leaves it, at the end of the step, with its energy times the square of the restitution.
        const float lag = pressing * pressing * (step - substep);
        const float done = static_cast<float>(substepsDone) * substep;
        std::array ends{first, first};  // of the points that hit together, the outermost
        forEachPoint([&](LanePoint point) {
            const float closing = -point.parting(context.velocities);
            const float gap = point.gap(context);
            if (point != first && (closing <= 0 || gap - closing * delay > slop_)) return;
            const float arriving = closing + pressing * step / 2;
            const float gapAfter = gap - (1 + restitution_) * closing * delay;
            const float energy = restitution_ * restitution_ * (arriving * arriving + 2 * pressing * gap - lag * done);
            const float leaving = std::sqrt(std::max(0.0f, energy - 2 * pressing * gapAfter - lag * (step - done)));
            point.speed() = std::max(0.0f, leaving + pressing * step / 2);
            if (point.leverB() < ends[0].leverB()) ends[0] = point;
            if (point.leverB() > ends[1].leverB()) ends[1] = point;
        });
        makeUpLag(context, a_, b_);
        makeUpLag(context, b_, a_);
        push(context, ends, impulsesFor(context, ends),
             delay * (1 + restitution_) * -first.parting(context.velocities) / first.change(context));
        return true;
    }

    /// Asks the solver to keep up the speed that the bounces have left, so that a body which is held by others, like a
    /// flipper or a crate on the ground, throws a ball back as scenery would.
    /// Returns whether there is such a body.
    bool requestRebound(const Context& context) {
        bool asks = false;
        for (std::size_t i = 0; i < 2; ++i) {
            const float speed = speeds_[i] > 0 ? std::min(speeds_[i], LanePoint{this, i}.parting(context.velocities)) -
                                                     2 * weight_ * context.state.seconds / substepCount
                                               : 0;
            bundle_->rebounds[i][lane_] = speed > 0 ? speed : -forever;
            speeds_[i] = 0;
            asks = asks || speed > 0;
        }
        const std::vector<SolverBody>& bodies = context.state.bodies;
        return asks && bodies[a_].dynamic && bodies[a_].constraintCount + bodies[b_].constraintCount > 0;
    }

private:
    /// A point of this lane, or of one that it has adopted.
    struct LanePoint {
        [[nodiscard]] ContactBundle::Point& row() const { return of->bundle_->points[index]; }
        [[nodiscard]] float leverA() const { return row().leverA[of->lane_]; }
        [[nodiscard]] float leverB() const { return row().leverB[of->lane_]; }
        [[nodiscard]] float compliance() const { return row().compliance[of->lane_]; }
        [[nodiscard]] float& speed() const { return of->speeds_[index]; }
        [[nodiscard]] float parting(const std::vector<SpatialVector>& motions) const {
            const SpatialVector& a = motions[of->a_];
            const SpatialVector& b = motions[of->b_];
            return froth::dot(b.linear - a.linear, of->normal()) + b.angular * leverB() - a.angular * leverA();
        }
        [[nodiscard]] float gap(const Context& context) const {
            return row().separation[of->lane_] + parting(context.moves);
        }
        [[nodiscard]] float change(const Context& context) const { return speed() - parting(context.velocities); }
        friend bool operator==(LanePoint, LanePoint) = default;

        Bounce* of;
        std::size_t index;
    };

    template <class Visit>
    void forEachPoint(const Visit& visit) {
        for (Bounce* bounce = this; bounce != nullptr; bounce = bounce->next_) {
            for (std::size_t i = 0; i < 2; ++i) visit(LanePoint{bounce, i});
        }
    }

    [[nodiscard]] Vec2 normal() const { return {bundle_->normal.x[lane_], bundle_->normal.y[lane_]}; }

    /// In a step with a bounce, a free body falls in substeps, and so a little less far than in its other steps. The
    /// speed of parting pays for that only where it falls toward something that is held.
    void makeUpLag(Context& context, BodyIndex body, BodyIndex other) const {
        const auto isFree = [&](BodyIndex row) {
            return context.state.bodies[row].dynamic && context.state.bodies[row].constraintCount == 0;
        };
        if (!isFree(body) || std::exchange(context.state.bodies[body].bounced, true)) return;
        Vec2 lag = context.substepGains[body].linear * (context.state.seconds * (substepCount - 1) / 2);
        const Vec2 shared = isFree(other)
                                ? context.substepGains[other].linear * (context.state.seconds * (substepCount - 1) / 2)
                                : Vec2{};
        lag += normal() * froth::dot(shared - lag, normal());
        context.moves[body].linear += lag;
    }

    [[nodiscard]] std::array<float, 2> impulsesFor(const Context& context, std::array<LanePoint, 2> ends) const {
        const std::array changes{ends[0].change(context), ends[1].change(context)};
        const float own0 = ends[0].compliance();
        const float own1 = ends[1].compliance();
        if (ends[0] == ends[1]) return {changes[0] / own0, 0};
        const InverseMass& a = context.state.inverseMasses[a_];
        const InverseMass& b = context.state.inverseMasses[b_];
        const float coupling =
            ContactBundle::couplingShare * (a.linear + b.linear + a.angular * ends[0].leverA() * ends[1].leverA() +
                                            b.angular * ends[0].leverB() * ends[1].leverB());
        const float guess = (changes[1] - coupling / own0 * changes[0]) / (own1 - coupling / own0 * coupling);
        const float first = std::max(0.0f, (changes[0] - coupling * std::max(0.0f, guess)) / own0);
        return {first, std::max(0.0f, (changes[1] - coupling * first) / own1)};
    }

    /// An impulse that is due only after a delay changes the velocity now, and sets the body back to make up for it.
    /// One that is struck where it lies is not set back, which would lift it off what holds it.
    void push(Context& context, std::array<LanePoint, 2> ends, std::array<float, 2> impulses, float delay) {
        const float speedA = froth::dot(context.velocities[a_].linear, normal());
        const float speedB = -froth::dot(context.velocities[b_].linear, normal());
        const float delayA = context.state.bodies[a_].constraintCount > 0 && speedA < speedB / 4 ? 0 : delay;
        const float delayB = context.state.bodies[b_].constraintCount > 0 && speedB < speedA / 4 ? 0 : delay;
        const auto change = [&](BodyIndex body, Vec2 linear, float angular, float ownDelay) {
            const InverseMass& inverseMass = context.state.inverseMasses[body];
            context.velocities[body].linear += linear * inverseMass.linear;
            context.velocities[body].angular += angular * inverseMass.angular;
            context.moves[body].linear -= linear * (inverseMass.linear * ownDelay);
            context.moves[body].angular -= angular * inverseMass.angular * ownDelay;
        };
        const auto apply = [&](Vec2 impulse, float onA, float onB) {
            if (context.state.bodies[a_].dynamic) change(a_, -impulse, -onA, delayA);
            change(b_, impulse, onB, delayB);
        };
        for (std::size_t i = 0; i < 2; ++i) {
            apply(normal() * impulses[i], ends[i].leverA() * impulses[i], ends[i].leverB() * impulses[i]);
            ends[i].row().total[ends[i].of->lane_] += impulses[i];
        }
        const SpatialVector& va = context.velocities[a_];
        const SpatialVector& vb = context.velocities[b_];
        ContactBundle& bundle = *ends[0].of->bundle_;
        const std::size_t lane = ends[0].of->lane_;
        const float leverA = bundle.frictionLeverA[lane];
        const float leverB = bundle.frictionLeverB[lane];
        const float slip = froth::cross(normal(), vb.linear - va.linear) + vb.angular * leverB - va.angular * leverA +
                           bundle.surfaceSpeed[lane];
        const float grip = bundle.friction[lane] * (impulses[0] + impulses[1]);
        const float friction = std::max(-grip, std::min(grip, -slip * bundle.frictionMass[lane]));
        apply(froth::perp(normal()) * friction, leverA * friction, leverB * friction);
        bundle.frictionTotal[lane] += friction;
    }

    ContactBundle* bundle_;
    std::size_t lane_;
    BodyIndex a_;
    BodyIndex b_;
    float restitution_;
    float slop_;
    bool turning_;
    float weight_ = 0;               ///< m/s^2 along the normal
    std::array<float, 2> speeds_{};  ///< of parting, after a bounce in this substep
    Bounce* next_ = nullptr;         ///< of those that are adopted
    bool adopted_ = false;
};

}  // namespace froth::detail::wide::FROTH_TARGET
