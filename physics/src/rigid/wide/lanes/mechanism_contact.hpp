#pragma once

#include "rigid/wide/lanes/contact_bundle.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// One lane of a bundle, which a mechanism solves with its joints before the bundle has its turn.
class MechanismContact {
public:
    MechanismContact(ContactBundle& bundle, std::size_t lane, ContactRows& rows)
        : bundle_(&bundle), lane_(lane), rows_(&rows), other_((rows.side == 0 ? bundle.b : bundle.a).bodies[lane]) {}

    [[nodiscard]] BodyIndex other() const { return other_; }

    /// `lentOnOther` counts the contacts like this one that the other body has. They need not touch yet.
    template <Pass Which>
    void lend(const Context& context, const SubstepContext& substep, std::uint32_t lentOnOther) const {
        ContactBundle::Goal goals[2];
        bundle_->findGoals<Which>(substep, goals);
        ContactRows& rows = *rows_;
        rows.jacobian = jacobianOf(rows.side);
        rows.impulses = impulses();
        rows.friction = bundle_->friction[lane_];
        const Matrix3 ofOther = jacobianOf(1 - rows.side);
        const SpatialVector& velocity = context.velocities[other_];
        const InverseMass& inverseMass = context.state.inverseMasses[other_];
        // All the rows on the other body push it at once, so each may count on only its share of the mass.
        const double sharers = 2 * std::max({context.state.bodies[other_].constraintCount, lentOnOther, 2U});
        for (std::size_t row = 0; row < 3; ++row) {
            const double give = row < 2 ? goals[row].compliance[lane_] - bundle_->points[row].compliance[lane_] : 0;
            const double speed = row < 2 ? goals[row].speed[lane_] : -bundle_->surfaceSpeed[lane_];
            rows.gives[row] =
                give + sharers * (inverseMass.linear + ofOther[row][2] * ofOther[row][2] * inverseMass.angular);
            if (isBuried()) rows.gives[row] += giveWhenBuried * complianceOf(row);
            rows.targets[row] = speed + rows.gives[row] * rows.impulses[row] -
                                wide::dot(ofOther[row], {velocity.linear.x, velocity.linear.y, velocity.angular});
        }
    }

    void takeBack(Context& context) const {
        Vector3 changes = rows_->impulses;
        addTo(changes, impulses(), -1);
        for (std::size_t i = 0; i < 2; ++i)
            bundle_->points[i].accumulated[lane_] = static_cast<float>(rows_->impulses[i]);
        bundle_->frictionAccumulated[lane_] = static_cast<float>(rows_->impulses[2]);
        if (!context.state.bodies[other_].dynamic) return;
        const Vector3 wrench = transposedTimes(jacobianOf(1 - rows_->side), changes);
        const InverseMass& inverseMass = context.state.inverseMasses[other_];
        context.velocities[other_].linear += toVec2({wrench[0], wrench[1]}) * inverseMass.linear;
        context.velocities[other_].angular += static_cast<float>(wrench[2]) * inverseMass.angular;
    }

private:
    /// A body that is buried in another has contacts which ask for the impossible, such as to leave on both sides.
    /// Held exactly, they would wind up ever larger impulses, so they give this share of what the bodies do.
    static constexpr double giveWhenBuried = 0.5;

    [[nodiscard]] bool isBuried() const {
        constexpr float depth = 8;  // slops
        return std::min(bundle_->points[0].separation[lane_], bundle_->points[1].separation[lane_]) <
               -depth * bundle_->slop[lane_];
    }

    [[nodiscard]] double complianceOf(std::size_t row) const {
        return row < 2 ? bundle_->points[row].compliance[lane_] : 1 / std::max(bundle_->frictionMass[lane_], 1e-30f);
    }

    [[nodiscard]] Vector3 impulses() const {
        return {bundle_->points[0].accumulated[lane_], bundle_->points[1].accumulated[lane_],
                bundle_->frictionAccumulated[lane_]};
    }

    [[nodiscard]] Matrix3 jacobianOf(Index side) const {
        const ContactBundle& bundle = *bundle_;
        const double sign = side == 0 ? -1 : 1;
        const double x = sign * bundle.normal.x[lane_];
        const double y = sign * bundle.normal.y[lane_];
        const auto lever = [&](const Floats& ofA, const Floats& ofB) { return sign * (side == 0 ? ofA : ofB)[lane_]; };
        return {{{x, y, lever(bundle.points[0].leverA, bundle.points[0].leverB)},
                 {x, y, lever(bundle.points[1].leverA, bundle.points[1].leverB)},
                 {-y, x, lever(bundle.frictionLeverA, bundle.frictionLeverB)}}};
    }

    ContactBundle* bundle_;
    std::size_t lane_;
    ContactRows* rows_;
    BodyIndex other_;
};

}  // namespace froth::detail::wide::FROTH_TARGET
