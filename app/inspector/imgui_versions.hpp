#pragma once

// All that differs among the versions of Dear ImGui from 1.86 to 1.92. Each function acts on the current context.

#include <froth/image.hpp>

#include <imgui.h>

#include <map>

namespace froth::detail {

enum class Modifier : std::uint8_t { Shift, Control, Alt, Super };

using ClipboardReader = const char* (*)();
using ClipboardWriter = void (*)(const char* text);

/// Call it once for each new context. All contexts must be given the same two functions.
void configureContext(ClipboardReader read, ClipboardWriter write);

void sendKey(ImGuiKey key, bool down);
void sendModifier(Modifier modifier, bool down);
void sendMouseButton(ImGuiMouseButton button, bool down);
void sendMousePosition(ImVec2 pixel);
void sendMouseWheel(float notches);

/// Ends the windows and groups that an exception left open.
void unwindFrame();

/// The font's glyphs, as white on nothing. Since 1.92 they are added as text needs them, and may move to a new texture
/// in the middle of a frame.
class FontTextures {
public:
    /// Call it once the font is added.
    void create();
    /// Call it after each `ImGui::Render`.
    void update();
    [[nodiscard]] const Image& of(const ImDrawCmd& command) const;

private:
    std::map<int, Image> images_;
};

}  // namespace froth::detail
