#include "mass_tree.hpp"

#include <algorithm>

namespace froth {

MassTree::MassTree(std::span<const Sample> elements) {
    points.reserve(elements.size());
    for (const Sample& element : elements)
        points.push_back({element.position, element.mass, static_cast<std::uint32_t>(points.size())});
    build(0, points.size());
}

void MassTree::build(std::size_t first, std::size_t count) {
    const std::span<PointMass> branch = std::span(points).subspan(first, count);
    Node node{.first = first, .count = count};
    for (const PointMass& point : branch) {
        node.bounds.include(point.position);
        node.whole.mass += point.mass;
        node.whole.position += (point.position - branch[0].position) * point.mass;
    }
    node.whole.position = branch[0].position + node.whole.position / node.whole.mass;
    const std::size_t index = nodes.size();
    nodes.push_back(node);
    if (!node.isLeaf()) {
        // Halving by whole leaves bounds the depth, and fills every vector lane.
        const std::size_t half = (count + leafSize - 1) / leafSize / 2 * leafSize;
        const auto axis = node.bounds.size().x > node.bounds.size().y ? &Vec2::x : &Vec2::y;
        std::ranges::nth_element(branch, branch.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [axis](const PointMass& point) { return point.position.*axis; });
        build(first, half);
        build(first + half, count - half);
    }
    nodes[index].next = nodes.size();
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
