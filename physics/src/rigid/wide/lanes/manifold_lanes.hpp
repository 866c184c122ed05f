#pragma once

#include "rigid/wide/lanes/body_lanes.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A manifold in each lane, in the world's axes.
struct alignas(4 * width) Patch {
    struct alignas(4 * width) Point {
        Vectors armA;
        Vectors armB;
        Floats gap;
        Floats held;
    };

    Vectors normal;
    Floats friction;
    Floats surfaceSpeed;
    Floats frictionHeld;
    Point points[2];
};

/// The manifolds of a bundle's pairs.
class Manifolds {
public:
    Manifolds(State& state, std::span<const Index> pairs) : state_(state) {
        for (std::size_t lane = 0; lane < width; ++lane)
            lanes_[lane] = lane < pairs.size() ? &state.manifolds[pairs[lane]] : &blank_;
    }

    Patch patch(const Side& a, const Starts& startA, const Side& b, const Starts& startB) {
        const Columns surface = gather([&](std::size_t lane) { return &lanes_[lane]->surface; });
        const Columns offsets = gather([&](std::size_t lane) { return &lanes_[lane]->offsets; });
        const Columns held = gather([&](std::size_t lane) { return &lanes_[lane]->held; });
        const auto pointAt = [&](std::size_t i, Floats gap, Floats impulse) {
            const Columns arms = gather([&](std::size_t lane) { return &lanes_[lane]->arms[i]; });
            return Patch::Point{turned({arms.first, arms.second}, startA.turn),
                                turned({arms.third, arms.fourth}, startB.turn), gap, impulse};
        };
        Patch patch{turned({surface.first, surface.second}, startA.turn),
                    surface.third,
                    surface.fourth,
                    held.third,
                    {pointAt(0, offsets.first, held.first), pointAt(1, offsets.second, held.second)}};
        const unsigned pivoting = bitsOf(offsets.third > 0);
        if (pivoting == 0) return patch;
        followPivots(patch, offsets, a, startA, b, startB);

        // The new points are kept for those who read the manifolds. Other lanes go to the blank, which is quicker than
        // to skip them.
        for (std::size_t lane = 0; lane < width; ++lane)
            lanes_[lane] = (pivoting >> lane & 1) != 0 ? lanes_[lane] : &blank_;
        const Vectors backA{startA.turn.x, -startA.turn.y};
        const Vectors normal = turned(patch.normal, backA);
        const Vectors armA = turned(patch.points[0].armA, backA);
        const Vectors armB = turned(patch.points[0].armB, {startB.turn.x, -startB.turn.y});
        scatter({normal.x, normal.y, surface.third, surface.fourth}, everyLane,
                [&](std::size_t lane) { return &lanes_[lane]->surface; });
        scatter({armA.x, armA.y, armB.x, armB.y}, everyLane,
                [&](std::size_t lane) { return lanes_[lane]->arms.data(); });
        for (std::size_t lane = 0; lane < width; ++lane) lanes_[lane]->offsets.gaps[0] = patch.points[0].gap[lane];
        return patch;
    }

private:
    /// Places each single point for the middle of the step. With its levers as they are at the start, or as they were
    /// some steps ago, a body that rocks on it would rock ever harder. A point that bears no load yet is placed for the
    /// start, since a blow is struck where the bodies are.
    void followPivots(Patch& patch, const Columns& offsets, const Side& a, const Starts& startA, const Side& b,
                      const Starts& startB) const {
        const Columns cores = gather([&](std::size_t lane) { return &lanes_[lane]->pivot.coreA; });
        const auto [faceX, faceY, radiusA, radiusB] =
            gather([&](std::size_t lane) { return &lanes_[lane]->pivot.normal; });
        const Columns wayA = gather([&](std::size_t lane) { return &state_.paths[a.bodies[lane]].travel; });
        const Columns wayB = gather([&](std::size_t lane) { return &state_.paths[b.bodies[lane]].travel; });
        const Vectors localA{cores.first, cores.second};
        const Vectors localB{cores.third, cores.fourth};
        // However a ball spins, its point stays where it is.
        const Floats spinA = dot(localA, localA) > 1e-8f * radiusA * radiusA ? wayA.third : Floats{};
        const Floats spinB = dot(localB, localB) > 1e-8f * radiusB * radiusB ? wayB.third : Floats{};
        const Floats lead =
            ((patch.points[0].held > 0) & (most(size(spinA), size(spinB)) < 0.3f)) ? all(0.5f) : Floats{};
        const auto turnedOn = [](const Vectors& turn, Floats by) {
            return turned(turn, {1 - by * by * 0.5f, by - by * by * by * (1.0f / 6)});
        };
        const Vectors turnA = turnedOn(startA.turn, spinA * lead);
        const Vectors turnB = turnedOn(startB.turn, spinB * lead);
        const Vectors coreA = turned(localA, turnA);
        const Vectors coreB = turned(localB, turnB);
        const Vectors between = (startB.center - startA.center) + (coreB - coreA) +
                                Vectors{wayB.first - wayA.first, wayB.second - wayA.second} * lead;

        const auto is = [&](Feature feature) { return offsets.third == 1 + static_cast<float>(feature); };
        const Vectors face = turned({faceX, faceY}, choose(is(Feature::FaceOfB), turnB, turnA));
        const Vectors normal =
            choose(is(Feature::Corners) & (dot(between, face) > 1e-6f), between * (1 / length(between)), face);
        const Vectors slide = between - normal * dot(between, normal);
        const Vectors armA = coreA + normal * radiusA + choose(is(Feature::FaceOfA), slide, Vectors{});
        const Vectors armB = coreB - normal * radiusB - choose(is(Feature::FaceOfB), slide, Vectors{});

        const Mask follows = offsets.third > 0;
        Patch::Point& point = patch.points[0];
        patch.normal = choose(follows, normal, patch.normal);
        point.armA = choose(follows, armA, point.armA);
        point.armB = choose(follows, armB, point.armB);
        point.gap = follows ? lead * (cross(armA, normal) * spinA - cross(armB, normal) * spinB) : point.gap;
    }

    State& state_;
    std::array<Manifold*, width> lanes_;
    Manifold blank_;
};

}  // namespace froth::detail::wide::FROTH_TARGET
