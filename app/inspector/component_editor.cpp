#include "component_editor.hpp"

#include <froth/any_generator.hpp>
#include <froth/attractor.hpp>
#include <froth/confinement.hpp>
#include <froth/constant_force.hpp>
#include <froth/drag.hpp>
#include <froth/friction.hpp>
#include <froth/gravity.hpp>
#include <froth/radial_force.hpp>
#include <froth/random_force.hpp>
#include <froth/turbulence.hpp>
#include <froth/vortex.hpp>
#include <froth/wind.hpp>
#include "widgets.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

/// Looks at the outermost parameters without showing them.
class ParameterProbe final : public Parameters {
public:
    bool found = false;
    bool bareValue = false;  ///< whether it is an item of a list that needs no fold
    std::string title;

    void visit(std::string_view name, const Value& value, const ParameterDef& /*def*/) override {
        found = true;
        if (const auto* text = std::get_if<std::string*>(&value); text != nullptr && name == "name") title = **text;
        if (const auto* other = std::get_if<Other*>(&value)) {
            if (const auto* generator = std::any_cast<AnyGenerator*>(&(*other)->pointer))
                title = (*generator)->get().name();
        } else {
            bareValue = name.empty();
        }
    }
    void visitWatch(std::string_view /*name*/, float /*value*/) override { found = true; }
    void visitGroup(std::string_view /*name*/, const std::function<void()>& /*declare*/) override { found = true; }
    void visitList(std::string_view /*name*/, const List& /*list*/) override { found = true; }
};

/// Offers the stock generators that suit particles in place of this one.
bool editKind(AnyGenerator& generator) {
    static const std::vector<AnyGenerator> stock{Gravity{},   ConstantForce{}, Friction{},    Drag{},
                                                 Wind{},      Turbulence{},    RandomForce{}, Vortex{},
                                                 Attractor{}, RadialForce{},   Confinement{}};
    beginRow("kind");
    if (!ImGui::BeginCombo("##kind", generator.get().name().c_str(), ImGuiComboFlags_HeightLarge)) return false;
    bool changed = false;
    std::vector<std::string> editedPaths;
    for (const AnyGenerator& kind : stock) {
        const bool current = kind.get().name() == generator.get().name();
        if (!ImGui::Selectable(kind.get().name().c_str(), current) || current) continue;
        generator = kind;
        changed = true;
    }
    ImGui::EndCombo();
    return changed;
}

class ComponentEditor final : public Parameters {
public:
    ComponentEditor(PanelContext& context, std::span<const SectionHeading> sections)
        : subject_(context), sections_(sections) {}

