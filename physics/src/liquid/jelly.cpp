#include "liquid/jelly.hpp"

#include <froth/portable_math.hpp>

namespace froth::detail::liquid {
namespace {

constexpr float bulkOverShear = 4;
/// How far into the substep the forces are taken. A half would damp nothing, and be at the edge of stability.
constexpr float implicitShare = 0.6f;

using Corners = std::array<Vec2, 4>;

/// How a square's area changes with its first two corners. With the other two it changes the opposite way.
std::array<Vec2, 2> areaSlopesOf(const Corners& at) { return {perp(at[3] - at[1]) / 2, perp(at[0] - at[2]) / 2}; }

/// The slope of the energy of shear, which is zero for a square of any size and angle, plus `swelling` times `slopes`.
Corners energySlopesOf(const Corners& at, const std::array<Vec2, 2>& slopes, float swelling) {
    const std::array<Vec2, 2> own = areaSlopesOf(at);
    const Vec2 first = slopes[0] * swelling - own[0];
    const Vec2 second = slopes[1] * swelling - own[1];
    const Vec2 even = (at[0] + at[2]) / 2;
    const Vec2 odd = (at[1] + at[3]) / 2;
    return {at[0] - odd + first, at[1] - even + second, at[2] - odd - first, at[3] - even - second};
}

double dotProduct(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += dot(a[i], b[i]);
    return sum;
}

JellySquares squaresOf(const std::vector<JellyKnot>& knots) {
    const auto placeOf = [&](std::uint32_t i) { return RunKey{knots[i].row, knots[i].column}; };
    std::vector<std::uint32_t> order;
    for (std::uint32_t i = 0; i < knots.size(); ++i) {
        if (knots[i].bonded) order.push_back(i);
    }
    std::ranges::stable_sort(order, {}, placeOf);
    const auto samePlace = [&](auto a, auto b) { return placeOf(a) == placeOf(b); };
    order.erase(std::unique(order.begin(), order.end(), samePlace), order.end());
    JellySquares squares;
    for (std::size_t lower = 0, upper = 0; lower + 1 < order.size(); ++lower) {
        const auto [row, column] = placeOf(order[lower]);
        while (upper < order.size() && placeOf(order[upper]) < RunKey{row + 1, column}) ++upper;
        if (upper + 1 >= order.size()) break;
        if (placeOf(order[lower + 1]) == RunKey{row, column + 1} && placeOf(order[upper]) == RunKey{row + 1, column} &&
            placeOf(order[upper + 1]) == RunKey{row + 1, column + 1})
            squares.push_back({order[lower], order[lower + 1], order[upper + 1], order[upper]});
    }
    return squares;
}

}  // namespace

void JellySolver::multiply(const JellySquares& squares, float stiffness, const std::vector<Vec2>& x,
                           std::vector<Vec2>& product) const {
    product = x;
    for (std::size_t square = 0; square < squares.size(); ++square) {
        const auto& corners = squares[square];
        const auto& slopes = slopes_[square];
        const Corners moves{x[corners[0]], x[corners[1]], x[corners[2]], x[corners[3]]};
        const float swelling = dot(slopes[0], moves[0] - moves[2]) + dot(slopes[1], moves[1] - moves[3]);
        const Corners forces = energySlopesOf(moves, slopes, bulkOverShear * swelling);
        for (std::size_t i = 0; i < 4; ++i) product[corners[i]] += forces[i] * stiffness;
    }
}

void JellySolver::solve(const PlacedSet& placed, const Grid& grid) {
    constexpr float mostIterations = 60;
    ParticleSet& set = *placed.set;
    if (!set.squares) set.squares = std::make_shared<const JellySquares>(squaresOf(set.knots));
    set.knots.resize(set.size);
    const JellySquares& squares = *set.squares;
    const float spacing = grid.cellSize / 2;
    // Past this, the iterations could not carry a force across the lattice in time.
    constexpr float stiffest = 400;
    const float stiffness = std::min(placed.def().shearModulus * grid.seconds * grid.seconds / set.def.mass, stiffest);

    velocities_.resize(set.size);
    residual_.resize(set.size);
    for (std::size_t i = 0; i < set.size; ++i) {
        velocities_[i] = (*placed.before)[i / blockSize].velocity(i % blockSize);
        residual_[i] = set.motion[i / blockSize].velocity(i % blockSize) + set.knots[i].push;
    }
    slopes_.clear();
    for (const auto& corners : squares) {
        const auto positionOf = [&](std::size_t i) {
            return (*placed.before)[corners[i] / blockSize].position(corners[i] % blockSize);
        };
        Corners at;
        for (std::size_t i = 0; i < 4; ++i) at[i] = (positionOf(i) - positionOf(0)) / spacing;
        const float swelling = cross(at[2] - at[0], at[3] - at[1]) / 2 - 1;
        const Corners forces = energySlopesOf(at, slopes_.emplace_back(areaSlopesOf(at)),
                                              bulkOverShear * std::clamp(swelling, -1.0f, 0.5f));
        for (std::size_t i = 0; i < 4; ++i) residual_[corners[i]] -= forces[i] * (stiffness * spacing / grid.seconds);
    }

    // Conjugate gradients, from the last velocities.
    multiply(squares, implicitShare * stiffness, velocities_, product_);
    for (std::size_t i = 0; i < set.size; ++i) residual_[i] -= product_[i];
    direction_ = residual_;
    double size = dotProduct(residual_, residual_);
    const double enough = std::max(1e-3 * size, 1e-7 * static_cast<double>(set.size));
    for (int left = static_cast<int>(std::min(4 + 10 * std::sqrt(stiffness), mostIterations));
         left > 0 && size > enough; --left) {
        multiply(squares, implicitShare * stiffness, direction_, product_);
        const auto stride = static_cast<float>(size / dotProduct(direction_, product_));
        if (!(stride > 0 && stride < 2)) break;
        for (std::size_t i = 0; i < set.size; ++i) {
            velocities_[i] += direction_[i] * stride;
            residual_[i] -= product_[i] * stride;
        }
        const double last = std::exchange(size, dotProduct(residual_, residual_));
        for (std::size_t i = 0; i < set.size; ++i)
            direction_[i] = residual_[i] + direction_[i] * static_cast<float>(size / last);
    }
    for (std::size_t i = 0; i < set.size; ++i)
        set.motion[i / blockSize].setVelocity(i % blockSize, velocities_[i] - set.knots[i].push);
}

void JellySolver::gather(const PlacedSet& placed, const Grid& grid) {
    ParticleSet& set = *placed.set;
    const float undamped = portable::exp(-placed.def().damping * grid.seconds);
    for (std::size_t i = 0; i < set.size; ++i) {
        const Vec2 within{placed.withinX[i], placed.withinY[i]};
        const Footprint x = footprintOf<Stagger::FacesX>(grid.layout, placed.cells[i], within);
        const Footprint y = footprintOf<Stagger::FacesY>(grid.layout, placed.cells[i], within);
        const auto sample = [&](Field Faces::*field) {
            return Vec2{x.sample(grid.faces[0].*field), y.sample(grid.faces[1].*field)};
        };
        MotionLanes& motion = set.motion[i / blockSize];
        const std::size_t lane = i % blockSize;
        set.knots[i].push = sample(&Faces::velocity) - sample(&Faces::splatted);
        // Without the shift, two lumps would slowly creep into each other within a cell.
        const Vec2 velocity =
            motion.velocity(lane) + set.knots[i].push + sample(&Faces::shift) * (grid.cellSize / grid.seconds / 2);
        motion.set(lane, (*placed.before)[i / blockSize].position(lane) + velocity * grid.seconds, velocity * undamped);
    }
}

}  // namespace froth::detail::liquid
