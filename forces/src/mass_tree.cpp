#include "mass_tree.hpp"

#include <algorithm>
#include <array>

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

MassTree::MassTree(std::span<const Sample> elements) {
    points.reserve(elements.size());
    for (const Sample& element : elements)
        points.push_back({element.position, element.mass, static_cast<std::uint32_t>(points.size())});
    build(0, points.size());
}

// Libraries leave different orders behind `nth_element`. So no two points tie, leaves are sorted, and a branch is
// summed from its halves.
void MassTree::build(std::size_t first, std::size_t count) {
    const std::span<PointMass> branch = std::span(points).subspan(first, count);
    Node node{.first = first, .count = count};
    for (const PointMass& point : branch) node.bounds.include(point.position);
    const std::size_t index = nodes.size();
    nodes.emplace_back();
    if (node.isLeaf()) {
        std::ranges::sort(branch, {}, &PointMass::index);
        node.whole = sumOf(branch);
    } else {
        // Halving by whole leaves bounds the depth, and fills every vector lane.
        const std::size_t half = (count + leafSize - 1) / leafSize / 2 * leafSize;
        const auto axis = node.bounds.size().x > node.bounds.size().y ? &Vec2::x : &Vec2::y;
        std::nth_element(branch.begin(), branch.begin() + static_cast<std::ptrdiff_t>(half), branch.end(),
                         [axis](const PointMass& a, const PointMass& b) {
                             return a.position.*axis != b.position.*axis ? a.position.*axis < b.position.*axis
                                                                         : a.index < b.index;
                         });
        build(first, half);
        const std::size_t second = nodes.size();
        build(first + half, count - half);
        node.whole = sumOf(std::array{nodes[index + 1].whole, nodes[second].whole});
    }
    node.next = nodes.size();
    nodes[index] = node;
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
