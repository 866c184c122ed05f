#include <froth/detail/checks.hpp>
#include <froth/detail/digits.hpp>
#include <froth/image.hpp>

#include <ostream>

namespace froth {

std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << detail::toText(v); }

namespace detail {

std::string toText(double value) {
    if (std::isnan(value)) return "NaN";
    return withDigits(value, 7);
}

std::string toText(Vec2 value) { return join("(", value.x, ", ", value.y, ")"); }

std::string toText(const Allowed& range) {
    const std::string unit = range.unit.empty() ? "" : join(" ", range.unit);
    const bool hasMin = std::isfinite(range.min);
    const bool hasMax = std::isfinite(range.max);
    if (hasMin && hasMax) return join("from ", range.min, " to ", range.max, unit);
    if (hasMin) return join("finite and at least ", range.min, unit);
    if (hasMax) return join("finite and at most ", range.max, unit);
    return "finite";
}

void require(std::string_view what, Color color) {
    // Mixing two allowed colors can round to just outside.
    constexpr Allowed channel{-1e-4f, 1 + 1e-4f};
    if (channel.holds(color.r) && channel.holds(color.g) && channel.holds(color.b) && channel.holds(color.a)) return;
    fail(what, " is (", color.r, ", ", color.g, ", ", color.b, ", ", color.a,
         "), but each channel must be from 0 to 1");
}

void require(std::string_view what, PixelSize size) {
    if (size.width < 1 || size.height < 1 || size.width > Image::maxSide || size.height > Image::maxSide) {
        fail(what, " is ", size.width, "x", size.height, ", but each side must be from 1 to ", Image::maxSide,
             " pixels");
    }
}

}  // namespace detail
}  // namespace froth
