#pragma once

// What the stock renderers share.

#include <froth/renderer.hpp>

#include <algorithm>

namespace froth::detail {

/// Seconds of recording that a renderer asks for with each frame, so that it stops soon after the renderer does.
inline constexpr float recordingLease = 0.5f;
/// One step, however short.
inline constexpr float shortestWarmUp = 1e-9f;

inline Vec2 extentOf(PixelSize size) { return {static_cast<float>(size.width), static_cast<float>(size.height)}; }

Points placed(const Points& local, const Pose& pose);

/// Where a body's center of mass is drawn in this frame.
Vec2 centerOf(const ConstBody& body, const Canvas& canvas);
/// The bodies that show on the screen.
std::vector<ConstBody> bodiesOn(const Canvas& canvas, const World& world);
/// Those, and any others whose look may reach into the view.
std::vector<ConstBody> bodiesNear(const Canvas& canvas, const World& world);
/// The median size of the dynamic ones, in pixels.
float typicalSize(const std::vector<ConstBody>& bodies, const Canvas& canvas);
std::optional<ConstBody> pointedBody(const World& world);
/// By type, and whether it sleeps.
Color stateColorOf(const ConstBody& body);

void fillOutline(const ConstBody& body, Canvas& canvas, Color color, Blend blend = Blend::Alpha);
/// A cross that turns with the body. On a disc one arm reaches the rim, so that rolling shows.
void markCenter(const ConstBody& body, Canvas& canvas, Color color);
/// Particles as dots, whatever their look.
void drawPoints(const World& world, Canvas& canvas, float alpha = 1);
/// Of the bodies that move.
enum class Side : bool { Behind, InFront };
void drawSketch(const Sketch& sketch, Canvas& canvas, Side side);
/// All its strokes, and no patches.
void drawSketch(const World& world, Canvas& canvas);
/// Each joint as a line, with a dot on each anchor.
void drawJoints(const World& world, Canvas& canvas, Color color);
/// Text whose height is in m.
void drawWorldText(Canvas& canvas, std::string_view text, Vec2 position, float height, Color color, Vec2 anchor);

/// Calls `draw(sprites, firstIndex)` on the set's particles, in runs that fit in the cache.
template <class Draw>
void forEachSpriteRun(const ConstParticles& particles, Canvas& canvas, const Draw& draw) {
    std::vector<Sprite> buffer(std::min<std::size_t>(particles.size(), 32768));
    const Canvas::Batch batch(canvas);
    for (std::size_t first = 0; first < particles.size(); first += buffer.size()) {
        draw(particles.sprites(first, buffer, canvas.stepFraction()), first);
    }
}

}  // namespace froth::detail
