#include "format/writer.hpp"

namespace froth::detail {
namespace {

class ParameterWriter final : public Parameters {
public:
    explicit ParameterWriter(Writer& writer) : writer_(writer) {}

    Json collect(const std::function<void()>& declare, const Json* usual) {
        Json outer = std::exchange(made_, jsonObject());
        const Json* outerUsual = std::exchange(usual_, usual);
        declare();
        usual_ = outerUsual;
        return std::exchange(made_, std::move(outer));
    }

private:
    [[nodiscard]] const Json* usualFor(std::string_view name) const {
        return usual_ != nullptr ? usual_->find(name) : nullptr;
    }

    void put(std::string_view name, Json json) {
        if (name.empty()) {
            made_ = std::move(json);
        } else if (const Json* usual = usualFor(name); usual == nullptr || json != *usual) {
            made_.add(name, std::move(json));
        }
    }

    void visit(std::string_view name, const Value& value, const ParameterDef& /*def*/) override {
        const auto* other = std::get_if<Other*>(&value);
        if (other != nullptr && !visitOther(**other, [](auto&) {}))
            throw IsCode(join("the parameter '", name, "', whose type files cannot hold,"));
        const auto* text = std::get_if<std::string*>(&value);
        if (text != nullptr && namesEffectSound(name) && std::filesystem::path(**text).has_extension())
            return put(name, jsonText(writer_.relative(**text)));
        put(name, std::visit([&](auto* member) { return writer_.write(*member); }, value));
    }

    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        Json group = collect(declare, usualFor(name));
        if (usual_ == nullptr || !group.object().empty()) made_.add(name, std::move(group));
    }

    void visitList(std::string_view name, const List& list) override {
        const std::size_t count = list.size();
        Json usual;
        if (count > 0) {
            list.append();
            usual = collect([&] { list.declare(count); }, nullptr);
            list.erase(count);
        }
        Json::List items;
        for (std::size_t i = 0; i < count; ++i) {
            Json item = collect([&] { list.declare(i); }, &usual);
            const bool isForceLeftOut = item.isNull() && !usual.isNull();
            if (!isForceLeftOut) items.push_back(std::move(item));
        }
        put(name, jsonList(std::move(items)));
    }

    Writer& writer_;
    Json made_;
    const Json* usual_ = nullptr;
};

}  // namespace

Json Writer::write(const Declaration& declaration, const Json* usual) {
    ParameterWriter list(*this);
    return list.collect([&] { declaration(list); }, usual);
}

Json Writer::write(const Parameters::Choice& choice) {
    requireNamed("a parameter", std::size_t{*choice.index}, choice.names.size() - 1);
    return jsonText(choice.names[*choice.index]);
}

Json Writer::write(const Parameters::Other& other) {
    Json json;
    visitOther(other, [&](const auto& member) { json = write(member); });
    return json;
}

Json Writer::write(const Section& section) {
    return section.made == jsonList() || section.made == jsonObject() ? Json{} : section.made;
}

}  // namespace froth::detail
