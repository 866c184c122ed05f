#pragma once

#include "loading.hpp"
#include "svg/clip.hpp"
#include "svg/path.hpp"

namespace froth::detail::svg {

enum class Paint : std::uint8_t { FillNonzero, FillEvenOdd, Stroke };

/// One path or basic shape, in pixels on the page.
struct Figure {
    std::vector<Subpath> subpaths{};
    Paint paint = Paint::FillNonzero;
    std::optional<Color> color{};  ///< none if the drawing leaves it to whoever shows it
    std::string name{};
    std::optional<Points> window{};  ///< convex; what lies outside it does not show
};

struct Drawing {
    std::vector<Figure> figures{};  ///< back to front
    std::optional<Point> page{};    ///< its size in pixels
};

Drawing readDrawing(std::string_view text, Loading& loading);

}  // namespace froth::detail::svg
