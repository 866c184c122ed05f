#pragma once

#include <froth/bounds.hpp>
#include <froth/sample.hpp>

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

    explicit MassTree(std::span<const Sample> elements);

    /// All that pulls on a leaf: far branches whole, and near points one by one.
    void gatherSources(const Node& leaf, std::vector<PointMass>& sources) const;

    std::vector<PointMass> points;
    std::vector<Node> nodes;

private:
    void build(std::size_t first, std::size_t count);
};

}  // namespace froth
