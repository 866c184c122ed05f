#pragma once

// A labeled widget for each type of parameter. Each returns whether it changed the value, and keeps it within `def`.

#include <froth/curve.hpp>
#include <froth/font.hpp>
#include <froth/parameters.hpp>
#include <froth/shapes.hpp>

namespace froth::detail {

bool editValue(std::string_view label, float& value, const ParameterDef& def = {});
bool editValue(std::string_view label, int& value, const ParameterDef& def = {});
bool editValue(std::string_view label, bool& value, const ParameterDef& def = {});
bool editValue(std::string_view label, Vec2& value, const ParameterDef& def = {});
bool editValue(std::string_view label, Color& value, const ParameterDef& def = {});
bool editValue(std::string_view label, std::optional<float>& value, const ParameterDef& def = {});
bool editValue(std::string_view label, std::uint32_t& bits, const ParameterDef& def = {});
bool editValue(std::string_view label, Range& value, const ParameterDef& def = {});
bool editValue(std::string_view label, Curve& curve, const ParameterDef& def = {});
bool editValue(std::string_view label, Gradient& gradient, const ParameterDef& def = {});
bool editValue(std::string_view label, std::string& text, const ParameterDef& def = {});
bool editValue(std::string_view label, Shape& shape, const ParameterDef& def = {});
bool editValue(std::string_view label, std::optional<Shape>& shape, const ParameterDef& def = {});
/// These two take a file's path, and throw if that cannot be read.
bool editValue(std::string_view label, Image& image, const ParameterDef& def = {});
bool editValue(std::string_view label, Font& font, const ParameterDef& def = {});

bool editChoice(std::string_view label, std::uint8_t& index, std::span<const std::string_view> names);

/// The nearest finite number that `def` allows.
float clampToRange(float value, const ParameterDef& def);
/// "circle", "polygon".
std::string_view kindOf(const Shape& shape);

}  // namespace froth::detail
