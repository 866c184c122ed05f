#include "body_look.hpp"

#include <froth/font.hpp>
#include <froth/wireframe_renderer.hpp>
#include "drawing.hpp"

#include <array>

namespace froth::detail {
namespace {

const Image& imageOf(const ConstBody& body) {
    const Look& look = body.look();
    const auto frameOf = [](const std::vector<Image>& frames, double seconds, float rate, bool loop) -> const Image& {
        const double shown = std::max(seconds * rate, 0.0) + 1e-4;
        const auto count = static_cast<double>(frames.size());
        return frames[static_cast<std::size_t>(loop ? std::fmod(shown, count) : std::min(shown, count - 1))];
    };
    if (!look.clip.empty()) {
        const SpriteClip& clip = *std::ranges::find(look.clips, look.clip, &SpriteClip::name);
        return frameOf(clip.frames, body.age() - look.clipStart, clip.frameRate, clip.loop);
    }
    return look.frames.empty() ? look.image : frameOf(look.frames, body.age(), look.frameRate, true);
}

Sprite spriteOf(const ConstBody& body, const Pose& pose) {
    const Look& look = body.look();
    const Bounds& bounds = body.outline().bounds;
    const Vec2 size = look.imageSize.value_or(bounds.size());
    const float mirror = look.flipX ? -1 : 1;
    const Vec2 center =
        look.pivot ? Vec2{(0.5f - look.pivot->x) * size.x * mirror, (0.5f - look.pivot->y) * size.y} : bounds.center();
    return {pose.toWorld(center), {size.x * mirror, size.y}, pose.angle, toPixel(look.color.value_or(Color::white))};
}

void drawPicture(const ConstBody& body, const Pose& pose, Canvas& canvas, Blend blend) {
    const Look& look = body.look();
    const ImagePattern pattern{imageOf(body), spriteOf(body, pose), look.tiled, look.crisp};
    const auto fill = [&](const Points& ring) { canvas.fillPattern({&ring, 1}, pattern, blend); };
    if (!look.clipped && !look.tiled) {
        if (!look.crisp) return canvas.drawImage(pattern.image, pattern.placement, blend);
        const Vec2 half = pattern.placement.size / 2;
        return fill(
            placed({-half, {half.x, -half.y}, half, {-half.x, half.y}}, {pattern.placement.position, pose.angle}));
    }
    for (const Outline::Area& area : body.outline().areas) {
        std::vector<Points> rings;
        rings.reserve(area.rings.size());
        for (const Points& ring : area.rings) rings.push_back(placed(ring, pose));
        canvas.fillPattern(rings, pattern, blend);
    }
    for (const Outline::Disc& disc : body.outline().discs)
        fill(placed(regularPolygon(64, disc.radius).points, {pose.toWorld(disc.center)}));
    for (const Outline::Line& line : body.outline().lines) {
        if (line.closed) fill(placed(line.points, pose));
    }
}

void drawShape(const ConstBody& body, const Pose& pose, Canvas& canvas, Blend blend) {
    const Look& look = body.look();
    const Outline& outline = body.outline();
    const Color color = body.color();
    const Color shade = mix(color, Color::black.withAlpha(color.a), 0.35f);
    const bool shaded = look.blend == Blend::Alpha && body.type() != BodyType::Static;

    fillOutline(body, canvas, color, blend);
    for (const Outline::Disc& disc : outline.discs) {
        // A spot shows that it rolls.
        if (shaded && look.label.empty())
            canvas.fillCircle(pose.toWorld(disc.center + Vec2{0.55f * disc.radius, 0}), 0.17f * disc.radius, shade);
    }
    for (const Outline::Line& line : outline.lines) {
        const Points points = placed(line.points, pose);
        if (line.closed && look.fillGround) {
            canvas.fillPolygon(points, color, blend);
        } else {
            (canvas.*(line.closed ? &Canvas::drawPolygon : &Canvas::drawPolyline))(points, color, look.lineWidth);
        }
    }
    // A rim sets a body off from its neighbors; on a tiny one it would hide the fill.
    const float across = canvas.viewport().pixelsPerMeter() * length(outline.bounds.size());
    if (shaded && !look.outline && outline.lines.empty() && across > 8)
        drawOutline(body, canvas, shade, std::min(Canvas::thinLine, across / 24));
}

Vec2 labelSizeOf(const ConstBody& body) {
    const Look& look = body.look();
    const float aspect = std::max(textWidth(look.label, 1000) / 1000, 0.1f);
    const Vec2 room = body.outline().bounds.size();
    const auto lines = static_cast<float>(linesOf(look.label).size());
    return Vec2{aspect, lines} *
           (look.labelHeight > 0 ? look.labelHeight : std::min(0.6f * room.y / lines, 0.8f * room.x / aspect));
}

Color labelColorOf(const ConstBody& body) {
    const Color fill = body.color();
    const bool onLight = imageOf(body).empty() && (0.3f * fill.r + 0.6f * fill.g + 0.1f * fill.b) * fill.a > 0.5f;
    return body.look().labelColor.value_or(onLight ? defaultBackground : Color::white);
}

}  // namespace

void drawLook(const ConstBody& body, Canvas& canvas, Blend blend) {
    const Pose pose = body.pose(canvas.stepFraction());
    (imageOf(body).empty() ? drawShape : drawPicture)(body, pose, canvas, blend);
    if (const Look& look = body.look(); look.outline) drawOutline(body, canvas, *look.outline, look.outlineWidth);
    if (body.look().label.empty()) return;
    drawWorldText(canvas, body.look().label, pose.toWorld(body.outline().bounds.center()),
                  labelSizeOf(body).y / static_cast<float>(linesOf(body.look().label).size()), labelColorOf(body),
                  {0.5f, 0.5f});
}

Bounds boundsOfLook(const ConstBody& body, const Canvas& canvas) {
    const Pose pose = body.pose(canvas.stepFraction());
    Bounds bounds;
    const auto include = [&bounds](const Pose& center, Vec2 size) {
        for (const Vec2 corner : {size, -size, Vec2{size.x, -size.y}, Vec2{-size.x, size.y}})
            bounds.include(center.toWorld(corner / 2));
    };
    const Vec2 middle = pose.toWorld(body.outline().bounds.center());
    const Sprite sprite = imageOf(body).empty() || body.look().tiled ? Sprite{middle, body.outline().bounds.size()}
                                                                     : spriteOf(body, pose);
    include({sprite.position, pose.angle}, sprite.size);
    if (!body.look().label.empty()) include({middle}, labelSizeOf(body));
    return bounds;
}

}  // namespace froth::detail
