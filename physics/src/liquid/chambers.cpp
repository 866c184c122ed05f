#include "liquid/chambers.hpp"

namespace froth::detail::liquid {

void Chambers::clear(const Grid& grid) {
    marks_.assign(grid.layout.cellCount(), Mark::Unseen);
    cells_.clear();
    ends_.clear();
}

/// It stops at the first sign of air, so it costs little where there is a surface near.
void Chambers::search(const Grid& grid, Cell start) {
    if (marks_[start] != Mark::Unseen) return;
    const std::size_t first = cells_.size();
    bool vented = false;
    const auto reach = [&](std::size_t cell) {
        vented = vented || grid.liquid[cell] == 0 || marks_[cell] == Mark::Vented;
        if (vented || marks_[cell] != Mark::Unseen) return;
        marks_[cell] = Mark::Searching;
        cells_.push_back(static_cast<Cell>(cell));
    };
    reach(start);
    for (std::size_t i = first; i < cells_.size() && !vented; ++i) {
        const Stencil c = grid.layout.stencilOf(cells_[i]);
        for (std::size_t axis = 0; axis < 2; ++axis) {
            if (grid.faces[axis].open[c.here] > 0) reach(c.before(axis));
            if (grid.faces[axis].open[c.after(axis)] > 0) reach(c.after(axis));
        }
    }
    for (const Cell cell : std::span(cells_).subspan(first)) marks_[cell] = vented ? Mark::Vented : Mark::Sealed;
    vented ? cells_.resize(first) : ends_.push_back(cells_.size());
}

}  // namespace froth::detail::liquid
