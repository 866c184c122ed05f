// Dear ImGui looks at its input once a frame, and would miss a click that is shorter. So each press and release gets a
// frame of its own, which is not drawn.

#include "gui.hpp"

#include <froth/detail/checks.hpp>
#include "imgui_versions.hpp"
#include "theme.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <set>
#include <utility>

namespace froth::detail {
namespace {

/// Makes a context the current one while it lives. A program that shares Dear ImGui with Froth has its own.
class ContextScope {
public:
    explicit ContextScope(ImGuiContext* context) { ImGui::SetCurrentContext(context); }
    ContextScope(const ContextScope&) = delete;
    ContextScope& operator=(const ContextScope&) = delete;
    ~ContextScope() { ImGui::SetCurrentContext(outer_); }

private:
    ImGuiContext* outer_ = ImGui::GetCurrentContext();
};

/// The keys that a text field acts on.
constexpr std::pair<Key, ImGuiKey> editingKeys[] = {{Key::Tab, ImGuiKey_Tab},
                                                    {Key::Left, ImGuiKey_LeftArrow},
                                                    {Key::Right, ImGuiKey_RightArrow},
                                                    {Key::Up, ImGuiKey_UpArrow},
                                                    {Key::Down, ImGuiKey_DownArrow},
                                                    {Key::Home, ImGuiKey_Home},
                                                    {Key::End, ImGuiKey_End},
                                                    {Key::Delete, ImGuiKey_Delete},
                                                    {Key::Backspace, ImGuiKey_Backspace},
                                                    {Key::Space, ImGuiKey_Space},
                                                    {Key::Enter, ImGuiKey_Enter},
                                                    {Key::Escape, ImGuiKey_Escape},
                                                    {Key::A, ImGuiKey_A},
                                                    {Key::C, ImGuiKey_C},
                                                    {Key::V, ImGuiKey_V},
                                                    {Key::X, ImGuiKey_X},
                                                    {Key::Y, ImGuiKey_Y},
                                                    {Key::Z, ImGuiKey_Z}};

void send(Key key, bool down) {
    if (key >= Key::MouseLeft) sendMouseButton(static_cast<int>(key) - static_cast<int>(Key::MouseLeft), down);
    if (key == Key::Shift) sendModifier(Modifier::Shift, down);
    if (key == Key::Control) sendModifier(Modifier::Control, down);
    if (key == Key::Alt) sendModifier(Modifier::Alt, down);
    for (const auto& [ours, theirs] : editingKeys) {
        if (key == ours) sendKey(theirs, down);
    }
}

/// Every field has one line. Some versions of Dear ImGui drop a pasted line break, and others make it a space.
std::string asOneLine(std::string text) {
    std::erase(text, '\r');
    text.erase(text.find_last_not_of('\n') + 1);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

}  // namespace

struct Gui::State {
    static State& current() { return *static_cast<State*>(ImGui::GetIO().UserData); }

    static const char* readClipboard() {
        State& state = current();
        state.pasted = asOneLine(state.platform.readClipboard());
        return state.pasted.c_str();
    }
    static void writeClipboard(const char* text) { current().platform.writeClipboard(text); }

    GuiPlatform platform;
    ImGuiContext* context = nullptr;
    FontTextures textures;
    std::set<Key> held;  ///< those that Dear ImGui was told of
    std::string pasted;  ///< Dear ImGui only borrows it
};

Gui::Gui(GuiPlatform platform, std::function<void()> layOut)
    : state_(std::make_unique<State>()), layOut_(std::move(layOut)) {
    if (std::string_view(ImGui::GetVersion()) != IMGUI_VERSION) {
        fail("the inspector was built for Dear ImGui ", IMGUI_VERSION, ", but the program has ", ImGui::GetVersion(),
             ". Build Froth with that version, or with a static Dear ImGui");
    }
    const ContextScope scope(nullptr);
    state_->platform = std::move(platform);
    state_->context = ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = state_.get();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigDragClickToInputText = true;
    io.ConfigMacOSXBehaviors = state_->platform.macShortcuts;
    configureContext(State::readClipboard, State::writeClipboard);
    applyTheme();
    state_->textures.create();
}

Gui::~Gui() {
    const ContextScope scope(state_->context);
    ImGui::DestroyContext(state_->context);
}

bool Gui::typing() const {
    const ImGuiContext& context = *state_->context;
    return context.ActiveId != 0 && context.ActiveId == context.InputTextState.ID;
}

bool Gui::press(Key key) {
    const ContextScope scope(state_->context);
    runFrame();
    const ImGuiContext& context = *state_->context;
    const bool isModifier = key == Key::Shift || key == Key::Control || key == Key::Alt;
    const bool typing = this->typing();
    if (key == Key::Escape && !typing && !context.OpenPopupStack.empty()) {
        const bool asks = ImGui::GetTopMostPopupModal() != nullptr;  // and whoever asked must hear of it
        ImGui::ClosePopupToLevel(0, true);
        return !asks;
    }
    if (key < Key::MouseLeft && !isModifier && !typing) return false;
    const bool taken = key >= Key::MouseLeft ? context.IO.WantCaptureMouse : typing;
    state_->held.insert(key);
    send(key, true);
    runFrame();
    return taken;
}

void Gui::release(Key key) {
    if (state_->held.erase(key) == 0) return;
    const ContextScope scope(state_->context);
    send(key, false);
    runFrame();
}

void Gui::releaseAll() {
    while (!state_->held.empty()) release(*state_->held.begin());
    holdSuper(false);
}

void Gui::holdSuper(bool down) {
    const ContextScope scope(state_->context);
    sendModifier(Modifier::Super, down);
}

bool Gui::scroll(float notches) {
    const ContextScope scope(state_->context);
    sendMouseWheel(notches);
    runFrame();
    return ImGui::GetIO().WantCaptureMouse;
}

void Gui::type(char32_t letter) {
    const ContextScope scope(state_->context);
    ImGui::GetIO().AddInputCharacter(letter);
    runFrame();
}

void Gui::runFrame(double seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size_.width), static_cast<float>(size_.height)};
    io.DeltaTime = std::clamp(static_cast<float>(seconds), 1e-5f, 0.1f);
    sendMousePosition(toGui(pointer_));
    ImGui::NewFrame();
    layOut_();
    ImGui::Render();
    state_->textures.update();
}

std::vector<GuiBatch> Gui::draw(double seconds) {
    const ContextScope scope(state_->context);
    runFrame(seconds);
    const ImDrawData& data = *ImGui::GetDrawData();
    const auto inside = [&](float x, float y) {
        return Vec2{std::clamp(std::floor(x), 0.0f, data.DisplaySize.x),
                    std::clamp(std::floor(y), 0.0f, data.DisplaySize.y)};
    };
    std::vector<GuiBatch> batches;
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList* list = data.CmdLists[i];
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            GuiBatch batch{{inside(clip.x, clip.y), inside(clip.z, clip.w)}, {}, {}};
            if (command.ElemCount == 0 || batch.clip.size().x <= 0 || batch.clip.size().y <= 0) continue;
            batch.texture = state_->textures.of(command);
            const Vec2 texels = toVec2(batch.texture.size());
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
