// Curves and gradients: keys on a line from birth to death, which the mouse adds, drags and removes.

#include "value_editors.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

constexpr float handleRadius = 5;
constexpr std::size_t maxKeys = 64;

/// What the two editors share. `Key` has a member `at`, by which the keys stay in order.
template <class Key>
class KeyTrack {
public:
    KeyTrack(std::vector<Key>& keys, float height)
        : keys_(keys),
          box_(drawingArea("track", {ImGui::GetContentRegionAvail().x, height})),
          inner_(box_.grown(-handleRadius - 1)),
          selected_(static_cast<std::size_t>(ImGui::GetStateStorage()->GetInt(ImGui::GetID("selected")))) {
        tooltip("Click to add a key, drag to move one, and right-click to remove one.");
        selected_ = std::min(selected_, keys.size() - 1);
    }

    /// Call it first. `keyAt` makes a new key; returns whether the selected one is being dragged.
    template <class MakeKey>
    bool followMouse(const MakeKey& keyAt) {
        const bool removes = ImGui::IsItemClicked(ImGuiMouseButton_Right);
        const float at = normalizedPointer(inner_).x;
        if (ImGui::IsItemActivated() || removes) {
            const auto distanceOf = [&](const Key& key) { return std::fabs(key.at - at) * inner_.size().x; };
            auto key = std::ranges::min_element(keys_, {}, distanceOf);
            const bool hit = distanceOf(*key) <= 2 * handleRadius;
            if (!hit && !removes && keys_.size() < maxKeys) {
                key = keys_.insert(std::ranges::upper_bound(keys_, at, {}, &Key::at), keyAt(at));
                changed = true;
            }
            selected_ = static_cast<std::size_t>(key - keys_.begin());
            ImGui::GetStateStorage()->SetInt(ImGui::GetID("selected"), static_cast<int>(selected_));
            removing_ = removes && hit;
        }
        if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) return false;
        selected().at = clampToRange(at, betweenNeighbors());
        return changed = true;
    }

    void drawHandle(std::size_t index, float y, Color fill) const {
        const ImVec2 center{xOf(keys_[index].at), y};
        ImDrawList& drawing = *ImGui::GetWindowDrawList();
        drawing.AddCircleFilled(center, handleRadius + 1.5f, packed(index == selected_ ? accentColor : dimColor));
        drawing.AddCircleFilled(center, handleRadius - 0.5f, packed(fill));
    }

    /// Call it last. `editRest` makes the widgets for the selected key's other members.
    template <class EditRest>
    bool editSelected(const EditRest& editRest) {
        ImGui::Indent();
        changed = editValue("at", selected().at, betweenNeighbors()) || changed;
        changed = editRest(selected()) || changed;
        ImGui::Unindent();
        if (removing_) keys_.erase(keys_.begin() + static_cast<std::ptrdiff_t>(selected_));
        return changed || removing_;
    }

    [[nodiscard]] Key& selected() const { return keys_[selected_]; }
    [[nodiscard]] float xOf(float at) const { return std::lerp(inner_.min.x, inner_.max.x, at); }
    [[nodiscard]] const Bounds& box() const { return box_; }
    [[nodiscard]] const Bounds& inner() const { return inner_; }

    bool changed = false;

private:
    [[nodiscard]] ParameterDef betweenNeighbors() const {
        return {.min = selected_ > 0 ? keys_[selected_ - 1].at : 0,
                .max = selected_ + 1 < keys_.size() ? keys_[selected_ + 1].at : 1};
    }

    std::vector<Key>& keys_;
    Bounds box_;
    Bounds inner_;
    std::size_t selected_;
    bool removing_ = false;
};

/// The line above a track, with a button that gives it its first keys or takes all away.
template <class Key>
bool editPresence(std::string_view label, std::vector<Key>& keys, const std::vector<Key>& first) {
    beginRow(label);
    if (!ImGui::Button(keys.empty() ? "Add keys###keys" : "Remove all keys###keys")) return false;
    keys = keys.empty() ? first : std::vector<Key>{};
    return true;
}

/// The values at the bottom and top of a curve's box. They hold still while a key is dragged.
Range scaleOf(const Curve& curve, bool dragging) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    if (!dragging) {
        Range scale{0, 0};
        for (const Curve::Key& key : curve.keys)
            scale = {std::min(scale.min, key.value.min), std::max(scale.max, key.value.max)};
        storage.SetFloat(ImGui::GetID("low"), std::max(-1e30f, scale.min) * 1.25f);
        storage.SetFloat(ImGui::GetID("high"), scale.fixed() ? 1 : std::min(1e30f, scale.max) * 1.25f);
    }
    return {storage.GetFloat(ImGui::GetID("low")), storage.GetFloat(ImGui::GetID("high"), 1)};
}

