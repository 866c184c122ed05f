#pragma once

#include <froth/bounds.hpp>
#include "liquid/grid.hpp"

namespace froth::detail::liquid {

/// Tells liquid from air, and closes what is neither.
class Classifier {
public:
    /// Sets the grid's `fill`, `liquid` and `sealed`, and each face's `give`.
    /// `seats` lie around the bodies that have just lain on something. The grid's pressure is the last substep's.
    void classify(Grid& grid, std::span<const Bounds> seats);

private:
    void keepThreads(Grid& grid);
    void closeBubbles(Grid& grid);
    void floodGaps(Grid& grid, std::span<const Bounds> seats);
    void inheritFill(Grid& grid);

    std::vector<Cell> stack_;
    Field known_;
    Field nextKnown_;
    Field nextFill_;
};

}  // namespace froth::detail::liquid
