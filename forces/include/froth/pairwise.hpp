#pragma once

#include <froth/detail/stored.hpp>
#include <froth/group_force.hpp>

#include <vector>

namespace froth {

/// How far a pairwise force reaches.
struct PairwiseDef {
    float range = 1;  ///< m, between centers of mass
};

/// Finds the pairs of elements within a range, in time that grows with their number.
class NeighborGrid {
public:
    /// Calls `visit(i, others)`, so that each such pair of indices comes once, in a fixed order.
    void forEachPair(std::span<const Sample> elements, float range,
                     const std::function<void(std::size_t, std::span<const std::size_t>)>& visit);

private:
    std::vector<std::pair<std::uint64_t, std::size_t>> cells_;
    std::vector<std::size_t> others_;
};

/// What `pairwise` returns.
template <class F>
class Pairwise final : public IGroupForce {
public:
    Pairwise(F function, const PairwiseDef& def, detail::Site site)
        : range(def.range), function_(std::move(function)), site_(site) {}

    float range;  ///< m

    void generateAll(std::span<const Sample> elements, std::span<Vec2> forces) override {
        grid_.forEachPair(elements, range, [&](std::size_t a, std::span<const std::size_t> others) {
            for (const std::size_t b : others) {
                const Vec2 force = function_(elements[a], elements[b]);
                forces[a] += force;
                forces[b] -= force;
            }
        });
    }

    [[nodiscard]] std::string name() const override { return site_.nameFor("pairwise"); }
    void parameters(Parameters& list) override { list.add("range", range, {.unit = "m", .min = 1e-3f}); }

private:
    F function_;
    detail::Site site_;
    NeighborGrid grid_;
};

/// A force between each two of its elements that are in range. The function gives the force on the first, and the
/// second gets the opposite.
///
///     pairwise([](const Sample& a, const Sample& b) { return normalize(a.position - b.position); }, {.range = 2})
template <class F>
requires std::is_invocable_r_v<Vec2, F&, const Sample&, const Sample&> Pairwise<F> pairwise(
    F function, const PairwiseDef& def = {}, detail::Site site = detail::Site::here()) {
    detail::requireCallable(function, "the pairwise function");
    return {std::move(function), def, site};
}

}  // namespace froth
