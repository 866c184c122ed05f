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
          slop_(pair.slop) {}

    /// Bounces, if the bodies meet fast enough in this substep. Returns whether they did.
    bool solve(Context& context, int substepsDone) {
        normal_ = {bundle_->normal.x[lane_], bundle_->normal.y[lane_]};
        const float step = context.state.seconds;
        const float substep = step / substepCount;
        const std::array closing{-parting(0, context.velocities), -parting(1, context.velocities)};
        if (std::max(closing[0], closing[1]) < slowestBounce) return false;

        // What rests on something is held up against its load.
        const auto pushOf = [&](BodyIndex body) {
            return froth::dot(context.substepGains[body].linear, normal_) / substep;
        };
        const auto freePushOf = [&](BodyIndex body) {
            return context.state.bodies[body].constraintCount == 0 ? pushOf(body) : 0;
        };
        const float pressing = freePushOf(a_) - freePushOf(b_);
        weight_ = std::max(std::fabs(pushOf(a_)), std::fabs(pushOf(b_)));

        std::array<float, 2> gaps{};
        std::array<float, 2> delays{forever, forever};
        for (std::size_t i = 0; i < 2; ++i) {
            const ContactBundle::Point& point = bundle_->points[i];
            const float load = point.accumulated[lane_] * point.compliance[lane_] / substep;
            gaps[i] = point.separation[lane_] + parting(i, context.moves);
            if (closing[i] > std::max(slowestBounce, std::max(weight_, load) * shortestRise) &&
                gaps[i] < (closing[i] + std::max(0.0f, pressing) * substep) * substep)
                delays[i] = std::clamp(gaps[i] / closing[i], 0.0f, substep);
        }
        const std::size_t first = delays[0] <= delays[1] ? 0 : 1;
        const float delay = delays[first];
        if (delay == forever) return false;

        // A free body's velocity is the true one half a step ago, and substeps lag that path. The speed of parting is
        // the one that leaves it, at the end of the step, with its energy times the square of the restitution.
        const float lag = pressing * pressing * (step - substep);
        const float done = static_cast<float>(substepsDone) * substep;
        std::array<float, 2> changes{};
        for (std::size_t i = 0; i < 2; ++i) {
            if (i != first && (closing[i] <= 0 || gaps[i] - closing[i] * delay > slop_)) continue;
            const float arriving = closing[i] + pressing * step / 2;
            const float gapAfter = gaps[i] - (1 + restitution_) * closing[i] * delay;
            const float energy =
                restitution_ * restitution_ * (arriving * arriving + 2 * pressing * gaps[i] - lag * done);
            const float leaving = std::sqrt(std::max(0.0f, energy - 2 * pressing * gapAfter - lag * (step - done)));
            speeds_[i] = std::max(0.0f, leaving + pressing * step / 2);
            changes[i] = speeds_[i] + closing[i];
        }
        makeUpLag(context, a_, b_);
        makeUpLag(context, b_, a_);
        push(context, impulsesFor(changes), delay * (1 + restitution_) * closing[first] / changes[first]);
        return true;
    }

    /// Asks the solver to keep up the speed that the bounces have left, so that a body which is held by others, like a
    /// flipper or a crate on the ground, throws a ball back as scenery would.
    /// Returns whether there is such a body.
    bool requestRebound(const Context& context) {
        bool asks = false;
        for (std::size_t i = 0; i < 2; ++i) {
            const float speed = speeds_[i] > 0 ? std::min(speeds_[i], parting(i, context.velocities)) -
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
    [[nodiscard]] float parting(std::size_t i, const std::vector<SpatialVector>& of) const {
        const ContactBundle::Point& point = bundle_->points[i];
        return froth::dot(of[b_].linear - of[a_].linear, normal_) + of[b_].angular * point.leverB[lane_] -
               of[a_].angular * point.leverA[lane_];
    }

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
        lag += normal_ * froth::dot(shared - lag, normal_);
        context.moves[body].linear += lag;
    }

    [[nodiscard]] std::array<float, 2> impulsesFor(std::array<float, 2> changes) const {
        const float own0 = bundle_->points[0].compliance[lane_];
        const float own1 = bundle_->points[1].compliance[lane_];
        if (changes[0] == 0 || changes[1] == 0) return {changes[0] / own0, changes[1] / own1};
        const float coupling = bundle_->coupling[lane_];
        const float guess = (changes[1] - coupling / own0 * changes[0]) / (own1 - coupling / own0 * coupling);
        const float first = std::max(0.0f, (changes[0] - coupling * std::max(0.0f, guess)) / own0);
        return {first, std::max(0.0f, (changes[1] - coupling * first) / own1)};
    }

    /// An impulse that is due only after a delay changes the velocity now, and sets the body back to make up for it.
    /// One that is struck where it lies is not set back, which would lift it off what holds it.
    void push(Context& context, std::array<float, 2> impulses, float delay) {
        ContactBundle& bundle = *bundle_;
        const float speedA = froth::dot(context.velocities[a_].linear, normal_);
        const float speedB = -froth::dot(context.velocities[b_].linear, normal_);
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
            ContactBundle::Point& point = bundle.points[i];
            apply(normal_ * impulses[i], point.leverA[lane_] * impulses[i], point.leverB[lane_] * impulses[i]);
            point.total[lane_] += impulses[i];
        }
        const SpatialVector& va = context.velocities[a_];
        const SpatialVector& vb = context.velocities[b_];
        const float leverA = bundle.frictionLeverA[lane_];
        const float leverB = bundle.frictionLeverB[lane_];
        const float slip = froth::cross(normal_, vb.linear - va.linear) + vb.angular * leverB - va.angular * leverA +
                           bundle.surfaceSpeed[lane_];
        const float grip = bundle.friction[lane_] * (impulses[0] + impulses[1]);
        const float friction = std::max(-grip, std::min(grip, -slip * bundle.frictionMass[lane_]));
        apply(froth::perp(normal_) * friction, leverA * friction, leverB * friction);
        bundle.frictionTotal[lane_] += friction;
    }

    ContactBundle* bundle_;
    std::size_t lane_;
    BodyIndex a_;
    BodyIndex b_;
    Vec2 normal_;
    float restitution_;
    float slop_;
    float weight_ = 0;               ///< m/s^2 along the normal
    std::array<float, 2> speeds_{};  ///< of parting, after a bounce in this substep
};

}  // namespace froth::detail::wide::FROTH_TARGET
