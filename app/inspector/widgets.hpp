#pragma once

// The small pieces that panels are made of.

#include <froth/detail/checks.hpp>
#include "theme.hpp"

namespace froth::detail {

/// One number, as `printf` writes it.
std::string formatted(const char* format, double number);
/// How to write a number like this one in few letters.
const char* shortFormatFor(float number);
/// "1 body", "2 bodies". The plural is by default the singular with an s.
std::string counted(std::size_t count, const std::string& singular, const std::string& plural = {});
/// Whether the text has each of the words, in any case.
bool containsWords(std::string_view text, const std::string& words);
/// "fadeIn" as "fade in".
std::string displayName(std::string_view name);

void heading(const std::string& text);
/// Wrapped text.
void note(const std::string& text, Color color = dimColor);
/// For the widget before it.
void tooltip(const std::string& text);
/// Writes a label at the left, and gives the rest of the line to the next widget.
void beginRow(std::string_view label);
void readout(std::string_view label, const std::string& text);
/// Returns whether it changed the text. The hint is shown while that is empty.
bool textField(const char* id, const char* hint, std::string& text, ImGuiInputTextFlags flags = 0);
/// Returns whether Enter was pressed in it.
bool searchField(const char* hint, std::string& words);

/// A dark box to draw in, which the mouse can press like a button.
Bounds drawingArea(const char* id, Vec2 size);
/// Where in a box the pointer is: from 0 to 1 on each axis, with y up.
Vec2 normalizedPointer(const Bounds& box);
/// Writes the values at a box's top and bottom into it.
void drawScale(const Bounds& box, float low, float high);

/// Keeps the widgets that are made while it lives apart from others of the same name.
class IdScope {
public:
    explicit IdScope(std::string_view name) { ImGui::PushID(std::string(name).c_str()); }
    explicit IdScope(const void* object) { ImGui::PushID(object); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

/// A line that folds open. What is made while it lives, and is open, lies inside it.
class TreeNode {
public:
    /// `aside` is written dimly at the right.
    TreeNode(const char* id, const std::string& label, const std::string& aside = {}, ImGuiTreeNodeFlags flags = 0);
    TreeNode(const TreeNode&) = delete;
    TreeNode& operator=(const TreeNode&) = delete;
    ~TreeNode();

    explicit operator bool() const { return open_; }

private:
    bool open_;
};

}  // namespace froth::detail
