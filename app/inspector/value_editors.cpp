#include "value_editors.hpp"

#include <froth/limits.hpp>
#include "widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace froth::detail {
namespace {

constexpr std::array<std::string_view, std::variant_size_v<Shape::variant>> shapeKinds{
    "circle", "box", "capsule", "polygon", "polyline", "Bézier", "compound"};

/// Holds back what is being typed into the last widget, so that "1" and "10" are not applied on the way to "100".
/// Returns whether `value` is now a finished change.
template <class T>
bool finished(bool changed, bool typing, T& value) {
    thread_local std::optional<std::pair<ImGuiID, T>> draft;
    const ImGuiID id = ImGui::GetItemID();
    if (typing) {
        // A field reports a change in each frame in which it differs from the value, so none means that it was undone.
        if (changed) {
            draft = {id, value};
        } else if (draft && draft->first == id) {
            draft.reset();
        }
        return false;
    }
    if (!draft || draft->first != id) return changed;
    value = std::exchange(draft, std::nullopt)->second;
    return !ImGui::IsKeyPressed(ImGuiKey_Escape);
}

/// Dragging is faster the larger the number, so that one widget serves for any scale.
float dragSpeed(float value, const ParameterDef& def) {
    const float span = def.max - def.min;
    return span > 0 && span <= 10 ? span / 250
                                  : std::max(std::min(1e30f, std::fabs(value)) / 100, def.min > 0 ? 0 : 0.005f);
}

std::string withUnit(std::string format, std::string_view unit) {
    if (!unit.empty()) format += ' ';
    if (unit.starts_with("1/")) unit.remove_prefix(1);
    for (const char letter : unit) format += letter == '%' ? "%%" : std::string{letter};
    const std::size_t square = format.find("^2");
    return square == std::string::npos ? format : format.substr(0, square) + "²" + format.substr(square + 2);
}

bool dragNumber(const char* id, float& value, const ParameterDef& def) {
    float edited = value;
    const char* format = shortFormatFor(value);
    const bool changed = ImGui::DragFloat(id, &edited, dragSpeed(value, def), 0, 0, withUnit(format, def.unit).c_str(),
                                          ImGuiSliderFlags_NoRoundToFormat);
    if (!finished(changed, ImGui::TempInputIsActive(ImGui::GetItemID()), edited) || std::isnan(edited)) return false;
    return std::exchange(value, clampToRange(edited, def)) != clampToRange(edited, def);
}

/// Returns which of the two changed, or null.
float* dragPair(float& first, float& second, const ParameterDef& def) {
    const float width = std::max(1.0f, (ImGui::GetContentRegionAvail().x - 4) / 2);
    ImGui::SetNextItemWidth(width);
    const bool firstChanged = dragNumber("##first", first, def);
    ImGui::SameLine(0, 4);
    ImGui::SetNextItemWidth(width);
    return dragNumber("##second", second, def) ? &second : firstChanged ? &first : nullptr;
}

/// A labeled line with ids of its own.
struct Row : IdScope {
    explicit Row(std::string_view label) : IdScope(label) { beginRow(label); }
};

/// Gives the rest of the line to the widget after a small one.
void continueRow() {
    ImGui::SameLine(0, 4);
    beginRow({});
}

/// Returns whether it changed `value` between a number and `forever`.
bool switchEndless(float& value, const ParameterDef& def) {
    if (!def.endless) return false;
    const bool changed = ImGui::Button(value == forever ? "No limit###endless" : "∞###endless");
    tooltip(value == forever ? "Give it a limit" : "Take the limit away");
    if (changed) value = value == forever ? clampToRange(1, def) : forever;
    if (value != forever) continueRow();
    return changed;
}

template <class T>
bool switchPresence(std::optional<T>& value, const T& first) {
    bool given = value.has_value();
    const bool changed = ImGui::Checkbox("##given", &given);
    continueRow();
    if (changed) value = given ? std::optional(first) : std::nullopt;
    if (!value) ImGui::TextDisabled("not given");
    return changed;
}

bool editText(std::string_view label, std::string& text, const std::string& hint) {
    const Row row(label);
    std::string edited = text;
    const bool changed = textField("##text", hint.c_str(), edited);
    if (!finished(changed, ImGui::IsItemActive(), edited)) return false;
    text = edited;
    return true;
}

}  // namespace

float clampToRange(float value, const ParameterDef& def) {
    constexpr float largest = std::numeric_limits<float>::max();
    return std::max({std::min({value, def.max, largest}), def.min, -largest});
}

std::string_view kindOf(const Shape& shape) { return shapeKinds[shape.index()]; }

bool editValue(std::string_view label, float& value, const ParameterDef& def) {
    const Row row(label);
    const bool switched = switchEndless(value, def);
    return ((value != forever || !def.endless) && dragNumber("##number", value, def)) || switched;
}

bool editValue(std::string_view label, int& value, const ParameterDef& def) {
    const Row row(label);
    int edited = value;
    const float speed = std::max(0.1f, std::fabs(static_cast<float>(value)) / 100);
    const bool changed = ImGui::DragInt("##number", &edited, speed, 0, 0, withUnit("%d", def.unit).c_str());
    if (!finished(changed, ImGui::TempInputIsActive(ImGui::GetItemID()), edited)) return false;
    constexpr double largest = std::numeric_limits<int>::max();
    const double held = std::max<double>(std::min<double>(edited, std::floor(def.max)), std::ceil(def.min));
    value = static_cast<int>(std::clamp(held, -largest, largest));
    return true;
}

