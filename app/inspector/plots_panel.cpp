#include <froth/work_table.hpp>
#include "panel.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

struct Series {
    const char* name;
    Color color;
    std::function<float(const Reading&)> valueOf;
};

constexpr Color blue = Color::hex(0x5ab0ff);
constexpr Color green = Color::hex(0x62d9a3);

template <float StepProfile::*stage>
float millisecondsOf(const Reading& reading) {
    return reading.profile.*stage * 1000;
}

const Series energy[] = {{"kinetic", accentColor, [](const Reading& r) { return r.kineticEnergy; }},
                         {"height", blue, [](const Reading& r) { return r.heightEnergy; }},
                         {"sum", textColor, [](const Reading& r) { return r.kineticEnergy + r.heightEnergy; }}};
const Series momentum[] = {{"x", alarmColor, [](const Reading& r) { return r.momentum.x; }},
                           {"y", green, [](const Reading& r) { return r.momentum.y; }}};
const Series stages[] = {{"behaviors", Color::hex(0xc792ea), millisecondsOf<&StepProfile::behaviors>},
                         {"forces", accentColor, millisecondsOf<&StepProfile::forces>},
                         {"particles", blue, millisecondsOf<&StepProfile::particles>},
                         {"springs", green, millisecondsOf<&StepProfile::springs>},
                         {"bodies", alarmColor, millisecondsOf<&StepProfile::bodies>},
                         {"collisions", Color::hex(0xff9f5a), millisecondsOf<&StepProfile::collisions>},
                         {"liquids", Color::hex(0x5ce1ff), millisecondsOf<&StepProfile::liquids>},
                         {"events", textColor, millisecondsOf<&StepProfile::events>}};

enum class Style : std::uint8_t { Lines, Stacked };

/// Series over the last steps, with a legend of their values at the present step or under the pointer.
class Plot {
public:
    Plot(std::span<const Series> series, Style style, const std::deque<Reading>& readings)
        : series_(series), style_(style), readings_(readings) {
        for (const Reading& reading : readings) {
            for (std::size_t i = 0; i < series.size(); ++i) {
                low_ = std::min(low_, heightOf(reading, i));
                high_ = std::max(high_, heightOf(reading, i));
            }
        }
        if (style == Style::Stacked) leaveOutSpikes();
    }

    void layOut(const char* title, std::uint64_t step) {
        heading(title);
        box_ = drawingArea(title, {ImGui::GetContentRegionAvail().x, 96});
        if (readings_.empty()) return;
        const std::size_t present = static_cast<std::size_t>(
            std::clamp(step, readings_.front().step, readings_.back().step) - readings_.front().step);
        const auto pointed = static_cast<std::size_t>(normalizedPointer(box_).x * (Readings::capacity - 1));
        const std::size_t marked = ImGui::IsItemHovered() ? std::min(pointed, readings_.size() - 1) : present;
        draw(marked);
        layOutLegend(readings_[marked]);
    }

private:
    [[nodiscard]] float heightOf(const Reading& reading, std::size_t index) const {
        float sum = 0;
        for (std::size_t i = style_ == Style::Stacked ? 0 : index; i <= index; ++i) sum += series_[i].valueOf(reading);
        return std::isfinite(sum) ? sum : 0;
    }

    /// One step that the system interrupted would flatten all the others.
    void leaveOutSpikes() {
        std::vector<float> totals;
        totals.reserve(readings_.size());
        for (const Reading& reading : readings_) totals.push_back(heightOf(reading, series_.size() - 1));
        std::ranges::sort(totals);
        if (!totals.empty()) high_ = std::min(high_, 2 * totals[totals.size() * 9 / 10]);
    }

    [[nodiscard]] ImVec2 pointOf(std::size_t reading, float value) const {
        const Bounds inner = box_.grown(-3);
        const float share = high_ > low_ ? std::min(1.0f, (value - low_) / (high_ - low_)) : 0;
        return {std::lerp(inner.min.x, inner.max.x, static_cast<float>(reading) / (Readings::capacity - 1)),
                std::lerp(inner.max.y, inner.min.y, share)};
    }