    bool changed = false;
    std::vector<std::string> editedPaths;

private:
    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        if (probe_ != nullptr) return probe_->visit(name, value, def);
        beginSection(name);
        // One that cannot be edited must not hide those after it.
        const bool before = std::exchange(changed, false);
        subject_.attempt([&] { std::visit([&](auto* member) { edit(name, member, def); }, value); });
        if (changed) editedPaths.push_back(prefix_ + std::string(name));
        changed = changed || before;
    }

    void visitWatch(std::string_view name, float value) override {
        if (probe_ == nullptr) readout(name, formatted("%.4g", value));
    }

    std::string prefix_;

    void beginSection(std::string_view name) {
        if (depth_ > 0) return;
        const auto section = std::ranges::find(sections_, name, &SectionHeading::first);
        if (section != sections_.end()) heading(section->heading);
    }

    template <class T>
    void edit(std::string_view name, T* member, const ParameterDef& def) {
        T edited = *member;
        if (!editValue(name, edited, def)) return;
        if constexpr (std::is_constructible_v<Value, T*>)
            checkParameters("the parameter", [&](Parameters& check) { check.add(name, edited, def); });
        *member = std::move(edited);
        changed = true;
    }

    void edit(std::string_view name, Choice* choice, const ParameterDef& /*def*/) {
        changed = editChoice(name, *choice->index, choice->names) || changed;
    }

    void edit(std::string_view name, Other* other, const ParameterDef& def) {
        if (const auto* shape = std::any_cast<Shape*>(&other->pointer)) return edit(name, *shape, def);
        if (const auto* shape = std::any_cast<std::optional<Shape>*>(&other->pointer)) return edit(name, *shape, def);
        if (const auto* liquid = std::any_cast<std::optional<LiquidDef>*>(&other->pointer))
            return editLiquid(name, **liquid);
        const auto* generator = std::any_cast<AnyGenerator*>(&other->pointer);
        if (generator == nullptr) return readout(name, "set in code");
        const IdScope scope(name);
        changed = editKind(**generator) || changed;
        (*generator)->get().parameters(*this);
    }

    /// A choice among the stock liquids, and then the fields.
    void editLiquid(std::string_view name, std::optional<LiquidDef>& liquid) {
        static constexpr std::array<std::string_view, 8> names{"none",  "water", "oil",      "honey",
                                                               "jelly", "clay",  "wet sand", "other"};
        static constexpr std::array<std::optional<LiquidDef>, 7> stock{
            std::nullopt,     liquids::water(), liquids::oil(),    liquids::honey(),
            liquids::jelly(), liquids::clay(),  liquids::wetSand()};
        auto index = static_cast<std::uint8_t>(std::ranges::find(stock, liquid) - stock.begin());
        if (editChoice(name, index, names) && index < stock.size()) {
            liquid = stock[index];
            changed = true;
        }
        if (liquid) visitGroup("material", [&] { liquid->parameters(*this); });
    }

    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        if (probe_ != nullptr) return;
        beginSection(name);
        const IdScope scope(name);
        if (const TreeNode fold{"group", displayName(name)}) {
            const std::string outer = std::exchange(prefix_, join(prefix_, name, "."));
            nested(declare);
            prefix_ = outer;
        }
    }

    void visitList(std::string_view name, const List& list) override {
        constexpr std::size_t maxShown = 100;
        if (probe_ != nullptr) return;
        beginSection(name);
        const IdScope scope(name);
        const TreeNode fold("list", displayName(name), list.size() == 0 ? "none" : toText(list.size()));
        if (!fold) return;
        std::optional<std::size_t> removed;
        for (std::size_t i = 0; i < std::min(list.size(), maxShown); ++i) {
            if (editItem(list, i)) removed = i;
        }
        if (list.size() > maxShown) note(join("and ", list.size() - maxShown, " more"));
        const bool added = list.size() < maxShown && ImGui::Button("Add one");
        if (added) list.append();
        if (removed) list.erase(*removed);
        changed = changed || added || removed;
    }

    /// Returns whether it is to be removed.
    bool editItem(const List& list, std::size_t index) {
        const IdScope scope(toText(index));
        const auto declare = [&] { list.declare(index); };
        // An item declares itself to the list that it is in, so this one stands in for the probe.
        ParameterProbe probe;
        probe_ = &probe;
        nested(declare);
        probe_ = nullptr;

        const bool removed = ImGui::Button("×");
        tooltip("Remove this one");
        ImGui::SameLine(0, 4);
        std::optional<TreeNode> fold;
        if (!probe.bareValue) {
            fold.emplace("item", probe.title.empty() ? join("number ", index + 1) : probe.title, "",
                         list.size() == 1 ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        }
        if (!fold || *fold) nested(declare);
        return removed;
    }

    void nested(const std::function<void()>& declare) {
        ++depth_;
        subject_.attempt(declare);
        --depth_;
    }

    PanelContext& subject_;
    std::span<const SectionHeading> sections_;
    ParameterProbe* probe_ = nullptr;
    int depth_ = 0;
};

}  // namespace

bool editParameters(PanelContext& context, const std::function<void(Parameters&)>& declare,
                    std::span<const SectionHeading> sections) {
    ComponentEditor editor(context, sections);
    context.attempt([&] { declare(editor); });
    return editor.changed;
}

bool hasParameters(Component& component) {
    ParameterProbe probe;
    try {
        component.parameters(probe);
    } catch (const std::exception&) {
        return true;  // unfolding it shows the error
    }
    return probe.found;
}

bool editComponent(PanelContext& context, Component& component, const ComponentLine& line) {
    const IdScope scope(&component);
    if (line.on != nullptr) {
        ImGui::Checkbox("##on", line.on);
        ImGui::SameLine(0, 0);
    }
    const ImGuiTreeNodeFlags flags = !hasParameters(component) ? ImGuiTreeNodeFlags_Leaf
                                     : line.open               ? ImGuiTreeNodeFlags_DefaultOpen
                                                               : 0;
    const TreeNode fold("component", component.name(), line.aside, flags);
    if (!fold) return false;
    ComponentEditor editor(context, {});
    context.attempt([&] {
        component.parameters(editor);
        for (const std::string& path : editor.editedPaths)
            context.playback.keptEdits.note(context.world, component, path);
    });
    return editor.changed;
}

void editGenerator(PanelContext& context, const std::shared_ptr<IForceGenerator>& generator, ComponentLine line) {
    const bool wasOn = context.world.enabled(generator);
    bool on = wasOn;
    line.on = &on;
    if (editComponent(context, *generator, line)) context.playback.edited();
    if (on != wasOn) context.edit([&] { context.world.setEnabled(generator, on); });
}

std::string labelOf(const ConstBody& body) {
    return body.name().empty() ? join(kindOf(body.shape()), " ", body.id().serial) : body.name();
}

std::string labelOf(const ConstParticles& set) {
    return set.name().empty() ? join("set ", set.id().serial) : set.name();
}

}  // namespace froth::detail