bool editValue(std::string_view label, bool& value, const ParameterDef& /*def*/) {
    const Row row(label);
    return ImGui::Checkbox("##switch", &value);
}

bool editValue(std::string_view label, Vec2& value, const ParameterDef& def) {
    const Row row(label);
    return dragPair(value.x, value.y, def) != nullptr;
}

bool editValue(std::string_view label, Color& value, const ParameterDef& /*def*/) {
    const Row row(label);
    std::array channels{value.r, value.g, value.b, value.a};
    if (!ImGui::ColorEdit4("##color", channels.data(),
                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar |
                               ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_AlphaPreviewHalf |
                               ImGuiColorEditFlags_NoDragDrop))
        return false;
    for (float& channel : channels) channel = std::clamp(channel, 0.0f, 1.0f);
    value = {channels[0], channels[1], channels[2], channels[3]};
    return true;
}

bool editValue(std::string_view label, std::optional<float>& value, const ParameterDef& def) {
    const Row row(label);
    const bool switched = switchPresence(value, clampToRange(1, def));
    return (value && dragNumber("##number", *value, def)) || switched;
}

bool editValue(std::string_view label, std::uint32_t& bits, const ParameterDef& /*def*/) {
    const Row row(label);
    std::uint32_t edited = bits;
    const bool changed = ImGui::InputScalar("##bits", ImGuiDataType_U32, &edited, nullptr, nullptr, "%08X",
                                            ImGuiInputTextFlags_CharsHexadecimal);
    if (!finished(changed, ImGui::IsItemActive(), edited)) return false;
    bits = edited;
    return true;
}

bool editValue(std::string_view label, Range& value, const ParameterDef& def) {
    const Row row(label);
    const bool switched = switchEndless(value.max, def);
    if (switched) value = value.max;
    if (value.max == forever && def.endless) return switched;
    ImGui::BeginGroup();
    const float* moved = dragPair(value.min, value.max, def);
    ImGui::EndGroup();
    tooltip("The least and the most. Each particle draws its own value between them.");
    if (moved != nullptr && value.min > value.max) value = *moved;  // one end pushes the other along
    return moved != nullptr || switched;
}

bool editValue(std::string_view label, std::string& text, const ParameterDef& /*def*/) {
    return editText(label, text, "");
}

bool editValue(std::string_view label, Image& image, const ParameterDef& /*def*/) {
    if (!image.empty()) {
        const Row row(label);
        if (!ImGui::Button(join("Remove the ", image.size().width, " × ", image.size().height, " image").c_str()))
            return false;
        image = {};
        return true;
    }
    std::string path;
    if (!editText(label, path, "a PNG or JPEG file") || path.empty()) return false;
    image = Image::load(path);
    return true;
}

bool editValue(std::string_view label, Font& font, const ParameterDef& /*def*/) {
    std::string path = font.path();
    if (!editText(label, path, "a TrueType file")) return false;
    font = path.empty() ? Font{} : Font::load(path);
    return true;
}

bool editChoice(std::string_view label, std::uint8_t& index, std::span<const std::string_view> names) {
    const Row row(label);
    if (!ImGui::BeginCombo("##choice", index < names.size() ? displayName(names[index]).c_str() : "",
                           ImGuiComboFlags_HeightLarge))
        return false;
    const std::uint8_t before = index;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (ImGui::Selectable(displayName(names[i]).c_str(), i == before)) index = static_cast<std::uint8_t>(i);
    }
    ImGui::EndCombo();
    return index != before;
}

bool editValue(std::string_view label, Shape& shape, const ParameterDef& /*def*/) {
    const IdScope scope(label);
    // The kinds that are made of points can be replaced here, but not made.
    const std::array<Shape, 3> simple{Circle{}, Box{}, Capsule{}};
    std::vector<std::string_view> names(shapeKinds.begin(), shapeKinds.begin() + simple.size());
    if (shape.index() >= simple.size()) names.push_back(kindOf(shape));
    auto kind = static_cast<std::uint8_t>(std::min(shape.index(), simple.size()));
    bool changed = editChoice(label, kind, names);
    if (changed) shape = simple[kind];

    const auto editSize = [&](std::string_view name, float& size) {
        changed = editValue(name, size, {.unit = "m", .min = limits::minSize, .max = limits::maxSize / 2}) || changed;
    };
    ImGui::Indent();
    if (auto* circle = std::get_if<Circle>(&shape)) editSize("radius", circle->radius);
    if (auto* box = std::get_if<Box>(&shape)) {
        editSize("width", box->width);
        editSize("height", box->height);
    }
    if (auto* capsule = std::get_if<Capsule>(&shape)) {
        editSize("length", capsule->length);
        editSize("radius", capsule->radius);
    }
    ImGui::Unindent();
    return changed;
}

bool editValue(std::string_view label, std::optional<Shape>& shape, const ParameterDef& def) {
    const Row row(label);
    const bool switched = switchPresence(shape, Shape{});
    return (shape && editValue({}, *shape, def)) || switched;
}

}  // namespace froth::detail
