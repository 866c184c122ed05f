#include "force_list.hpp"

#include <froth/formula.hpp>
#include "component_editor.hpp"
#include "format/registry.hpp"
#include "format/scripts.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

using namespace editor;
using Generator = std::shared_ptr<IForceGenerator>;

/// Calls `visit` with each selected body and set.
template <class Visit>
void forEachTarget(World& world, const Things& selection, const Visit& visit) {
    for (const BodyId body : allOf<BodyId>(selection)) visit(world.body(body));
    for (const ParticlesId set : allOf<ParticlesId>(selection)) visit(world.particles(set));
}

std::vector<Generator> generatorsOf(World& world, const Things& selection) {
    constexpr std::size_t most = 20;
    const std::vector<Generator> globals = world.globalForceGenerators();
    std::vector<Generator> found = selection.empty() ? globals : std::vector<Generator>{};
    forEachTarget(world, selection, [&](const auto& target) {
        for (const Generator& each : found.size() < most ? target.forceGenerators() : std::vector<Generator>{}) {
            if (std::ranges::count(globals, each) + std::ranges::count(found, each) == 0) found.push_back(each);
        }
    });
    for (const auto& behavior : world.behaviors()) {
        const auto* script = dynamic_cast<const ISavedScript*>(behavior.get());
        for (const Generator& made : script != nullptr ? script->madeGenerators() : std::vector<Generator>{})
            std::erase(found, made);
    }
    return found;
}

void add(World& world, const Things& selection, const Stored<IForceGenerator>& generator) {
    if (selection.empty()) world.addGlobalForceGenerator(generator);
    forEachTarget(world, selection, [&](const auto& target) { target.addForceGenerator(generator); });
}

void remove(World& world, const Things& selection, const Generator& generator) {
    if (selection.empty()) world.removeGlobalForceGenerator(generator);
    forEachTarget(world, selection, [&](const auto& target) {
        if (target.hasForceGenerator(generator)) target.removeForceGenerator(generator);
    });
}

/// Springs have tools, and the others need a second body.
bool needsMore(const GeneratorType& type) {
    return dynamic_cast<const SpringBase*>(&type.prototype.get()) != nullptr || type.name == "skin" ||
           type.name == "gravitation" || type.name == "formula";
}

/// It takes effect with each letter. What is not a formula yet shows its error, and leaves the last one in force.
void layOutFormula(PanelContext& context, LuaFormula& formula) {
    const IdScope scope(&formula);
    std::string text = formula.text();
    ImGui::SetNextItemWidth(-1);
    if (textField("##formula", "a force, such as vec2(0, 5) * s.mass", text)) {
        context.editError.clear();
        context.edit([&] { formula = LuaFormula(text); });
    }
    tooltip("Lua. It knows s.position, s.velocity, s.mass, s.time and more.");
}

}  // namespace

void layOutForceList(PanelContext& context, const Things& selection) {
    World& world = context.world;
    heading(selection.empty() ? "Forces on everything" : "Forces on the selection");
    for (const Generator& generator : generatorsOf(world, selection)) {
        const IdScope scope(generator.get());
        if (ImGui::Button("×")) {
            context.edit([&] { remove(world, selection, generator); });
            continue;
        }
        tooltip("Remove this force");
        ImGui::SameLine(0, 4);
        auto* formula = dynamic_cast<LuaFormula*>(generator.get());
        formula != nullptr ? layOutFormula(context, *formula) : editGenerator(context, generator);
    }
    if (ImGui::Button("Add a formula"))
        context.edit([&] {
            add(world, selection, store<IForceGenerator>(std::make_shared<LuaFormula>("perp(s.position) * s.mass")));
        });
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo("##add", "Add a force", ImGuiComboFlags_HeightLarge)) return;
    const std::shared_ptr<const Registry> registry = Registry::current();
    for (const GeneratorType& type : registry->generators) {
        if (!needsMore(type) && ImGui::Selectable(displayName(type.name).c_str()))
            context.edit([&] { add(world, selection, type.share(type.prototype.get(), {})); });
    }
    ImGui::EndCombo();
}

}  // namespace froth::detail
