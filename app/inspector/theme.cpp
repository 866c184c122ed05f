#include "theme.hpp"

namespace froth::detail {

// The font file, which the build embeds.
std::string_view builtInFont();

namespace {

void addFont() {
    // Latin, Greek, Cyrillic, punctuation, arrows, the minus and infinity signs, and shapes.
    static constexpr ImWchar letters[] = {0x20,   0x17f,  0x391,  0x3c9,  0x400,  0x45f,  0x2010, 0x2026, 0x2190,
                                          0x2193, 0x21ba, 0x21ba, 0x2212, 0x221e, 0x25a0, 0x25cf, 0};
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15f;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(builtInFont().data()),
                                               static_cast<int>(builtInFont().size()), 15, &config, letters);
}

}  // namespace

void applyTheme() {
    addFont();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 4};
    style.IndentSpacing = 12;
    style.ScrollbarSize = 11;
    style.WindowBorderSize = 0;
    style.FrameBorderSize = 1;
    style.WindowMinSize = {1, 1};
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 4;

    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = toGui(color);
    };
    paint(textColor, {ImGuiCol_Text});
    paint(dimColor, {ImGuiCol_TextDisabled});
    paint(Color::hex(0x1b2030), {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_Tab});
    paint(Color::transparent, {ImGuiCol_ScrollbarBg});
    paint(wellColor, {ImGuiCol_FrameBg});
    paint(Color::hex(0x2a3149), {ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(Color::hex(0x343d5a), {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_Border, ImGuiCol_ScrollbarGrab,
                                 ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
    paint(Color::hex(0x46527a), {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
                                 ImGuiCol_TabActive, ImGuiCol_TextSelectedBg});
    paint(accentColor, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
}

}  // namespace froth::detail
