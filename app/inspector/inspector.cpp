#include "inspector.hpp"

#include "editor.hpp"
#include "imgui_versions.hpp"
#include "panel.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <utility>

namespace froth::detail {
namespace {

constexpr int sideWidth = 380;
constexpr int transportHeight = 43;

void beginFixedWindow(const char* name, Vec2 corner, Vec2 farCorner) {
    ImGui::SetNextWindowPos(toGui(corner));
    ImGui::SetNextWindowSize({std::max(1.0f, farCorner.x - corner.x), std::max(1.0f, farCorner.y - corner.y)});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoNavFocus);
}

void layOutCounts(const World& world, double frameSeconds) {
    std::size_t particles = 0;
    for (const ConstParticles& set : world.particleSets()) particles += set.size();
    const std::vector<ConstBody> bodies = world.bodies();
    const auto awake = std::ranges::count_if(bodies, &ConstBody::awake);
    ImGui::Separator();
    note(join(counted(bodies.size(), "body", "bodies"), " (", awake, " awake), ",
              counted(world.contactCount(), "contact"), ", ", counted(world.joints().size(), "joint")));
    note(join(counted(particles, "particle"), ", ", std::lround(1 / std::max(1e-3, frameSeconds)), " frames/s"));
}

}  // namespace

bool PanelContext::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        editError = error.what();
        return false;
    }
    return true;
}

Inspector::Inspector(Director& director, GuiPlatform platform) : director_(director), platform_(std::move(platform)) {
    for (const auto make : {makeGalleryPanel, makeWorldPanel, makeBodyPanel, makeEffectPanel, makeViewPanel,
                            makePlotsPanel, makeFilePanel, makeEditPanel})
        panels_.push_back(make());
}

Inspector::~Inspector() = default;

std::unique_ptr<Frontend> makeFrontend(Director& director, const GuiPlatform& platform) {
    return std::make_unique<Inspector>(director, platform);
}

Gui* Inspector::openGui() {
    if (!director_.inspecting) return nullptr;
    if (!gui_) gui_.emplace(platform_, [this] { layOut(); });
    const Vec2 size = toVec2(window_) / platform_.pixelDensity;
    gui_->resize({static_cast<int>(std::ceil(size.x)), static_cast<int>(std::ceil(size.y))});
    gui_->movePointer(pointer_ / platform_.pixelDensity);
    return &*gui_;
}

bool Inspector::showsTransport() const { return !director_.editor || director_.showsPanel; }

bool Inspector::takes(Key key) const { return typing() || (director_.editor && director_.editor->takes(key)); }
bool Inspector::takesChord(Key key) const {
    return Frontend::takesChord(key) || (director_.editor && editor::Editor::takesChord(key));
}

void Inspector::cancelDrag() {
    if (director_.editor) director_.editor->hand.cancel();
}

void Inspector::resize(PixelSize window) {
    window_ = window;
    const auto dense = [this](float pixels) { return static_cast<int>(pixels * platform_.pixelDensity); };
    const bool hasSide = director_.showsPanel || !director_.editor;
    const PixelSize scene{window.width - (hasSide ? std::min(dense(sideWidth), window.width * 2 / 3) : 0),
                          window.height - (showsTransport() ? dense(transportHeight) : 0)};
    director_.screens.resize(director_.inspecting ? scene : window);
}

void Inspector::press(Key key) {
    Gui* gui = openGui();
    if (gui != nullptr && key == Key::MouseLeft) editError_.clear();
    mouseDown_ = mouseDown_ || key == Key::MouseLeft;
    if (director_.editor) director_.editor->prepare();
    if (gui == nullptr || !gui->press(key)) {
        const std::shared_ptr<editor::Editor> editor = director_.editor;
        if (!editor || !editor->press(key)) director_.press(key);
    }
    resize(window_);
}

void Inspector::release(Key key) {
    mouseDown_ = mouseDown_ && key != Key::MouseLeft;
    if (gui_) gui_->release(key);
    if (director_.editor) director_.editor->release(key);
    director_.release(key);
}

void Inspector::releaseAll() {
    mouseDown_ = false;
    if (gui_) gui_->releaseAll();
    if (director_.editor) director_.editor->releaseAll();
    director_.releaseAll();
}

