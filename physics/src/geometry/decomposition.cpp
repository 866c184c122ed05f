#include "geometry/decomposition.hpp"

#include <froth/detail/checks.hpp>
#include "geometry/rings.hpp"

#include <algorithm>
#include <optional>

// A line scans from left to right, and holds the edges that it crosses from bottom to top. Each pair of them encloses
// a part that grows until a corner would make it concave, where it is cut upright. Only edges that become neighbors
// need testing for a crossing (Shamos and Hoey, 1976).

namespace froth::detail {
namespace {

bool precedes(Point a, Point b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

struct Edge {
    Point left;
    Point right;
    bool rightward = false;  ///< in its ring's direction
    std::size_t part = 0;    ///< that lies above it, if it is a lower edge

    [[nodiscard]] double sideOf(Point point) const { return cross(right - left, point - left); }

    /// Its point straight above or below.
    [[nodiscard]] Point across(Point point) const {
        if (left.x == right.x) return {point.x, std::clamp(point.y, left.y, right.y)};
        return {point.x, left.y + (right.y - left.y) * ((point.x - left.x) / (right.x - left.x))};
    }
};

struct Corner {
    Point before;
    Point at;
    Point after;
};

class Decomposition {
public:
    explicit Decomposition(std::string_view what) : what_(what) {}

    void pass(const Corner& corner) {
        const Point point = corner.at;
        const auto below =
            std::ranges::partition_point(edges_, [&](const Edge& edge) { return edge.sideOf(point) > 0; });
        const auto index = static_cast<std::size_t>(below - edges_.begin());
        std::vector<Edge> starting;
        if (precedes(point, corner.after)) starting.push_back({point, corner.after, true});
        if (precedes(point, corner.before)) starting.push_back({point, corner.before, false});
        if (starting.size() == 2 && starting[0].sideOf(starting[1].right) < 0) std::swap(starting[0], starting[1]);

        const std::size_t ending = 2 - starting.size();
        for (std::size_t i = index; i <= index + ending; ++i) {
            const bool meets = i < edges_.size() && edges_[i].sideOf(point) == 0;
            if (i < index + ending ? !meets || edges_[i].right != point : meets) refuse(point);
        }
        if (ending == 0) start(index, point, starting);
        if (ending == 1) turn(index, point, starting[0]);
        if (ending == 2) end(index, point);

        for (std::size_t i = std::max<std::size_t>(index, 1); i <= index + starting.size() && i < edges_.size(); ++i) {
            refuseCrossing(edges_[i - 1], edges_[i]);
        }
        if (ending == 0 && !misplaced_ && starting[0].rightward != isLower(index)) misplaced_ = point;
    }

    [[noreturn]] void refuse(Point place) const { fail(what_, " crosses or touches itself at ", toVec2(place)); }

    std::vector<Ring> finish() {
        if (misplaced_)
            fail(what_, " has a hole that is not inside it, or is inside another hole, at ", toVec2(*misplaced_));
        return std::move(done_);
    }

private:
    struct Part {
        Ring lower;
        Ring upper;
    };

    static bool isLower(std::size_t index) { return index % 2 == 0; }
    auto edgeAt(std::size_t index) { return edges_.begin() + static_cast<std::ptrdiff_t>(index); }

    void start(std::size_t index, Point point, const std::vector<Edge>& pair) {
        if (!isLower(index)) close(index - 1, point);
        edges_.insert(edgeAt(index), pair.begin(), pair.end());
        if (isLower(index)) return open(index, point);
        open(index - 1, point);
        open(index + 1, point);
    }

    void end(std::size_t index, Point point) {
        close(isLower(index) ? index : index - 1, point);
        if (!isLower(index)) close(index + 1, point);
        edges_.erase(edgeAt(index), edgeAt(index + 2));
        if (!isLower(index)) open(index - 1, point);
    }

    void turn(std::size_t index, Point point, Edge next) {
        const std::size_t lower = isLower(index) ? index : index - 1;
        Part& part = parts_[edges_[lower].part];
        const bool convex = edges_[index].sideOf(next.right) * (isLower(index) ? 1 : -1) > 0;
        const bool goesOn = convex && part.lower.size() + part.upper.size() + 3 <= maxCorners;
        if (goesOn) (isLower(index) ? part.lower : part.upper).push_back(point);
        if (!goesOn) close(lower, point);
        next.part = edges_[index].part;
        edges_[index] = next;
        if (!goesOn) open(lower, point);
    }

    void open(std::size_t lower, Point at) {
        edges_[lower].part = parts_.size();
        parts_.push_back({{edges_[lower].across(at)}, {edges_[lower + 1].across(at)}});
    }

    void close(std::size_t lower, Point at) {
        Part part = std::move(parts_[edges_[lower].part]);
        part.lower.push_back(edges_[lower].across(at));
        part.lower.push_back(edges_[lower + 1].across(at));
        part.lower.insert(part.lower.end(), part.upper.rbegin(), part.upper.rend());
        // Where two corners lie straight above each other, a part has no width.
        Ring ring = withoutFlatCorners(part.lower, 1e-7);
        if (ring.size() >= 3) done_.push_back(std::move(ring));
    }

    void refuseCrossing(const Edge& a, const Edge& b) const {
        const double from = a.sideOf(b.left);
        const double to = a.sideOf(b.right);
        if (from * to < 0 && b.sideOf(a.left) * b.sideOf(a.right) < 0)
            refuse(b.left + (b.right - b.left) * (from / (from - to)));
    }

    std::string_view what_;
    std::vector<Edge> edges_;
    std::vector<Part> parts_;
    std::vector<Ring> done_;
    std::optional<Point> misplaced_;
};

}  // namespace

std::vector<Ring> convexPartsOf(std::span<const Ring> rings, std::string_view what) {
    std::vector<Corner> corners;
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i)
            corners.push_back({ring[i], ring[(i + 1) % ring.size()], ring[(i + 2) % ring.size()]});
    }
    std::ranges::sort(corners, precedes, &Corner::at);
    Decomposition decomposition(what);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (i > 0 && corners[i].at == corners[i - 1].at) decomposition.refuse(corners[i].at);
        decomposition.pass(corners[i]);
    }
    std::vector<Ring> parts = decomposition.finish();
    const auto convex = [](const Corner& corner) {
        return cross(corner.at - corner.before, corner.after - corner.at) > 0;
    };
    return corners.size() <= maxCorners && std::ranges::all_of(corners, convex) ? std::vector<Ring>{rings[0]} : parts;
}

}  // namespace froth::detail
