#pragma once

#include "rigid/wide/context.hpp"
#include "rigid/wide/softness.hpp"

namespace froth::detail::wide {

/// The sum that the gear keeps, as it is now.
double gearSumOf(const Context& context, Slot joint);

/// A gear in one step. It moves up to four bodies, so it has no color and is solved alone.
class Gear {
public:
    /// What the gear does to one body, for each unit of its impulse.
    struct Term {
        Slot body = none;
        SpatialVector row{};
    };
    using Terms = std::array<Term, 4>;

    Gear(Context& context, Slot joint);

    void warmStart(float substep);
    void solve(Pass pass);
    void endSubstep();
    /// Gives a ledger the step's impulses.
    void record(ForceLedger& ledger) const;

private:
    void apply(float impulse);

    Context* context_;
    Slot joint_;
    Terms terms_{};
    std::array<Wrench, 4> total_{};
    float compliance_ = 0;
    float recovery_ = 0;  ///< the speed at which it makes up its error
};

}  // namespace froth::detail::wide
