#include "panel.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

bool transportButton(const char* label, const std::string& effect, std::optional<Key> key) {
    const bool pressed = ImGui::Button(label, {34, 0});
    tooltip(key ? join(effect, " (", nameOf(*key), ")") : effect);
    ImGui::SameLine();
    return pressed;
}

std::string budgetOf(const Timeline& timeline) {
    if (timeline.checkpoints().empty()) return "Nothing is kept: AppDef.timeline allows no snapshot of this world.";
    const auto megabytes = [](std::size_t bytes) { return formatted("%.1f", static_cast<double>(bytes) / 1e6); };
    return join("Drag to go back in time.\nKept: ",
                timeline.interval() == 1 ? "every step" : join("one step in ", timeline.interval()), ", in ",
                megabytes(timeline.bytes()), " of ", megabytes(timeline.budget()), " MB.");
}

/// A bar from the oldest checkpoint to the newest, filled up to the present.
void layOutTimeline(Playback& playback, float width) {
    const std::deque<Timeline::Checkpoint>& checkpoints = playback.timeline().checkpoints();
    const std::uint64_t now = playback.world().stepCount();
    const std::uint64_t first = checkpoints.empty() ? now : std::min(now, checkpoints.front().step);
    const std::uint64_t last = checkpoints.empty() ? now : std::max(now, checkpoints.back().step);
    const auto span = static_cast<float>(last - first);

    const Bounds bar = drawingArea("timeline", {width, ImGui::GetFrameHeight()});
    if (ImGui::IsItemActive()) {
        playback.seek(first + static_cast<std::uint64_t>(std::round(normalizedPointer(bar).x * span)));
    } else {
        tooltip(budgetOf(playback.timeline()));
    }
    const float x = std::lerp(bar.min.x + 3, bar.max.x - 3, span > 0 ? static_cast<float>(now - first) / span : 1);
    ImDrawList& drawing = *ImGui::GetWindowDrawList();
    drawing.AddRectFilled(toGui(bar.min), {x, bar.max.y}, ImGui::GetColorU32(ImGuiCol_Header), 4);
    drawing.AddRectFilled({x - 3, bar.min.y}, {x + 3, bar.max.y}, packed(accentColor), 3);

    std::string label = join(formatted("%.2f", playback.world().time()), " s, step ", now);
    if (now < last) label += formatted(", %.2f s back", static_cast<float>(last - now) * playback.world().timeStep());
    const Vec2 extent = toVec2(ImGui::CalcTextSize(label.c_str()));
    if (extent.x < bar.size().x) drawing.AddText(toGui(bar.center() - extent / 2), packed(textColor), label.c_str());
}

}  // namespace

void layOutTransport(PanelContext& context) {
    constexpr float speedWidth = 120;
    Playback& playback = context.playback;
    const AppKeys& keys = playback.def().keys;
    if (transportButton("↺", "Restart", keys.restart)) playback.restartSoon();
    if (transportButton("◂▮", "Step back", keys.stepBack)) playback.stepBack();
    if (transportButton(playback.paused() ? "▶###play" : "▮▮###play", playback.paused() ? "Resume from here" : "Pause",
                        keys.pause))
        playback.setPaused(!playback.paused());
    // A step may run code that replaces the screen.
    if (transportButton("▮▸", "Step forward", keys.step))
        context.afterFrame = [&context] { context.director.stepForward(); };

    const float room = ImGui::GetContentRegionAvail().x;
    const bool hasSpeed = room > 2 * speedWidth;
    layOutTimeline(playback, hasSpeed ? room - speedWidth - ImGui::GetStyle().ItemSpacing.x : room);
    if (!hasSpeed) return;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(speedWidth);
    float scale = context.director.timeScale();
    if (ImGui::DragFloat("##speed", &scale, scale / 100, Director::slowest, Director::fastest, "speed × %.2f",
                         ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat))
        context.attempt([&] { context.director.setTimeScale(scale); });
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) context.director.setTimeScale(1);
    tooltip("The time scale. Drag or click to change it; right-click for real time.");
}

}  // namespace froth::detail
