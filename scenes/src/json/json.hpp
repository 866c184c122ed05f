#pragma once

#include <froth/detail/checks.hpp>

#include <any>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace froth::detail {

/// A JSON value that knows its line. The text is parsed by nlohmann's library, whose own values do not.
struct Json {
    struct Member;
    using List = std::vector<Json>;
    using Object = std::vector<Member>;
    /// What a script holds in place of a name or a path, such as a `Body` or an `Image`. No file has one.
    struct Native {
        std::shared_ptr<const std::any> thing;
        std::string_view kind;  ///< for messages

        friend bool operator==(const Native&, const Native&) = default;
    };

    Json();
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    template <class T>
    requires(std::is_arithmetic_v<T> || std::same_as<T, std::string> || std::same_as<T, List> ||
             std::same_as<T, Object>) Json(T initial)
        : value(std::move(initial)) {}

    /// A `float` is only ever written. A whole number that is not negative is read as a `std::uint64_t`.
    std::variant<std::monostate, bool, double, float, std::uint64_t, std::string, List, Object, Native> value;
    std::uint32_t line = 0;   ///< 0 if it is from no text
    bool emptyTable = false;  ///< a script's, which is an empty list as well as an empty object

    template <class T>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<T>(value);
    }
    [[nodiscard]] bool isNull() const { return is<std::monostate>(); }
    [[nodiscard]] bool isNumber() const { return is<double>() || is<std::uint64_t>(); }

    /// Null unless it is a `Native` of that type.
    template <class T>
    [[nodiscard]] const T* native() const {
        return is<Native>() ? std::any_cast<T>(std::get<Native>(value).thing.get()) : nullptr;
    }

    // Each of these refuses a value of another kind.
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] float real() const;
    /// `3.0` counts too.
    [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] const List& list() const;
    [[nodiscard]] const Object& object() const;
    /// Null if the object has no such key.
    [[nodiscard]] const Json* find(std::string_view key) const;

    /// Appends to an object.
    Json& add(std::string_view key, Json member);

    /// Throws a `JsonError`: "expected <what>, but found <this>".
    [[noreturn]] void expected(std::string_view what) const;
    [[noreturn]] void refuse(const std::string& problem) const;

    /// Runs `action`, and gives any error without a place this one.
    template <class Action>
    decltype(auto) blame(const Action& action) const;

    friend bool operator==(const Json& a, const Json& b);
};

struct Json::Member {
    std::string key;
    Json json;

    friend bool operator==(const Member&, const Member&) = default;
};

inline Json jsonText(std::string_view text) { return {std::string(text)}; }
inline Json jsonList(Json::List items = {}) { return {std::move(items)}; }
inline Json jsonObject(Json::Object members = {}) { return {std::move(members)}; }

struct JsonError : Error {
    JsonError(const Json& where, const std::string& problem) : Error(problem), place(&where) {}

    /// Such as "line 3, bodies[0].shape: expected...".
    [[nodiscard]] std::string within(const Json& root) const;

    const Json* place;
};

template <class Action>
decltype(auto) Json::blame(const Action& action) const {
    try {
        return action();
    } catch (const JsonError&) {
        throw;
    } catch (const Error& error) {
        refuse(error.what());
    }
}

/// Comments are allowed.
Json parseJson(std::string_view text);
/// What is short stays on one line.
std::string printJson(const Json& json);
/// The text as a JSON string. It must be UTF-8.
std::string jsonQuoted(const std::string& text);

}  // namespace froth::detail
