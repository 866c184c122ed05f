#include "format/plain_values.hpp"

#include "css_color.hpp"

#include <array>
#include <cstdio>

namespace froth::detail {
namespace {

const Json::List& tuple(const Json& json, std::size_t least, std::size_t most, std::string_view what) {
    if (!json.is<Json::List>() || json.list().size() < least || json.list().size() > most) json.expected(what);
    return json.list();
}

}  // namespace

void fromJson(const Json& json, float& number) {
    number = json.is<std::string>() && json.text() == "forever" ? forever : json.real();
}

void fromJson(const Json& json, int& number) {
    number = static_cast<int>(json.whole(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

void fromJson(const Json& json, bool& flag) { flag = json.flag(); }
void fromJson(const Json& json, std::uint32_t& bits) { bits = static_cast<std::uint32_t>(json.whole(0, ~0U)); }
void fromJson(const Json& json, std::string& text) { text = json.text(); }

void fromJson(const Json& json, std::uint64_t& number) {
    constexpr std::int64_t largestExact = std::int64_t{1} << 53;
    number = json.is<std::uint64_t>() ? std::get<std::uint64_t>(json.value)
                                      : static_cast<std::uint64_t>(json.whole(0, largestExact));
}

void fromJson(const Json& json, Vec2& point) {
    const Json::List& axes = tuple(json, 2, 2, "two numbers, such as [0, 1]");
    point = {axes[0].real(), axes[1].real()};
}

void fromJson(const Json& json, Color& color) {
    if (const std::optional<Color> parsed = json.is<std::string>() ? parseColor(json.text()) : std::nullopt) {
        color = *parsed;
        return;
    }
    const Json::List& n = tuple(json, 3, 4, R"(a color, such as "#ff8800", "gold" or [1, 0.5, 0])");
    color = {n[0].real(), n[1].real(), n[2].real(), n.size() == 4 ? n[3].real() : 1};
}

void fromJson(const Json& json, Range& range) {
    const bool single = json.isNumber() || json.is<std::string>();
    fromJson(single ? json : tuple(json, 2, 2, "a number, or [least, most]")[0], range.min);
    fromJson(single ? json : json.list()[1], range.max);
}

void fromJson(const Json& json, Curve& curve) {
    curve.keys.clear();
    for (const Json& item : json.list()) {
        const Json::List& key = tuple(item, 2, 2, "[share of the life, value]");
        fromJson(key[1], curve.keys.emplace_back(Curve::Key{key[0].real()}).value);
    }
}

void fromJson(const Json& json, Gradient& gradient) {
    gradient.stops.clear();
    for (const Json& item : json.list()) {
        const Json::List& parts = tuple(item, 2, 3, "[share of the life, color], perhaps with a spread");
        Gradient::Stop& stop = gradient.stops.emplace_back(Gradient::Stop{parts[0].real()});
        fromJson(parts[1], stop.color);
        if (parts.size() == 3) fromJson(parts[2], stop.spread);
    }
}

Json toJson(float number) { return number == forever ? jsonText("forever") : Json{number}; }
Json toJson(int number) {
    return number < 0 ? Json{static_cast<double>(number)} : toJson(static_cast<std::uint64_t>(number));
}
Json toJson(bool flag) { return {flag}; }
Json toJson(std::uint32_t bits) { return {std::uint64_t{bits}}; }
Json toJson(std::uint64_t number) { return {number}; }
Json toJson(const std::string& text) { return {text}; }
Json toJson(Vec2 point) { return jsonList({{point.x}, {point.y}}); }
Json toJson(Range range) { return range.fixed() ? toJson(range.min) : toJson(Vec2{range.min, range.max}); }

Json toJson(Color color) {
    const auto byte = [](float channel) { return toPixel({0, 0, 0, channel}).a; };
    std::array<char, 10> digits{};
    std::snprintf(digits.data(), digits.size(), "#%02x%02x%02x%02x", byte(color.r), byte(color.g), byte(color.b),
                  byte(color.a));
    const std::string_view hex(digits.data(), color.a == 1 ? 7 : 9);
    if (parseColor(hex) == color) return jsonText(hex);
    Json::List channels{{color.r}, {color.g}, {color.b}};
    if (color.a != 1) channels.push_back({color.a});
    return jsonList(std::move(channels));
}

Json toJson(const Curve& curve) {
    Json::List keys;
    for (const Curve::Key& key : curve.keys) keys.push_back(jsonList({toJson(key.at), toJson(key.value)}));
    return jsonList(std::move(keys));
}

Json toJson(const Gradient& gradient) {
    Json::List stops;
    for (const Gradient::Stop& stop : gradient.stops) {
        Json::List parts{toJson(stop.at), toJson(stop.color)};
        if (stop.spread != Color::transparent) parts.push_back(toJson(stop.spread));
        stops.push_back(jsonList(std::move(parts)));
    }
    return jsonList(std::move(stops));
}

}  // namespace froth::detail
