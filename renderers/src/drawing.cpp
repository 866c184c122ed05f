#include "drawing.hpp"

#include <froth/limits.hpp>

namespace froth::detail {

Points placed(const Points& local, const Pose& pose) {
    Points points(local.size());
    std::ranges::transform(local, points.begin(), [&](Vec2 point) { return pose.toWorld(point); });
    return points;
}

Vec2 centerOf(const ConstBody& body, const Canvas& canvas) {
    return body.pose(canvas.stepFraction()).toWorld(body.pose().toLocal(body.centerOfMass()));
}

std::vector<ConstBody> bodiesNear(const Canvas& canvas, const World& world) {
    constexpr float widestLine = 32;  // pixels
    const Viewport& viewport = canvas.viewport();
    if (viewport.camera().depth.distance > 0) return world.bodies();  // each z has its own view
    return world.bodiesInView(viewport.visible().grown(widestLine / viewport.pixelsPerMeter()));
}

std::vector<ConstBody> bodiesOn(const Canvas& canvas, const World& world) {
    std::vector<ConstBody> bodies = bodiesNear(canvas, world);
    const Bounds shown = canvas.viewport().visible();
    std::erase_if(bodies, [&](const ConstBody& body) {
        return !body.bounds().grown(length(body.velocity()) * world.timeStep()).overlaps(shown);
    });
    return bodies;
}

float typicalSize(const std::vector<ConstBody>& bodies, const Canvas& canvas) {
    std::vector<float> sizes;
    for (const ConstBody& body : bodies) {
        const Vec2 size = body.outline().bounds.size();
        if (body.type() == BodyType::Dynamic) sizes.push_back((size.x + size.y) / 2);
    }
    std::ranges::sort(sizes);
    return sizes.empty() ? 0 : sizes[sizes.size() / 2] * canvas.viewport().pixelsPerMeter();
}

std::optional<ConstBody> pointedBody(const World& world) {
    const Vec2 pointer = world.input().pointer();
    // With no window the pointer stays at the origin.
    const bool placed = pointer != Vec2{} && Bounds{{}, {}}.grown(limits::maxPosition).contains(pointer);
    return placed ? world.bodyUnderPoint(pointer) : std::nullopt;
}

Color stateColorOf(const ConstBody& body) {
    if (!body.simulated()) return Color::gray;
    if (body.type() == BodyType::Static) return Color::hex(0x7ee2a0);
    if (body.type() == BodyType::Kinematic) return Color::hex(0xc5a3ff);
    return Color::hex(body.awake() ? 0xffc857 : 0x6f9bd6);
}

void fillOutline(const ConstBody& body, Canvas& canvas, Color color, Blend blend) {
    const Pose pose = body.pose(canvas.stepFraction());
    for (const Outline::Area& area : body.outline().areas) {
        std::vector<Points> rings;
        rings.reserve(area.rings.size());
        for (const Points& ring : area.rings) rings.push_back(placed(ring, pose));
        canvas.fillRings(rings, color, blend);
    }
    for (const Outline::Disc& disc : body.outline().discs)
        canvas.fillCircle(pose.toWorld(disc.center), disc.radius, color, blend);
}

void markCenter(const ConstBody& body, Canvas& canvas, Color color) {
    const Pose pose = body.pose(canvas.stepFraction());
    const Vec2 center = centerOf(body, canvas);
    const float size = std::min(4 / canvas.viewport().pixelsPerMeter(), length(body.outline().bounds.size()) / 8);
    const Vec2 arm = rotate({size, 0}, pose.angle);
    canvas.drawLine(center - arm, center + arm, color, 1);
    canvas.drawLine(center - perp(arm), center + perp(arm), color, 1);
    for (const Outline::Disc& disc : body.outline().discs) {
        canvas.drawLine(pose.toWorld(disc.center), pose.toWorld(disc.center + Vec2{disc.radius, 0}),
                        color.withAlpha(0.5f), 1);
    }
}

void drawPoints(const World& world, Canvas& canvas, float alpha) {
    for (const ConstParticles& particles : world.particleSets()) {
        // The more there are, the smaller and fainter each, so that a crowd shows its density and not a blot.
        const float share = std::min(1.0f, 2e4f / static_cast<float>(particles.size() + 1));
        const float size = (share < 1 || particles.def().liquid ? 1.9f : 4) / canvas.viewport().pixelsPerMeter();
        const Pixel tint = toPixel(Color::hex(0x8fe3ff).withAlpha(std::max(share, 0.04f) * alpha));
        forEachSpriteRun(particles, canvas, [&](std::span<Sprite> sprites, std::size_t /*first*/) {
            for (Sprite& sprite : sprites) sprite = {sprite.position, {size, size}, 0, tint};
            canvas.drawSprites(Image::softDot(), sprites, Blend::Alpha);
        });
    }
}

void drawSketch(const Sketch& sketch, Canvas& canvas, Side side) {
    for (const SketchPatch& patch : side == Side::Behind ? std::span(sketch.patches) : std::span<const SketchPatch>{}) {
        ImagePattern pattern{patch.image, patch.placement};
        pattern.placement.tint = toPixel(patch.color);
        patch.image.empty() ? canvas.fillPolygon(patch.points, patch.color)
                            : canvas.fillPattern({&patch.points, 1}, pattern);
    }
    for (const Stroke& stroke : sketch.strokes) {
        if (stroke.behind == (side == Side::Behind)) canvas.drawPolyline(stroke.points, stroke.color, stroke.width);
    }
}

void drawSketch(const World& world, Canvas& canvas) {
    for (const Stroke& stroke : world.sketch(canvas.stepFraction()).strokes)
        canvas.drawPolyline(stroke.points, stroke.color, stroke.width);
}

void drawJoints(const World& world, Canvas& canvas, Color color) {
    for (const ConstJoint& joint : world.joints()) {
        const Points line = joint.line(canvas.stepFraction());
        canvas.drawPolyline(line, color);
        for (const Vec2 point : line) canvas.screen().fillCircle(canvas.viewport().toScreen(point), 2.5f, color);
    }
}

void drawWorldText(Canvas& canvas, std::string_view text, Vec2 position, float height, Color color, Vec2 anchor) {
    // Whole pixels, so that zooming does not make a new picture of the text for every frame.
    const float pixels = std::min(std::round(height * canvas.viewport().pixelsPerMeter()), 1024.0f);
    if (pixels >= 3) canvas.drawText(text, position, {pixels, color, anchor});
}

}  // namespace froth::detail
