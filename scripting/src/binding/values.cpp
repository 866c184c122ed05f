#include "binding/values.hpp"

#include <froth/detail/key_names.hpp>
#include "css_color.hpp"
#include "text.hpp"

namespace froth::detail::lua {

std::int64_t getWhole(lua_State* lua, int index, std::int64_t least, std::int64_t most) {
    int isWhole = 0;
    const lua_Integer number = lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &isWhole) : 0;
    if (isWhole == 0 || number < least || number > most)
        failExpected(lua, index,
                     most < std::numeric_limits<int>::max() ? join("a whole number from ", least, " to ", most)
                     : least >= 0                           ? join("a whole number from ", least)
                                                            : "a whole number");
    return number;
}

std::size_t getChoice(lua_State* lua, int index, std::span<const std::string_view> names) {
    const auto word = get<std::string_view>(lua, index);
    if (names.data() == namesOf(Key{}).data() && std::ranges::count(names, word) == 0 &&
        std::ranges::count(keyNames(), word) > 0)
        names = keyNames();
    const auto found = std::ranges::find(names, word);
    if (found == names.end())
        fail(inQuotes(word), " is unknown; ", suggestion(word, std::vector<std::string>(names.begin(), names.end())));
    return static_cast<std::size_t>(found - names.begin());
}

Vec2 getPoint(lua_State* lua, int index) {
    const auto vector = get<Vector>(lua, index);
    if (vector.symbolic()) fail("it needs a plain vector, but has one of the sample's");
    return {vector.x.value, vector.y.value};
}

Color getColor(lua_State* lua, int index) {
    if (const Color* given = valueAt<Color>(lua, index, Tag::Color)) return *given;
    if (lua_type(lua, index) == LUA_TSTRING) {
        if (const std::optional<Color> named = parseColor(get<std::string_view>(lua, index))) return *named;
    }
    Color color;
    readValue(lua, index, [&](Reader& reader, const Json& json) { reader.read(json, color); });
    return color;
}

Body getBody(lua_State* lua, int index) {
    return Call::current().world().body(requireValue<BodyValue>(lua, index, Tag::Body).id);
}

Painter getPainter(lua_State* lua, int index) {
    const Units units = requireValue<Units>(lua, index, Tag::Canvas);
    Canvas* canvas = Call::current().canvas;
    if (canvas == nullptr) fail("a canvas lasts only for the drawing that it was passed to");
    return units == Units::Pixels ? canvas->screen() : Painter(static_cast<Painter&>(*canvas));
}

Element& getElement(lua_State* lua, int index) {
    requireValue<std::monostate>(lua, index, Tag::Element);
    if (Call::current().element == nullptr)
        fail("an element lasts only for the call of the generator that it was passed to");
    return *Call::current().element;
}

std::string moduleFile(std::string_view name) {
    std::string file(name);
    if (file.ends_with(".lua")) return file;
    if (file.find('/') == std::string::npos) std::ranges::replace(file, '.', '/');
    return file + ".lua";
}

}  // namespace froth::detail::lua
