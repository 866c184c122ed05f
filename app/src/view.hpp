#pragma once

#include <froth/camera.hpp>
#include <froth/follow.hpp>

namespace froth::detail {

/// A screen's camera, and all that moves it: the mouse, a body that it follows, and the world's own camera.
class View {
public:
    static constexpr float zoomPerNotch = 1.15f;

    View(const World& world, const std::optional<Camera>& camera, PixelSize size);

    /// Frames the scene unless a camera was chosen, and takes that as home.
    void begin(const World& world);
    void choose(const Camera& camera);
    void goHome();
    void follow(const ConstBody& body, const FollowDef& def);
    void resize(PixelSize size) { viewport_ = Viewport(size, camera()); }
    void pan(Vec2 pixels);
    void zoom(float notches, Vec2 pixel);
    /// Catches up with the followed body and the world's camera.
    void track(const World& world, float stepFraction, float seconds);

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] const Camera& camera() const { return viewport_.camera(); }

    ConstBody followed;

private:
    void look(const Camera& camera) { viewport_ = Viewport(viewport_.size(), camera); }

    Viewport viewport_;
    Camera home_;
    bool chosen_;
    ConstBody followedAtHome_;
    FollowDef followDef_;
    bool snaps_ = false;                  ///< to the followed body, with no lag
    std::optional<Camera> worldsCamera_;  ///< when it was last looked at
};

}  // namespace froth::detail
