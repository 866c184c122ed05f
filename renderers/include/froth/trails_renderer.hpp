#pragma once

#include <froth/renderer.hpp>

namespace froth {

/// Draws as the sprite renderer does, but what moves leaves a trail in a lasting bitmap. Trails age with the world's
/// time, stay in place when the camera moves, and start afresh when time goes back.
class TrailsRenderer final : public IRenderer {
public:
    float halfLife = 0.4f;  ///< s in which a trail fades by half
    float opacity = 0.7f;   ///< of a new trail
    float blur = 3;         ///< pixels by which a trail spreads in its first second
    float glow = 0.5f;      ///< how much light all that moves sheds around it
    float glowRadius = 24;  ///< pixels

    void render(const World& world, Canvas& canvas) override;
    [[nodiscard]] float warmUp() const override { return 6 * halfLife; }
    [[nodiscard]] std::string name() const override { return "trails"; }
    void parameters(Parameters& list) override;

    /// Forgets the trails.
    void clear() { viewport_.reset(); }

private:
    void follow(const Viewport& viewport);

    std::vector<float> channels_;  ///< of the lasting bitmap; bytes would fade in steps
    std::optional<Viewport> viewport_;
    double time_ = 0;
};

}  // namespace froth
