#include <froth/camera.hpp>
#include <froth/detail/checks.hpp>

#include <algorithm>

namespace froth {
namespace {

constexpr detail::Allowed allowedCenter{-1e9f, 1e9f, "m"};
constexpr detail::Allowed allowedSize{1e-3f, 1e7f, "m"};

Vec2 heldTo(Vec2 value, const detail::Allowed& range) {
    return {std::clamp(value.x, range.min, range.max), std::clamp(value.y, range.min, range.max)};
}

}  // namespace

Viewport::Viewport(PixelSize size, const Camera& camera)
    : camera_(camera),
      screen_(size),
      middle_(Vec2{static_cast<float>(size.width), static_cast<float>(size.height)} / 2),
      scale_(2 * std::min(middle_.x / camera.size.x, middle_.y / camera.size.y)) {
    detail::require("Camera.center", camera.center, allowedCenter);
    detail::require("Camera.size", camera.size, allowedSize);
    detail::require("Camera.depth.distance", camera.depth.distance, {0, 1e9f, "m"});
    detail::require("Camera.depth.focus", camera.depth.focus, allowedCenter);
    detail::require("Camera.depth.blur", camera.depth.blur, {0, 1e3f, "m"});
    detail::require("the size", size);
}

Bounds Viewport::visible() const { return {camera_.center - middle_ / scale_, camera_.center + middle_ / scale_}; }

std::optional<Camera> Viewport::cameraAt(float z) const {
    detail::require("z", z);
    const float distance = camera_.depth.distance;
    const float widening = distance > 0 ? 1 + z / distance : 1;
    if (widening <= 0) return std::nullopt;
    return Camera{camera_.center, heldTo(camera_.size * widening, allowedSize)};
}

float Viewport::blurAt(float z) const {
    detail::require("z", z);
    const Depth& depth = camera_.depth;
    return depth.distance > 0 ? std::min(depth.blur * std::fabs(z - depth.focus), allowedSize.max) : 0;
}

Camera Viewport::panned(Vec2 pixels) const {
    detail::require("the distance to pan", pixels);
    return {heldTo(toWorld(middle_ - pixels), allowedCenter), camera_.size, camera_.depth};
}

Camera Viewport::zoomed(float factor, Vec2 pixel) const {
    detail::require("the zoom factor", factor, {1e-9f, 1e9f});
    detail::require("the pixel to zoom around", pixel, {-1e9f, 1e9f});
    const auto [narrow, wide] = std::minmax(camera_.size.x, camera_.size.y);
    const float allowed = std::max(wide / allowedSize.max, std::min(factor, narrow / allowedSize.min));
    const Vec2 pivot = toWorld(pixel);
    return {heldTo(pivot + (camera_.center - pivot) / allowed, allowedCenter),
            heldTo(camera_.size / allowed, allowedSize), camera_.depth};
}

}  // namespace froth
