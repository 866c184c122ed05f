#include "guides.hpp"

#include <froth/definitions.hpp>
#include <froth/emitter.hpp>
#include <froth/formula.hpp>
#include <froth/key_force.hpp>
#include <froth/key_motor.hpp>
#include "chrome.hpp"
#include "things.hpp"

#include <set>

namespace froth::detail::editor {
namespace {

constexpr Color fieldColor = Color::hex(0xc08bff);

/// In pixels.
void drawArrow(Painter screen, Vec2 from, Vec2 along, Color color) {
    if (!isFinite(along) || length(along) < 2) return;
    const Vec2 back = normalize(along) * std::min(7.0f, length(along) / 2);
    screen.drawLine(from, from + along - back, color);
    screen.fillPolygon({from + along, from + along - back + perp(back) / 2, from + along - back - perp(back) / 2},
                       color);
}

Vec2 onScreen(Vec2 direction) { return {direction.x, -direction.y}; }

void drawField(const World& world, Canvas& canvas, const IField& field) {
    constexpr float pitch = 56;  // pixels
    const Vec2 size = toVec2(canvas.size());
    std::vector<Vec2> points;
    for (float y = pitch / 2; y < size.y; y += pitch) {
        for (float x = pitch / 2; x < size.x; x += pitch) points.push_back(canvas.viewport().toWorld({x, y}));
    }
    const std::vector<Vec2> forces = world.sampleField(field, points);
    // An arrow grows with its force, but never reaches its neighbor.
    constexpr float halfLengthAt = 5;  // N
    for (std::size_t i = 0; i < points.size(); ++i)
        drawArrow(canvas.screen(), canvas.viewport().toScreen(points[i]),
                  onScreen(forces[i]) * (0.9f * pitch / (length(forces[i]) + halfLengthAt)),
                  fieldColor.withAlpha(0.75f));
}

void drawJoint(World& world, Canvas& canvas, const Joint& joint, bool keyed) {
    Painter screen = canvas.screen();
    const std::vector<Vec2> line = lineOf(world, joint.id());
    const Vec2 pixel = canvas.viewport().toScreen(line.front());
    if (!Bounds{{}, toVec2(canvas.size())}.contains(pixel)) return;
    const JointDef def = defOf(joint);
    if (std::holds_alternative<GearJoint>(def)) return canvas.drawPolyline(line, accentColor.withAlpha(0.6f));
    if (std::holds_alternative<WeldJoint>(def))
        return screen.fillBounds(Bounds{pixel, pixel}.grown(4), Color::hex(0x141824));
    if (const auto* slider = std::get_if<PrismaticJoint>(&def); slider != nullptr && slider->limits) {
        const Vec2 axis =
            slider->local ? rotate(slider->local->axis, slider->b.valid() ? slider->b.angle() : 0) : slider->axis;
        canvas.drawLine(line.back() + axis * slider->limits->lower, line.back() + axis * slider->limits->upper,
                        textColor.withAlpha(0.6f), 3);
    }
    const bool driven = keyed || joint.motor();
    const float radius = std::min(driven ? 7.0f : 4.5f, 0.2f * canvas.viewport().pixelsPerMeter());
    screen.fillCircle(pixel, radius, Color::hex(0x141824));
    screen.fillCircle(pixel, 0.6f * radius, driven ? accentColor : textColor);
}

}  // namespace

void drawGrid(Canvas& canvas, float spacing) {
    const Bounds view = canvas.viewport().visible();
    while (spacing * canvas.viewport().pixelsPerMeter() < 8) spacing *= 4;
    const Color color = Color::white.withAlpha(0.07f);
    const Vec2 first = Vec2{std::ceil(view.min.x / spacing), std::ceil(view.min.y / spacing)} * spacing;
    for (float line = 0; line * spacing < std::max(view.size().x, view.size().y); ++line) {
        const Vec2 at = first + Vec2{line, line} * spacing;
        canvas.drawLine({at.x, view.min.y}, {at.x, view.max.y}, color, 1);
        canvas.drawLine({view.min.x, at.y}, {view.max.x, at.y}, color, 1);
    }
}

void drawGuides(World& world, Canvas& canvas) {
    bool hasThrusters = false;
    for (const auto& generator : world.forceGenerators()) {
        if (const auto* formula = dynamic_cast<const LuaFormula*>(generator.get());
            formula != nullptr && world.enabled(generator))
            drawField(world, canvas, *formula);
        hasThrusters = hasThrusters || dynamic_cast<const KeyForce*>(generator.get()) != nullptr;
    }
    for (const ConstBody& body :
         hasThrusters ? world.bodiesInView(canvas.viewport().visible()) : std::vector<ConstBody>{}) {
        for (const auto& generator : body.forceGenerators()) {
            const auto* thruster = dynamic_cast<const KeyForce*>(generator.get());
            if (thruster == nullptr) continue;
            const Vec2 direction = rotate(normalize(thruster->force), thruster->turnsWithBody ? body.angle() : 0);
            drawArrow(canvas.screen(), canvas.viewport().toScreen(body.centerOfMass()), onScreen(direction) * 40,
                      Color::hex(0xff8a3d));
        }
    }
    std::set<JointId> keyed;
    for (const auto& behavior : world.behaviors()) {
        if (const auto* motor = dynamic_cast<const KeyMotor*>(behavior.get())) keyed.insert(motor->joint);
        if (dynamic_cast<const Emitter*>(behavior.get()) != nullptr && !isScripted(world, behavior))
            canvas.screen().drawCircle(canvas.viewport().toScreen(boundsOf(world, Thing(behavior)).center()), 7,
                                       textColor.withAlpha(0.7f));
    }
    for (const Joint& joint : world.joints()) drawJoint(world, canvas, joint, keyed.contains(joint.id()));
}

}  // namespace froth::detail::editor
