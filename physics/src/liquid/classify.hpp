#pragma once

#include "liquid/grid.hpp"

namespace froth::detail::liquid {

/// Tells liquid from air, and closes what is neither.
class Classifier {
public:
    /// Sets the grid's `fill`, `liquid` and `sealed`, and each face's `give`.
    void classify(Grid& grid);

private:
    void inheritFill(Grid& grid);

    Field known_;
    Field nextKnown_;
    Field nextFill_;
};

}  // namespace froth::detail::liquid
