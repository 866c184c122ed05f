// What the hand shows over the scene: the selection with its handles, and what a gesture would make.

#include "chrome.hpp"
#include "connecting.hpp"
#include "hand.hpp"

namespace froth::detail::editor {
namespace {

constexpr Color previewColor = Color::hex(0x7fd4ff);

void drawOutline(Canvas& canvas, const Outline& outline, const Pose& pose, const Similarity& change, Color color) {
    const auto placed = [&](Points points) {
        for (Vec2& point : points) point = change(pose.toWorld(point));
        return points;
    };
    for (const Outline::Disc& disc : outline.discs)
        canvas.drawCircle(change(pose.toWorld(disc.center)), disc.radius * change.scale, color, 2);
    for (const Outline::Line& line : outline.lines)
        line.closed ? canvas.drawPolygon(placed(line.points), color, 2)
                    : canvas.drawPolyline(placed(line.points), color, 2);
    for (const Outline::Area& area : outline.areas) {
        for (const Points& ring : area.rings) canvas.drawPolygon(placed(ring), color, 2);
    }
}

/// Returns false for a shape that no body could have, as one mostly is when its gesture begins.
bool drawShape(Canvas& canvas, const std::function<Placed()>& make) try {
    const Placed placed = make();
    drawOutline(canvas, groundOutlineOf(placed.shape), placed.pose, {}, previewColor);
    return true;
} catch (const Error&) {
    return false;
}

Points cornersOf(const Bounds& box, const Similarity& change = {}) {
    return {change(box.min), change({box.max.x, box.min.y}), change(box.max), change({box.min.x, box.max.y})};
}

void drawKnob(Canvas& canvas, Vec2 point, Color color, float radius = 5) {
    canvas.screen().fillCircle(canvas.viewport().toScreen(point), radius + 1.5f, Color::black.withAlpha(0.7f));
    canvas.screen().fillCircle(canvas.viewport().toScreen(point), radius, color);
}

void drawThing(World& world, Canvas& canvas, const Thing& thing, const Similarity& change, Color color) {
    if (const auto* id = std::get_if<BodyId>(&thing))
        return drawOutline(canvas, world.body(*id).outline(), world.body(*id).pose(canvas.stepFraction()), change,
                           color);
    if (const Points line = lineOf(world, thing); !line.empty()) {
        canvas.drawPolyline(line, color, 3);
        for (const Vec2 end : {line.front(), line.back()}) drawKnob(canvas, end, color);
    } else if (const Bounds box = boundsOf(world, thing); !box.empty()) {
        canvas.drawPolygon(cornersOf(box, change), color, 2);
    }
}

}  // namespace

void Hand::drawSelection(World& world, Canvas& canvas) const {
    constexpr std::size_t mostOutlined = 1000;
    const Similarity moved = change();
    for (const Thing& thing : std::span(selection).first(std::min(selection.size(), mostOutlined)))
        drawThing(world, canvas, thing, moved, accentColor);
    if (hold_ == Hold::Marquee) canvas.drawPolygon(cornersOf({pressedAt_, pointer_.point}), previewColor, 1);
    const Bounds box = boundsOf(world, selection);
    if (tool_->grip != Grip::Select || box.empty() ||
        allOf<JointId>(selection).size() + allOf<SpringOn>(selection).size() == selection.size())
        return;
    canvas.drawPolygon(cornersOf(box.grown(pointer_.reach), moved), accentColor.withAlpha(0.45f), 1);
    canvas.drawLine(moved({box.center().x, box.max.y + pointer_.reach}), moved(turnHandle(box)),
                    accentColor.withAlpha(0.45f), 1);
    drawKnob(canvas, moved(turnHandle(box)), accentColor, 7);
    drawKnob(canvas, moved(turnHandle(box)), Color::black, 2);
    const Vec2 corner = canvas.viewport().toScreen(moved(scaleHandle(box)));
    canvas.screen().fillBounds(Bounds{corner, corner}.grown(6), accentColor);
}

void Hand::drawHandles(World& world, Canvas& canvas) const {
    constexpr std::size_t mostHandles = 2000;
    const std::vector<BodyId> bodies = allOf<BodyId>(selection);
    if (bodies.size() != 1) return;
    const Body body = world.body(bodies[0]);
    const Points handles = handlesOf(body);
    const bool isCurve = std::holds_alternative<Bezier>(body.shape());
    for (std::size_t i = 0; i < std::min(handles.size(), mostHandles); ++i) {
        const bool isControl = isCurve && i % 3 != 0;
        if (isControl)
            canvas.drawLine(handles[i], handles[i % 3 == 1 ? i - 1 : i + 1], previewColor.withAlpha(0.6f), 1);
        drawKnob(canvas, handles[i], isControl ? previewColor : Color::white, isControl ? 4 : 5);
    }
    if (hold_ == Hold::Point)
        drawShape(canvas, [&] { return Placed{reshaped(body, handle_, snapped(pointer_.point)), body.pose()}; });
}

void Hand::drawGesture(World& world, Canvas& canvas) const {
    Gesture shown = gesture_;
    shown.reach = pointer_.reach;
    if (hold_ == Hold::Nothing) shown.knots.push_back({snapped(pointer_.point)});
    const bool isStroke = tool_->grip == Grip::Stroke;
    const bool drawn =
        tool_->shape != nullptr && !isStroke && drawShape(canvas, [&] { return tool_->shape(shown, options); });
    if (!drawn && shown.knots.size() > 1) canvas.drawPolyline(shown.points(), previewColor, 2);
    if (isStroke) return;
    for (const Knot& knot : shown.knots) {
        if (knot.handle)
            canvas.drawLine(knot.point - *knot.handle, knot.point + *knot.handle, previewColor.withAlpha(0.6f), 1);
        drawKnob(canvas, tool_->pins ? pinPoint(world, {knot.point, pointer_.reach}) : knot.point, previewColor, 3.5f);
    }
}

void Hand::draw(World& world, Canvas& canvas, bool hovers) const {
    const bool points = hovers || busy();
    const bool picks = points && tool_->shape == nullptr;
    if (const std::optional<Thing> under =
            picks && hold_ <= Hold::Tool ? thingAt(world, pointer_.point, pointer_.reach) : std::nullopt)
        drawThing(world, canvas, *under, {}, Color::white.withAlpha(0.45f));
    drawSelection(world, canvas);
    if (tool_->grip == Grip::Reshape) drawHandles(world, canvas);
    if (points && tool_->grip != Grip::Reshape && tool_->grip != Grip::Select) drawGesture(world, canvas);
}

}  // namespace froth::detail::editor
