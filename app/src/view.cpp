#include "view.hpp"

#include <froth/renderer.hpp>

#include <algorithm>
#include <tuple>
#include <utility>

namespace froth::detail {
namespace {

auto fieldsOf(const Camera& camera) {
    return std::tie(camera.center, camera.size, camera.depth.distance, camera.depth.focus, camera.depth.blur);
}

}  // namespace

View::View(const World& world, const std::optional<Camera>& camera, PixelSize size)
    : viewport_(size, camera ? *camera : world.camera().value_or(frameScene(world))),
      home_(viewport_.camera()),
      chosen_(camera.has_value()) {}

void View::begin(const World& world) {
    worldsCamera_ = world.camera();
    if (!chosen_) look(worldsCamera_.value_or(frameScene(world)));
    home_ = camera();
}

void View::choose(const Camera& camera) {
    look(camera);
    chosen_ = true;
    followed = followedAtHome_ = {};
}

void View::goHome() {
    look(home_);
    chosen_ = snaps_ = true;
    followed = followedAtHome_;
}

void View::follow(const ConstBody& body, const FollowDef& def) {
    followed = followedAtHome_ = body;
    followDef_ = def;
    snaps_ = true;
}

void View::pan(Vec2 pixels) {
    if (pixels == Vec2{}) return;
    look(viewport_.panned(pixels));
    chosen_ = true;
    followed = {};
}

void View::zoom(float notches, Vec2 pixel) {
    look(viewport_.zoomed(std::pow(zoomPerNotch, std::clamp(notches, -50.0f, 50.0f)), pixel));
}

void View::track(const World& world, float stepFraction, float seconds) {
    const std::optional<Camera> before = std::exchange(worldsCamera_, world.camera());
    if (worldsCamera_ && (!before || fieldsOf(*before) != fieldsOf(*worldsCamera_))) look(home_ = *worldsCamera_);
    if (!followed.valid()) return;
    Camera centered = camera();
    centered.center =
        detail::followed(centered.center, viewport_.visible().size(), followed.pose(stepFraction).position, followDef_,
                         std::exchange(snaps_, false) ? forever : seconds);
    look(centered);
}

}  // namespace froth::detail
