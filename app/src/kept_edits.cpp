#include "kept_edits.hpp"

namespace froth::detail {
namespace {

/// Calls `use(path, member)` for each parameter that an edit can be kept of.
template <class Use>
class PathVisitor final : public Parameters {
public:
    explicit PathVisitor(Use use) : use_(std::move(use)) {}

private:
    template <class T>
    static constexpr bool isKept = []<class... Kept>(const std::variant<Kept...>* /*types*/) {
        return (std::same_as<T, Kept> || ...);
    }(static_cast<KeptEdits::Value*>(nullptr));

    void visit(std::string_view name, const Value& value, const ParameterDef& /*def*/) override {
        std::visit(
            [&]<class T>(T* member) {
                if constexpr (std::same_as<T, Choice>) use_(prefix_ + std::string(name), *member->index);
                if constexpr (isKept<T>) use_(prefix_ + std::string(name), *member);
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

}  // namespace

void KeptEdits::note(const World& world, const Component& component, const std::string& path) {
    const auto among = [&](const auto& components) {
        for (const auto& each : components) {
            if (each.get() != &component) continue;
            PathVisitor reader([&](const std::string& own, const auto& member) {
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
        PathVisitor writer([&]<class T>(const std::string& path, T& member) {
            const auto found = edit.second.find(path);
            if (found != edit.second.end() && std::holds_alternative<T>(found->second))
                member = std::get<T>(found->second);
        });
        if (const std::shared_ptr<Component> component = edit.first.lock()) component->parameters(writer);
    }
}

}  // namespace froth::detail
