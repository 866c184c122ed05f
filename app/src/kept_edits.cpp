#include "kept_edits.hpp"

namespace froth::detail {
namespace {

/// Calls `use(path, member, def)` for each parameter that an edit can be kept of.
template <class Use>
class PathVisitor final : public Parameters {
public:
    explicit PathVisitor(Use use) : use_(std::move(use)) {}

private:
    template <class T>
    static constexpr bool isKept = []<class... Kept>(const std::variant<Kept...>* /*types*/) {
        return (std::same_as<T, Kept> || ...);
    }(static_cast<KeptEdits::Value*>(nullptr));

    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        std::visit(
            [&]<class T>(T* member) {
                if constexpr (std::same_as<T, Choice>) use_(prefix_ + std::string(name), *member->index, def);
                if constexpr (isKept<T>) use_(prefix_ + std::string(name), *member, def);
            },
            value);
    }

    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        const std::string outer = prefix_;
        prefix_.append(name).append(".");
        declare();
        prefix_ = outer;
    }

    Use use_;
    std::string prefix_;
};

std::map<std::string, std::vector<std::shared_ptr<Component>>> componentsByName(const World& world) {
    std::map<std::string, std::vector<std::shared_ptr<Component>>> named;
    // A name that holds a line would change with any edit above it.
    const auto enter = [&](const auto& components) {
        for (const auto& each : components) named[each->name().substr(0, each->name().find(" at "))].push_back(each);
    };
    enter(world.forceGenerators());
    enter(world.behaviors());
    return named;
}

}  // namespace

KeptEdits KeptEdits::movedTo(const World& from, const World& to) const {
    KeptEdits moved;
    auto targets = componentsByName(to);
    for (const auto& [name, components] : componentsByName(from)) {
        for (std::size_t i = 0; i < std::min(components.size(), targets[name].size()); ++i) {
            if (const auto found = edits_.find(components[i]); found != edits_.end())
                moved.edits_[targets[name][i]] = found->second;
        }
    }
    return moved;
}

void KeptEdits::note(const World& world, const Component& component, const std::string& path) {
    const auto among = [&](const auto& components) {
        for (const auto& each : components) {
            if (each.get() != &component) continue;
            PathVisitor reader([&](const std::string& own, const auto& member, const ParameterDef& /*def*/) {
                if (own == path)
                    edits_[each].insert_or_assign(
                        path, Value(std::in_place_type<std::remove_cvref_t<decltype(member)>>, member));
            });
            each->parameters(reader);
        }
    };
    among(world.forceGenerators());
    among(world.behaviors());
}

void KeptEdits::reapply() const {
    for (const auto& edit : edits_) {
        PathVisitor writer([&]<class T>(const std::string& path, T& member, const ParameterDef& def) {
            const auto found = edit.second.find(path);
            if (found == edit.second.end() || !std::holds_alternative<T>(found->second)) return;
            const T& kept = std::get<T>(found->second);
            // A changed script may have narrowed the range.
            if constexpr (std::same_as<T, float> || std::same_as<T, int>) {
                if (static_cast<float>(kept) < def.min || static_cast<float>(kept) > def.max) return;
            }
            member = kept;
        });
        if (const std::shared_ptr<Component> component = edit.first.lock()) component->parameters(writer);
    }
}

}  // namespace froth::detail
