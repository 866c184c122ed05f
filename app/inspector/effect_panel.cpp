#include <froth/emitter.hpp>
#include <froth/scene_file.hpp>
#include "component_editor.hpp"
#include "file_row.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

using Emitters = std::vector<std::shared_ptr<Emitter>>;

constexpr SectionHeading sections[] = {
    {"When they are born", "rate"},       {"Where, and how fast", "area"},  {"What they are", "radius"},
    {"How they move", "forces"},          {"Limits", "capacity"},           {"Placement", "offset"},
    {"Effects within this one", "kinds"}, {"The whole effect", "warmStart"}};

Emitters emittersOf(const World& world) {
    Emitters emitters;
    for (const auto& behavior : world.behaviors()) {
        if (auto emitter = std::dynamic_pointer_cast<Emitter>(behavior)) emitters.push_back(std::move(emitter));
    }
    return emitters;
}

class EffectPanel final : public Panel {
public:
    [[nodiscard]] const char* title() const override { return "Effects"; }

    void layOut(PanelContext& context) override {
        const Emitters emitters = emittersOf(context.world);
        if (emitters.empty()) return note("This world has no emitter at present.");
        const std::shared_ptr<Emitter> emitter = choose(emitters);
        const IdScope scope(emitter.get());
        layOutControls(context, *emitter);

        ImGui::BeginChild("settings");
        if (const TreeNode fold{"emitter", "the emitter"}) {
            if (editParameters(context, [&](Parameters& list) { emitter->parameters(list); }))
                context.playback.edited();
        }
        EffectDef effect = emitter->effect();
        if (editParameters(
                context, [&](Parameters& list) { effect.parameters(list); }, sections))
            context.edit([&] { emitter->setEffect(effect); });
        if (const TreeNode fold{"file", "save or open the effect"}) layOutFile(context, *emitter);
        ImGui::EndChild();
    }

private:
    void layOutFile(PanelContext& context, Emitter& emitter) {
        const FileRow::Choice choice = file_.layOut();
        if (choice == FileRow::Choice::Save && context.attempt([&] { saveEffect(emitter.effect(), file_.path); }))
            file_.outcome = "Saved " + file_.path;
        if (choice != FileRow::Choice::Open) return;
        context.edit([&] {
            emitter.setEffect(loadEffect(file_.path, {}, &file_.remarks));
            emitter.clear();
            emitter.start();
            file_.outcome = "Opened " + file_.path;
        });
    }

    std::shared_ptr<Emitter> choose(const Emitters& emitters) {
        auto index =
            static_cast<std::size_t>(std::ranges::find(emitters, chosen_.lock()) - emitters.begin()) % emitters.size();
        const auto labelOf = [&](std::size_t i) {
            return join(i + 1, " of ", emitters.size(), ": ", emitters[i]->name());
        };
        beginRow({});
        if (ImGui::BeginCombo("##emitter", labelOf(index).c_str())) {
            for (std::size_t i = 0; i < emitters.size(); ++i) {
                if (ImGui::Selectable(labelOf(i).c_str(), i == index)) index = i;
            }
            ImGui::EndCombo();
        }
        chosen_ = emitters[index];
        return emitters[index];
    }

    static void layOutControls(PanelContext& context, Emitter& emitter) {
        const auto button = [&](const char* label, const std::function<void()>& action) {
            if (ImGui::Button(label)) context.edit(action);
            ImGui::SameLine();
        };
        button("Start", [&] { emitter.start(); });
        button("Stop", [&] { emitter.stopBirths(); });
        button(emitter.paused() ? "Resume###pause" : "Pause###pause",
               [&] { emitter.paused() ? emitter.resume() : emitter.pause(); });
        button("Burst", [&] { emitter.burst(100); });
        button("Clear", [&] { emitter.clear(); });
        ImGui::NewLine();
        note(join(emitter.paused()     ? "Paused"
                  : emitter.emitting() ? "Emitting"
                  : emitter.finished() ? "Finished"
                                       : "Dying down",
                  ", with ", counted(emitter.liveCount(), "particle")));
        ImGui::Separator();
    }

    std::weak_ptr<Emitter> chosen_;
    FileRow file_{"effect.json"};
};

}  // namespace

std::unique_ptr<Panel> makeEffectPanel() { return std::make_unique<EffectPanel>(); }

}  // namespace froth::detail
