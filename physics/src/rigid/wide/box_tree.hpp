#pragma once

#include <froth/bounds.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace froth::detail::wide {

using Index = std::uint32_t;
inline constexpr Index none = ~Index{0};

inline float halfPerimeter(const Bounds& box) { return box.empty() ? 0 : box.size().x + box.size().y; }

/// Finds boxes by place. It is an R-tree (Guttman, 1984) whose nodes test their eight boxes at once. A box that moves
/// stays in its leaf, and the tree is built anew once searching it has cost several times what that does.
/// What a search finds does not depend on the tree's shape, but the order does.
class BoxTree {
public:
    void insert(Index item, const Bounds& box);
    void move(Index item, const Bounds& box);
    void remove(Index item);

    /// Calls `visit(item)` for each box that overlaps this one. Returns its cost, for `charge`.
    template <class Visit>
    std::size_t search(const Bounds& box, const Visit& visit) const {
        if (items_ == 0) return 0;
        std::array<Index, fanout * maxHeight> stack;
        std::size_t waiting = 0;
        std::size_t cost = 0;
        for (stack[waiting++] = root_; waiting > 0; ++cost) {
            const Node& node = nodes_[stack[--waiting]];
            for (unsigned hits = node.overlaps(box); hits != 0; hits &= hits - 1) {
                const Index child = node.children[static_cast<std::size_t>(std::countr_zero(hits))];
                if (node.leaf) {
                    visit(child);
                } else {
                    stack[waiting++] = child;
                }
            }
        }
        return cost;
    }

    void charge(std::size_t cost);
    [[nodiscard]] std::size_t bytes() const { return nodes_.size() * sizeof(Node) + places_.size() * sizeof(Place); }

private:
    friend struct Validator;

    static constexpr std::size_t fanout = 8;
    static constexpr std::size_t maxHeight = 24;

    struct Place {
        Index node = none;
        Index lane = 0;
    };

    struct Entry {
        Bounds box{};
        Index child = none;
    };

    struct Node {
        using Row = std::array<float, fanout>;

        explicit Node(bool isLeaf);
        [[nodiscard]] Bounds box(std::size_t lane) const {
            return {{minX[lane], minY[lane]}, {maxX[lane], maxY[lane]}};
        }
        void setBox(std::size_t lane, const Bounds& box);
        [[nodiscard]] Bounds whole() const;

        /// A bit for each lane.
        [[nodiscard]] unsigned overlaps(const Bounds& box) const {
            using Four = float __attribute__((vector_size(16)));
            using Bits = std::int32_t __attribute__((vector_size(16)));
            const auto half = [&](std::size_t first) {
                const auto load = [first](const Row& row) {
                    Four values;
                    std::memcpy(&values, &row[first], sizeof values);
                    return values;
                };
                return (load(minX) <= box.max.x) & (load(minY) <= box.max.y) & (load(maxX) >= box.min.x) &
                       (load(maxY) >= box.min.y);
            };
            const Bits bits = (half(0) & Bits{1, 2, 4, 8}) | (half(4) & Bits{16, 32, 64, 128});
            return static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]) & ((1U << count) - 1);
        }

        Row minX, minY, maxX, maxY;
        std::array<Index, fanout> children{};
        Place place{};  ///< in its parent
        std::uint8_t count = 0;
        bool leaf;
    };

    Index addNode(bool leaf);
    void put(Place place, const Entry& entry);
    void append(Index node, const Entry& entry);
    void addTo(Index node, const Entry& entry);
    void refit(Index node);
    void rebuild();
    Index build(std::span<Entry> entries, std::size_t perChild);
    void distribute(Index node, std::span<Entry> entries, std::size_t perChild);
    static void partition(std::span<Entry> entries, std::size_t lower);

    std::vector<Node> nodes_;
    std::vector<Place> places_;  ///< by item
    Index root_ = none;
    std::size_t items_ = 0;
    std::size_t searchCost_ = 0;
    bool changed_ = false;  ///< since it was last built
};

}  // namespace froth::detail::wide
