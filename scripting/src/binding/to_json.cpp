#include "binding/tables.hpp"
#include "binding/values.hpp"
#include "text.hpp"

namespace froth::detail::lua {
namespace {

/// Files' reader makes a copy of it for an effect. The bindings attach the object itself.
struct HeldGenerator {
    GeneratorObject* object;

    AnyGenerator operator()() const {
        if (object->type == nullptr) fail("'", object->stored.object->name(), "' cannot be copied into an effect");
        const auto [generator, scope] = object->parts();
        return object->type->hold(generator, scope);
    }
};

template <class T>
Json nativeJson(T thing, Tag tag) {
    Json json;
    json.value = Json::Native{std::make_shared<const std::any>(std::move(thing)), describeTag(tag)};
    return json;
}

Json numberJson(double number) { return number == double{forever} ? jsonText("forever") : Json{number}; }

class Converter {
public:
    explicit Converter(lua_State* lua) : lua_(lua) {}

    Json convert(int index, std::span<const std::string> positions = {}) {
        values_.spend();
        switch (lua_type(lua_, index)) {
            case LUA_TNONE:
            case LUA_TNIL:
                return {};
            case LUA_TBOOLEAN:
                return {lua_toboolean(lua_, index) != 0};
            case LUA_TSTRING:
                letters_.spend(static_cast<std::size_t>(lua_rawlen(lua_, index)));
                return {get<std::string>(lua_, index)};
            case LUA_TNUMBER:
                if (lua_isinteger(lua_, index) != 0 && lua_tointeger(lua_, index) >= 0)
                    return {static_cast<std::uint64_t>(lua_tointeger(lua_, index))};
                return numberJson(lua_tonumber(lua_, index));
            case LUA_TTABLE:
                return convertTable(lua_absindex(lua_, index), positions);
            case LUA_TUSERDATA:
                return convertUserdata(index);
            default:
                fail("a definition cannot hold a ", luaL_typename(lua_, index),
                     lua_isfunction(lua_, index)
                         ? "; call it, as in effects.fire() or Circle{1}, or for a force write field(f) or generator(f)"
                         : "");
        }
    }

private:
    Json convertUserdata(int index) {
        const Tag tag = headAt(lua_, index)->tag;
        switch (tag) {
            case Tag::Vector: {
                const auto point = get<Vec2>(lua_, index);
                return jsonList({numberJson(point.x), numberJson(point.y)});
            }
            case Tag::Color: {
                const auto color = get<Color>(lua_, index);
                return jsonList({numberJson(color.r), numberJson(color.g), numberJson(color.b), numberJson(color.a)});
            }
            case Tag::Body:
                return nativeJson(get<Body>(lua_, index), tag);
            case Tag::Joint:
                return nativeJson(get<Joint>(lua_, index), tag);
            case Tag::Particle:
                return nativeJson(get<ParticleId>(lua_, index), tag);
            case Tag::Image:
                return nativeJson(std::get<Image>(*objectAt(lua_, index)), tag);
            case Tag::Font:
                return nativeJson(std::get<Font>(*objectAt(lua_, index)), tag);
            case Tag::Generator:
                return nativeJson(std::function<AnyGenerator()>(HeldGenerator{&get<GeneratorObject>(lua_, index)}),
                                  tag);
            default:
                if (isSymbolic(lua_, index)) failExpected(lua_, index, "a plain value");
                return nativeJson(std::monostate{}, tag);
        }
    }

