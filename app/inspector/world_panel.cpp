#include "component_editor.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace froth::detail {
namespace {

template <class T>
using List = std::vector<std::shared_ptr<T>>;

/// Lays out each component with `one`. Many of one name are folded together, behind what `before` makes.
template <class T, class One, class Before>
void layOutByName(const List<T>& components, const One& one, const Before& before) {
    constexpr std::size_t maxLoose = 3;
    constexpr std::size_t maxShown = 100;
    std::map<std::string, List<T>> groups;
    for (const auto& component : components) groups[component->name()].push_back(component);
    for (const auto& [name, group] : groups) {
        const IdScope scope(name);
        std::optional<TreeNode> fold;
        if (group.size() > maxLoose) {
            before(group);
            if (!fold.emplace("all", name, join("× ", group.size()))) continue;
        }
        for (std::size_t i = 0; i < std::min(group.size(), maxShown); ++i) one(group[i]);
        if (group.size() > maxShown) note(join("and ", group.size() - maxShown, " more"));
    }
}

/// What each generator is on, in a few words.
class GeneratorOwners {
public:
    explicit GeneratorOwners(const World& world) {
        for (const ConstBody& body : world.bodies()) add(body);
        for (const ConstParticles& set : world.particleSets()) add(set);
    }

    [[nodiscard]] std::string of(const IForceGenerator* generator) const {
        const auto found = owners_.find(generator);
        if (found == owners_.end()) return "on a particle";
        const auto& [first, count] = found->second;
        const std::string label = std::visit([](const auto& holder) { return labelOf(holder); }, first);
        return count == 1 ? "on " + label : join("on ", label, " and ", count - 1, " more");
    }

private:
    struct Owners {
        std::variant<ConstBody, ConstParticles> first;
        std::size_t count = 0;
    };

    template <class Holder>
    void add(const Holder& holder) {
        for (const auto& generator : holder.forceGenerators())
            ++owners_.try_emplace(generator.get(), Owners{holder}).first->second.count;
    }

    std::unordered_map<const IForceGenerator*, Owners> owners_;
};

class WorldPanel final : public Panel {
public:
    [[nodiscard]] const char* title() const override { return "World"; }

    void layOut(PanelContext& context) override {
        if (Screen& screen = context.playback.screen(); hasParameters(screen)) {
            heading("Screen");
            editComponent(context, screen, {.open = true});
        }
        layOutGenerators(context);
        layOutBehaviors(context);
        layOutParticles(context);
    }

private:
    static void layOutGenerators(PanelContext& context) {
        World& world = context.world;
        const auto switchAll = [&](const List<IForceGenerator>& group) {
            bool on = std::ranges::any_of(group, [&](const auto& generator) { return world.enabled(generator); });
            if (ImGui::Checkbox("##on", &on)) {
                context.edit([&] {
                    for (const auto& generator : group) world.setEnabled(generator, on);
                });
            }
            ImGui::SameLine(0, 0);
        };
        const List<IForceGenerator> globals = world.globalForceGenerators();
        heading("Global force generators");
        if (globals.empty()) note("There is none, not even gravity. The Edit tab adds them.");
        layOutByName(
            globals, [&](const auto& generator) { editGenerator(context, generator, {.open = true}); }, switchAll);

        List<IForceGenerator> others = world.forceGenerators();
        std::erase_if(others,
                      [&](const auto& generator) { return std::ranges::find(globals, generator) != globals.end(); });
        if (others.empty()) return;
        heading("Other force generators");
        const GeneratorOwners places(world);
        layOutByName(
            others,
            [&](const auto& generator) { editGenerator(context, generator, {.aside = places.of(generator.get())}); },
            switchAll);
    }

    static void layOutBehaviors(PanelContext& context) {
        const List<IBehavior> behaviors = context.world.behaviors();
        if (!behaviors.empty()) heading("Behaviors");
        const auto edit = [&](const auto& behavior) {
            if (editComponent(context, *behavior, {.open = behaviors.size() == 1})) context.playback.edited();
        };
        layOutByName(behaviors, edit, [](const auto& /*group*/) {});
    }

    static void layOutParticles(PanelContext& context) {
        const std::vector<Particles> sets = context.world.particleSets();
        if (!sets.empty()) heading("Particles");
        for (const Particles& set : sets) {
            const IdScope scope(toText(set.id().serial));
            const TreeNode fold("set", labelOf(set), counted(set.size(), "particle"));
            if (!fold) continue;
            ParticlesDef def = set.def();
            const auto declare = [&](Parameters& list) {
                list.addOther("liquid", def.liquid);
                list.add("collide", def.collide);
                list.addGroup("collision", def.collision);
                list.addGroup("look", def.look);
            };
            if (editParameters(context, declare)) context.edit([&] { set.setDef(def); });
        }
    }
};

}  // namespace

std::unique_ptr<Panel> makeWorldPanel() { return std::make_unique<WorldPanel>(); }

}  // namespace froth::detail
