#include "springs/mesh_solver.hpp"

#include <algorithm>
#include <bit>

namespace froth::detail {
namespace {

constexpr int iterations = 16;
constexpr int plainIterations = 2;  // the last, which smooth out what overshooting leaves
constexpr float usualOvershoot = 1.6f;
constexpr std::size_t leastGrain = 32;  // bundles

}  // namespace

void MeshSolver::begin(std::size_t nodes) {
    for (Color& color : colors_) color.links = 0;
    usedColors_.assign(nodes, 0);
    moves_.assign(nodes, {});
    places_.clear();
}

bool MeshSolver::add(std::size_t a, std::size_t b, const Link& link) {
    const auto index = static_cast<std::size_t>(std::countr_one(usedColors_[a] | usedColors_[b]));
    if (index == colors_.size()) return false;
    for (const std::size_t node : {a, b}) usedColors_[node] |= std::uint64_t{1} << index;
    Color& color = colors_[index];
    places_.push_back({static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(color.links)});
    if (color.links == color.bundles.size() * width) color.bundles.emplace_back();
    Bundle& to = color.bundles[color.links / width];
    const std::size_t i = color.links++ % width;
    to.a[i] = static_cast<std::uint32_t>(a);
    to.b[i] = static_cast<std::uint32_t>(b);
    to.apartX[i] = link.apart.x;
    to.apartY[i] = link.apart.y;
    to.axisX[i] = link.axis.x;
    to.axisY[i] = link.axis.y;
    to.rest[i] = link.rest;
    to.slackBelow[i] = link.slackBelow;
    to.byStretch[i] = link.byStretch;
    to.byPush[i] = link.byPush;
    to.bias[i] = link.bias;
    to.least[i] = link.least;
    to.most[i] = link.most;
    to.inverseMassA[i] = link.inverseMassA;
    to.inverseMassB[i] = link.inverseMassB;
    to.push[i] = 0;
    return true;
}

float MeshSolver::pushOf(std::size_t link) const {
    const auto [color, index] = places_[link];
    return colors_[color].bundles[index / width].push[index % width];
}

inline void MeshSolver::iterate(Bundle& bundle, std::size_t count, float overshoot) {
    Vec2* moves = moves_.data();
    std::array<Vec2, width> ofA;
    std::array<Vec2, width> ofB;
    for (std::size_t i = 0; i < count; ++i) {
        ofA[i] = moves[bundle.a[i]];
        ofB[i] = moves[bundle.b[i]];
    }
    forEachLane(width, [&](std::size_t i) {
        const Vec2 apart = Vec2{bundle.apartX[i], bundle.apartY[i]} + (ofA[i] - ofB[i]);
        const float distance = length(apart);
        const float scale = 1 / std::max(distance, 1e-20f);
        const bool free = bundle.axisX[i] + bundle.axisY[i] == 0;
        const Vec2 direction{select(free, select(distance > 0, apart.x * scale, 1), bundle.axisX[i]),
                             select(free, apart.y * scale, bundle.axisY[i])};
        const float stretch = select(free, distance, dot(apart, direction)) - bundle.rest[i];
        const bool taut = stretch > bundle.slackBelow[i];
        bundle.slackBelow[i] = select(taut, -forever, bundle.slackBelow[i]);
        const float was = bundle.push[i];
        const float wanted =
            was - overshoot * (bundle.byStretch[i] * stretch + bundle.byPush[i] * was + bundle.bias[i]);
        const float push = select(taut, std::min(std::max(wanted, bundle.least[i]), bundle.most[i]), was);
        bundle.push[i] = push;
        ofA[i] += direction * ((push - was) * bundle.inverseMassA[i]);
        ofB[i] -= direction * ((push - was) * bundle.inverseMassB[i]);
    });
    for (std::size_t i = 0; i < count; ++i) {
        moves[bundle.a[i]] = ofA[i];
        moves[bundle.b[i]] = ofB[i];
    }
}

void MeshSolver::solve(ThreadPool& threads, InstructionSet instructions) {
    for (int done = 0; done < iterations; ++done) {
        const float overshoot = done < iterations - plainIterations ? usualOvershoot : 1;
        for (Color& color : colors_) {
            if (color.links == 0) break;
            threads.forRanges((color.links + width - 1) / width, leastGrain, [&](std::size_t first, std::size_t last) {
                runKernel(instructions, [&] {
                    for (std::size_t i = first; i < last; ++i) {
                        const std::size_t left = color.links - i * width;
                        left >= width ? iterate(color.bundles[i], width, overshoot)
                                      : iterate(color.bundles[i], left, overshoot);
                    }
                });
            });
        }
    }
}

}  // namespace froth::detail