    Json convertTable(int index, std::span<const std::string> positions) {
        if (++depth_ > limits::maxFileNesting)
            fail("a table is nested more than ", limits::maxFileNesting, " deep: does it hold itself?");
        luaL_checkstack(lua_, 8, nullptr);
        std::vector<std::string> keys;
        lua_Integer items = 0;
        for (lua_pushnil(lua_); lua_next(lua_, index) != 0; lua_pop(lua_, 1)) {
            lua_type(lua_, -2) == LUA_TSTRING ? void(keys.push_back(get<std::string>(lua_, lua_gettop(lua_) - 1)))
                                              : void(++items);
        }
        Json::List list;
        for (lua_Integer i = 1; i <= items; ++i, lua_pop(lua_, 1)) {
            if (lua_rawgeti(lua_, index, i) == LUA_TNIL) fail("item ", i, " of a list is nil");
            list.push_back(convert(lua_gettop(lua_)));
        }
        Json::Object members;
        if (!positions.empty() && list.size() > positions.size())
            fail("it has ", list.size(), " values with no key, but takes at most ", positions.size(),
                 "; a point is one value, as in Gravity{{0, -10}}");
        for (std::size_t i = 0; i < list.size() && !positions.empty(); ++i) {
            if (std::ranges::count(keys, positions[i]) > 0)
                fail(inQuotes(positions[i]), " is given twice: by its place, and by its key");
            members.push_back({positions[i], std::move(list[i])});
        }
        if (positions.empty() && items > 0 && !keys.empty())
            fail("a table has both the key ", inQuotes(std::ranges::min(keys)), " and values with no key");
        // In order, so that the first of several mistakes is always the same.
        std::ranges::sort(keys);
        for (std::string& key : keys) {
            lua_pushlstring(lua_, key.data(), key.size());
            lua_rawget(lua_, index);
            members.push_back({std::move(key), convert(lua_gettop(lua_))});
            lua_pop(lua_, 1);
        }
        --depth_;
        if (positions.empty() && items > 0) return jsonList(std::move(list));
        if (members.size() == 2 && members[0].key == "x" && members[1].key == "y")
            return jsonList({members[0].json, members[1].json});
        Json object = jsonObject(std::move(members));
        object.emptyTable = object.object().empty();
        return object;
    }

    lua_State* lua_;
    Budget values_{limits::maxFileValues, "values in a definition"};
    Budget letters_{limits::maxFileBytes, "bytes of text in a definition"};
    std::size_t depth_ = 0;
};

/// The reader's examples are JSON, and it counts from 0.
std::string inLuasSpelling(std::string_view message) {
    const std::size_t examples = std::min(message.find("expected "), message.size());
    const std::size_t found = std::min(message.find(", but found", examples), message.size());
    std::string text;
    for (std::size_t i = 0; i < message.size(); ++i) {
        const std::size_t keyEnd = message.find('"', i + 1);
        if (i < message.find(": ") && i < examples && message[i] == '[') {
            std::string_view rest = message.substr(i + 1);
            text += join("[", takeNumber(rest).value_or(0) + 1);
            i = message.size() - rest.size() - 1;
        } else if (i < examples || i >= found) {
            text += message[i];
        } else if (message[i] == '"' && keyEnd != std::string_view::npos &&
                   message.substr(keyEnd).starts_with("\": ")) {
            text += join(message.substr(i + 1, keyEnd - i - 1), " =");
            i = keyEnd + 1;
        } else {
            text += message[i] == '[' ? '{' : message[i] == ']' ? '}' : message[i];
        }
    }
    return text;
}

}  // namespace

Json toJson(lua_State* lua, int index, std::span<const std::string> positions) {
    return Converter(lua).convert(index, positions);
}

void readJson(const Json& json, const std::function<void(Reader&, const Json&)>& read) {
    const Call& call = Call::current();
    Machine& machine = call.machine;
    if (call.worldIfAny == nullptr) static_cast<void>(call.world());
    machine.reader.world = call.worldIfAny;
    machine.reader.refillBudgets();
    try {
        read(machine.reader, json);
    } catch (const JsonError& error) {
        fail(inLuasSpelling(error.within(json)));
    }
    const std::vector<std::string> warnings = machine.loading.warnings();
    while (machine.loadingWarnings < warnings.size()) machine.warn(warnings[machine.loadingWarnings++]);
}

void readValue(lua_State* lua, int index, const std::function<void(Reader&, const Json&)>& read,
               std::span<const std::string> positions) {
    readJson(toJson(lua, index, positions), read);
}

ForceInTable readForce(Reader& reader, const Json& json) {
    if (const auto* make = json.native<std::function<AnyGenerator()>>()) return {make->target<HeldGenerator>()->object};
    const ForceReading force = reader.readForce(json);
    return {nullptr, {force.type->share(force.generator.get(), force.options.limit), force.type}, force.options};
}

}  // namespace froth::detail::lua
