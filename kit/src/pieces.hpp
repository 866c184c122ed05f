#pragma once

#include <froth/cutting.hpp>
#include <froth/detail/checks.hpp>
#include "clipping.hpp"

namespace froth::detail {

void requireSegment(Vec2 from, Vec2 to);
/// Throws unless anything may be changed now.
void requireFreedom(const World& world, std::string_view call);

/// Throws unless the body is in that world, has an area, and may be changed now. Returns its loops, in its own frame.
Loops loopsToCut(World& world, const Body& body, std::string_view call);

/// How a body is divided.
struct Division {
    std::vector<Polygon> regions{};  ///< in its own frame, largest first
    /// Whether a region becomes dynamic, if the body is static.
    std::function<bool(std::size_t)> falls = [](std::size_t /*region*/) { return false; };
    bool recenters = true;  ///< whether each new piece gets its origin in its middle
};

/// Makes a body of each region, the first of them out of the body itself. If no region can be one, it removes the body.
std::vector<Body> divide(World& world, const Body& body, Division division);

/// Gives a piece one of the body's generators. One that can no longer be added, such as a spring to a body that is
/// gone, stays where it is, and the answer is false.
bool inherit(const Body& piece, const std::shared_ptr<IForceGenerator>& generator);

/// Hands the body's joints and springs to the pieces that hold their anchors.
class Ties {
public:
    /// Before the body changes.
    Ties(World& world, const Body& body);
    /// Whether the generator is one of its springs, which no other piece is to share.
    [[nodiscard]] bool isSpring(const std::shared_ptr<IForceGenerator>& generator) const;
    void handOver(std::span<const Body> pieces);

private:
    struct HeldSpring {
        std::shared_ptr<IForceGenerator> generator;
        bool isOn = false;  ///< or else tied to it
    };

    World& world_;
    Body body_;
    Pose pose_;
    std::vector<HeldSpring> springs_;
};

}  // namespace froth::detail
