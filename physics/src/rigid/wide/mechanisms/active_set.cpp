// How a mechanism finds out which of its limits, motors and contacts hold.

#include "rigid/wide/mechanisms/mechanism.hpp"

namespace froth::detail::wide {
namespace {

constexpr int boldRounds = 6;
constexpr int carefulRounds = 4;
constexpr int maxCarefulSolves = 8;  // in a round

/// The share of the way from one impulse to another that lies within the bounds. The first does.
double shareWithin(double from, double to, double lowest, double highest) {
    const double bound = std::min(std::max(to, lowest), highest);
    return bound == to ? 1 : std::max(0.0, (bound - from) / (to - from));
}

Vector3 between(const Vector3& from, const Vector3& to, double share) {
    return {from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share,
            from[2] + (to[2] - from[2]) * share};
}

}  // namespace

/// To guess anew for all rows after each solve is quickest, but it can go in circles, with wild impulses on the way.
/// Then it starts again, with steps none of which can add energy.
void Mechanism::settle(Phase phase) {
    markImpulses();
    if (iterate(phase, Steps::Bold)) return;
    goBackTowardMarks(0);
    iterate(phase, Steps::Careful);
}

/// Returns whether it got to a solution.
bool Mechanism::iterate(Phase phase, Steps steps) {
    for (Index i = 0; i < joints_.size(); ++i) {
        joints_[i].slips = false;
        // It has not tried to hold yet.
        if (definitionOf(i).strength < forever) joints_[i].equations[0].active = factored_ = false;
    }
    for (int round = 0; round < (steps == Steps::Bold ? boldRounds + 1 : carefulRounds); ++round) {
        const bool aims = phase == Phase::Push && round < boldRounds - 1;
        const bool stale = round == 0 || (aims && (dampLinks() || updateDrifts()));
        const bool jointsChanged = chooseEquations(phase);
        if (!chooseContacts() && !jointsChanged && !stale) return true;
        if (steps == Steps::Bold) {
            solveEquations(phase);
            continue;
        }
        for (int solves = 1; !solveWithinBounds(phase, solves >= maxCarefulSolves);) ++solves;
    }
    return false;
}

/// Goes toward the solution until a row reaches a bound, and fixes that row there, or else all that have bounds.
/// Returns whether it got all the way.
bool Mechanism::solveWithinBounds(Phase phase, bool fixesAll) {
    markImpulses();
    solveEquations(phase);
    const auto forEachBoundedRow = [this](const auto& visit) {
        for (Joint& joint : joints_) {
            for (std::size_t row = 0; row < 3; ++row) {
                RowEquation& equation = joint.equations[row];
                if (equation.lowest == -forever && equation.highest == forever) continue;
                visit(equation.active,
                      shareWithin(joint.marked[row], joint.impulses[row], equation.lowest, equation.highest));
            }
        }
        for (ContactRows& contact : contacts_) {
            for (std::size_t row = 0; row < 3; ++row) {
                visit(contact.holds[row], shareWithin(contact.marked[row], contact.impulses[row],
                                                      row < 2 ? 0 : -contact.grip, row < 2 ? forever : contact.grip));
            }
        }
    };
    double least = 1;
    forEachBoundedRow([&](bool active, double share) { least = active ? std::min(least, share) : least; });
    if (least == 1) return true;
    forEachBoundedRow([&](bool& active, double share) { active = active && share > least && !fixesAll; });
    goBackTowardMarks(least);
    factored_ = false;
    return false;
}

void Mechanism::markImpulses() {
    for (Joint& joint : joints_) joint.marked = joint.impulses;
    for (ContactRows& contact : contacts_) contact.marked = contact.impulses;
}

/// Keeps only this share of what the impulses have changed by.
void Mechanism::goBackTowardMarks(double share) {
    for (Index i = 0; i < joints_.size(); ++i) setImpulses(i, between(joints_[i].marked, joints_[i].impulses, share));
    for (ContactRows& contact : contacts_) {
        Vector3 changes = between(contact.marked, contact.impulses, share);
        addTo(changes, contact.impulses, -1);
        apply(contact, changes);
    }
}

}  // namespace froth::detail::wide
