#include "mass_tree.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace froth {
namespace {

PointMass sumOf(std::span<const PointMass> points) {
    PointMass whole;
    for (const PointMass& point : points) {
        whole.mass += point.mass;
        whole.position += (point.position - points[0].position) * point.mass;
    }
    if (!points.empty()) whole.position = points[0].position + whole.position / whole.mass;
    return whole;
}

}  // namespace

MassTree::MassTree(std::span<const Sample> elements, void (*inParallel)(std::size_t, std::size_t, const Work&)) {
    points.reserve(elements.size());
    for (const Sample& element : elements)
        points.push_back({element.position, element.mass, static_cast<std::uint32_t>(points.size())});
    nodes.resize(2 * ((points.size() + leafSize - 1) / leafSize) - 1);
    nodes[0] = {.count = points.size(), .next = nodes.size()};
    for (std::vector<std::size_t> level{0}; !level.empty();) {
        inParallel(level.size(), 1 + 2048 / nodes[level[0]].count, [&](std::size_t first, std::size_t last) {
            for (std::size_t i = first; i < last; ++i) split(level[i]);
        });
        for (const std::size_t index : std::exchange(level, {})) {
            if (!nodes[index].isLeaf()) level.insert(level.end(), {index + 1, nodes[index + 1].next});
        }
    }
    for (std::size_t i = nodes.size(); i-- > 0;) {
        if (!nodes[i].isLeaf()) nodes[i].whole = sumOf(std::array{nodes[i + 1].whole, nodes[nodes[i + 1].next].whole});
    }
}

// Libraries leave different orders behind `nth_element`. So no two points tie, leaves are sorted, and a branch is
// summed from its halves.
void MassTree::split(std::size_t index) {
    Node& node = nodes[index];
    const std::span<PointMass> branch = std::span(points).subspan(node.first, node.count);
    Bounds bounds;
    for (const PointMass& point : branch) bounds.include(point.position);
    node.bounds = bounds;
    if (node.isLeaf()) {
        std::ranges::sort(branch, {}, &PointMass::index);
        node.whole = sumOf(branch);
        return;
    }
    // Halving by whole leaves bounds the depth, and fills every vector lane.
    const std::size_t leaves = (node.count + leafSize - 1) / leafSize / 2;
    const std::size_t half = leaves * leafSize;
    const auto axis = bounds.size().x > bounds.size().y ? &Vec2::x : &Vec2::y;
    std::nth_element(branch.begin(), branch.begin() + static_cast<std::ptrdiff_t>(half), branch.end(),
                     [axis](const PointMass& a, const PointMass& b) {
                         return a.position.*axis != b.position.*axis ? a.position.*axis < b.position.*axis
                                                                     : a.index < b.index;
                     });
    const std::size_t second = index + 2 * leaves;
    nodes[index + 1] = {.first = node.first, .count = half, .next = second};
    nodes[second] = {.first = node.first + half, .count = node.count - half, .next = node.next};
}

void MassTree::gatherSources(const Node& leaf, std::vector<PointMass>& sources) const {
    constexpr float opening = 0.45f;  // the most that a branch may span, over its distance
    sources.clear();
    for (std::size_t i = 0; i < nodes.size();) {
        const Node& node = nodes[i];
        const Vec2 center = node.whole.position;
        const Vec2 nearest{std::clamp(center.x, leaf.bounds.min.x, leaf.bounds.max.x),
                           std::clamp(center.y, leaf.bounds.min.y, leaf.bounds.max.y)};
        const bool far = lengthSquared(node.bounds.size()) <= opening * opening * lengthSquared(center - nearest);
        if (far) {
            sources.push_back(node.whole);
        } else if (node.isLeaf()) {
            const auto own = std::span(points).subspan(node.first, node.count);
            sources.insert(sources.end(), own.begin(), own.end());
        }
        i = far ? node.next : i + 1;
    }
}

}  // namespace froth
