#pragma once

#include <froth/detail/vectorize.hpp>
#include <froth/vec2.hpp>
#include "base/thread_pool.hpp"

#include <array>
#include <vector>

namespace froth::detail {

/// The iterations of `SpringSolver` for many links between points, in lanes and on threads. Links take colors, so that
/// no two of a color share a node, and most iterations overshoot (Young's successive over-relaxation), which needs
/// fewer.
class MeshSolver {
public:
    /// An iteration changes its push by -(byStretch * stretch + byPush * push + bias).
    struct Link {
        Vec2 apart{};  ///< its ends, before any iteration
        Vec2 axis{};   ///< that it measures along; zero for the distance
        float rest = 0;
        float slackBelow = 0;  ///< a stretch that it must pass once before it acts
        float byStretch = 0;
        float byPush = 0;
        float bias = 0;
        float least = 0;  ///< push
        float most = 0;
        float inverseMassA = 0;
        float inverseMassB = 0;
    };

    void begin(std::size_t nodes);
    /// Returns false if a node has more links than there are colors.
    bool add(std::size_t a, std::size_t b, const Link& link);
    void solve(ThreadPool& threads, InstructionSet instructions);

    [[nodiscard]] Vec2 moveOf(std::size_t node) const { return moves_[node]; }
    /// In the order of `add`.
    [[nodiscard]] float pushOf(std::size_t link) const;

private:
    static constexpr std::size_t width = runLength;

    struct alignas(64) Bundle {
        using Row = std::array<float, width>;
        std::array<std::uint32_t, width> a, b;
        Row apartX, apartY, axisX, axisY, rest, slackBelow, byStretch, byPush, bias, least, most, inverseMassA,
            inverseMassB, push;
    };

    struct Color {
        std::vector<Bundle> bundles;
        std::size_t links = 0;
    };

    struct Place {
        std::uint32_t color;
        std::uint32_t index;
    };

    void iterate(Bundle& bundle, std::size_t count, float overshoot);

    std::array<Color, 64> colors_;
    std::vector<std::uint64_t> usedColors_;  ///< by node
    std::vector<Vec2> moves_;                ///< by node
    std::vector<Place> places_;              ///< by link
};

}  // namespace froth::detail