void drawCurve(const Curve& curve, const KeyTrack<Curve::Key>& track, Range scale) {
    ImDrawList& drawing = *ImGui::GetWindowDrawList();
    const auto pointOf = [&](float at, float value) {
        const float share = std::clamp((value - scale.min) / (scale.max - scale.min), 0.0f, 1.0f);
        return ImVec2{track.xOf(at), std::lerp(track.inner().max.y, track.inner().min.y, share)};
    };
    drawScale(track.box(), scale.min, scale.max);
    Curve::Key from{0, curve.keys.front().value};
    for (std::size_t i = 0; i <= curve.keys.size(); ++i) {
        const Curve::Key to = i < curve.keys.size() ? curve.keys[i] : Curve::Key{1, from.value};
        if (!from.value.fixed() || !to.value.fixed()) {
            for (const float end : {0.0f, 1.0f})
                drawing.AddLine(pointOf(from.at, from.value.at(end)), pointOf(to.at, to.value.at(end)),
                                packed(dimColor));
        }
        drawing.AddLine(pointOf(from.at, from.value.mean()), pointOf(to.at, to.value.mean()), packed(textColor), 2);
        from = to;
    }
    for (std::size_t i = 0; i < curve.keys.size(); ++i)
        track.drawHandle(i, pointOf(0, curve.keys[i].value.mean()).y, wellColor);
}

void drawGradient(const Gradient& gradient, const KeyTrack<Gradient::Stop>& track) {
    constexpr float square = 7;
    ImDrawList& drawing = *ImGui::GetWindowDrawList();
    const Bounds bar{track.inner().min, {track.inner().max.x, track.inner().min.y + 3 * square}};
    // A checkerboard shows the alpha.
    for (int i = 0; i < 3 * static_cast<int>(std::ceil(bar.size().x / square)); i += 2) {
        const auto [column, row] = std::div(i, 3);
        const Vec2 corner = bar.min + Vec2{static_cast<float>(column), static_cast<float>(row)} * square;
        drawing.AddRectFilled(toGui(corner), {std::min(bar.max.x, corner.x + square), corner.y + square},
                              ImGui::GetColorU32(ImGuiCol_Button));
    }
    Gradient::Stop from{0, gradient.stops.front().color};
    for (std::size_t i = 0; i <= gradient.stops.size(); ++i) {
        const Gradient::Stop to = i < gradient.stops.size() ? gradient.stops[i] : Gradient::Stop{1, from.color};
        drawing.AddRectFilledMultiColor({track.xOf(from.at), bar.min.y}, {track.xOf(to.at), bar.max.y},
                                        packed(from.color), packed(to.color), packed(to.color), packed(from.color));
        if (i < gradient.stops.size()) track.drawHandle(i, track.inner().max.y - 2, to.color.withAlpha(1));
        from = to;
    }
}

}  // namespace

bool editValue(std::string_view label, Curve& curve, const ParameterDef& def) {
    const IdScope scope(label);
    const bool replaced =
        editPresence<Curve::Key>(label, curve.keys, {{0, clampToRange(1, def)}, {1, clampToRange(1, def)}});
    if (curve.keys.empty()) return replaced;

    KeyTrack track(curve.keys, 90);
    const Range scale = scaleOf(curve, ImGui::IsItemActive());
    const float pointed = clampToRange(scale.at(normalizedPointer(track.inner()).y), def);
    if (track.followMouse([&](float at) { return Curve::Key{at, pointed}; })) {
        Range& value = track.selected().value;
        const float reach = value.max / 2 - value.min / 2;
        value = {clampToRange(pointed - reach, def), clampToRange(pointed + reach, def)};
    }
    drawCurve(curve, track, scale);
    return track.editSelected([&](Curve::Key& key) { return editValue("value", key.value, def); }) || replaced;
}

bool editValue(std::string_view label, Gradient& gradient, const ParameterDef& /*def*/) {
    const IdScope scope(label);
    const bool replaced = editPresence<Gradient::Stop>(label, gradient.stops, {{0, Color::white}, {1, Color::white}});
    if (gradient.stops.empty()) return replaced;

    KeyTrack track(gradient.stops, 45);
    track.followMouse([&](float at) { return Gradient::Stop{at, gradient.at(at)}; });
    drawGradient(gradient, track);
    return track.editSelected([](Gradient::Stop& stop) {
        const bool recolored = editValue("color", stop.color);
        return editValue("spread", stop.spread) || recolored;
    }) || replaced;
}

}  // namespace froth::detail
