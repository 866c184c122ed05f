#pragma once

#include "rigid/wide/lanes/contact_bundle.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// One lane of a bundle, whose points are made afresh before each substep.
class TurningContact {
public:
    TurningContact(ContactBundle& bundle, std::size_t lane, Index pair) : bundle_(&bundle), lane_(lane), pair_(pair) {}

    void collide(const Context& context) {
        noteImpulses();
        ContactBundle& bundle = *bundle_;
        const Pair& pair = context.state.pairs[pair_];
        const Vec2 lastNormal{bundle.normal.x[lane_], bundle.normal.y[lane_]};
        const std::optional<SubstepContact> found = collideForSubstep(context, pair, lastNormal);
        for (Floats& lift : bundle.lifts) lift[lane_] = 0;
        if (!found) return;
        contact_ = found;

        const Vec2 normal = found->normal;
        const SpatialVector& movedA = context.moves[pair.bodies[0]];
        const SpatialVector& movedB = context.moves[pair.bodies[1]];
        bundle.normal.set(lane_, normal);
        std::array<Levers, 2> levers{};
        for (std::size_t i = 0; i < 2; ++i) {
            const SubstepContact::Point& from = found->points[i];
            ContactBundle::Point& point = bundle.points[i];
            levers[i] = {froth::cross(from.armA, normal), froth::cross(from.armB, normal)};
            point.leverA[lane_] = levers[i].a;
            point.leverB[lane_] = levers[i].b;
            point.compliance[lane_] = complianceOf(levers[i], levers[i]);
            // The bundle adds the moves since the start of the step.
            point.separation[lane_] = from.separation - (froth::dot(movedB.linear - movedA.linear, normal) +
                                                         (movedB.angular * levers[i].b - movedA.angular * levers[i].a));
            // A point that overlaps is a spring, and the turning changes its speed by twice the lift.
            bundle.lifts[i][lane_] = from.lift * (from.separation > 0 ? 1 : 1 + 2 * bundle.softness.give);
        }
        const SubstepContact::Point& deeper =
            found->points[found->points[1].separation <= found->points[0].separation ? 1 : 0];
        const Levers friction{froth::dot(deeper.armA, normal), froth::dot(deeper.armB, normal)};
        bundle.frictionLeverA[lane_] = friction.a;
        bundle.frictionLeverB[lane_] = friction.b;
        bundle.frictionMass[lane_] = 1 / complianceOf(friction, friction);
        bundle.coupling[lane_] = ContactBundle::couplingShare * complianceOf(levers[0], levers[1]);
    }

    /// Gives the manifold the place and the direction of the step's impulses, for those who report them.
    void store(State& state) {
        noteImpulses();
        if (!(impulse_ > 0 && impulse_ < forever) || normalSum_ == Vec2{}) return;
        const Pair& pair = state.pairs[pair_];
        const Transform& a = state.paths[pair.bodies[0]].start;
        const Transform& b = state.paths[pair.bodies[1]].start;
        Manifold& manifold = state.manifolds[pair_];
        manifold.surface.normal = a.unturned(normalize(normalSum_));
        manifold.arms.fill({a.unturned(armSums_.a / impulse_), b.unturned(armSums_.b / impulse_)});
        const float each = (manifold.total.normal[0] + manifold.total.normal[1]) / static_cast<float>(pair.count);
        manifold.total.normal = {each, pair.count == 2 ? each : 0};
    }

private:
    struct Levers {
        float a;
        float b;
    };

    [[nodiscard]] float complianceOf(Levers one, Levers other) const {
        const ContactBundle& bundle = *bundle_;
        return bundle.a.linear[lane_] + bundle.b.linear[lane_] + bundle.a.angular[lane_] * one.a * other.a +
               bundle.b.angular[lane_] * one.b * other.b;
    }

    void noteImpulses() {
        for (std::size_t i = 0; i < 2; ++i) {
            const float total = bundle_->points[i].total[lane_];
            const float impulse = total - std::exchange(noted_[i], total);
            if (!contact_) continue;
            impulse_ += impulse;
            normalSum_ += contact_->normal * impulse;
            armSums_.a += contact_->points[i].armA * impulse;
            armSums_.b += contact_->points[i].armB * impulse;
        }
    }

    ContactBundle* bundle_;
    std::size_t lane_;
    Index pair_;
    std::optional<SubstepContact> contact_;
    std::array<float, 2> noted_{};
    // Over the substeps, weighted by their impulses.
    float impulse_ = 0;
    Vec2 normalSum_{};
    Manifold::Arms armSums_{};
};

}  // namespace froth::detail::wide::FROTH_TARGET
