#pragma once

// How a file spells the values that refer to nothing else in it.

#include <froth/curve.hpp>
#include <froth/vec2.hpp>
#include "json/json.hpp"

namespace froth::detail {

void fromJson(const Json& json, float& number);
void fromJson(const Json& json, int& number);
void fromJson(const Json& json, bool& flag);
void fromJson(const Json& json, std::uint32_t& bits);
void fromJson(const Json& json, std::uint64_t& number);
void fromJson(const Json& json, std::string& text);
void fromJson(const Json& json, Vec2& point);
void fromJson(const Json& json, Color& color);
void fromJson(const Json& json, Range& range);
void fromJson(const Json& json, Curve& curve);
void fromJson(const Json& json, Gradient& gradient);

Json toJson(float number);
Json toJson(int number);
Json toJson(bool flag);
Json toJson(std::uint32_t bits);
Json toJson(std::uint64_t number);
Json toJson(const std::string& text);
Json toJson(Vec2 point);
Json toJson(Color color);
Json toJson(Range range);
Json toJson(const Curve& curve);
Json toJson(const Gradient& gradient);

template <class T>
concept PlainValue = requires(const Json& json, T& value) {
    fromJson(json, value);
};

}  // namespace froth::detail