void Inspector::holdSuper(bool down) {
    if (gui_) gui_->holdSuper(down);
    if (director_.editor && platform_.macShortcuts)
        down ? void(director_.editor->press(Key::Control)) : director_.editor->release(Key::Control);
}

void Inspector::movePointer(Vec2 pixel) {
    pointer_ = pixel;
    openGui();
    director_.movePointer(pixel);
    if (director_.editor) director_.editor->movePointer(pixel);
}

void Inspector::scroll(float notches) {
    Gui* gui = openGui();
    if (gui == nullptr || !gui->scroll(notches)) director_.scroll(notches);
}

void Inspector::type(char32_t letter) {
    if (Gui* gui = openGui()) gui->type(letter);
}

std::vector<GuiBatch> Inspector::draw(double seconds) {
    frameSeconds_ = std::lerp(frameSeconds_, seconds, std::clamp(2 * seconds, 0.0, 0.5));
    if (!director_.inspecting) director_.editor.reset();
    if (director_.editor) director_.editor->update(seconds, mouseDown_ || typing());
    Gui* gui = openGui();
    std::vector<GuiBatch> batches = gui != nullptr ? gui->draw(seconds) : std::vector<GuiBatch>{};
    for (GuiBatch& batch : batches) {
        const auto dense = [this](Vec2 corner) {
            return Vec2{std::floor(corner.x * platform_.pixelDensity), std::floor(corner.y * platform_.pixelDensity)};
        };
        batch.clip = Bounds{dense(batch.clip.min), dense(batch.clip.max)}.intersection({{}, toVec2(window_)});
        for (GuiVertex& vertex : batch.vertices) vertex.position *= platform_.pixelDensity;
    }
    return batches;
}

void Inspector::layOut() {
    const std::shared_ptr<Playback> playback = director_.top();
    PanelContext context{director_, *playback, playback->world(), editError_};
    const Vec2 scene = toVec2(director_.screens.pixels()) / platform_.pixelDensity;
    const Vec2 window = toVec2(window_) / platform_.pixelDensity;
    playback->guarded([&] {
        if (director_.editor) layOutQuestion(context);
        if (!showsTransport()) return;
        beginFixedWindow("transport", {0, scene.y}, {scene.x, window.y});
        layOutTransport(context);
        ImGui::End();
        beginFixedWindow("side", {scene.x, 0}, window);
        layOutSide(context);
        ImGui::End();
    });
    unwindFrame();
    if (context.afterFrame) playback->guarded(context.afterFrame);
}

void Inspector::layOutSide(PanelContext& context) {
    const Body selected = context.playback.selected;
    const bool newlySelected = std::exchange(lastSelected_, selected) != selected && selected.valid();
    const bool newlyEditing = !std::exchange(wasEditing_, editing()) && editing();
    const float errorHeight =
        editError_.empty()
            ? 0
            : ImGui::CalcTextSize(editError_.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y + 4;
    const float footer = 2 * ImGui::GetTextLineHeightWithSpacing() + 6 + errorHeight;

    // With the usual padding, eight names would not fit. The bar and each tab must agree on it.
    const auto narrowly = [](const auto& begin) {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{3, ImGui::GetStyle().FramePadding.y});
        const bool open = begin();
        ImGui::PopStyleVar();
        return open;
    };
    if (!narrowly([] { return ImGui::BeginTabBar("panels", ImGuiTabBarFlags_NoTooltip); })) return;
    for (const auto& panel : panels_) {
        const bool comesUp =
            director_.editor ? newlyEditing && panel == panels_.back() : newlySelected && panel->showsSelection();
        const ImGuiTabItemFlags flags = comesUp ? ImGuiTabItemFlags_SetSelected : 0;
        if (!panel->applies(context) || !narrowly([&] { return ImGui::BeginTabItem(panel->title(), nullptr, flags); }))
            continue;
        ImGui::Spacing();
        ImGui::BeginChild("content", {0, -footer});
        panel->layOut(context);
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
    if (!editError_.empty()) note(editError_, alarmColor);
    layOutCounts(context.world, frameSeconds_);
}

}  // namespace froth::detail
