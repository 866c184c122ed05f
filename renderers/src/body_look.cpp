#include "body_look.hpp"

#include <froth/font.hpp>
#include <froth/wireframe_renderer.hpp>
#include "drawing.hpp"

#include <array>

namespace froth::detail {
namespace {

Color colorOf(const ConstBody& body) {
    static constexpr std::array palette{Color::hex(0xff6b6b), Color::hex(0xffb84d), Color::hex(0x4dd4ac),
                                        Color::hex(0x54a8ff), Color::hex(0xb18cff), Color::hex(0xff8ac2),
                                        Color::hex(0xc5e063)};
    if (body.look().color) return *body.look().color;
    if (body.type() == BodyType::Dynamic) return palette[static_cast<std::size_t>(body.id().serial % palette.size())];
    return Color::hex(body.type() == BodyType::Static ? 0x56607a : 0x8d97b5);
}

const Image& imageOf(const ConstBody& body) {
    const Look& look = body.look();
    if (look.frames.empty()) return look.image;
    const double shown = std::max(static_cast<double>(body.age()) * look.frameRate, 0.0) + 1e-4;
    return look.frames[static_cast<std::size_t>(std::fmod(shown, static_cast<double>(look.frames.size())))];
}

Sprite spriteOf(const ConstBody& body, const Pose& pose) {
    const Look& look = body.look();
    const Bounds& bounds = body.outline().bounds;
    const Vec2 size = look.imageSize.value_or(bounds.size());
    const Vec2 center =
        look.pivot ? Vec2{(0.5f - look.pivot->x) * size.x, (0.5f - look.pivot->y) * size.y} : bounds.center();
    return {pose.toWorld(center), size, pose.angle, toPixel(look.color.value_or(Color::white))};
}

void drawShape(const ConstBody& body, const Pose& pose, Canvas& canvas, Blend blend) {
    const Look& look = body.look();
    const Outline& outline = body.outline();
    const Color color = colorOf(body);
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
    if (shaded && outline.lines.empty() && across > 8)
        drawOutline(body, canvas, shade, std::min(Canvas::thinLine, across / 24));
}

Vec2 labelSizeOf(const ConstBody& body) {
    const Look& look = body.look();
    const float aspect = std::max(textWidth(look.label, 1000) / 1000, 0.1f);
    const Vec2 room = body.outline().bounds.size();
    return Vec2{aspect, 1} *
           (look.labelHeight > 0 ? look.labelHeight : std::min(0.6f * room.y, 0.8f * room.x / aspect));
}

Color labelColorOf(const ConstBody& body) {
    const Color fill = colorOf(body);
    const bool onLight = imageOf(body).empty() && (0.3f * fill.r + 0.6f * fill.g + 0.1f * fill.b) * fill.a > 0.5f;
    return body.look().labelColor.value_or(onLight ? defaultBackground : Color::white);
}

}  // namespace

void drawLook(const ConstBody& body, Canvas& canvas, Blend blend) {
    const Pose pose = body.pose(canvas.stepFraction());
    if (const Image& image = imageOf(body); !image.empty()) {
        canvas.drawImage(image, spriteOf(body, pose), blend);
    } else {
        drawShape(body, pose, canvas, blend);
    }
    if (body.look().label.empty()) return;
    drawWorldText(canvas, body.look().label, pose.toWorld(body.outline().bounds.center()), labelSizeOf(body).y,
                  labelColorOf(body), {0.5f, 0.5f});
}

Bounds boundsOfLook(const ConstBody& body, const Canvas& canvas) {
    const Pose pose = body.pose(canvas.stepFraction());
    Bounds bounds;
    const auto include = [&bounds](const Pose& center, Vec2 size) {
        for (const Vec2 corner : {size, -size, Vec2{size.x, -size.y}, Vec2{-size.x, size.y}})
            bounds.include(center.toWorld(corner / 2));
    };
    const Vec2 middle = pose.toWorld(body.outline().bounds.center());
    const Sprite sprite = imageOf(body).empty() ? Sprite{middle, body.outline().bounds.size()} : spriteOf(body, pose);
    include({sprite.position, pose.angle}, sprite.size);
    if (!body.look().label.empty()) include({middle}, labelSizeOf(body));
    return bounds;
}

}  // namespace froth::detail
