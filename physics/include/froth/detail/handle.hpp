#pragma once

#include <froth/changes.hpp>
#include <froth/ids.hpp>

namespace froth {
class World;
}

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

Changes changesAllowedIn(const WorldLink& link);

/// What all handles share: they copy for free, compare and hash.
template <class IdType>
class Handle {
public:
    /// Its id. This works even when it is gone.
    [[nodiscard]] IdType id() const { return id_; }
    /// The `World::allowedChanges` of its world. This too works when it is gone.
    [[nodiscard]] Changes allowedChanges() const { return changesAllowedIn(link_); }
    /// Whether the two came from one world. A fork is another world.
    template <class OtherId>
    [[nodiscard]] bool sharesWorldWith(const Handle<OtherId>& other) const {
        return link_ == other.link_;
    }

    friend auto operator<=>(const Handle&, const Handle&) = default;

private:
    friend struct Access;
    template <class>
    friend class Handle;
    WorldLink link_{};
    IdType id_{};
};

/// Whether `fork` was forked from the handle's world. Only then does the handle's id name the same thing in it.
bool isForkOf(const World& fork, const Handle<BodyId>& handle);
bool isForkOf(const World& fork, const Handle<ParticlesId>& handle);

struct HandleHash {
    template <class IdType>
    std::size_t operator()(const Handle<IdType>& handle) const noexcept {
        return std::hash<IdType>{}(handle.id());
    }
};

}  // namespace froth::detail
