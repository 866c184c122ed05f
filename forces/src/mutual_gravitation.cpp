#include <froth/detail/vectorize.hpp>
#include <froth/mutual_gravitation.hpp>
#include "mass_tree.hpp"

#include <array>

namespace froth {
namespace {

/// One source at a time on a whole leaf: the lanes stay apart, so the bits are the same at every vector width.
std::array<Vec2, MassTree::leafSize> pullsOn(std::span<const PointMass> targets, std::span<const PointMass> sources,
                                             float core) {
    return detail::runKernel(detail::fastestInstructions(), [=] {
        using Row = std::array<float, MassTree::leafSize>;
        Row x{};
        Row y{};
        Row pullX{};
        Row pullY{};
        for (std::size_t i = 0; i < targets.size(); ++i) {
            x[i] = targets[i].position.x;
            y[i] = targets[i].position.y;
        }
        for (const PointMass source : sources) {
            detail::forEachLane(MassTree::leafSize, [&](std::size_t i) {
                const Vec2 toward = source.position - Vec2{x[i], y[i]};
                const float square = lengthSquared(toward) + core;
                const float gain = select(square > 1e-12f, source.mass / (square * std::sqrt(square)), 0);
                pullX[i] += toward.x * gain;
                pullY[i] += toward.y * gain;
            });
        }
        std::array<Vec2, MassTree::leafSize> pulls;
        for (std::size_t i = 0; i < pulls.size(); ++i) pulls[i] = {pullX[i], pullY[i]};
        return pulls;
    });
}

}  // namespace

void MutualGravitation::generateAll(std::span<const Sample> elements, std::span<Vec2> forces) {
    if (elements.empty()) return;
    const MassTree tree(elements, inParallel);
    inParallel(tree.nodes.size(), 16, [&](std::size_t first, std::size_t last) {
        std::vector<PointMass> sources;
        for (const MassTree::Node& leaf : std::span(tree.nodes).subspan(first, last - first)) {
            if (!leaf.isLeaf()) continue;
            tree.gatherSources(leaf, sources);
            const std::array<Vec2, MassTree::leafSize> pulls =
                pullsOn(std::span(tree.points).subspan(leaf.first, leaf.count), sources, softening * softening);
            for (std::size_t i = 0; i < leaf.count; ++i) {
                const PointMass& point = tree.points[leaf.first + i];
                forces[point.index] += pulls[i] * (constant * point.mass);
            }
        }
    });
}

void MutualGravitation::parameters(Parameters& list) {
    list.add("constant", constant, {.unit = "m^3/(kg s^2)"});
    list.add("softening", softening, {.unit = "m", .min = 0});
}

}  // namespace froth
