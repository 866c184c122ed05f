#include <froth/detail/key_names.hpp>
#include "format/key_identifiers.hpp"
#include "format/reader.hpp"
#include "text.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

class ParameterReader final : public Parameters {
public:
    ParameterReader(Reader& reader, const Json& json) : reader_(reader), json_(&json) {}

    void readAll(const Json& json, const std::function<void()>& declare, std::string_view besides = {}) {
        const Json* outer = std::exchange(json_, &json);
        std::vector<std::string> outerKeys = std::exchange(keys_, {});
        declare();
        const bool isOneValue = keys_.size() == 1 && keys_[0].empty();
        if (!isOneValue && !json.is<Json::Object>()) {
            std::string names;
            for (const std::string& key : keys_) names += (names.empty() ? " with keys from: " : ", ") + key;
            json.expected("an object" + names);
        }
        for (std::size_t i = 0; !isOneValue && i < json.object().size(); ++i) {
            const auto& [key, value] = json.object()[i];
            if ((besides.empty() || key != besides) && std::ranges::count(keys_, key) == 0)
                value.refuse(join("the key ", inQuotes(key), " is unknown; ", adviceOn(key, declare)));
        }
        json_ = outer;
        keys_ = std::move(outerKeys);
    }

private:
    [[nodiscard]] std::string adviceOn(const std::string& key, const std::function<void()>& declare) {
        const std::vector<std::string> keys = keys_;
        sought_ = key;
        if (!key.empty()) declare();
        return home_.empty() ? suggestion(key, keys) : "it belongs in " + inQuotes(home_);
    }

    const Json* find(std::string_view name) {
        keys_.emplace_back(name);
        return !sought_.empty()            ? nullptr
               : name.empty()              ? json_
               : json_->is<Json::Object>() ? json_->find(name)
                                           : nullptr;
    }

    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        const Json* json = find(name);
        if (json == nullptr) return;
        json->blame([&] { std::visit([&](auto* member) { reader_.read(*json, *member); }, value); });
        const auto* text = std::get_if<std::string*>(&value);
        const bool confined = reader_.loading.confined();
        if (text != nullptr && (namesEffectSound(name) || (confined && name == "sound")) &&
            (confined || std::filesystem::path(**text).has_extension()))
            json->blame([&] { **text = reader_.loading.locateSound(**text); });
        try {
            checkParameters("", [&](Parameters& check) {
                std::visit([&](auto* member) { check.add("it", *member, def); }, value);
            });
        } catch (const Error& error) {
            json->refuse(error.what() + 1);  // past the dot after the owner
        }
    }

    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        if (const Json* json = find(name)) readAll(*json, declare);
        if (sought_.empty() || !home_.empty()) return;
        keys_.clear();
        declare();
        if (std::ranges::count(keys_, sought_) > 0) home_ = name;
    }

    void visitList(std::string_view name, const List& list) override {
        const Json* json = find(name);
        if (json == nullptr) return;
        json->blame([&] { (holdsEffects(name) ? reader_.effects : reader_.items).spend(json->list().size()); });
        while (list.size() > 0) list.erase(list.size() - 1);
        for (const Json& item : json->list()) {
            list.append();
            readAll(item, [&] { list.declare(list.size() - 1); });
        }
    }

    Reader& reader_;
    const Json* json_;
    std::vector<std::string> keys_;
    std::string sought_;  ///< an unknown key; from then on nothing is read
    std::string home_;    ///< the group that has it
};

}  // namespace

void Reader::read(const Json& json, const Declaration& declaration, std::string_view besides) {
    ParameterReader list(*this, json);
    list.readAll(
        json, [&] { declaration(list); }, besides);
}

void Reader::read(const Json& json, Parameters::Choice& choice) {
    std::vector<std::string> names(choice.names.begin(), choice.names.end());
    if (choice.names.data() == keyNames().data() && std::ranges::count(names, json.text()) == 0)
        names.assign(keyIdentifiers().begin(), keyIdentifiers().end());
    const auto found = std::ranges::find(names, json.text());
    if (found == names.end()) json.refuse(join(inQuotes(json.text()), " is unknown; ", suggestion(json.text(), names)));
    *choice.index = static_cast<std::uint8_t>(found - names.begin());
}

void Reader::read(const Json& json, Parameters::Other& other) {
    if (!visitOther(other, [&](auto& member) { read(json, member); }))
        json.refuse("this parameter has a type that files cannot hold");
}

}  // namespace froth::detail
