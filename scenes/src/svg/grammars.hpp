#pragma once

// The small grammars of SVG's geometry.

#include "svg/path.hpp"

#include <optional>
#include <string_view>

namespace froth::detail::svg {

/// Returns whether all of the data was good. What comes before an error is still drawn.
bool drawPathData(std::string_view data, Pen& pen);
/// The same for the `points` of a polyline.
bool drawPoints(std::string_view points, Pen& pen);

std::optional<Affine> parseTransform(std::string_view list);

/// In user units. A percentage is of `whole`, and an em is `fontSize`.
std::optional<double> parseLength(std::string_view text, double whole, double fontSize = 16);

struct ViewBox {
    Point corner{};
    Point size{};

    /// Fits it into a viewport, as `preserveAspectRatio` says.
    [[nodiscard]] Affine fitted(Point viewport, std::string_view aspect) const;
};

std::optional<ViewBox> parseViewBox(std::string_view text);

}  // namespace froth::detail::svg
