#pragma once

#include <froth/world.hpp>

#include <memory>

namespace bench {

/// Bodies under a gravity of 10 m/s^2, with sleep off, in terms that every engine has.
struct RigidScene {
    struct Hinge {
        std::size_t a = 0;
        std::size_t b = 0;
        froth::Vec2 anchor{};
    };

    std::vector<froth::BodyDef> bodies;  ///< circles, boxes, convex polygons, and compounds of boxes
    std::vector<Hinge> hinges{};
};

RigidScene pyramid(int base);
/// Each scale adds as much again to its width.
RigidScene pile(int scale = 1);
RigidScene net(int scale = 1);
RigidScene drum();
/// Copies of a scene without hinges, side by side.
RigidScene repeated(const RigidScene& scene, int copies);

inline constexpr float pileWidth = 50;  ///< m, inside
inline constexpr float drumWidth = 30;

froth::World worldOf(const RigidScene& scene, froth::Engine engine, int threads);

/// A scene in some engine.
class IContender {
public:
    virtual ~IContender() = default;
    virtual void step() = 0;
    /// In the scene's order.
    [[nodiscard]] virtual std::vector<froth::Pose> poses() const = 0;
};

std::unique_ptr<IContender> inFroth(const RigidScene& scene, froth::Engine engine, int threads);
/// At 8 velocity and 3 position iterations.
std::unique_ptr<IContender> inRawBox2d(const RigidScene& scene);
/// At its default of 10 iterations. Null if the benchmark was built without Chipmunk.
std::unique_ptr<IContender> inChipmunk(const RigidScene& scene);

/// The corners of each convex piece, counterclockwise. A circle has none.
std::vector<std::vector<froth::Vec2>> polygonsOf(const froth::Shape& shape);

}  // namespace bench
