#include <froth/gravity.hpp>
#include <froth/limits.hpp>
#include "svg/fill.hpp"

#include <algorithm>
#include <utility>

namespace froth::detail {
namespace {

using namespace svg;

constexpr double defaultLongerSide = 20;  // m
constexpr double tolerancesInSide = 5000;

/// The page or, if the drawing states none, from the origin to as far as it reaches.
Point pageOf(const Drawing& drawing) {
    Point reach;
    for (const Figure& figure : drawing.figures) {
        for (const Subpath& subpath : figure.subpaths) {
            for (const Point p : subpath)
                reach = {std::max(reach.x, std::fabs(p.x)), std::max(reach.y, std::fabs(p.y))};
        }
    }
    return drawing.page.value_or(reach);
}

class LevelMaker {
public:
    LevelMaker(Point page, Loading& loading) : loading_(loading) {
        const double side = std::max({page.x, page.y, 1e-30});
        const double scale = loading.def.scale ? *loading.def.scale : defaultLongerSide / side;
        const bool flip = loading.def.flipY.value_or(true);
        toWorld_ = Affine::scaling({scale, flip ? -scale : scale}) * Affine::moving({0, flip ? -page.y : 0});
        tolerance_ = std::max<double>(side * scale / tolerancesInSide, limits::minSize / 4);
    }

    /// Returns the body's bounds.
    Bounds add(Figure& figure, World& world) {
        std::vector<std::vector<Vec2>> lines;
        std::size_t count = 0;
        if (figure.window) std::ranges::transform(*figure.window, figure.window->begin(), toWorld_);
        for (Subpath& subpath : figure.subpaths) {
            for (const Points& shown : shownOf(flatten(subpath), figure)) {
                if (!shown.empty()) count += lines.emplace_back(rounded(shown)).size();
            }
        }
        if (count > limits::maxPoints) throw PastLimit(limits::maxPoints, "points in one shape");

        Compound all;
        if (figure.paint != Paint::Stroke) {
            for (Polygon& polygon : filler_.fill(lines, figure.paint)) all.parts.push_back({std::move(polygon)});
        }
        for (std::size_t i = 0; figure.paint == Paint::Stroke && i < lines.size(); ++i) {
            const auto isAway = [&](Vec2 p) { return length(p - lines[i][0]) >= limits::minSize; };
            if (std::ranges::any_of(lines[i], isAway)) {
                all.parts.push_back({Polyline{std::move(lines[i])}});
            } else {
                ++filler_.slivers;
            }
        }
        loading_.leaveOut("pieces under 1 mm across", std::exchange(filler_.slivers, 0));
        if (all.parts.empty()) return {};
        const BodyDef def{.shape = all.parts.size() == 1 ? all.parts[0].shape : Shape{all},
                          .type = BodyType::Static,
                          .look = {.color = figure.color},
                          .name = figure.name};
        return world.addBody(def).bounds();
    }

private:
    static std::vector<Points> shownOf(const Points& line, const Figure& figure) {
        if (!figure.window) return {line};
        return figure.paint == Paint::Stroke ? clipLine(line, *figure.window)
                                             : std::vector<Points>{clipRing(line, *figure.window)};
    }

    static std::vector<Vec2> rounded(const Points& points) {
        const auto round = [](double meters) { return static_cast<float>(std::round(meters * 1e5) / 1e5); };
        std::vector<Vec2> line;
        for (const Point p : points) line.push_back({round(p.x), round(p.y)});
        return line;
    }

    Points flatten(Subpath& subpath) {
        for (Point& p : subpath) {
            p = toWorld_(p);
            if (!(std::fabs(p.x) <= limits::maxSize && std::fabs(p.y) <= limits::maxSize))
                fail("a shape reaches (", p.x, ", ", p.y, "), but must stay within ", limits::maxSize,
                     " m: give a smaller scale");
        }
        return flattened(subpath, tolerance_, loading_.points);
    }

    Loading& loading_;
    Affine toWorld_;
    double tolerance_ = 0;
    Filler filler_;
};

}  // namespace

World importSvg(std::string_view text, Loading& loading) {
    Drawing drawing = readDrawing(text, loading);
    World world = loading.newWorld();
    world.addGlobalForceGenerator(Gravity{});
    LevelMaker maker(pageOf(drawing), loading);
    Bounds bounds;
    for (Figure& figure : drawing.figures) bounds.include(maker.add(figure, world));
    if (bounds.empty()) loading.warn("it has no shape with a fill or a stroke");
    if (!bounds.empty()) world.setCamera(Camera{bounds.center(), bounds.grown(length(bounds.size()) / 20).size()});
    if (std::ranges::any_of(drawing.figures, [](const Figure& f) { return f.color && isDark(*f.color); }))
        addPaper(world);
    return world;
}

}  // namespace froth::detail
