#include "binding/library.hpp"
#include "text.hpp"

#include <cxxabi.h>

namespace froth {
namespace detail::lua {
namespace {

class FieldWriter final : public Parameters {
public:
    FieldWriter(Catalog& catalog, std::string owner) : catalog_(catalog), owner_(std::move(owner)) {}

    std::string text;

private:
    void write(std::string_view name, const std::string& type, std::string_view unit = {}) {
        if (name.empty()) {
            lone_ = type;
        } else {
            const bool isKeyword = name == "until" || name == "local";
            text += join("---@field ", isKeyword ? join("[\"", name, "\"]") : std::string(name), "? ", type,
                         unit.empty() ? "" : " # ", unit, "\n");
        }
    }

    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        std::string type = "any";
        const auto take = [&]<class T>(const T& /*member*/) { type = typeName<T>(catalog_); };
        std::visit(
            [&]<class T>(T* member) {
                if constexpr (std::same_as<T, Choice>)
                    type = Catalog::choice(member->names);
                else if constexpr (std::same_as<T, Other>)
                    visitAnyOther(*member, take);
                else
                    take(*member);
            },
            value);
        if (type.ends_with('?')) type.pop_back();
        write(name, type, def.unit);
    }

    /// What `declare` declares comes back to this one, so it stands aside for a class of its own.
    std::string nested(std::string_view name, const std::function<void()>& declare) {
        constexpr std::size_t deepest = 4;  // a user's type may hold a list of itself
        if (static_cast<std::size_t>(std::ranges::count(owner_, '.')) >= deepest) return "table";
        const std::string outerText = std::exchange(text, "");
        const std::string outerOwner = std::exchange(owner_, join(owner_, ".", name));
        declare();
        if (lone_.empty()) catalog_.text += join("---@class ", owner_, "\n", text, "\n");
        text = outerText;
        const std::string type = std::exchange(owner_, outerOwner);
        return lone_.empty() ? type : "(" + std::exchange(lone_, "") + ")";
    }

    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        write(name, nested(name, declare));
    }

    void visitList(std::string_view name, const List& list) override {
        if (owner_ == "EffectDef" && holdsEffects(name)) return write(name, "EffectDef[]");
        list.append();
        const std::string item = nested(name, [&] { list.declare(list.size() - 1); });
        list.erase(list.size() - 1);
        write(name, item + "[]");
    }

    Catalog& catalog_;
    std::string owner_;
    std::string lone_;
};

constexpr std::string_view opening = R"(---@meta
-- Froth's names, for the Lua language server. `froth schema --lua` prints them.

---@alias Point Vec2|number[]
---@alias Paint Color|string|number[]
---@class Shape
---@class JointDef

---@type World
world = nil
---@type App
app = nil
pi = math.pi
forever = math.huge

---@param f function
---@return thread
function start(f, ...) end

---@param seconds? number
function wait(seconds) end

)";

/// A result is the real thing, where an argument may be a table or a name.
std::string asResult(std::string type) {
    for (const auto& [loose, exact] : {std::pair{"Point", "Vec2"},
                                       {"Paint", "Color"},
                                       {"Image|string", "Image"},
                                       {"Font|string", "Font"},
                                       {"EffectDef|string", "EffectDef"}}) {
        if (const std::size_t size = std::strlen(loose); type.starts_with(loose)) type.replace(0, size, exact);
    }
    return type;
}

std::string annotate(const Function& function, const std::string& prefix, Catalog& catalog) {
    std::string text;
    std::string list;
    std::string_view names = function.argumentNames;
    for (std::size_t i = function.isMethod ? 1 : 0; !names.empty(); ++i) {
        const std::string_view name = trimmed(takeUntil(names, ","));
        std::string type = i < function.argumentTypes.size() ? function.argumentTypes[i](catalog) : "any";
        const bool optional = type.ends_with('?') || name == "def" || name == "style";
        if (type.ends_with('?')) type.pop_back();
        text += join("---@param ", name, optional ? "? " : " ", type, "\n");
        list += join(list.empty() ? "" : ", ", name);
    }
    if (const std::string result = function.resultType(catalog); !result.empty())
        text += join("---@return ", asResult(result), "\n");
    return join(text, "function ", prefix, function.name, "(", list, ") end\n\n");
}

}  // namespace

std::string Catalog::record(const std::string& name, const Declaration& declaration) {
    if (!known_.insert(name).second) return name;
    FieldWriter fields(*this, name);
    declaration(fields);
    text += join("---@class ", name, "\n", fields.text, "\n");
    return name;
}

std::string Catalog::record(const std::type_info& type, const Declaration& declaration) {
    const std::unique_ptr<char, void (*)(void*)> readable(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                          std::free);
    const std::string_view qualified = readable.get();
    return record(std::string(qualified.substr(qualified.rfind(':') + 1)), declaration);
}

std::string Catalog::choice(std::span<const std::string_view> names) {
    std::string type;
    for (const std::string_view name : names) type += join(type.empty() ? "" : "|", "\"", name, "\"");
    return type;
}

}  // namespace detail::lua

std::string luaAnnotations() {
    using namespace detail;
    using namespace detail::lua;
    const std::shared_ptr<const Registry> registry = Registry::current();
    Catalog catalog;
    std::string tables;
    std::string functions;
    const std::shared_ptr<const Library> library = libraryFor(registry);
    for (const Group& group : library->groups) {
        if (group.name == "internals" || group.name == "math" || group.tag == Tag::Symbol || group.tag == Tag::Bits)
            continue;
        const std::string variable = group.tag ? group.name + "Methods" : group.name;
        if (group.tag) tables += join("---@class ", group.name, "\n", group.fieldAnnotations, "local ");
        if (!group.name.empty()) tables += join(variable, " = {}\n\n");
        for (const Function& function : group.functions) {
            if (function.name.starts_with("__")) continue;
            std::string text = annotate(function,
                                        join(variable, group.tag          ? ":"
                                                       : variable.empty() ? ""
                                                                          : "."),
                                        catalog);
            // A constructor's table has the keys of its component, and so has what it returns.
            if (function.component) {
                const std::string keys = catalog.record(function.name + "Def", function.component);
                const std::string kind = function.resultType(catalog);
                const bool isComponent = kind == "Generator" || kind == "Behavior";
                text =
                    join(isComponent ? join("---@class ", function.name, "Object: ", kind, ", ", keys, "\n\n") : "",
                         "---@param def? ", keys, "|any[]\n---@return ", isComponent ? function.name + "Object" : kind,
                         "\nfunction ", function.name, "(def) end\n\n");
            }
            functions += text;
        }
    }
    return join(opening, tables, catalog.text, functions);
}

}  // namespace froth
