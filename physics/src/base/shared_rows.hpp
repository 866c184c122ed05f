#pragma once

#include "base/copy_on_write.hpp"

#include <array>
#include <vector>

namespace froth::detail {

/// An array that copies for free. Forks and snapshots share it, page by page, until they edit it.
template <class Row, std::size_t RowsInPage>
class SharedRows {
public:
    static constexpr std::size_t rowsInPage = RowsInPage;

    [[nodiscard]] std::size_t size() const { return size_; }
    const Row& operator[](std::size_t index) const { return (*(*pages_)[index / RowsInPage])[index % RowsInPage]; }

    /// Threads may edit at once, in pages that have been edited since the last copy.
    Row& edit(std::size_t index) { return pages_.edit()[index / RowsInPage].edit()[index % RowsInPage]; }

    /// It never shrinks. Rows keep their addresses.
    void growTo(std::size_t size) {
        for (; size_ < size; ++size_) {
            if (size_ % RowsInPage == 0) pages_.edit().emplace_back().edit();
        }
    }

private:
    CopyOnWrite<std::vector<CopyOnWrite<std::array<Row, RowsInPage>>>> pages_;
    std::size_t size_ = 0;
};

}  // namespace froth::detail
