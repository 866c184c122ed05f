#pragma once

#include "rigid/wide/lanes/body_lanes.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A manifold in each lane, in the world's axes.
struct alignas(4 * width) WorldManifold {
    struct alignas(4 * width) Point {
        Vectors armA;
        Vectors armB;
        Floats gap;
        Floats accumulated;
    };

    Vectors normal;
    Floats friction;
    Floats surfaceSpeed;
    Floats frictionAccumulated;
    Floats preload;
    Point points[2];
};

/// The manifolds of a bundle's pairs.
class Manifolds {
public:
    Manifolds(State& state, std::span<const Index> pairs) : state_(state) {
        for (std::size_t lane = 0; lane < width; ++lane)
            lanes_[lane] = lane < pairs.size() ? &state.manifolds[pairs[lane]] : &blank_;
    }

    WorldManifold world(const BodyLanes& a, const StartPoses& startA, const BodyLanes& b, const StartPoses& startB) {
        const Columns surface = gather([&](std::size_t lane) { return &lanes_[lane]->surface; });
        const Columns offsets = gather([&](std::size_t lane) { return &lanes_[lane]->offsets; });
        const Columns accumulated = gather([&](std::size_t lane) { return &lanes_[lane]->accumulated; });
        const auto pointAt = [&](std::size_t i, Floats gap, Floats impulse) {
            const Columns arms = gather([&](std::size_t lane) { return &lanes_[lane]->arms[i]; });
            return WorldManifold::Point{turned({arms.first, arms.second}, startA.turn),
                                        turned({arms.third, arms.fourth}, startB.turn), gap, impulse};
        };
        WorldManifold world{
            turned({surface.first, surface.second}, startA.turn),
            surface.third,
            surface.fourth,
            accumulated.third,
            accumulated.fourth,
            {pointAt(0, offsets.first, accumulated.first), pointAt(1, offsets.second, accumulated.second)}};
        const unsigned pivoting = bitsOf(offsets.third > 0);
        if (pivoting == 0) return world;
        followPivots(world, offsets, a, startA, b, startB);

        // The new points are kept for those who read the manifolds. Other lanes go to the blank, which is quicker than
        // to skip them.
        for (std::size_t lane = 0; lane < width; ++lane)
            lanes_[lane] = (pivoting >> lane & 1) != 0 ? lanes_[lane] : &blank_;
        const Vectors backA{startA.turn.x, -startA.turn.y};
        const Vectors normal = turned(world.normal, backA);
        const Vectors armA = turned(world.points[0].armA, backA);
        const Vectors armB = turned(world.points[0].armB, {startB.turn.x, -startB.turn.y});
        scatter({normal.x, normal.y, surface.third, surface.fourth}, everyLane,
                [&](std::size_t lane) { return &lanes_[lane]->surface; });
        scatter({armA.x, armA.y, armB.x, armB.y}, everyLane,
                [&](std::size_t lane) { return lanes_[lane]->arms.data(); });
        for (std::size_t lane = 0; lane < width; ++lane) lanes_[lane]->offsets.gaps[0] = world.points[0].gap[lane];
        return world;
    }

private:
    /// Places each single point for the middle of the step. With its levers as they are at the start, or as they were
    /// some steps ago, a body that rocks on it would rock ever harder. A point that bears no load yet is placed for the
    /// start, since a blow is struck where the bodies are.
    void followPivots(WorldManifold& world, const Columns& offsets, const BodyLanes& a, const StartPoses& startA,
                      const BodyLanes& b, const StartPoses& startB) const {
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
            ((world.points[0].accumulated > 0) & (max(abs(spinA), abs(spinB)) < 0.3f)) ? splat(0.5f) : Floats{};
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
        const Vectors face = turned({faceX, faceY}, select(is(Feature::FaceOfB), turnB, turnA));
        const Vectors normal =
            select(is(Feature::Corners) & (dot(between, face) > 1e-6f), between * (1 / length(between)), face);
        const Vectors slide = between - normal * dot(between, normal);
        const Vectors armA = coreA + normal * radiusA + select(is(Feature::FaceOfA), slide, Vectors{});
        const Vectors armB = coreB - normal * radiusB - select(is(Feature::FaceOfB), slide, Vectors{});

        const Mask follows = offsets.third > 0;
        WorldManifold::Point& point = world.points[0];
        world.normal = select(follows, normal, world.normal);
        point.armA = select(follows, armA, point.armA);
        point.armB = select(follows, armB, point.armB);
        point.gap = follows ? lead * (cross(armA, normal) * spinA - cross(armB, normal) * spinB) : point.gap;
    }

    State& state_;
    std::array<Manifold*, width> lanes_;
    Manifold blank_;
};

}  // namespace froth::detail::wide::FROTH_TARGET
