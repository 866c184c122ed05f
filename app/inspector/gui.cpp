// Dear ImGui looks at its input once a frame, and would miss a click that is shorter. So each press and release gets a
// frame of its own, which is not drawn.

#include "gui.hpp"

#include "theme.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace froth::detail {
namespace {

void mapKeys(ImGuiIO& io) {
    constexpr std::pair<ImGuiKey, Key> keys[] = {{ImGuiKey_Tab, Key::Tab},
                                                 {ImGuiKey_LeftArrow, Key::Left},
                                                 {ImGuiKey_RightArrow, Key::Right},
                                                 {ImGuiKey_UpArrow, Key::Up},
                                                 {ImGuiKey_DownArrow, Key::Down},
                                                 {ImGuiKey_Home, Key::Home},
                                                 {ImGuiKey_End, Key::End},
                                                 {ImGuiKey_Delete, Key::Delete},
                                                 {ImGuiKey_Backspace, Key::Backspace},
                                                 {ImGuiKey_Space, Key::Space},
                                                 {ImGuiKey_Enter, Key::Enter},
                                                 {ImGuiKey_Escape, Key::Escape},
                                                 {ImGuiKey_A, Key::A},
                                                 {ImGuiKey_C, Key::C},
                                                 {ImGuiKey_V, Key::V},
                                                 {ImGuiKey_X, Key::X},
                                                 {ImGuiKey_Y, Key::Y},
                                                 {ImGuiKey_Z, Key::Z}};
    for (const auto& [theirs, ours] : keys) io.KeyMap[theirs] = static_cast<int>(ours);
}

/// Where Dear ImGui reads whether a key is down.
bool& stateOf(Key key, ImGuiIO& io) {
    if (key >= Key::MouseLeft) return io.MouseDown[static_cast<int>(key) - static_cast<int>(Key::MouseLeft)];
    if (key == Key::Shift) return io.KeyShift;
    if (key == Key::Control) return io.KeyCtrl;
    if (key == Key::Alt) return io.KeyAlt;
    return io.KeysDown[static_cast<int>(key)];
}

Image atlasOf(ImFontAtlas& fonts) {
    unsigned char* bytes = nullptr;
    PixelSize size;
    fonts.GetTexDataAsAlpha8(&bytes, &size.width, &size.height);
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    for (Pixel& pixel : pixels) {
        const std::uint8_t alpha = *bytes++;
        pixel = {alpha, alpha, alpha, alpha};
    }
    return {size, std::move(pixels)};
}

}  // namespace

Gui::Gui(std::function<void()> layOut) : context_(ImGui::CreateContext()), layOut_(std::move(layOut)) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigDragClickToInputText = true;
    mapKeys(io);
    applyTheme();
    atlas_ = atlasOf(*io.Fonts);
}

Gui::~Gui() { ImGui::DestroyContext(context_); }

bool Gui::press(Key key) {
    runFrame();
    ImGuiIO& io = context_->IO;
    const bool isModifier = key == Key::Shift || key == Key::Control || key == Key::Alt;
    const bool typing = context_->ActiveId != 0 && context_->ActiveId == context_->InputTextState.ID;
    if (key == Key::Escape && !typing && !context_->OpenPopupStack.empty()) {
        ImGui::ClosePopupToLevel(0, true);
        return true;
    }
    if (key < Key::MouseLeft && !isModifier && !typing) return false;
    const bool taken = key >= Key::MouseLeft ? io.WantCaptureMouse : typing;
    stateOf(key, io) = true;
    runFrame();
    return taken;
}

void Gui::release(Key key) {
    if (std::exchange(stateOf(key, context_->IO), false)) runFrame();
}

void Gui::releaseAll() {
    for (int key = 0; key <= static_cast<int>(Key::MouseMiddle); ++key) release(static_cast<Key>(key));
}

bool Gui::scroll(float notches) {
    context_->IO.MouseWheel += notches;
    runFrame();
    return context_->IO.WantCaptureMouse;
}

void Gui::type(char32_t letter) {
    context_->IO.AddInputCharacter(letter);
    runFrame();
}

void Gui::runFrame(double seconds) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = context_->IO;
    io.DisplaySize = {static_cast<float>(size_.width), static_cast<float>(size_.height)};
    io.MousePos = {pointer_.x, pointer_.y};
    io.DeltaTime = std::clamp(static_cast<float>(seconds), 1e-5f, 0.1f);
    ImGui::NewFrame();
    layOut_();
    ImGui::Render();
}

std::vector<GuiBatch> Gui::draw(double seconds) {
    runFrame(seconds);
    const ImDrawData& data = *ImGui::GetDrawData();
    const auto inside = [&](float x, float y) {
        return Vec2{std::clamp(std::floor(x), 0.0f, data.DisplaySize.x),
                    std::clamp(std::floor(y), 0.0f, data.DisplaySize.y)};
    };
    const Vec2 texels{static_cast<float>(atlas_.size().width), static_cast<float>(atlas_.size().height)};
    std::vector<GuiBatch> batches;
    for (const ImDrawList* list : std::span(data.CmdLists, static_cast<std::size_t>(data.CmdListsCount))) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            GuiBatch batch{{inside(clip.x, clip.y), inside(clip.z, clip.w)}, {}};
            if (batch.clip.size().x <= 0 || batch.clip.size().y <= 0) continue;
            for (const ImDrawIdx index : std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                const ImDrawVert& vertex = list->VtxBuffer.Data[command.VtxOffset + index];
                batch.vertices.push_back({{vertex.pos.x, vertex.pos.y},
                                          {vertex.uv.x * texels.x, vertex.uv.y * texels.y},
                                          toPixel(toColor(ImColor(vertex.col).Value))});
            }
            batches.push_back(std::move(batch));
        }
    }
    return batches;
}

}  // namespace froth::detail
