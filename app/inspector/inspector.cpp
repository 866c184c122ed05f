#include "inspector.hpp"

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
                            makePlotsPanel, makeFilePanel})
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

void Inspector::resize(PixelSize window) {
    window_ = window;
    const auto dense = [this](float pixels) { return static_cast<int>(pixels * platform_.pixelDensity); };
    const PixelSize scene{window.width - std::min(dense(sideWidth), window.width * 2 / 3),
                          window.height - dense(transportHeight)};
    director_.screens.resize(director_.inspecting ? scene : window);
}

void Inspector::press(Key key) {
    Gui* gui = openGui();
    if (gui != nullptr && key == Key::MouseLeft) editError_.clear();
    if (gui == nullptr || !gui->press(key)) director_.press(key);
    resize(window_);
}

void Inspector::release(Key key) {
    if (gui_) gui_->release(key);
    director_.release(key);
}

void Inspector::releaseAll() {
    if (gui_) gui_->releaseAll();
    director_.releaseAll();
}

void Inspector::holdSuper(bool down) {
    if (gui_) gui_->holdSuper(down);
}

void Inspector::movePointer(Vec2 pixel) {
    pointer_ = pixel;
    openGui();
    director_.movePointer(pixel);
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
    const float errorHeight =
        editError_.empty()
            ? 0
            : ImGui::CalcTextSize(editError_.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y + 4;
    const float footer = 2 * ImGui::GetTextLineHeightWithSpacing() + 6 + errorHeight;

    // With the usual padding, seven names would not fit. The bar and each tab must agree on it.
    const auto narrowly = [](const auto& begin) {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{4, ImGui::GetStyle().FramePadding.y});
        const bool open = begin();
        ImGui::PopStyleVar();
        return open;
    };
    if (!narrowly([] { return ImGui::BeginTabBar("panels", ImGuiTabBarFlags_NoTooltip); })) return;
    for (const auto& panel : panels_) {
        const ImGuiTabItemFlags flags = newlySelected && panel->showsSelection() ? ImGuiTabItemFlags_SetSelected : 0;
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
