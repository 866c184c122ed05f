#pragma once

#include <froth/bounds.hpp>
#include <froth/sample.hpp>

#include <functional>
#include <span>
#include <vector>

namespace froth {

struct PointMass {
    Vec2 position{};
    float mass = 0;
    std::uint32_t index = 0;  ///< among the elements
};

/// Barnes and Hut's tree (1986): from far enough, a whole branch pulls as one mass at its center.
struct MassTree {
    static constexpr std::size_t leafSize = 32;

    /// In depth-first order.
    struct Node {
        Bounds bounds{};
        PointMass whole{};
        std::size_t first = 0;
        std::size_t count = 0;
        std::size_t next = 0;  ///< the node after this one's branch

        [[nodiscard]] bool isLeaf() const { return count <= leafSize; }
    };

    using Work = std::function<void(std::size_t, std::size_t)>;

    MassTree(std::span<const Sample> elements, void (*inParallel)(std::size_t count, std::size_t grain, const Work&));

    /// All that pulls on a leaf: far branches whole, and near points one by one.
    void gatherSources(const Node& leaf, std::vector<PointMass>& sources) const;

    std::vector<PointMass> points;
    std::vector<Node> nodes;

private:
    /// Sorts the points of a node, and gives its children theirs.
    void split(std::size_t index);
};

}  // namespace froth
