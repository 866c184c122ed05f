#pragma once

#include "rigid/wide/part.hpp"

namespace froth::detail::wide {

/// The static bodies. All that the engine keeps of them is a tree, which forks and snapshots share. A piece of one
/// becomes a part only for a pair, and goes with that.
class Scenery {
public:
    Scenery() { tree_.edit(); }

    void add(const BodyTable& table, Slot slot);
    void move(const BodyTable& table, Slot slot);
    void remove(Slot slot);
    /// Once those in `changed` have their pairs.
    void settle();

    [[nodiscard]] const BoxTree& tree() const { return *tree_; }

    static Transform frameOf(const BodyTable& table, Slot slot) {
        return Transform::at(table.states[slot].motion.center, table.states[slot].motion.angle);
    }
    static Bounds fatBoxOf(const Convex& shape, const Transform& frame) { return shape.boundsAt(frame).grown(margin); }
    static Bounds boxOf(const BodyTable& table, Slot slot);

    /// Calls `visit(piece, its fat box)` for the pieces of one body that are near the box. Where a body with a tree is
    /// turned, that leaves out some whose fat boxes overlap it.
    template <class Visit>
    static void searchBody(const BodyTable& table, Slot slot, const Bounds& box, const Visit& visit) {
        const Geometry& geometry = table.geometry(slot);
        const Transform frame = frameOf(table, slot);
        geometry.forEachPieceNear(frame.toLocal(box.grown(margin)), [&](Index piece) {
            const Bounds fat = fatBoxOf(geometry.pieces[piece].shape, frame);
            if (fat.overlaps(box)) visit(piece, fat);
        });
    }

    /// The same for all, with `visit(slot, piece, its fat box)`.
    template <class Visit>
    void search(const BodyTable& table, const Bounds& box, const Visit& visit) const {
        tree_->search(box, [&](Slot slot) {
            searchBody(table, slot, box, [&](Index piece, const Bounds& fat) { visit(slot, piece, fat); });
        });
    }

    IndexSet changed;  ///< added or moved since pairs were last looked for

private:
    static constexpr float margin = 2 * usualSlop;

    CopyOnWrite<BoxTree> tree_;
};

}  // namespace froth::detail::wide
