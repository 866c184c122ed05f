#pragma once

#include "liquid/grid.hpp"

namespace froth::detail::liquid {

/// Bodies of liquid that have no surface, as under a piston.
class Chambers {
public:
    void clear(const Grid& grid);
    /// Adds the one that holds this liquid cell, if there is one.
    void search(const Grid& grid, Cell start);

    /// Calls `visit(its cells)` for each.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (std::size_t first = 0; const std::size_t end : ends_) {
            visit(std::span(cells_).subspan(first, end - first));
            first = end;
        }
    }

private:
    enum class Mark : std::uint8_t { Unseen, Searching, Sealed, Vented };

    std::vector<Mark> marks_;
    std::vector<Cell> cells_;
    std::vector<std::size_t> ends_;
};

}  // namespace froth::detail::liquid
