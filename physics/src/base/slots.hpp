#pragma once

#include "base/shared_rows.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace froth::detail {

/// An index into a table's parallel arrays.
using Slot = std::uint32_t;

/// Resizes parallel arrays. They grow by a quarter, not twofold, since they are most of a large world's memory.
template <class... Rows>
void resizeRows(std::size_t count, std::vector<Rows>&... arrays) {
    const auto resize = [count](auto& rows) {
        if (count > rows.capacity()) rows.reserve(count + count / 4);
        rows.resize(count);
    };
    (resize(arrays), ...);
}

/// Which rows of a table are in use, and by whom.
template <class IdType>
class Slots {
public:
    [[nodiscard]] Slot size() const { return static_cast<Slot>(serials_.size()); }
    [[nodiscard]] bool used(Slot slot) const { return serials_[slot] != 0; }
    [[nodiscard]] IdType idAt(Slot slot) const { return {serials_[slot], slot}; }
    [[nodiscard]] bool holds(IdType id) const {
        return id.serial != 0 && id.slot < size() && serials_[id.slot] == id.serial;
    }

    IdType take(std::uint64_t serial) {
        if (free_.empty()) {
            serials_.growTo(serials_.size() + 1);
            serials_.edit(size() - 1) = serial;
            return {serial, size() - 1};
        }
        const Slot slot = free_.back();
        free_.pop_back();
        serials_.edit(slot) = serial;
        return {serial, slot};
    }

    void release(Slot slot) {
        serials_.edit(slot) = 0;
        free_.push_back(slot);
    }

    template <class Visit>
    void forEach(const Visit& visit) const {
        for (Slot slot = 0; slot < size(); ++slot) {
            if (used(slot)) visit(slot);
        }
    }

    [[nodiscard]] std::vector<IdType> oldestFirst() const {
        std::vector<IdType> ids;
        ids.reserve(serials_.size() - free_.size());
        forEach([&](Slot slot) { ids.push_back(idAt(slot)); });
        if (!std::is_sorted(ids.begin(), ids.end())) std::sort(ids.begin(), ids.end());
        return ids;
    }

private:
    SharedRows<std::uint64_t, 256> serials_;
    std::vector<Slot> free_;
};

}  // namespace froth::detail
