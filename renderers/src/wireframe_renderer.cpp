#include <froth/wireframe_renderer.hpp>
#include "drawing.hpp"

namespace froth {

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
    detail::drawPoints(world, canvas);
    for (const ConstBody& body : detail::bodiesNear(canvas, world)) {
        drawOutline(body, canvas, detail::stateColorOf(body));
        if (body.outline().lines.empty()) detail::markCenter(body, canvas, detail::stateColorOf(body));
    }
    detail::drawSketch(world, canvas);
    detail::drawJoints(world, canvas, Color::hex(0xff8ac2));
}

}  // namespace froth
