#pragma once

#include <froth/ids.hpp>

namespace froth::detail {

struct Access;
struct Batch;
class ElementPass;
struct WorldCell;
struct WorldData;
struct WorldState;

/// Finds a world, or finds that it is gone. Cells are reused but never freed, so a handle needs no reference count.
struct WorldLink {
    WorldCell* cell = nullptr;
    std::uint64_t generation = 0;  ///< no two worlds of a process share one

    friend bool operator==(const WorldLink& a, const WorldLink& b) { return a.generation == b.generation; }
    friend auto operator<=>(const WorldLink& a, const WorldLink& b) { return a.generation <=> b.generation; }
};

/// What all handles share: they copy for free, compare and hash.
template <class IdType>
class Handle {
public:
    /// Its id. This works even when it is gone.
    [[nodiscard]] IdType id() const { return id_; }

    friend auto operator<=>(const Handle&, const Handle&) = default;

private:
    friend struct Access;
    WorldLink link_{};
    IdType id_{};
};

struct HandleHash {
    template <class IdType>
    std::size_t operator()(const Handle<IdType>& handle) const noexcept {
        return std::hash<IdType>{}(handle.id());
    }
};

}  // namespace froth::detail
