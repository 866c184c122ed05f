#pragma once

#include <froth/renderer.hpp>

#include <optional>

namespace froth {

/// A live free-body diagram: each push on each body as a named arrow, and each field as a grid of arrows.
/// It asks the world to record forces, so the arrows appear with the next step. It can be stacked over another
/// renderer.
class ForcesRenderer final : public IRenderer {
public:
    bool shapes = true;      ///< outlines, joints and particles
    bool generators = true;  ///< their pushes, and those that code gives directly
    bool contacts = true;    ///< the pushes of bodies and particles that touch
    bool joints = true;      ///< their pushes
    bool net = true;         ///< mass times acceleration
    bool torques = true;     ///< as arcs, where the arrow does not account for them
    bool fields = true;      ///< those on the world or on a set of particles
    bool labels = true;      ///< in a crowd, only on named bodies and the one under the pointer
    bool legend = true;      ///< of the colors

    /// Pixels of arrow for each m/s^2 that a push alone would give. By default it suits the scene, and a body with
    /// larger forces has its whole diagram shrunk.
    std::optional<float> scale{};

    void render(const World& world, Canvas& canvas) override;
    [[nodiscard]] float warmUp() const override;
    [[nodiscard]] std::string name() const override { return "forces"; }
    void parameters(Parameters& list) override;

private:
    std::vector<std::string> seenNames_;  ///< so that each keeps its color
};

}  // namespace froth
