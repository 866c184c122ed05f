#pragma once

#include <froth/bounds.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace froth::detail {
namespace wide {
struct Validator;
}

using Index = std::uint32_t;
inline constexpr Index none = ~Index{0};

inline float halfPerimeter(const Bounds& box) { return box.empty() ? 0 : box.size().x + box.size().y; }

/// Finds boxes by place. It is an R-tree (Guttman, 1984) whose nodes test their eight boxes at once. A box that moves
/// stays in its leaf, and the tree is built anew once searching it has cost several times what that does.
/// What a search finds does not depend on the tree's shape, but the order does.
class BoxTree {
public:
    BoxTree() = default;
    /// Each box's item is its index.
    explicit BoxTree(std::span<const Bounds> boxes);

    [[nodiscard]] bool empty() const { return items_ == 0; }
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

    /// Calls `visit(item)` for the boxes that `box` meets on its way, from front to back as far as the tree can tell.
    /// `lastShare` is the share of the way past which nothing matters, and `visit` may lower it.
    template <class Visit>
    void cast(const Bounds& box, Vec2 travel, const float& lastShare, const Visit& visit) const {
        if (items_ == 0) return;
        struct Waiting {
            float share;
            Index child;
            bool isItem;
        };
        const Sweep sweep(box, travel);
        std::array<Waiting, fanout * maxHeight> stack;
        std::size_t waiting = 0;
        for (stack[waiting++] = {0, root_, false}; waiting > 0;) {
            const Waiting next = stack[--waiting];
            if (next.share > lastShare) continue;
            if (next.isItem) {
                visit(next.child);
                continue;
            }
            const Node& node = nodes_[next.child];
            Node::Row shares;
            const std::size_t first = waiting;
            for (unsigned hits = node.entries(sweep, lastShare, shares); hits != 0; hits &= hits - 1) {
                const auto lane = static_cast<std::size_t>(std::countr_zero(hits));
                std::size_t place = waiting++;
                for (; place > first && stack[place - 1].share < shares[lane]; --place) stack[place] = stack[place - 1];
                stack[place] = {shares[lane], node.children[lane], node.leaf};
            }
        }
    }

    void charge(std::size_t cost);
    /// For a tree whose searches are not charged: whether so much has changed that it is worth building anew.
    [[nodiscard]] bool isUntidy() const { return changes_ > 16 + items_ / 8; }
    void rebuild();
    [[nodiscard]] std::size_t bytes() const { return nodes_.size() * sizeof(Node) + places_.size() * sizeof(Place); }

private:
    friend struct wide::Validator;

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

    /// A moving box, made a little larger than rounding could make it miss by.
    struct Sweep {
        Sweep(const Bounds& box, Vec2 travel);

        Vec2 front;  ///< its corner that leads
        Vec2 back;
        Vec2 sharePerMeter;
    };

    using Four = float __attribute__((vector_size(16)));
    using Bits = std::int32_t __attribute__((vector_size(16)));

    struct Node {
        using Row = std::array<float, fanout>;

        explicit Node(bool isLeaf);
        [[nodiscard]] Bounds box(std::size_t lane) const {
            return {{minX[lane], minY[lane]}, {maxX[lane], maxY[lane]}};
        }
        void setBox(std::size_t lane, const Bounds& box);
        [[nodiscard]] Bounds whole() const;

        static Four load(const Row& row, std::size_t first) {
            Four values;
            std::memcpy(&values, &row[first], sizeof values);
            return values;
        }

        /// A bit for each lane in use that passes `half(first lane)`.
        template <class Half>
        [[nodiscard]] unsigned lanesWhere(const Half& half) const {
            const Bits bits = (half(0) & Bits{1, 2, 4, 8}) | (half(4) & Bits{16, 32, 64, 128});
            return static_cast<unsigned>(bits[0] | bits[1] | bits[2] | bits[3]) & ((1U << count) - 1);
        }

        [[nodiscard]] unsigned overlaps(const Bounds& box) const {
            return lanesWhere([&](std::size_t first) {
                return (load(minX, first) <= box.max.x) & (load(minY, first) <= box.max.y) &
                       (load(maxX, first) >= box.min.x) & (load(maxY, first) >= box.min.y);
            });
        }

        /// The lanes that it meets, and the shares of its way at which it does.
        [[nodiscard]] unsigned entries(const Sweep& sweep, float lastShare, Row& shares) const {
            const bool right = sweep.sharePerMeter.x > 0;
            const bool up = sweep.sharePerMeter.y > 0;
            const auto larger = [](Four a, Four b) { return a > b ? a : b; };
            const auto smaller = [](Four a, Four b) { return a < b ? a : b; };
            return lanesWhere([&](std::size_t first) {
                const Four enters = larger((load(right ? minX : maxX, first) - sweep.front.x) * sweep.sharePerMeter.x,
                                           (load(up ? minY : maxY, first) - sweep.front.y) * sweep.sharePerMeter.y);
                const Four leaves = smaller((load(right ? maxX : minX, first) - sweep.back.x) * sweep.sharePerMeter.x,
                                            (load(up ? maxY : minY, first) - sweep.back.y) * sweep.sharePerMeter.y);
                std::memcpy(&shares[first], &enters, sizeof enters);
                return larger(enters, Four{}) <= smaller(leaves, lastShare - Four{});
            });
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
    void buildFrom(std::span<Entry> entries);
    Index build(std::span<Entry> entries, std::size_t perChild);
    void distribute(Index node, std::span<Entry> entries, std::size_t perChild);
    static void partition(std::span<Entry> entries, std::size_t lower);

    std::vector<Node> nodes_;
    std::vector<Place> places_;  ///< by item
    Index root_ = none;
    std::size_t items_ = 0;
    std::size_t searchCost_ = 0;
    std::size_t changes_ = 0;  ///< since it was last built
};

}  // namespace froth::detail
