#include <froth/limits.hpp>
#include "component_editor.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <map>

namespace froth::detail {
namespace {

constexpr std::array<std::string_view, 3> typeNames{"dynamic", "static", "kinematic"};

ParameterDef within(float limit, std::string_view unit) { return {.unit = unit, .min = -limit, .max = limit}; }

/// The widgets of one body. Each edit goes through its setter, which may refuse it.
class BodyEditor {
public:
    BodyEditor(PanelContext& context, const Body& body) : subject_(context), body_(body) {}

    void layOut() {
        heading("Motion");
        edit("position", body_.position(), &Body::setPosition, within(limits::maxPosition, "m"));
        edit("angle", body_.angle(), &Body::setAngle, within(limits::maxAngle, "rad"));
        edit("velocity", body_.velocity(), &Body::setVelocity, within(limits::maxSpeed, "m/s"));
        edit("spin", body_.angularVelocity(), &Body::setAngularVelocity, within(limits::maxSpin, "rad/s"));
        layOutGenerators();
        layOutForces();
        layOutMake();
        heading("Other settings");
        edit("name", body_.name(), &Body::setName);
        edit("color", body_.look().color.value_or(Color::white), &Body::setColor);
        editPart("label", body_.look(), &Look::label, &Body::setLook);
        editPart("z", body_.look(), &Look::z, &Body::setLook);
        edit("visible", body_.look().visible, &Body::setVisible);
        edit("simulated", body_.simulated(), &Body::setSimulated);
        edit("collides", body_.collides(), &Body::setCollides);
        edit("sensor", body_.sensor(), &Body::setSensor);
        edit("fixed rotation", body_.fixedRotation(), &Body::setFixedRotation);
        edit("surface speed", body_.surfaceSpeed(), &Body::setSurfaceSpeed, within(limits::maxSpeed, "m/s"));
        editPart("category", body_.filter(), &Filter::category, &Body::setFilter);
        editPart("mask", body_.filter(), &Filter::mask, &Body::setFilter);
        readout("tag", toText(body_.tag()));
    }

private:
    void layOutGenerators() {
        heading("Force generators");
        const auto generators = body_.forceGenerators();
        const auto globals = subject_.world.globalForceGenerators();
        const Problem problem = subject_.playback.problem().value_or(Problem{});
        if (generators.empty()) note("None is on it.");
        for (const auto& generator : generators) {
            const bool blamed = problem.culprit.body == body_.id() && problem.culprit.generator == generator->name();
            const bool global = std::ranges::find(globals, generator) != globals.end();
            if (blamed) ImGui::PushStyleColor(ImGuiCol_Text, toGui(alarmColor));
            editGenerator(subject_, generator,
                          {.open = generators.size() <= 3,
                           .aside = blamed   ? "at fault"
                                    : global ? "global"
                                             : ""});
            if (blamed) ImGui::PopStyleColor();
        }
    }

    /// All contacts are one line, and so are all joints, so that the lines do not come and go.
    void layOutForces() {
        if (body_.type() != BodyType::Dynamic) return;
        heading("Forces in the last step");
        const ForceBreakdown forces = body_.forces();
        if (!forces.recorded) return note("Take a step to see them.");
        std::map<std::string, Wrench> sums{{"contacts", {}}};
        for (const ForcePart& part : forces.parts) {
            const bool contact = part.source == ForceSource::Contact;
            sums[contact                             ? "contacts"
                 : part.source == ForceSource::Joint ? "joints"
                                                     : part.name] += {part.force, part.torque};
        }
        if (!ImGui::BeginTable("forces", 4)) return;
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, 130);
        for (const char* title : {"", "x, N", "y, N", "turn, N m"}) {
            ImGui::TableNextColumn();
            ImGui::TextDisabled("%s", title);
        }
        for (const auto& [name, sum] : sums) layOutForce(name, sum);
        layOutForce("net", forces.net);
        ImGui::EndTable();
    }

