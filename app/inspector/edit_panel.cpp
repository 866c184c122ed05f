// The editor's tab: the settings of its tool and its selection, and its file.

#include <froth/definitions.hpp>
#include <froth/detail/key_names.hpp>
#include <froth/key_motor.hpp>
#include <froth/stock_effects.hpp>
#include "component_editor.hpp"
#include "editor.hpp"
#include "force_list.hpp"
#include "widgets.hpp"

namespace froth::detail {
namespace {

using namespace editor;

template <class Items, class Name>
std::vector<std::string_view> namesOf(const Items& items, Name name) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const auto& item : items) names.push_back(item.*name);
    return names;
}

void layOutStyle(Style& style) {
    editChoice("material", style.substance, namesOf(substances(), &Substance::name));
    editValue("fixed in place", style.fixed);
}

void layOutToolOptions(PanelContext& context, Hand& hand) {
    ToolOptions& options = hand.options;
    const Setting setting = hand.tool().setting;
    if (setting != Setting::None) heading(std::string(hand.tool().name));
    if (setting == Setting::Style || setting == Setting::Thickness || setting == Setting::Picture)
        layOutStyle(options.style);
    if (setting == Setting::Thickness) editValue("thickness", options.thickness, {.unit = "m", .min = 0.05f, .max = 5});
    if (setting == Setting::Pourable) editChoice("pour", options.pourable, pourableNames());
    if (setting == Setting::Effect)
        editChoice("effect", options.effect, namesOf(effects::all(), &effects::Stock::name));
    if (setting == Setting::Picture) context.attempt([&] { editValue("picture", options.picture); });
    if (setting == Setting::Text) editValue("text", options.text);
    if (setting == Setting::Motor) editValue("on the arrow keys", options.keyedMotor);
    if (setting == Setting::Thruster) editChoice("key", reinterpret_cast<std::uint8_t&>(options.thrustKey), keyNames());
    if (options.snaps) editValue("grid", options.grid, {.unit = "m", .min = 0.01f, .max = 100});
}

void layOutBodies(PanelContext& context, const std::vector<BodyId>& ids) {
    const auto onAll = [&](const std::function<void(const Body&)>& change) {
        context.edit([&] {
            for (const BodyId id : ids) change(context.world.body(id));
        });
    };
    const Body first = context.world.body(ids[0]);
    beginRow("material");
    for (const Substance& substance : substances()) {
        if (ImGui::Button(std::string(substance.name).c_str()))
            onAll([&](const Body& body) { applySubstance(body, substance); });
        ImGui::SameLine(0, 4);
    }
    ImGui::NewLine();
    if (bool fixed = first.type() == BodyType::Static; editValue("fixed in place", fixed))
        onAll([&](const Body& body) { body.setType(fixed ? BodyType::Static : BodyType::Dynamic); });
    if (Color color = first.color(); editValue("color", color)) onAll([&](const Body& body) { body.setColor(color); });
    if (ids.size() == 1) note("The Body tab has the rest.");
}

void layOutJoint(PanelContext& context, const Joint& joint) {
    const JointDef def = defOf(joint);
    if (!std::holds_alternative<RevoluteJoint>(def) && !std::holds_alternative<PrismaticJoint>(def) &&
        !std::holds_alternative<WheelJoint>(def))
        return;
    World& world = context.world;
    std::shared_ptr<KeyMotor> keyed;
    for (const auto& behavior : world.behaviors()) {
        if (auto each = std::dynamic_pointer_cast<KeyMotor>(behavior); each && each->joint == joint.id())
            keyed = std::move(each);
    }
    const float strength = keyed ? keyed->strength : 20 * world.body(joint.a()).mass();
    const auto bound = std::holds_alternative<PrismaticJoint>(def) ? &Motor::maxForce : &Motor::maxTorque;
    Motor motor{keyed ? keyed->speed : -3};
    motor.*bound = strength;
    if (!keyed) motor = joint.motor().value_or(motor);
    static constexpr std::array<std::string_view, 3> drives{"none", "always on", "on two keys"};
    if (std::uint8_t drive = keyed ? 2 : joint.motor() ? 1 : 0; editChoice("motor", drive, drives)) {
        return context.edit([&] {
            if (keyed) world.remove(keyed);
            drive == 1 ? joint.setMotor(motor) : joint.removeMotor();
            if (drive == 2) world.addBehavior(KeyMotor{joint.id(), motor.speed, motor.*bound});
        });
    }
    if (keyed) {
        if (editComponent(context, *keyed, {.open = true})) context.playback.edited();
    } else if (joint.motor()) {
        const bool faster = editValue("speed", motor.speed, {.min = -1000, .max = 1000});
        const bool stronger = editValue("strength", motor.*bound, {.min = 0});
        if (faster || stronger) context.edit([&] { joint.setMotor(motor); });
    }
    bool limited = joint.limits().has_value();
    Range range{joint.limits().value_or(Limits{-1, 1}).lower, joint.limits().value_or(Limits{-1, 1}).upper};
    const bool switched = editValue("limited", limited);
    if ((limited && editValue("from, to", range)) || switched)
        context.edit([&] { limited ? joint.setLimits({range.min, range.max}) : joint.removeLimits(); });
}

