// Solved apart from the joints, the contact of a light wheel or limb would know nothing of the mass behind it, and act
// as a spring. So a contact that holds is made part of its body's inverse mass, which keeps the matrix's pattern.

#include "rigid/wide/mechanisms/mechanism.hpp"

namespace froth::detail::wide {
namespace {

// Contacts can hold more than they need to. Each gives this share of what the whole mechanism would as one body.
constexpr double giveOfContacts = 0.02;

Matrix3 diagonal(const Vector3& v) { return {{{v[0], 0, 0}, {0, v[1], 0}, {0, 0, v[2]}}}; }

double complianceOf(const Vector3& row, const Vector3& inverseMass) {
    return row[0] * row[0] * inverseMass[0] + row[1] * row[1] * inverseMass[1] + row[2] * row[2] * inverseMass[2];
}

double lackOf(const ContactRows& contact, std::size_t row, const Vector3& velocity) {
    return contact.targets[row] - contact.gives[row] * contact.impulses[row] - dot(contact.jacobian[row], velocity);
}

}  // namespace

void Mechanism::listContacts() {
    const State& state = context_->state;
    contacts_.clear();
    recovery_ = Recovery::Brisk;
    for (Index body = 0; body < plan_->dynamicCount && !plan_->sharesBodies; ++body) {
        const BodyIndex row = plan_->bodies[body];
        state.forEachPair(row, [&](Index index, std::size_t side) {
            const Pair& pair = state.pairs[index];
            const SolverBody& other = state.bodies[pair.bodies[1 - side]];
            const bool heavier =
                2 * state.inverseMasses[pair.bodies[1 - side]].linear < state.inverseMasses[row].linear;
            if (!pair.position.inGraph()) return;
            if (!other.dynamic || (heavier && other.jointCount == 0)) {
                contacts_.push_back({index, static_cast<Index>(side), body});
            } else if (pair.touching) {
                recovery_ = Recovery::Gentle;
            }
        });
    }
}

/// As `chooseEquations` does for the joints.
bool Mechanism::chooseContacts() {
    bool changed = false;
    for (ContactRows& contact : contacts_) {
        const Body& body = bodies_[contact.body];
        Vector3 wanted{};
        for (std::size_t row = 0; row < 3; ++row) {
            const double compliance = complianceOf(contact.jacobian[row], body.inverseMass) + contact.gives[row];
            wanted[row] = contact.impulses[row] + lackOf(contact, row, body.velocity) / compliance;
        }
        const double grip = contact.grip = contact.friction * (std::max(0.0, wanted[0]) + std::max(0.0, wanted[1]));
        const std::array holds{wanted[0] > 0, wanted[1] > 0, std::fabs(wanted[2]) < grip};
        Vector3 changes{holds[0] ? std::max(0.0, contact.impulses[0]) : 0,
                        holds[1] ? std::max(0.0, contact.impulses[1]) : 0,
                        std::min(std::max(holds[2] ? contact.impulses[2] : wanted[2], -grip), grip)};
        addTo(changes, contact.impulses, -1);
        if (holds == contact.holds && changes[0] == 0 && changes[1] == 0 && std::fabs(changes[2]) <= 0.02 * grip)
            continue;
        factored_ = factored_ && holds == contact.holds;
        contact.holds = holds;
        apply(contact, changes);
        changed = true;
    }
    return changed;
}

void Mechanism::apply(ContactRows& contact, const Vector3& impulses) {
    addTo(contact.impulses, impulses);
    Body& body = bodies_[contact.body];
    const Vector3 wrench = transposedTimes(contact.jacobian, impulses);
    for (std::size_t i = 0; i < 3; ++i) body.velocity[i] += wrench[i] * body.inverseMass[i];
    if (body.addedInertia == 0) return;
    const auto [joint, end] = plan_->endsByBody[contact.body][0];
    joints_[joint].totals[end][2] -= wrench[2] * body.inverseMass[2] * body.addedInertia;
}

/// Solves the rows that hold, body by body, one update of rank one at a time. It leaves each body's `heldInverseMass`.
void Mechanism::holdContacts() {
    const double regularizer = giveOfContacts / totalMass_;
    for (auto first = contacts_.begin(); first != contacts_.end();) {
        const auto last =
            std::find_if(first, contacts_.end(), [&](const ContactRows& each) { return each.body != first->body; });
        Body& body = bodies_[first->body];
        Vector3 velocity = body.velocity;
        Matrix3& inverseMass = body.heldInverseMass = diagonal(body.inverseMass);
        body.held = false;
        for (const ContactRows& contact : std::span(first, last)) {
            for (std::size_t row = 0; row < 3; ++row) {
                if (!contact.holds[row]) continue;
                const Vector3 response = times(inverseMass, contact.jacobian[row]);
                const double mass = 1 / (dot(response, contact.jacobian[row]) + contact.gives[row] + regularizer);
                addTo(velocity, response, lackOf(contact, row, velocity) * mass);
                for (std::size_t i = 0; i < 3; ++i) addTo(inverseMass[i], response, -response[i] * mass);
                body.held = true;
            }
        }
        for (; first != last; ++first) {
            Vector3 changes{};
            for (std::size_t row = 0; row < 3; ++row) {
                if (first->holds[row]) changes[row] = lackOf(*first, row, velocity) / (first->gives[row] + regularizer);
            }
            apply(*first, changes);
        }
    }
}

/// Takes from the matrix in `factors_` what the contacts keep their bodies from doing.
void Mechanism::stiffenByContacts() {
    for (const auto& [row, column, block] : plan_->couplings) {
        const Body& body = bodies_[plan_->joints[row.joint].ends[row.end]];
        if (!body.held) continue;
        Matrix3 lost = diagonal(body.inverseMass);
        addTo(lost, body.heldInverseMass, -1);
        const Matrix3 weighed = timesTransposed(joints_[row.joint].geometry.jacobians[row.end], lost);
        addTo(factors_[block], timesTransposed(weighed, joints_[column.joint].geometry.jacobians[column.end]), -1);
    }
}

}  // namespace froth::detail::wide
