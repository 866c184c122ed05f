#pragma once

#include "wide/box_tree.hpp"

namespace froth::detail::wide {

/// Where a constraint is in the graph.
class Seat {
public:
    Seat() = default;
    Seat(Index color, std::size_t place) : bits_(static_cast<Index>(place) << colorBits | color) {}

    [[nodiscard]] bool taken() const { return bits_ != none; }
    [[nodiscard]] Index color() const { return bits_ & ((1U << colorBits) - 1); }
    [[nodiscard]] Index place() const { return bits_ >> colorBits; }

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
    static constexpr Index colorCount = 1U << Seat::colorBits;

    enum class Kind : std::uint8_t { Joint, Contact };

    /// The dynamic bodies that a constraint moves. With only one, the other is `none`.
    struct Ends {
        Index a = none;
        Index b = none;
    };

    Seat seat(Kind kind, Index constraint, Ends ends) {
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
        return {color, list.size() - 1};
    }

    /// Returns the constraint that now has the seat, which is the same one if no other does.
    Index vacate(Kind kind, Seat seat, Ends ends) {
        for (const Index body : {ends.a, ends.b}) {
            if (body != none) used_[body] &= ~(1U << seat.color());
        }
        std::vector<Index>& list = lists_[seat.color()][static_cast<std::size_t>(kind)];
        const Index last = list[seat.place()] = list.back();
        list.pop_back();
        return last;
    }

    [[nodiscard]] std::span<const Index> members(Index color, Kind kind) const {
        return lists_[color][static_cast<std::size_t>(kind)];
    }

    [[nodiscard]] std::size_t size() const {
        std::size_t count = 0;
        for (const auto& [joints, contacts] : lists_) count += joints.size() + contacts.size();
        return count;
    }

private:
    std::array<std::array<std::vector<Index>, 2>, colorCount> lists_;
    std::vector<std::uint32_t> used_;  ///< by body, a bit for each color
};

}  // namespace froth::detail::wide
