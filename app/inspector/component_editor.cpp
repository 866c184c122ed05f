#include "component_editor.hpp"

#include "widgets.hpp"

namespace froth::detail {
namespace {

class Editor final : public Parameters {
public:
    explicit Editor(Subject& subject) : subject_(subject) {}

    bool changed = false;

private:
    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        // One that cannot be edited must not hide those after it.
        subject_.attempt([&] { std::visit([&](auto* member) { edit(name, member, def); }, value); });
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
        if (Shape* const* shape = std::any_cast<Shape*>(&other->pointer)) return edit(name, *shape, def);
        readout(name, "set in code");
    }

    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        const IdScope scope(name);
        if (const Fold fold{"group", spokenName(name)}) declare();
    }

    void visitList(std::string_view name, const List& list) override {
        constexpr std::size_t mostShown = 100;
        const IdScope scope(name);
        const Fold fold("list", spokenName(name), list.size() == 0 ? "none" : toText(list.size()),
                        list.size() == 1 ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        if (!fold) return;
        std::optional<std::size_t> removed;
        for (std::size_t i = 0; i < std::min(list.size(), mostShown); ++i) {
            const IdScope itemScope(toText(i));
            const Fold item("item", join("number ", i + 1), {}, list.size() == 1 ? ImGuiTreeNodeFlags_DefaultOpen : 0);
            if (!item) continue;
            list.declare(i);
            if (ImGui::Button(join("Remove number ", i + 1).c_str())) removed = i;
        }
        if (list.size() > mostShown) note(join("and ", list.size() - mostShown, " more"));
        const bool added = list.size() < mostShown && ImGui::Button(join("Add to the ", spokenName(name)).c_str());
        if (added) list.append();
        if (removed) list.erase(*removed);
        changed = changed || added || removed;
    }

    Subject& subject_;
};

class Probe final : public Parameters {
public:
    bool found = false;

private:
    void visit(std::string_view /*name*/, const Value& /*value*/, const ParameterDef& /*def*/) override {
        found = true;
    }
    void visitList(std::string_view /*name*/, const List& /*list*/) override { found = true; }
};

}  // namespace

bool editParameters(Subject& subject, const std::function<void(Parameters&)>& declare) {
    Editor editor(subject);
    subject.attempt([&] { declare(editor); });
    return editor.changed;
}

bool hasParameters(Component& component) {
    Probe probe;
    try {
        component.parameters(probe);
    } catch (const std::exception&) {
        return true;  // unfolding it shows the error
    }
    return probe.found;
}

bool editComponent(Subject& subject, Component& component, const ComponentLine& line) {
    const IdScope scope(&component);
    if (line.on != nullptr) {
        ImGui::Checkbox("##on", line.on);
        ImGui::SameLine(0, 0);
    }
    const ImGuiTreeNodeFlags flags = !hasParameters(component) ? ImGuiTreeNodeFlags_Leaf
                                     : line.open               ? ImGuiTreeNodeFlags_DefaultOpen
                                                               : 0;
    const Fold fold("component", component.name(), line.aside, flags);
    return fold && editParameters(subject, [&](Parameters& list) { component.parameters(list); });
}

void editGenerator(Subject& subject, const std::shared_ptr<IForceGenerator>& generator, ComponentLine line) {
    const bool wasOn = subject.world.enabled(generator);
    bool on = wasOn;
    line.on = &on;
    if (editComponent(subject, *generator, line)) subject.playback.edited();
    if (on != wasOn) subject.edit([&] { subject.world.setEnabled(generator, on); });
}

std::string labelOf(const ConstBody& body) {
    return body.name().empty() ? join(kindOf(body.shape()), " ", body.id().serial) : body.name();
}

std::string labelOf(const ConstParticles& set) {
    return set.name().empty() ? join("set ", set.id().serial) : set.name();
}

}  // namespace froth::detail
