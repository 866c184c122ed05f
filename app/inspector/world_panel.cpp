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
    constexpr std::size_t mostLoose = 3;
    constexpr std::size_t mostShown = 100;
    std::map<std::string, List<T>> groups;
    for (const auto& component : components) groups[component->name()].push_back(component);
    for (const auto& [name, group] : groups) {
        const IdScope scope(name);
        std::optional<Fold> fold;
        if (group.size() > mostLoose) {
            before(group);
            if (!fold.emplace("all", name, join("× ", group.size()))) continue;
        }
        for (std::size_t i = 0; i < std::min(group.size(), mostShown); ++i) one(group[i]);
        if (group.size() > mostShown) note(join("and ", group.size() - mostShown, " more"));
    }
}

/// What each generator is on, in a few words.
class Places {
public:
    explicit Places(const World& world) {
        for (const ConstBody& body : world.bodies()) add(body);
        for (const ConstParticles& set : world.particleSets()) add(set);
    }

    [[nodiscard]] std::string of(const IForceGenerator* generator) const {
        const auto found = places_.find(generator);
        if (found == places_.end()) return "on a particle";
        const auto& [first, count] = found->second;
        const std::string label = std::visit([](const auto& holder) { return labelOf(holder); }, first);
        return count == 1 ? "on " + label : join("on ", label, " and ", count - 1, " more");
    }

private:
    struct Place {
        std::variant<ConstBody, ConstParticles> first;
        std::size_t count = 0;
    };

    template <class Holder>
    void add(const Holder& holder) {
        for (const auto& generator : holder.forceGenerators())
            ++places_.try_emplace(generator.get(), Place{holder}).first->second.count;
    }

    std::unordered_map<const IForceGenerator*, Place> places_;
};

class WorldPanel final : public Panel {
public:
    [[nodiscard]] const char* title() const override { return "World"; }

    void layOut(Subject& subject) override {
        if (Screen& screen = subject.playback.screen(); hasParameters(screen)) {
            heading("Screen");
            editComponent(subject, screen, {.open = true});
        }
        layOutGenerators(subject);
        layOutBehaviors(subject);
        layOutParticles(subject);
    }

private:
    static void layOutGenerators(Subject& subject) {
        World& world = subject.world;
        const auto switchAll = [&](const List<IForceGenerator>& group) {
            bool on = std::ranges::any_of(group, [&](const auto& generator) { return world.enabled(generator); });
            if (ImGui::Checkbox("##on", &on)) {
                subject.edit([&] {
                    for (const auto& generator : group) world.setEnabled(generator, on);
                });
            }
            ImGui::SameLine(0, 0);
        };
        const List<IForceGenerator> globals = world.globalForceGenerators();
        heading("Global force generators");
        if (globals.empty()) note("There is none, not even gravity.");
        layOutByName(
            globals, [&](const auto& generator) { editGenerator(subject, generator, {.open = true}); }, switchAll);

        List<IForceGenerator> others = world.forceGenerators();
        std::erase_if(others,
                      [&](const auto& generator) { return std::ranges::find(globals, generator) != globals.end(); });
        if (others.empty()) return;
        heading("Other force generators");
        const Places places(world);
        layOutByName(
            others,
            [&](const auto& generator) { editGenerator(subject, generator, {.aside = places.of(generator.get())}); },
            switchAll);
    }

    static void layOutBehaviors(Subject& subject) {
        const List<IBehavior> behaviors = subject.world.behaviors();
        if (!behaviors.empty()) heading("Behaviors");
        const auto edit = [&](const auto& behavior) {
            if (editComponent(subject, *behavior, {.open = behaviors.size() == 1})) subject.playback.edited();
        };
        layOutByName(behaviors, edit, [](const auto& /*group*/) {});
    }

    static void layOutParticles(Subject& subject) {
        const std::vector<Particles> sets = subject.world.particleSets();
        if (!sets.empty()) heading("Particles");
        for (const Particles& set : sets) {
            const IdScope scope(toText(set.id().serial));
            const Fold fold("set", labelOf(set), counted(set.size(), "particle"));
            if (!fold) continue;
            ParticlesDef def = set.def();
            const auto declare = [&](Parameters& list) {
                list.add("collide", def.collide);
                list.addGroup("collision", def.collision);
                list.addGroup("look", def.look);
            };
            if (editParameters(subject, declare)) subject.edit([&] { set.setDef(def); });
        }
    }
};

}  // namespace

std::unique_ptr<Panel> makeWorldPanel() { return std::make_unique<WorldPanel>(); }

}  // namespace froth::detail
