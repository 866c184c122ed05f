#include "widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <sstream>

namespace froth::detail {

std::string formatted(const char* format, double number) {
    std::array<char, 80> text{};
    std::snprintf(text.data(), text.size(), format, number);
    return text.data();
}

const char* shortFormatFor(float number) {
    const float size = std::fabs(number);
    return size < 0.001f || size >= 1e7f ? "%.2g" : size < 0.1f ? "%.3g" : size < 1000 ? "%.4g" : "%.0f";
}

std::string counted(std::size_t count, const std::string& singular, const std::string& plural) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return join(digits, " ", count == 1 ? singular : plural.empty() ? singular + "s" : plural);
}

bool containsWords(std::string_view text, const std::string& words) {
    const auto alike = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    std::istringstream stream(words);
    for (std::string word; stream >> word;) {
        if (std::search(text.begin(), text.end(), word.begin(), word.end(), alike) == text.end()) return false;
    }
    return true;
}

std::string displayName(std::string_view name) {
    std::string words;
    char previous = 0;
    for (const char letter : name) {
        const bool beginsWord = letter >= 'A' && letter <= 'Z' && previous >= 'a' && previous <= 'z';
        words += beginsWord ? std::string{' ', static_cast<char>(letter - 'A' + 'a')} : std::string{letter};
        previous = letter;
    }
    return words;
}

void heading(const std::string& text) {
    if (ImGui::GetCursorPosY() > 0) ImGui::Dummy({0, 5});
    note(text, accentColor);
}

void note(const std::string& text, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, toGui(color));
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::PopStyleColor();
}

void tooltip(const std::string& text) {
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) ImGui::SetTooltip("%s", text.c_str());
}

void beginRow(std::string_view label) {
    constexpr float labelWidth = 140;
    if (!label.empty()) {
        ImGui::AlignTextToFramePadding();
        ImGui::TextUnformatted(displayName(label).c_str());
        const float labelEnd = ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x;
        ImGui::SameLine(std::max(labelWidth, labelEnd + 6));
    }
    ImGui::SetNextItemWidth(std::max(1.0f, ImGui::GetContentRegionAvail().x));
}

void readout(std::string_view label, const std::string& text) {
    beginRow(label);
    ImGui::TextDisabled("%s", text.c_str());
}

bool textField(const char* id, const char* hint, std::string& text, ImGuiInputTextFlags flags) {
    const auto resize = [](ImGuiInputTextCallbackData* data) {
        std::string& resized = *static_cast<std::string*>(data->UserData);
        resized.resize(static_cast<std::size_t>(data->BufTextLen));
        data->Buf = resized.data();
        return 0;
    };
    return ImGui::InputTextWithHint(id, hint, text.data(), text.capacity() + 1,
                                    flags | ImGuiInputTextFlags_CallbackResize, resize, &text);
}

bool searchField(const char* hint, std::string& words) {
    beginRow({});
    return textField("##search", hint, words, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
}

Bounds drawingArea(const char* id, Vec2 size) {
    constexpr float least = 16;
    ImGui::InvisibleButton(id, {std::max(least, size.x), std::max(least, size.y)});
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(wellColor), 4);
    return {toVec2(ImGui::GetItemRectMin()), toVec2(ImGui::GetItemRectMax())};
}

Vec2 normalizedPointer(const Bounds& box) {
    const Vec2 offset = toVec2(ImGui::GetMousePos()) - box.min;
    const auto share = [](float part, float whole) { return std::clamp(part / std::max(1.0f, whole), 0.0f, 1.0f); };
    return {share(offset.x, box.size().x), 1 - share(offset.y, box.size().y)};
}

void drawScale(const Bounds& box, float low, float high) {
    ImDrawList& drawing = *ImGui::GetWindowDrawList();
    for (const auto& [value, y] : {std::pair{high, box.min.y + 2}, {low, box.max.y - 2 - ImGui::GetTextLineHeight()}}) {
        const std::string text = formatted(shortFormatFor(value), value);
        const Vec2 extent = toVec2(ImGui::CalcTextSize(text.c_str()));
        const Vec2 corner{box.max.x - 5 - extent.x, y};
        drawing.AddRectFilled(toGui(corner), toGui(corner + extent), packed(wellColor.withAlpha(0.7f)));
        drawing.AddText(toGui(corner), packed(dimColor), text.c_str());
    }
}

TreeNode::TreeNode(const char* id, const std::string& label, const std::string& aside, ImGuiTreeNodeFlags flags)
    : open_(ImGui::TreeNodeEx(id, flags | ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_FramePadding, "%s",
                              label.c_str())) {
    const Vec2 corner = toVec2(ImGui::GetItemRectMin());
    const float labelEnd = corner.x + ImGui::GetTreeNodeToLabelSpacing() + ImGui::CalcTextSize(label.c_str()).x;
    const float x = std::max(labelEnd + 10, ImGui::GetItemRectMax().x - 6 - ImGui::CalcTextSize(aside.c_str()).x);
    ImGui::GetWindowDrawList()->AddText({x, corner.y + ImGui::GetStyle().FramePadding.y}, packed(dimColor),
                                        aside.c_str());
}

TreeNode::~TreeNode() {
    if (open_) ImGui::TreePop();
}

}  // namespace froth::detail
