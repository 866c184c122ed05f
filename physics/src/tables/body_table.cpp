#include "tables/body_table.hpp"

#include <froth/detail/checks.hpp>

namespace froth::detail {

BodyInfo& BodyTable::editInfo(Slot slot) {
    CopyOnWrite<BodyInfo>& entry = infos.edit(slot);
    if (!entry || entry.isOwn() || entry->first) return entry.edit();
    const CopyOnWrite<BodyInfo> first = entry;
    entry.edit().first = first;
    return entry.edit();
}

void BodyTable::noteLook(Slot slot) {
    const Look& look = info(slot).look;
    const Bounds& shape = geometry(slot).outline.bounds;
    const Vec2 size = look.imageSize.value_or(shape.size());
    const Vec2 pivot = look.pivot.value_or(Vec2{0.5f, 0.5f});
    Bounds image{{-size.x * pivot.x, -size.y * pivot.y}, {size.x * (1 - pivot.x), size.y * (1 - pivot.y)}};
    if (!look.pivot) image = {image.min + shape.center(), image.max + shape.center()};
    const Bounds allowed = shape.grown(usualOverhang / 2);
    const bool fits = allowed.contains(image.min) && allowed.contains(image.max) &&
                      look.labelHeight * static_cast<float>(look.label.size()) <= usualOverhang;
    // A line or a hollow shape has no piece where most of its picture is.
    const bool covers = look.fillGround || !look.label.empty() || !look.image.empty() || !look.frames.empty();
    const bool hollow = covers && geometry(slot).pieces.size() > 1;
    const bool inEngine = states[slot].activity != Activity::Absent && !geometry(slot).pieces.empty();
    inEngine&& fits && !hollow ? conspicuous.erase(slot) : conspicuous.insert(slot);
}

std::string BodyTable::describe(Slot slot) const {
    const std::string& name = info(slot).name;
    return name.empty() ? join("body #", slots.idAt(slot).serial) : join("body '", name, "'");
}

}  // namespace froth::detail
