#include "rigid/wide/scenery.hpp"

namespace froth::detail::wide {

Bounds Scenery::boxOf(const BodyTable& table, Slot slot) {
    const Geometry& geometry = table.geometry(slot);
    const Transform frame = frameOf(table, slot);
    if (!geometry.tree.empty()) return frame.toWorld(geometry.outline.bounds).grown(2 * margin);
    Bounds box;
    for (const Piece& piece : geometry.pieces) box.include(fatBoxOf(piece.shape, frame));
    return box;
}

void Scenery::add(const BodyTable& table, Slot slot) {
    tree_.edit().insert(slot, boxOf(table, slot));
    changed.insert(slot);
}

void Scenery::move(const BodyTable& table, Slot slot) {
    tree_.edit().move(slot, boxOf(table, slot));
    changed.insert(slot);
}

void Scenery::remove(Slot slot) {
    tree_.edit().remove(slot);
    changed.erase(slot);
}

void Scenery::settle() {
    changed = {};
    if (tree_->isUntidy()) tree_.edit().rebuild();
}

}  // namespace froth::detail::wide