    void draw(std::size_t marked) const {
        ImDrawList& drawing = *ImGui::GetWindowDrawList();
        const ImU32 rule = packed(dimColor.withAlpha(0.4f));
        drawing.AddLine(pointOf(0, 0), pointOf(Readings::capacity - 1, 0), rule);
        std::vector<ImVec2> points(readings_.size());
        for (std::size_t s = series_.size(); s-- > 0;) {
            const ImU32 color = packed(series_[s].color);
            for (std::size_t i = 0; i < points.size(); ++i) {
                points[i] = pointOf(i, heightOf(readings_[i], s));
                if (style_ == Style::Stacked) drawing.AddRectFilled(points[i], pointOf(i + 1, 0), color);
            }
            if (style_ == Style::Lines)
                drawing.AddPolyline(points.data(), static_cast<int>(points.size()), color, 0, 1.5f);
        }
        drawing.AddLine({points[marked].x, box_.min.y}, {points[marked].x, box_.max.y}, rule);
        drawScale(box_, low_, high_);
    }

    void layOutLegend(const Reading& reading) const {
        const std::size_t columns = series_.size() == 3 ? 3 : 2;
        const float width = box_.size().x / static_cast<float>(columns);
        for (std::size_t i = 0; i < series_.size(); ++i) {
            if (i % columns != 0) ImGui::SameLine(width * static_cast<float>(i % columns));
            ImGui::TextColored(toGui(series_[i].color), "%s", series_[i].name);
            ImGui::SameLine();
            const float value = series_[i].valueOf(reading);
            ImGui::Text(style_ == Style::Stacked ? "%.3f" : shortFormatFor(value), value);
        }
        if (style_ != Style::Stacked) return;
        if (series_.size() % columns != 0) ImGui::SameLine(width);
        ImGui::Text("in all %.3f", heightOf(reading, series_.size() - 1));
    }

    std::span<const Series> series_;
    Style style_;
    const std::deque<Reading>& readings_;
    float low_ = 0;
    float high_ = 0;
    Bounds box_;
};

class PlotsPanel final : public Panel {
public:
    [[nodiscard]] const char* title() const override { return "Plots"; }

    void layOut(PanelContext& context) override {
        const std::deque<Reading>& readings = context.director.readings().list();
        const std::uint64_t step = context.world.stepCount();
        layOutWatched(readings, step);
        layOutWork(context);
        Plot(energy, Style::Lines, readings).layOut("Energy, J", step);
        Plot(momentum, Style::Lines, readings).layOut("Momentum, kg m/s", step);
        Plot(stages, Style::Stacked, readings).layOut("Time of a step, ms", step);
        ImGui::Spacing();
        note(join("The last ", Readings::capacity, " steps. Height is the energy in a global ",
                  "Gravity. A set of over ", Reading::maxParticles, " particles is estimated from that many."));
    }

private:
    static void layOutWatched(const std::deque<Reading>& readings, std::uint64_t step) {
        for (std::size_t i = 0; !readings.empty() && i < readings.back().watched.size(); ++i) {
            const std::string& name = readings.back().watched[i].first;
            if (name.starts_with("WorkTable")) continue;
            const Series series{"now", accentColor, [&, i](const Reading& reading) {
                                    return i < reading.watched.size() && reading.watched[i].first == name
                                               ? reading.watched[i].second
                                               : 0;
                                }};
            const IdScope scope(toText(i));
            Plot({&series, 1}, Style::Lines, readings).layOut(name.c_str(), step);
        }
    }

    static void layOutWork(PanelContext& context) {
        std::shared_ptr<WorkTable> table;
        for (const auto& behavior : context.world.behaviors())
            table = table ? table : std::dynamic_pointer_cast<WorkTable>(behavior);
        if (ImGui::Button(table ? "Stop counting work###work" : "Count the work of each force###work"))
            return context.edit(
                [&] { table ? context.world.remove(table) : void(context.world.addBehavior(WorkTable{})); });
        if (!table) return;
        for (const auto& [name, joules] : table->rows(context.world))
            note(join(formatted("%+10.4g J   ", static_cast<float>(joules)), name), textColor);
    }
};

}  // namespace

std::unique_ptr<Panel> makePlotsPanel() { return std::make_unique<PlotsPanel>(); }

}  // namespace froth::detail
