#include <froth/sprite_renderer.hpp>
#include <froth/wireframe_renderer.hpp>
#include "drawing.hpp"

#include <array>
#include <tuple>

namespace froth {
namespace {

Color colorOf(const ConstBody& body) {
    static constexpr std::array palette{Color::hex(0xff6b6b), Color::hex(0xffb84d), Color::hex(0x4dd4ac),
                                        Color::hex(0x54a8ff), Color::hex(0xb18cff), Color::hex(0xff8ac2),
                                        Color::hex(0xc5e063)};
    if (body.look().color) return *body.look().color;
    if (body.type() == BodyType::Dynamic) return palette[body.id().serial % palette.size()];
    return Color::hex(body.type() == BodyType::Static ? 0x56607a : 0x8d97b5);
}

void drawImage(const ConstBody& body, const Pose& pose, Canvas& canvas) {
    const Look& look = body.look();
    const Bounds& bounds = body.outline().bounds;
    const Vec2 size = look.imageSize.value_or(bounds.size());
    const Vec2 center =
        look.pivot ? Vec2{(0.5f - look.pivot->x) * size.x, (0.5f - look.pivot->y) * size.y} : bounds.center();
    canvas.drawImage(look.image, {pose.toWorld(center), size, pose.angle, toPixel(look.color.value_or(Color::white))},
                     look.blend);
}

void drawShape(const ConstBody& body, const Pose& pose, Canvas& canvas) {
    const Look& look = body.look();
    const Outline& outline = body.outline();
    const Color color = colorOf(body);
    const Color shade = mix(color, Color::black.withAlpha(color.a), 0.35f);
    const bool shaded = look.blend == Blend::Alpha && body.type() != BodyType::Static;
    const float pixelsPerMeter = canvas.viewport().pixelsPerMeter();

    for (const Outline::Area& area : outline.areas) {
        std::vector<Points> rings;
        for (const Points& ring : area.rings) rings.push_back(detail::placed(ring, pose));
        canvas.fillRings(rings, color, look.blend);
    }
    for (const Outline::Disc& disc : outline.discs) {
        canvas.fillCircle(pose.toWorld(disc.center), disc.radius, color, look.blend);
        // A spot shows that it rolls.
        if (shaded)
            canvas.fillCircle(pose.toWorld(disc.center + Vec2{0.55f * disc.radius, 0}), 0.17f * disc.radius, shade);
    }
    for (const Outline::Line& line : outline.lines) {
        const Points points = detail::placed(line.points, pose);
        if (line.closed && look.fillGround) {
            canvas.fillPolygon(points, color, look.blend);
        } else {
            (canvas.*(line.closed ? &Canvas::drawPolygon : &Canvas::drawPolyline))(points, color, 3);
        }
    }
    // A rim sets a body off from its neighbors; on a tiny one it would hide the fill.
    const float across = pixelsPerMeter * length(outline.bounds.size());
    if (shaded && outline.lines.empty() && across > 8)
        drawOutline(body, canvas, shade, std::min(Canvas::thinLine, across / 24));
}

}  // namespace

void drawBody(const ConstBody& body, Canvas& canvas) {
    if (!body.look().visible) return;
    const Canvas::Batch batch(canvas);
    (body.look().image.empty() ? drawShape : drawImage)(body, body.pose(canvas.stepFraction()), canvas);
}

void drawParticles(const ConstParticles& particles, Canvas& canvas) {
    const ParticleLook& look = particles.look();
    if (!look.visible) return;
    detail::forEachSpriteRun(particles, canvas, [&](std::span<const Sprite> sprites) {
        canvas.drawSprites(look.image.empty() ? Image::softDot() : look.image, sprites, look.blend);
    });
}

void SpriteRenderer::render(const World& world, Canvas& canvas) {
    // From far to near. At equal z come the ground, then dynamic bodies, then particles, each oldest first.
    std::vector<ConstBody> bodies = world.bodies();
    std::ranges::stable_sort(
        bodies, {}, [](const ConstBody& body) { return std::tuple(-body.look().z, body.type() == BodyType::Dynamic); });
    std::vector<ConstParticles> sets = world.particleSets();
    std::ranges::stable_sort(sets, {}, [](const ConstParticles& set) { return -set.look().z.mean(); });

    const Canvas::Batch batch(canvas);
    auto set = sets.begin();
    // Cords, rods and springs go just behind the first body that moves.
    auto drawLinks = [&, drawn = false]() mutable {
        if (std::exchange(drawn, true)) return;
        for (const ConstJoint& joint : world.joints())
            canvas.drawPolyline(joint.line(canvas.stepFraction()), Color::hex(0xb9c0d4), 2);
        detail::drawSketch(world, canvas);
    };
    for (const ConstBody& body : bodies) {
        while (set != sets.end() && set->look().z.mean() > body.look().z) drawParticles(*set++, canvas);
        if (body.type() == BodyType::Dynamic) drawLinks();
        drawBody(body, canvas);
    }
    drawLinks();
    while (set != sets.end()) drawParticles(*set++, canvas);
}

}  // namespace froth
