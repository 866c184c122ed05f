#include "json/json.hpp"

#include "text.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

std::string describe(const Json& json) {
    if (json.is<bool>()) return json.flag() ? "true" : "false";
    if (json.isNumber()) return toText(json.number());
    if (json.is<std::string>()) return "the text " + inQuotes(json.text());
    if (json.is<Json::List>()) return join("a list of ", json.list().size());
    if (json.is<Json::Native>()) return std::string(std::get<Json::Native>(json.value).kind);
    return json.isNull() ? "null" : "an object";
}

template <class T>
const T& as(const Json& json, std::string_view what) {
    if (!json.is<T>()) json.expected(what);
    return std::get<T>(json.value);
}

std::optional<std::string> pathTo(const Json* place, const Json& from) {
    if (place == &from) return "";
    for (std::size_t i = 0; from.is<Json::List>() && i < from.list().size(); ++i) {
        if (const auto rest = pathTo(place, from.list()[i])) return join("[", i, "]", *rest);
    }
    for (std::size_t i = 0; from.is<Json::Object>() && i < from.object().size(); ++i) {
        const Json::Member& member = from.object()[i];
        if (const auto rest = pathTo(place, member.json)) return join(".", member.key.substr(0, 60), *rest);
    }
    return std::nullopt;
}

}  // namespace

Json::Json() = default;
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

bool Json::flag() const { return as<bool>(*this, "true or false"); }
const std::string& Json::text() const { return as<std::string>(*this, "text in quotes"); }
const Json::Object& Json::object() const { return as<Object>(*this, "an object"); }

const Json::List& Json::list() const {
    static const List none;
    return emptyTable ? none : as<List>(*this, "a list");
}

double Json::number() const {
    return is<std::uint64_t>() ? static_cast<double>(std::get<std::uint64_t>(value)) : as<double>(*this, "a number");
}

float Json::real() const {
    constexpr double roundsToInfinity = 0x1.ffffffp127;
    if (std::fabs(number()) >= roundsToInfinity) expected("a number no larger than 3.4e38");
    return static_cast<float>(number()) + 0.0f;  // -0 becomes 0, so that it can be left out as a default
}

std::int64_t Json::whole(std::int64_t least, std::int64_t most) const {
    if (!isNumber() || number() != std::floor(number()) || number() < static_cast<double>(least) ||
        number() > static_cast<double>(most))
        expected(join("a whole number from ", least, " to ", most));
    return static_cast<std::int64_t>(number());
}

const Json* Json::find(std::string_view key) const {
    const auto found = std::ranges::find(object(), key, &Member::key);
    return found == object().end() ? nullptr : &found->json;
}

Json& Json::add(std::string_view key, Json member) {
    std::get<Object>(value).push_back({std::string(key), std::move(member)});
    return *this;
}

void Json::expected(std::string_view what) const { refuse(join("expected ", what, ", but found ", describe(*this))); }
void Json::refuse(const std::string& problem) const { throw JsonError(*this, problem); }

bool operator==(const Json& a, const Json& b) { return a.value == b.value; }

std::string JsonError::within(const Json& root) const {
    const std::string path = pathTo(place, root).value_or("");
    std::string where = place->line > 0 ? join("line ", place->line) : "";
    if (!path.empty()) where += (where.empty() ? "" : ", ") + path.substr(path[0] == '.' ? 1 : 0);
    return join(where, where.empty() ? "" : ": ", what());
}

}  // namespace froth::detail
