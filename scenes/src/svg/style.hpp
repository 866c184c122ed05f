#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace froth::detail::svg {

/// The properties that matter to a level.
enum class Property : std::uint8_t {
    // clang-format off
    Fill, Stroke, Color, FillRule, StrokeWidth, FillOpacity, StrokeOpacity, Visibility,  // inherited
    Display, Opacity, StopColor, Transform, ClipPath, Mask, Filter, MarkerStart, MarkerMid, MarkerEnd,
    FontSize, Font, Overflow, Dashes,
    // clang-format on
};

/// A value for each property, or none. It points into the document's text.
class Style {
public:
    [[nodiscard]] std::string_view operator[](Property property) const {
        return values_[static_cast<std::size_t>(property)].text;
    }

    /// Of the values for one property, the one with the highest rank holds. Attributes have rank 0.
    void set(std::string_view name, std::string_view value, std::uint64_t rank = 0);
    /// From "fill: red; stroke: none".
    void declare(std::string_view declarations, std::uint64_t rank = inlineRank);
    void merge(const Style& other, std::uint64_t addedRank = 0);
    void inherit(const Style& parent);

private:
    static constexpr std::uint64_t inlineRank = std::uint64_t{1} << 50;

    struct Ranked {
        std::string_view text{};
        std::uint64_t rank = 0;
    };

    std::array<Ranked, static_cast<std::size_t>(Property::Dashes) + 1> values_{};
};

/// The rules of `<style>` elements whose selectors are a tag, a class or an id, or a tag with one of the other two.
class StyleSheet {
public:
    /// Returns the number of rules that it cannot follow.
    std::size_t add(std::string_view css);
    void apply(std::string_view tag, std::string_view id, std::string_view classes, Style& style) const;

private:
    std::map<std::string_view, Style, std::less<>> rules_;
    std::uint64_t count_ = 0;
};

}  // namespace froth::detail::svg
