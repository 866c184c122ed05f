#pragma once

#include "chrome.hpp"

#include <imgui.h>

namespace froth::detail {

inline constexpr Color dimColor = Color::hex(0x8690ab);
inline constexpr Color wellColor = Color::hex(0x10131d);

inline ImVec4 toGui(Color color) { return {color.r, color.g, color.b, color.a}; }
inline ImVec2 toGui(Vec2 point) { return {point.x, point.y}; }
inline Color toColor(const ImVec4& color) { return {color.x, color.y, color.z, color.w}; }
inline Vec2 toVec2(ImVec2 point) { return {point.x, point.y}; }
inline ImU32 packed(Color color) { return ImGui::ColorConvertFloat4ToU32(toGui(color)); }

/// Gives the current context its font, spacing and colors.
void applyTheme();

}  // namespace froth::detail
