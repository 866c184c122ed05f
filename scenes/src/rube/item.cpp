#include "rube/rube.hpp"
#include "text.hpp"

#include <bit>

namespace froth::detail::rube {
namespace {

/// A number, or the bits of a float in hex.
float realOf(const Json& json) {
    if (!json.is<std::string>()) return json.real();
    const std::optional<std::uint32_t> bits = json.text().size() == 8 ? hexNumber(json.text()) : std::nullopt;
    if (!bits || !std::isfinite(std::bit_cast<float>(*bits)))
        json.expected("a number, or a finite one as 8 hex digits");
    return std::bit_cast<float>(*bits) + 0.0f;  // like Json::real, without -0
}

}  // namespace

float Item::real(std::string_view key, float missing) const { return has(key) ? realOf(*json.find(key)) : missing; }
bool Item::flag(std::string_view key, bool missing) const { return has(key) ? json.find(key)->flag() : missing; }
std::string Item::text(std::string_view key) const { return has(key) ? json.find(key)->text() : ""; }

std::int64_t Item::whole(std::string_view key, std::int64_t least, std::int64_t most, std::int64_t missing) const {
    return has(key) ? json.find(key)->whole(least, most) : missing;
}

std::size_t Item::index(std::string_view key, std::size_t size) const {
    if (size == 0) json.refuse(join("there is nothing for its ", key, " to refer to"));
    return static_cast<std::size_t>(whole(key, 0, static_cast<std::int64_t>(size) - 1));
}

Vec2 Item::point(std::string_view key) const {
    const Json* found = json.find(key);
    if (found == nullptr || (found->isNumber() && found->number() == 0)) return {};
    return {Item{*found}.real("x"), Item{*found}.real("y")};
}

const Json::List& Item::list(std::string_view key) const {
    static const Json::List none;
    const Json* found = json.find(key);
    if (found == nullptr || found->isNull()) return none;
    if (found->list().size() > limits::maxFileItems) found->refuse(PastLimit(limits::maxFileItems, "in a list").what());
    return found->list();
}

std::vector<Vec2> Item::points(std::string_view key) const {
    if (!has(key)) return {};
    const Item axes{*json.find(key)};
    const Json::List& x = axes.list("x");
    const Json::List& y = axes.list("y");
    if (x.size() != y.size())
        axes.json.refuse(join("it has ", x.size(), " x and ", y.size(), " y, but needs as many of each"));
    std::vector<Vec2> all;
    all.reserve(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) all.push_back({realOf(x[i]), realOf(y[i])});
    return all;
}

void Item::leaveOutExtras(Loading& loading, bool namesAreKept) const {
    loading.leaveOut("custom properties", list("customProperties").size());
    if (!namesAreKept && !text("name").empty()) loading.leaveOut("names of fixtures, joints and images");
}

}  // namespace froth::detail::rube
