#include "imgui_versions.hpp"

#include <imgui_internal.h>

#include <array>

static_assert(IMGUI_VERSION_NUM >= 18600, "the inspector needs Dear ImGui 1.86 or later");

namespace froth::detail {
namespace {

/// The last byte of each pixel is its alpha.
Image fromAlpha(const unsigned char* bytes, PixelSize size, int bytesPerPixel) {
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    for (Pixel& pixel : pixels) {
        bytes += bytesPerPixel;
        const std::uint8_t alpha = bytes[-1];
        pixel = {alpha, alpha, alpha, alpha};
    }
    return {size, std::move(pixels)};
}

}  // namespace

void configureContext(ClipboardReader read, ClipboardWriter write) {
    static const ClipboardReader reader = read;
    static const ClipboardWriter writer = write;
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return reader(); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { writer(text); };
#else
    io.GetClipboardTextFn = [](void*) { return reader(); };
    io.SetClipboardTextFn = [](void*, const char* text) { writer(text); };
#endif
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;  // each event has a frame of its own already, and none may be put off
#else
    // A key is its own index, so that `IsKeyPressed` takes an `ImGuiKey`, as it does later.
    for (int key = 0; key < ImGuiKey_COUNT; ++key) io.KeyMap[key] = key;
#endif
#if IMGUI_VERSION_NUM >= 19130
    // These speak to the inspector's programmer, not to its user.
    io.ConfigDebugHighlightIdConflicts = false;
    io.ConfigErrorRecoveryEnableDebugLog = false;
    io.ConfigErrorRecoveryEnableTooltip = false;
#endif
}

#if IMGUI_VERSION_NUM >= 18700

void sendModifier(Modifier modifier, bool down) {
#if IMGUI_VERSION_NUM >= 18900
    constexpr std::array keys{ImGuiMod_Shift, ImGuiMod_Ctrl, ImGuiMod_Alt, ImGuiMod_Super};
#else
    constexpr std::array keys{ImGuiKey_ModShift, ImGuiKey_ModCtrl, ImGuiKey_ModAlt, ImGuiKey_ModSuper};
#endif
    sendKey(keys[static_cast<std::size_t>(modifier)], down);
}

void sendKey(ImGuiKey key, bool down) { ImGui::GetIO().AddKeyEvent(key, down); }
void sendMouseButton(ImGuiMouseButton button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
void sendMousePosition(ImVec2 pixel) { ImGui::GetIO().AddMousePosEvent(pixel.x, pixel.y); }
void sendMouseWheel(float notches) { ImGui::GetIO().AddMouseWheelEvent(0, notches); }

#else

void sendModifier(Modifier modifier, bool down) {
    constexpr std::array flags{&ImGuiIO::KeyShift, &ImGuiIO::KeyCtrl, &ImGuiIO::KeyAlt, &ImGuiIO::KeySuper};
    ImGui::GetIO().*flags[static_cast<std::size_t>(modifier)] = down;
}

void sendKey(ImGuiKey key, bool down) { ImGui::GetIO().KeysDown[key] = down; }
void sendMouseButton(ImGuiMouseButton button, bool down) { ImGui::GetIO().MouseDown[button] = down; }
void sendMousePosition(ImVec2 pixel) { ImGui::GetIO().MousePos = pixel; }
void sendMouseWheel(float notches) { ImGui::GetIO().MouseWheel += notches; }

#endif

void unwindFrame() {
#if IMGUI_VERSION_NUM >= 19130
    ImGuiContext& context = *ImGui::GetCurrentContext();
    context.IO.ConfigErrorRecoveryEnableAssert = false;
    ImGui::ErrorRecoveryTryToRecoverState(&context.StackSizesInNewFrame);
    context.IO.ConfigErrorRecoveryEnableAssert = true;
#else
    ImGui::ErrorCheckEndFrameRecover(nullptr);
#endif
}

#if IMGUI_VERSION_NUM >= 19200

void FontTextures::create() { ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures; }

void FontTextures::update() {
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
        if (texture->Status == ImTextureStatus_WantCreate || texture->Status == ImTextureStatus_WantUpdates) {
            images_[texture->UniqueID] =
                fromAlpha(texture->Pixels, {texture->Width, texture->Height}, texture->BytesPerPixel);
            texture->SetTexID(static_cast<ImTextureID>(texture->UniqueID) + 1);  // 0 means none
            texture->SetStatus(ImTextureStatus_OK);
        } else if (texture->Status == ImTextureStatus_WantDestroy && texture->UnusedFrames > 0) {
            images_.erase(texture->UniqueID);
            texture->SetTexID(ImTextureID_Invalid);
            texture->SetStatus(ImTextureStatus_Destroyed);
        }
    }
}

const Image& FontTextures::of(const ImDrawCmd& command) const {
    return images_.at(static_cast<int>(command.GetTexID() - 1));
}

#else

void FontTextures::create() {
    unsigned char* bytes = nullptr;
    PixelSize size;
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&bytes, &size.width, &size.height);
    images_[0] = fromAlpha(bytes, size, 1);
}

void FontTextures::update() {}
const Image& FontTextures::of(const ImDrawCmd& /*command*/) const { return images_.at(0); }

#endif

}  // namespace froth::detail
