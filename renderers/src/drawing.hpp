#pragma once

// What the stock renderers share.

#include <froth/renderer.hpp>

#include <algorithm>

namespace froth::detail {

inline Points placed(const Points& local, const Pose& pose) {
    Points points(local.size());
    std::ranges::transform(local, points.begin(), [&](Vec2 point) { return pose.toWorld(point); });
    return points;
}

inline void drawSketch(const World& world, Canvas& canvas) {
    for (const Stroke& stroke : world.sketch(canvas.stepFraction()).strokes)
        canvas.drawPolyline(stroke.points, stroke.color, stroke.width);
}

/// Calls `draw(sprites)` on the set's particles, in runs that fit in the cache.
template <class Draw>
void forEachSpriteRun(const ConstParticles& particles, Canvas& canvas, const Draw& draw) {
    std::vector<Sprite> buffer(std::min<std::size_t>(particles.size(), 32768));
    const Canvas::Batch batch(canvas);
    for (std::size_t first = 0; first < particles.size(); first += buffer.size()) {
        draw(particles.sprites(first, buffer, canvas.stepFraction()));
    }
}

}  // namespace froth::detail
