#include <froth/wireframe_renderer.hpp>
#include "drawing.hpp"

namespace froth {
namespace {

Color colorOf(const ConstBody& body) {
    if (!body.simulated()) return Color::gray;
    if (body.type() == BodyType::Static) return Color::hex(0x7ee2a0);
    if (body.type() == BodyType::Kinematic) return Color::hex(0xc5a3ff);
    return Color::hex(body.awake() ? 0xffc857 : 0x6f9bd6);
}

/// A cross that turns with the body. On a disc one arm reaches the rim, so that rolling shows.
void markCenter(const ConstBody& body, Canvas& canvas, Color color) {
    const Pose pose = body.pose(canvas.stepFraction());
    const Vec2 center = pose.toWorld(body.pose().toLocal(body.centerOfMass()));
    const float size = std::min(4 / canvas.viewport().pixelsPerMeter(), length(body.outline().bounds.size()) / 8);
    const Vec2 arm = rotate({size, 0}, pose.angle);
    canvas.drawLine(center - arm, center + arm, color, 1);
    canvas.drawLine(center - perp(arm), center + perp(arm), color, 1);
    for (const Outline::Disc& disc : body.outline().discs) {
        canvas.drawLine(pose.toWorld(disc.center), pose.toWorld(disc.center + Vec2{disc.radius, 0}),
                        color.withAlpha(0.5f), 1);
    }
}

void drawPoints(const ConstParticles& particles, Canvas& canvas) {
    // The more there are, the smaller and fainter each, so that a crowd shows its density and not a blot.
    const float share = std::min(1.0f, 2e4f / static_cast<float>(particles.size() + 1));
    const float size = (share < 1 ? 1.9f : 4) / canvas.viewport().pixelsPerMeter();
    const Pixel tint = toPixel(Color::hex(0x8fe3ff).withAlpha(std::max(share, 0.04f)));
    detail::forEachSpriteRun(particles, canvas, [&](std::span<Sprite> sprites) {
        for (Sprite& sprite : sprites) sprite = {sprite.position, {size, size}, 0, tint};
        canvas.drawSprites(Image::softDot(), sprites, Blend::Alpha);
    });
}

}  // namespace

void drawOutline(const ConstBody& body, Canvas& canvas, Color color, float width) {
    const Pose pose = body.pose(canvas.stepFraction());
    const Outline& outline = body.outline();
    const Canvas::Batch batch(canvas);
    for (const Outline::Disc& disc : outline.discs)
        canvas.drawCircle(pose.toWorld(disc.center), disc.radius, color, width);
    for (const Outline::Area& area : outline.areas) {
        for (const Points& ring : area.rings) canvas.drawPolygon(detail::placed(ring, pose), color, width);
    }
    for (const Outline::Line& line : outline.lines) {
        (canvas.*(line.closed ? &Canvas::drawPolygon : &Canvas::drawPolyline))(detail::placed(line.points, pose), color,
                                                                               width);
    }
}

void WireframeRenderer::render(const World& world, Canvas& canvas) {
    const Canvas::Batch batch(canvas);
    for (const ConstParticles& particles : world.particleSets()) drawPoints(particles, canvas);
    for (const ConstBody& body : world.bodies()) {
        drawOutline(body, canvas, colorOf(body));
        if (body.outline().lines.empty()) markCenter(body, canvas, colorOf(body));
    }
    detail::drawSketch(world, canvas);
    for (const ConstJoint& joint : world.joints()) {
        const Points line = joint.line(canvas.stepFraction());
        canvas.drawPolyline(line, Color::hex(0xff8ac2));
        for (const Vec2 point : line)
            canvas.screen().fillCircle(canvas.viewport().toScreen(point), 2.5f, Color::hex(0xff8ac2));
    }
}

}  // namespace froth
