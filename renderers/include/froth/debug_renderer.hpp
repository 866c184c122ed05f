#pragma once

#include <froth/renderer.hpp>

namespace froth {

/// Draws what the simulation sees, in layers that each have a switch. It can be stacked over another renderer.
class DebugRenderer final : public IRenderer {
public:
    bool shapes = true;       ///< outlines, tinted inside
    bool sleepColors = true;  ///< static green, kinematic violet, awake amber, asleep blue; otherwise all gray
    bool convexParts = true;  ///< the pieces that a concave shape collides as
    bool bounds = false;      ///< the upright box around each body
    bool centers = true;      ///< of mass
    bool velocities = true;   ///< as arrows
    bool contacts = true;     ///< points, with their normals
    bool impulses = true;     ///< at those points, as bars
    bool joints = true;       ///< and springs
    bool particles = true;    ///< as points
    bool pressure = true;     ///< the cells of liquids, colored by it
    bool names = true;        ///< in the labels
    bool speeds = true;       ///< in the labels of bodies that move
    bool masses = true;       ///< in the labels

    float arrowSeconds = 0.2f;  ///< s of travel that a velocity's arrow shows

    void render(const World& world, Canvas& canvas) override;
    [[nodiscard]] float warmUp() const override;
    [[nodiscard]] std::string name() const override { return "debug"; }
    void parameters(Parameters& list) override;
};

}  // namespace froth
