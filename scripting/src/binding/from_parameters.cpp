#include "binding/library.hpp"
#include "binding/tables.hpp"
#include "components.hpp"
#include "text.hpp"

namespace froth::detail::lua {
namespace {

class KeyLister final : public Parameters {
public:
    std::vector<std::string> keys;

private:
    void visit(std::string_view name, const Value& /*value*/, const ParameterDef& /*def*/) override {
        keys.emplace_back(name);
    }
    void visitGroup(std::string_view name, const std::function<void()>& /*declare*/) override {
        keys.emplace_back(name);
    }
    void visitList(std::string_view name, const List& /*list*/) override { keys.emplace_back(name); }
};

class TableWriter final : public Parameters {
public:
    /// With `only`, the other outermost parameters are passed over.
    explicit TableWriter(lua_State* lua, std::optional<std::string_view> only = {}) : lua_(lua), only_(only) {}

    /// Pushes a table or, for a parameter with no name, its value.
    void write(const std::function<void()>& declare) {
        luaL_checkstack(lua_, 8, nullptr);
        const bool outerHadNil = std::exchange(hasNil_, false);
        ++depth_;
        lua_newtable(lua_);
        declare();
        --depth_;
        if (!std::exchange(hasNil_, outerHadNil)) {
            pushInternal(lua_, "strictTable");
            lua_setmetatable(lua_, -2);
        }
    }

    bool found = false;

private:
    template <class Push>
    void put(std::string_view name, const Push& pushValue) {
        if (only_ && depth_ == 1 && name != *only_) return;
        found = true;
        pushValue();
        const bool isAll = name.empty() || (only_ && depth_ == 1);
        hasNil_ = hasNil_ || isAll || lua_isnil(lua_, -1);
        isAll ? lua_replace(lua_, -2) : lua_setfield(lua_, -2, std::string(name).c_str());
    }

    void visit(std::string_view name, const Value& value, const ParameterDef& /*def*/) override {
        put(name, [&] { std::visit([&](auto* member) { pushMember(*member); }, value); });
    }

    void visitWatch(std::string_view name, float value) override {
        if (only_) put(name, [&] { push(lua_, value); });
    }

    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        put(name, [&] { write(declare); });
    }

    void visitList(std::string_view name, const List& list) override {
        put(name, [&] {
            lua_newtable(lua_);
            for (std::size_t i = 0; i < list.size(); ++i) {
                write([&] { list.declare(i); });
                lua_rawseti(lua_, -2, static_cast<lua_Integer>(i) + 1);
            }
        });
    }

    template <class T>
    void pushMember(const T& member) {
        if constexpr (std::same_as<T, Choice>) {
            push(lua_, member.names[*member.index]);
        } else if constexpr (std::same_as<T, Other>) {
            if (!visitAnyOther(member, [&](const auto& other) { pushMember(other); })) lua_pushnil(lua_);
        } else if constexpr (std::same_as<T, Section>) {
            lua_pushnil(lua_);
        } else {
            push(lua_, member);
        }
    }

    lua_State* lua_;
    std::optional<std::string_view> only_;
    int depth_ = 0;
    bool hasNil_ = false;
};

void pushTagged(lua_State* lua, std::string_view type, const Declaration& declaration) {
    lua_newtable(lua);
    pushTable(lua, declaration);
    lua_setfield(lua, -2, std::string(type).c_str());
}

}  // namespace

std::vector<std::string> keysOf(const Declaration& declaration) {
    KeyLister lister;
    declaration(lister);
    return std::move(lister.keys);
}

void pushTable(lua_State* lua, const Declaration& declaration) {
    TableWriter writer(lua);
    writer.write([&] { declaration(writer); });
}

bool pushParameter(lua_State* lua, const Declaration& declaration, std::string_view name) {
    TableWriter writer(lua, name);
    writer.write([&] { declaration(writer); });
    if (!writer.found) lua_pop(lua, 1);
    return writer.found;
}

void setParameter(lua_State* lua, const Declaration& declaration, const std::string& name, int index) {
    const auto set = [&](int from) {
        Json value = toJson(lua, from);
        readJson(name.empty() ? value : jsonObject({{name, value}}),
                 [&](Reader& reader, const Json& json) { reader.read(json, declaration); });
    };
    if (!pushParameter(lua, declaration, name))
        fail("there is no ", inQuotes(name), "; ", suggestion(name, keysOf(declaration)));
    const int old = lua_gettop(lua);
    try {
        set(index);
    } catch (const Error&) {
        set(old);
        throw;
    }
}

void pushJson(lua_State* lua, const Json& json) {
    if (json.is<float>()) return push(lua, std::get<float>(json.value));
    if (json.is<std::string>()) return json.text() == "forever" ? push(lua, forever) : push(lua, json.text());
    luaL_checkstack(lua, 2, nullptr);
    lua_newtable(lua);
    for (lua_Integer i = 0; const Json& item : json.list()) {
        pushJson(lua, item);
        lua_rawseti(lua, -2, ++i);
    }
}

void pushShape(lua_State* lua, Shape shape) {
    pushTagged(lua, shapeNames[shape.index()], [&](Parameters& list) { declareKind(list, shape); });
}

void pushJointDef(lua_State* lua, JointDef joint) {
    pushTagged(lua, jointNames[joint.index()], [&](Parameters& list) { declareKind(list, joint); });
}

void pushBody(lua_State* lua, const ConstBody& body) {
    if (body.id() == BodyId{}) return lua_pushnil(lua);
    pushHandle(lua, Tag::Body, BodyValue{body.id()}, body.id().serial);
    if (body.valid()) return;
    try {
        valueAt<BodyValue>(lua, -1, Tag::Body)->lastTag = body.tag();
    } catch (const Error&) {  // only a contact's handle knows it
    }
}

namespace {

template <class Type>
const Type* registeredType(const Component& component, const std::vector<Type>& types) {
    const auto found = std::ranges::find(types, std::type_index(typeid(component)), &Type::type);
    return found == types.end() ? nullptr : &*found;
}

}  // namespace

GeneratorObject objectOf(const std::shared_ptr<IForceGenerator>& generator) {
    GeneratorObject object{{generator}};
    const IForceGenerator& bare = object.parts().first;
    object.type = registeredType(bare, Call::current().machine.reader.registry()->generators);
    if (object.type == nullptr) object.type = scriptGeneratorType(bare);
    return object;
}

BehaviorObject objectOf(const std::shared_ptr<IBehavior>& behavior) {
    if (dynamic_cast<Emitter*>(behavior.get()) != nullptr) return {behavior, &behaviorType<Emitter>()};
    return {behavior, registeredType(*behavior, Call::current().machine.reader.registry()->behaviors)};
}

void pushCopy(lua_State* lua, const AnyGenerator& generator) {
    // It only borrows the original, since `claim` copies one that is in no world.
    GeneratorObject object = objectOf(
        std::shared_ptr<IForceGenerator>(std::shared_ptr<void>{}, const_cast<IForceGenerator*>(&generator.get())));
    if (object.type == nullptr)
        fail("the effect has the force '", generator.get().name(), "', which is neither stock nor registered");
    object.claim(Call::current().world());
    pushObject(lua, std::move(object));
}

}  // namespace froth::detail::lua
