#pragma once

#include "geometry/box_tree.hpp"

#include <algorithm>

namespace froth::detail::wide {

/// A row of the engine's own arrays of bodies. Scenery has one only while something is near it or joined to it.
using BodyIndex = Index;
/// The row that stands for the world, and for no body at all.
inline constexpr BodyIndex groundBody = 0;

/// Where a constraint is in the graph.
class GraphPosition {
public:
    GraphPosition() = default;
    GraphPosition(Index color, std::size_t index) : bits_(static_cast<Index>(index) << colorBits | color) {}

    [[nodiscard]] bool inGraph() const { return bits_ != none; }
    [[nodiscard]] Index color() const { return bits_ & ((1U << colorBits) - 1); }
    [[nodiscard]] Index index() const { return bits_ >> colorBits; }

    static constexpr Index colorBits = 5;

private:
    Index bits_ = none;
};

/// The constraints that are awake, by color. No two of a color move the same body, so they can be solved at once, in
/// any order and at any width, with the same result. Only the first color is the exception: it takes what fits no
/// other, and is solved one by one. Constraints against what cannot move come last, so that they have the last word.
class Graph {
public:
    static constexpr Index overflow = 0;
    static constexpr Index firstFixed = 22;
    static constexpr Index colorCount = 1U << GraphPosition::colorBits;

    enum class Kind : std::uint8_t { Joint, Hinge, Contact };

    /// The dynamic bodies that a constraint moves. With only one, the other is `none`.
    struct Ends {
        Index a = none;
        Index b = none;
    };

    GraphPosition add(Kind kind, Index constraint, Ends ends) {
        const Index highest = ends.a == none ? ends.b : ends.b == none ? ends.a : std::max(ends.a, ends.b);
        if (highest >= used_.size()) used_.resize(highest + 1);
        constexpr std::uint32_t fixed = ~0U << firstFixed;
        std::uint32_t open = ends.a == none || ends.b == none ? fixed : ~fixed & ~1U;
        for (const Index body : {ends.a, ends.b}) open &= body == none ? ~0U : ~used_[body];
        const Index color = open == 0 ? overflow : static_cast<Index>(std::countr_zero(open));
        for (const Index body : {ends.a, ends.b}) {
            if (body != none) used_[body] |= 1U << color;
        }
        std::vector<Index>& list = lists_[color][static_cast<std::size_t>(kind)];
        list.push_back(constraint);
        ++misplaced_;
        return {color, list.size() - 1};
    }

    /// Returns the constraint that now has the position, which is the same one if no other does.
    Index remove(Kind kind, GraphPosition position, Ends ends) {
        for (const Index body : {ends.a, ends.b}) {
            if (body != none) used_[body] &= ~(1U << position.color());
        }
        std::vector<Index>& list = lists_[position.color()][static_cast<std::size_t>(kind)];
        const Index last = list[position.index()] = list.back();
        list.pop_back();
        ++misplaced_;
        return last;
    }

    /// To be asked once a step: whether the lists' disorder has by now cost more than sorting them would.
    bool isDueForSorting() {
        disorder_ += misplaced_;
        if (disorder_ <= 4 * size()) return false;
        misplaced_ = disorder_ = 0;
        return true;
    }

    /// Puts a color's contacts in the order of their bodies, so that each thread tends to move the same bodies in all
    /// colors. That changes no result. Threads may share out the colors.
    template <class Record>
    void sortContacts(Index color, std::vector<Record>& records, std::vector<std::uint64_t>& keys) {
        if (color == overflow) return;
        std::vector<Index>& list = lists_[color][static_cast<std::size_t>(Kind::Contact)];
        keys.clear();
        for (const Index contact : list) keys.push_back(std::uint64_t{records[contact].bodies[1]} << 32 | contact);
        std::ranges::sort(keys);
        for (std::size_t index = 0; index < list.size(); ++index) {
            list[index] = static_cast<Index>(keys[index]);
            records[list[index]].position = {color, index};
        }
    }

    [[nodiscard]] std::span<const Index> members(Index color, Kind kind) const {
        return lists_[color][static_cast<std::size_t>(kind)];
    }

    [[nodiscard]] std::size_t size() const {
        std::size_t count = 0;
        for (const auto& kinds : lists_) {
            for (const std::vector<Index>& list : kinds) count += list.size();
        }
        return count;
    }

private:
    friend struct Validator;

    std::array<std::array<std::vector<Index>, 3>, colorCount> lists_;
    std::vector<std::uint32_t> used_;  ///< by body, a bit for each color
    std::size_t misplaced_ = 0;
    std::size_t disorder_ = 0;  ///< the sum of that over the steps
};

}  // namespace froth::detail::wide
