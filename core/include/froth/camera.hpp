#pragma once

#include <froth/bounds.hpp>
#include <froth/vec2.hpp>

#include <optional>

namespace froth {

/// The size of a window or a picture.
struct PixelSize {
    int width = 0;   ///< pixels
    int height = 0;  ///< pixels

    friend constexpr bool operator==(PixelSize, PixelSize) = default;
};

/// How a camera sees the z of looks: what is farther is smaller and moves less, and what is out of focus is blurred.
struct Depth {
    float distance = 0;  ///< m from the eye to the plane z = 0; 0 turns depth off
    float focus = 0;     ///< the z that is sharp
    float blur = 0;      ///< m of blur radius for each unit of z from the focus
};

/// The part of the world to show. A screen of another shape shows more, never less.
struct Camera {
    Vec2 center{};     ///< m
    Vec2 size{16, 9};  ///< m, full width and height
    Depth depth{};     ///< off by default; the size is that of the plane z = 0
};

/// A camera on a screen of a given size. Pixels count from the top left corner, with y down.
class Viewport {
public:
    /// Throws unless both can be shown.
    Viewport(PixelSize size, const Camera& camera);

    /// The one that it was made with.
    [[nodiscard]] const Camera& camera() const { return camera_; }
    /// Of the screen.
    [[nodiscard]] PixelSize size() const { return screen_; }
    /// The same on both axes.
    [[nodiscard]] float pixelsPerMeter() const { return scale_; }

    /// The pixel that shows a point of the world.
    [[nodiscard]] Vec2 toScreen(Vec2 point) const {
        return middle_ + Vec2{point.x - camera_.center.x, camera_.center.y - point.y} * scale_;
    }
    /// The point of the world that a pixel shows.
    [[nodiscard]] Vec2 toWorld(Vec2 pixel) const {
        return camera_.center + Vec2{pixel.x - middle_.x, middle_.y - pixel.y} / scale_;
    }

    /// All of the world that is on the screen.
    [[nodiscard]] Bounds visible() const;

    /// The camera without depth that shows the plane `z` as this one does. There is none at or behind the eye.
    [[nodiscard]] std::optional<Camera> cameraAt(float z) const;
    /// The radius of the blur at `z`, in m.
    [[nodiscard]] float blurAt(float z) const;

    /// The camera after the picture is dragged by `pixels`.
    [[nodiscard]] Camera panned(Vec2 pixels) const;
    /// The camera after the picture grows by `factor` around `pixel`. It stops at 1 mm and at 10,000 km across.
    [[nodiscard]] Camera zoomed(float factor, Vec2 pixel) const;

private:
    Camera camera_;
    PixelSize screen_;
    Vec2 middle_;
    float scale_;
};

}  // namespace froth
