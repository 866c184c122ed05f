#pragma once

#include "rigid/wide/mechanisms/mechanism.hpp"

namespace froth::detail::wide {

/// An engine's mechanisms, for the solver to run those that are awake.
class Mechanisms {
public:
    explicit Mechanisms(Context& context) : context_(context) {}

    /// Follows the state's plans, and finds which are awake.
    void listAwake();
    [[nodiscard]] std::size_t awakeJoints() const { return awakeJoints_; }

    void prepare();
    /// Those that the mechanisms solve with their joints, from `prepare` on.
    [[nodiscard]] std::span<ContactRows* const> contacts() const { return contacts_; }
    void warmStart();
    void solve(Pass pass);
    void store();
    void recordGears(ForceLedger& ledger) const;

private:
    template <class Visit>
    void forEachAwake(const Visit& visit);

    Context& context_;
    std::vector<Mechanism> all_;
    std::vector<Mechanism*> awake_;  ///< those that share no bodies
    std::vector<Mechanism*> awakeSharing_;
    std::vector<ContactRows*> contacts_;
    std::size_t awakeJoints_ = 0;
};

}  // namespace froth::detail::wide
