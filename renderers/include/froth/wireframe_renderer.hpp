#pragma once

#include <froth/renderer.hpp>

namespace froth {

/// Draws the shapes that collide, visible or not, as outlines with a mark at each center of mass, and particles as
/// points. Static bodies are green, kinematic ones violet, awake ones amber and sleeping ones blue.
class WireframeRenderer final : public IRenderer {
public:
    void render(const World& world, Canvas& canvas) override;
    [[nodiscard]] std::string name() const override { return "wireframe"; }
};

/// Draws the outline of one body. The width is in pixels.
void drawOutline(const ConstBody& body, Canvas& canvas, Color color, float width = Canvas::thinLine);

}  // namespace froth