    static void layOutForce(const std::string& name, const Wrench& push) {
        ImGui::TableNextColumn();
        ImGui::TextUnformatted(name.c_str());
        for (const float value : {push.force.x, push.force.y, push.torque}) {
            ImGui::TableNextColumn();
            ImGui::Text(shortFormatFor(value), value);
        }
    }

    void layOutMake() {
        heading("Shape and material");
        auto type = static_cast<std::uint8_t>(body_.type());
        if (editChoice("type", type, typeNames)) subject_.edit([&] { body_.setType(static_cast<BodyType>(type)); });
        edit("shape", body_.shape(), &Body::setShape);
        if (body_.type() == BodyType::Dynamic) {
            edit("mass", body_.mass(), &Body::setMass, {.unit = "kg", .min = limits::minMass, .max = limits::maxMass});
            readout("inertia", formatted("%.4g kg m²", body_.inertia()));
            editPart("density", body_.material(), &Material::density, &Body::setMaterial,
                     {.unit = "kg/m^2", .min = limits::minMass});
        }
        editPart("friction", body_.material(), &Material::friction, &Body::setMaterial,
                 {.min = 0, .max = limits::maxFriction});
        editPart("restitution", body_.material(), &Material::restitution, &Body::setMaterial,
                 {.min = 0, .max = limits::maxRestitution});
    }

    template <class T>
    void edit(std::string_view label, T value, void (Body::*set)(T) const, const ParameterDef& def = {}) {
        if (editValue(label, value, def)) subject_.edit([&] { (body_.*set)(value); });
    }

    template <class Whole, class T>
    void editPart(std::string_view label, Whole whole, T Whole::*part, void (Body::*set)(Whole) const,
                  const ParameterDef& def = {}) {
        if (editValue(label, whole.*part, def)) subject_.edit([&] { (body_.*set)(whole); });
    }

    PanelContext& subject_;
    Body body_;
};

class BodyPanel final : public Panel {
public:
    [[nodiscard]] const char* title() const override { return "Body"; }
    [[nodiscard]] bool showsSelection() const override { return true; }

    void layOut(PanelContext& context) override {
        const Body body = context.playback.selected;
        if (!body.valid()) return layOutList(context);
        const IdScope scope(toText(body.id().serial));
        if (ImGui::Button("← All")) context.playback.selected = {};
        ImGui::SameLine();
        ConstBody& followed = context.playback.view.followed;
        if (bool follows = followed == body; ImGui::Checkbox("Follow", &follows)) followed = follows ? body : Body{};
        ImGui::SameLine(0, 16);
        ImGui::TextUnformatted(labelOf(body).c_str());
        ImGui::SameLine();
        ImGui::TextDisabled("%s", stateOf(body).c_str());
        BodyEditor(context, body).layOut();
        if (ImGui::Button("Remove this body")) context.edit([&] { context.world.remove(body); });
    }

private:
    static std::string stateOf(const Body& body) {
        if (!body.simulated()) return "not simulated";
        if (body.type() != BodyType::Dynamic) return toText(typeNames[static_cast<std::size_t>(body.type())]);
        return body.awake() ? "awake" : "asleep";
    }

    void layOutList(PanelContext& context) {
        searchField("Click a body in the scene, or search", search_);
        std::vector<Body> bodies = context.world.bodies();
        if (!search_.empty())
            std::erase_if(
                bodies, [&](const Body& body) { return !containsWords(labelOf(body) + " " + stateOf(body), search_); });
        ImGui::BeginChild("list");
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(bodies.size()));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const Body& body = bodies[static_cast<std::size_t>(i)];
                const IdScope scope(toText(body.id().serial));
                const TreeNode line("body", labelOf(body), stateOf(body), ImGuiTreeNodeFlags_Leaf);
                if (ImGui::IsItemClicked()) context.playback.selected = body;
            }
        }
        ImGui::EndChild();
    }

    std::string search_;
};

}  // namespace

std::unique_ptr<Panel> makeBodyPanel() { return std::make_unique<BodyPanel>(); }

}  // namespace froth::detail
