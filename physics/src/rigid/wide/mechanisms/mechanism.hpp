#pragma once

#include "rigid/wide/mechanisms/contact_rows.hpp"
#include "rigid/wide/mechanisms/joint_geometry.hpp"
#include "rigid/wide/mechanisms/plan.hpp"
#include "rigid/wide/mechanisms/row_law.hpp"

namespace froth::detail::wide {

/// Solves all the joints of a mechanism at once, by factoring their matrix, so no ratio of masses can upset them.
/// Limits and motors take a few tries, each with another guess at which of them hold.
///
/// A substep is one of RATTLE (Andersen, 1983), which keeps energy. The push pass aims the bodies so that the joints
/// are closed where the substep ends, and the relax pass makes the velocities agree with the joints there. Nothing in
/// it lasts from one step to the next.
class Mechanism {
public:
    Mechanism(Context& context, std::shared_ptr<const MechanismPlan> plan);

    [[nodiscard]] const MechanismPlan& plan() const { return *plan_; }

    /// These two come before the rest, which threads may run and which must not throw.
    void allocate();
    void listContacts();
    /// To be filled in before each `solve`, which changes their impulses.
    [[nodiscard]] std::span<ContactRows> contacts() { return contacts_; }
    void prepare();
    /// Call it before anything else has changed the velocities in a substep, but for the loads.
    void warmStart();
    void solve(Pass pass);
    /// Call it after everything else in the step.
    void store();
    /// Gives a ledger what its gears did in the step.
    void recordGears(ForceLedger& ledger) const;

private:
    enum class Phase : std::uint8_t {
        Push,
        Unbias,   ///< takes away the speed that went into closing joints, as they lay at the start
        Project,  ///< as they lie at the end
    };

    enum class Steps : bool { Bold, Careful };

    struct Body {
        BodyPose pose{};
        BodyPose nextPose{};
        Vector3 velocity{};
        Vector3 move{};  ///< to `nextPose`
        Vector3 inverseMass{};
        Matrix3 heldInverseMass{};  ///< while its contacts hold
        bool held = false;
        double addedInertia = 0;  ///< see `dampLinks`
        double solvedSpin = 0;    ///< as the last pass left it
    };

    struct Joint {
        JointGeometry geometry{};
        Vector3 impulses{};  ///< in this substep
        Vector3 marked{};    ///< impulses to go back to
        Vector3 drifts{};    ///< what the bodies' turning adds to the rate of its errors
        Vector3 regularizers{};
        std::array<RowEquation, 3> equations{};
        std::array<RowLaw, 2> laws{};        ///< along, and angular
        std::array<double, 2> pullSpeeds{};  ///< of a joint of limited strength
        double addedMass = 0;                ///< across a rod or a rope; see `dampLinks`
        bool slips = false;
        std::array<Vector3, 4> totals{};  ///< by end, in this step
        double totalTwist = 0;
    };

    void readVelocities();
    void writeVelocities();
    void measure();
    void assemble();
    void beginSubstep();
    [[nodiscard]] Drive driveOf(Index index, std::size_t row) const;
    bool updateDrifts();
    bool dampLinks();
    void addInertia(Index index, double inertia);
    void changeSpin(Index body, double spin);
    void settle(Phase phase);
    bool iterate(Phase phase, Steps steps);
    bool solveWithinBounds(Phase phase, bool fixesAll);
    void markImpulses();
    void goBackTowardMarks(double share);
    bool chooseEquations(Phase phase);
    [[nodiscard]] std::array<RowEquation, 3> equationsOf(Index index, Phase phase);
    bool chooseContacts();
    void holdContacts();
    void stiffenByContacts();
    void apply(ContactRows& contact, const Vector3& impulses);
    void factorActiveRows();
    void solveEquations(Phase phase);
    void setImpulses(Index index, const Vector3& impulses);
    void apply(Index index, const Vector3& impulses);
    [[nodiscard]] Vector3 speedsOf(Index index, Vector3 Body::*motion = &Body::velocity) const;
    void measureAt(BodyPose Body::*pose, Index index, JointGeometry& geometry) const;
    [[nodiscard]] const SolverJoint& definitionOf(Index index) const {
        return context_->state.solverJoints[plan_->joints[index].slot];
    }

    Context* context_;
    std::shared_ptr<const MechanismPlan> plan_;
    std::vector<Body> bodies_;
    std::vector<Joint> joints_;
    std::vector<ContactRows> contacts_;  ///< by body
    std::vector<Matrix3> matrix_;        ///< how the rows' speeds answer to their impulses
    std::vector<Matrix3> factors_;
    std::vector<Vector3> solution_;
    double substep_ = 0;
    double totalMass_ = 0;
    double totalInertia_ = 0;
    Recovery recovery_ = Recovery::Brisk;
    bool lying_ = false;  ///< it touches something, and is not joined to the world
    bool factored_ = false;
    bool measuredAtEnd_ = false;  ///< of this substep
    bool biased_ = false;         ///< some joint is far enough open for its closing speed to matter
};

}  // namespace froth::detail::wide
