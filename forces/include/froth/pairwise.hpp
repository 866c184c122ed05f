#pragma once

#include <froth/detail/stored.hpp>
#include <froth/group_force.hpp>

#include <froth/detail/neighbor_grid.hpp>
#include <vector>

namespace froth {

/// How far a pairwise force reaches.
struct PairwiseDef {
    float range = 1;  ///< m, between centers of mass
};

namespace detail {

/// Finds the pairs of elements within a range, in time that grows with their number.
class PairFinder {
public:
    /// Calls `visit(i, others)`, so that each such pair of indices comes once, in a fixed order.
    void forEachPair(std::span<const Sample> elements, float range,
                     const std::function<void(std::size_t, std::span<const std::size_t>)>& visit);

private:
    NeighborGrid grid_;
    std::vector<Vec2> positions_;  ///< in the grid's order
    std::vector<std::size_t> others_;
};

}  // namespace detail

/// What `pairwise` returns.
template <PairFunction F>
class Pairwise final : public IGroupForce {
public:
    Pairwise(std::string name, F function, const PairwiseDef& def)
        : range(def.range), function_(std::move(function)), name_(std::move(name)) {}

    float range;  ///< m

    void generateAll(std::span<const Sample> elements, std::span<Vec2> forces) override {
        finder_.forEachPair(elements, range, [&](std::size_t a, std::span<const std::size_t> others) {
            for (const std::size_t b : others) {
                const Vec2 force = function_(elements[a], elements[b]);
                forces[a] += force;
                forces[b] -= force;
            }
        });
    }

    [[nodiscard]] std::string name() const override { return name_; }
    void parameters(Parameters& list) override { list.add("range", range, {.unit = "m", .min = 1e-3f}); }

private:
    F function_;
    std::string name_;
    detail::PairFinder finder_;
};

/// A named `Pairwise` from a `PairFunction`: a force between each two of its elements that are in range. The function
/// gives the force on the first, and the second gets the opposite.
template <class F>
auto pairwise([[maybe_unused]] std::string name, [[maybe_unused]] F function,
              [[maybe_unused]] const PairwiseDef& def = {}) {
    if constexpr (PairFunction<F>) {
        detail::requireCallable(function, "the pairwise function");
        return Pairwise<F>(std::move(name), std::move(function), def);
    } else {
        return detail::explainPairwise<F>();
    }
}

/// The same, named after the file and line where it is written.
///
///     pairwise([](const Sample& a, const Sample& b) { return normalize(a.position - b.position); }, {.range = 2})
template <class F>
auto pairwise(F function, const PairwiseDef& def = {}, detail::Site site = detail::Site::here()) {
    return pairwise(site.nameFor("pairwise"), std::move(function), def);
}

}  // namespace froth