void layOutSelection(PanelContext& context, const Things& selection) {
    if (selection.empty()) return;
    heading("Selected: " + describe(context.world, selection));
    const IdScope scope("selection");
    if (const std::vector<BodyId> bodies = allOf<BodyId>(selection); !bodies.empty()) layOutBodies(context, bodies);
    if (selection.size() > 1) return;
    if (const auto* joint = std::get_if<JointId>(selection.data())) layOutJoint(context, context.world.joint(*joint));
    if (const auto* on = std::get_if<SpringOn>(selection.data())) editGenerator(context, on->spring, {.open = true});
    if (const auto* behavior = std::get_if<std::shared_ptr<IBehavior>>(selection.data());
        behavior != nullptr && editParameters(context, [&](Parameters& list) { (*behavior)->parameters(list); }))
        context.playback.edited();
}

class EditPanel final : public Panel {
public:
    [[nodiscard]] const char* title() const override { return "Edit"; }

    void layOut(PanelContext& context) override {
        Director& director = context.director;
        if (!director.editor) {
            note("Draw bodies, join them, pour liquids and add forces. The world pauses, and each edit can be undone.");
            if (ImGui::Button("Take out the tools"))
                context.afterFrame = [&director] {
                    director.editor = std::make_shared<Editor>(director, Document({}, {}), false);
                };
            return;
        }
        Editor& editor = *director.editor;
        if (&editor.world() != &context.world) return;
        Things selection = editor.hand.selection;
        std::erase_if(selection, [&](const Thing& thing) { return !exists(context.world, thing); });
        layOutToolOptions(context, editor.hand);
        layOutSelection(context, selection);
        if (allOf<BodyId>(selection).empty() && allOf<ParticlesId>(selection).empty()) selection.clear();
        layOutForceList(context, selection);
        layOutFile(context, editor);
    }

private:
    void layOutFile(PanelContext& context, Editor& editor) {
        heading(editor.document.hasUnsavedWork(editor.history) ? "File (not saved)" : "File");
        editValue("save as", editor.document.path);
        if (ImGui::Button("Save")) context.afterFrame = [&editor] { editor.save(); };
        ImGui::SameLine();
        if (ImGui::Button("New")) context.afterFrame = [&editor] { editor.openEmpty(); };
        ImGui::SameLine();
        if (ImGui::Button("Begin with this view"))
            context.edit([&] { context.world.setCamera(context.playback.view.camera()); });
        tooltip("Whoever opens the scene then sees what you see now.");
        // A page has no files to name. They are dropped on it.
        if (!editor.document.offerPage) {
            beginRow("open");
            if (textField("##open", "a file's path, and Enter", opened_, ImGuiInputTextFlags_EnterReturnsTrue) &&
                !opened_.empty())
                context.afterFrame = [&editor, path = opened_] { editor.open(path); };
        }
        if (!editor.ownsWindow() && ImGui::Button("Put the tools away"))
            context.afterFrame = [&director = context.director] { director.editor.reset(); };
    }

    std::string opened_;
};

}  // namespace

std::unique_ptr<Panel> makeEditPanel() { return std::make_unique<EditPanel>(); }

void layOutQuestion(PanelContext& context) {
    Editor& editor = *context.director.editor;
    if (!editor.question) return;
    const Editor::Question question = *editor.question;
    ImGui::SetNextWindowPos(toGui(toVec2(ImGui::GetIO().DisplaySize) / 2), ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize({std::min(380.0f, ImGui::GetIO().DisplaySize.x), 0});
    ImGui::OpenPopup("question");
    if (!ImGui::BeginPopupModal("question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) return;
    note(question.text, textColor);
    ImGui::Spacing();
    const auto answer = [&](const char* label, const std::function<void()>& action) {
        if (ImGui::Button(label, {112, 32})) {
            ImGui::CloseCurrentPopup();
            editor.question.reset();
            context.afterFrame = action;
        }
        ImGui::SameLine();
    };
    if (question.offersSaving) {
        answer("Save", [&editor, question] {
            editor.save();
            if (!editor.document.hasUnsavedWork(editor.history)) question.proceed();
        });
    }
    answer(question.offersSaving ? "Discard" : "Replace", question.proceed);
    answer("Cancel", {});
    ImGui::EndPopup();
}

}  // namespace froth::detail
