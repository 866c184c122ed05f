#include "svg/clip.hpp"

#include <algorithm>

namespace froth::detail::svg {
namespace {

/// Calls `visit` for each edge with a function that is positive on its inner side. Returns whether the window has area.
template <class Visit>
bool forEachSide(const Points& window, const Visit& visit) {
    double area = 0;
    for (std::size_t i = 2; i < window.size(); ++i) area += cross(window[i - 1] - window[0], window[i] - window[0]);
    for (std::size_t i = 0; area != 0 && i < window.size(); ++i) {
        const Point edge = window[(i + 1) % window.size()] - window[i];
        visit([&](Point p) { return cross(edge, p - window[i]) * (area > 0 ? 1 : -1); });
    }
    return area != 0;
}

}  // namespace

Points clipRing(Points ring, const Points& window) {
    const bool open = forEachSide(window, [&](const auto& depthOf) {
        Points kept;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point from = ring[i];
            const Point to = ring[(i + 1) % ring.size()];
            if (depthOf(from) >= 0) kept.push_back(from);
            if (depthOf(from) * depthOf(to) < 0)
                kept.push_back(from + (to - from) * (depthOf(from) / (depthOf(from) - depthOf(to))));
        }
        ring = std::move(kept);
    });
    return open ? ring : Points{};
}

std::vector<Points> clipLine(const Points& line, const Points& window) {
    std::vector<Points> stretches;
    bool continues = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        double enters = 0;
        double leaves = 1;
        const bool open = forEachSide(window, [&](const auto& depthOf) {
            const double from = depthOf(line[i - 1]);
            const double to = depthOf(line[i]);
            if (from < 0) enters = std::max(enters, to < 0 ? 2 : from / (from - to));
            if (from >= 0 && to < 0) leaves = std::min(leaves, from / (from - to));
        });
        const bool shows = open && enters < leaves;
        const auto at = [&](double share) {
            return share == 1 ? line[i] : line[i - 1] + (line[i] - line[i - 1]) * share;
        };
        if (shows && !continues) stretches.push_back({at(enters)});
        if (shows) stretches.back().push_back(at(leaves));
        continues = shows && leaves == 1;
    }
    return stretches;
}

}  // namespace froth::detail::svg
