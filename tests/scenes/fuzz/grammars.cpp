// A libFuzzer target for the small grammars: path data, points, transforms, lengths, styles and colors.

#include "svg/grammars.hpp"
#include "css_color.hpp"
#include "svg/style.hpp"

using namespace froth::detail;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
    const std::string_view text(data, size);
    parseColor(text);
    svg::parseTransform(text);
    svg::parseLength(text, 100);
    if (const auto box = svg::parseViewBox(text)) static_cast<void>(box->fitted({3, 4}, text));

    svg::Style style;
    style.declare(text);
    svg::StyleSheet sheet;
    sheet.add(text);
    sheet.apply("path", "a", "a b", style);
    parseColor(style[svg::Property::Fill]);

    Budget points(5'000, "points");
    svg::Pen pen(points);
    svg::drawPoints(text, pen);
    svg::drawPathData(text, pen);
    for (const svg::Subpath& subpath : pen.subpaths) svg::flattened(subpath, 0.1, points);
    return 0;
} catch (const PastLimit&) {
    return 0;
}
