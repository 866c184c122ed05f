#pragma once

#include <froth/renderer.hpp>

namespace froth {

/// Draws each body and particle as its look asks: filled, colored or textured, from far to near.
class SpriteRenderer final : public IRenderer {
public:
    void render(const World& world, Canvas& canvas) override;
    [[nodiscard]] std::string name() const override { return "sprite"; }
};

/// Draws one body as that renderer does.
void drawBody(const ConstBody& body, Canvas& canvas);
/// Draws one set as that renderer does.
void drawParticles(const ConstParticles& particles, Canvas& canvas);

}  // namespace froth
