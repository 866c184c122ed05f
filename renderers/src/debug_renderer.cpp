#include <froth/debug_renderer.hpp>
#include <froth/wireframe_renderer.hpp>
#include "annotations.hpp"
#include "drawing.hpp"
#include "liquid_look.hpp"

namespace froth {
namespace {

using namespace detail;

constexpr Color velocityColor = Color::hex(0x5ce1ff);
constexpr Color impulseColor = Color::hex(0xff5d5d);

void drawShape(const DebugRenderer& show, const ConstBody& body, Canvas& canvas) {
    const Color color = show.sleepColors ? stateColorOf(body) : Color::hex(0xb9c0d4);
    if (show.shapes) {
        if (!body.sensor()) fillOutline(body, canvas, color.withAlpha(0.14f));
        drawOutline(body, canvas, color.withAlpha(body.sensor() ? 0.5f : 1));
    }
    if (const std::vector<Points> parts = show.convexParts ? body.convexParts() : std::vector<Points>{};
        parts.size() > (show.shapes ? 1U : 0U)) {
        for (const Points& part : parts)
            canvas.drawPolygon(placed(part, body.pose(canvas.stepFraction())), color.withAlpha(0.3f), 1);
    }
    if (show.bounds) {
        const auto [min, max] = body.bounds();
        canvas.drawPolygon({min, {max.x, min.y}, max, {min.x, max.y}}, Color::hex(0xd98cff).withAlpha(0.6f), 1);
    }
    if (show.centers && body.type() != BodyType::Static) markCenter(body, canvas, color);
}

void drawContacts(const DebugRenderer& show, const World& world, Canvas& canvas, float bodySize) {
    std::vector<ContactPoint> contacts = world.contactPoints();
    const Bounds shown = canvas.viewport().visible();
    std::erase_if(contacts, [&](const ContactPoint& contact) { return !shown.contains(contact.point); });
    float strongest = 1e-20f;
    for (const ContactPoint& contact : contacts) strongest = std::max(strongest, contact.impulse);
    const float reach = std::clamp(bodySize / 3, 3.0f, 20.0f);
    for (const ContactPoint& contact : contacts) {
        const Vec2 place = canvas.viewport().toScreen(contact.point);
        const Vec2 normal = flipped(contact.normal);
        if (show.impulses) {
            const Vec2 bar = (normal * contact.impulse + flipped(perp(contact.normal)) * contact.frictionImpulse) /
                             strongest * (1.5f * reach);
            if (isFinite(bar) && length(bar) < 1e4f)
                canvas.screen().drawLine(place - bar, place + bar, impulseColor, std::min(reach / 2, 3.0f));
        }
        if (!show.contacts) continue;
        canvas.screen().drawLine(place, place + normal * (0.7f * reach), Color::white.withAlpha(0.8f), 1);
        canvas.screen().fillCircle(place, std::min(reach / 4, 2.5f), Color::white);
    }
}

std::string labelOf(const DebugRenderer& show, const ConstBody& body) {
    std::string text = show.names ? body.name() : "";
    const auto append = [&text](const std::string& part) { text.append(text.empty() ? "" : "  ").append(part); };
    if (show.masses && body.mass() > 0) append(quantity(body.mass(), "kg"));
    if (show.speeds && length(body.velocity()) >= 0.05f)
        append(quantity(std::round(length(body.velocity()) * 10) / 10, "m/s"));
    return text;
}

/// The body under the pointer comes first, then those with names. The others get a label only where it hides no body.
void drawLabels(const DebugRenderer& show, const World& world, Canvas& canvas, std::vector<ConstBody> bodies) {
    constexpr std::size_t crowd = 150;
    const Viewport& viewport = canvas.viewport();
    const std::optional<ConstBody> pointed = pointedBody(world);
    const auto plainness = [&](const ConstBody& body) { return body == pointed ? 0 : body.name().empty() ? 2 : 1; };
    std::ranges::stable_sort(bodies, {}, plainness);
    const auto firstPlain = std::ranges::lower_bound(bodies, 2, {}, plainness);
    Labels labels(canvas);
    const auto add = [&](const ConstBody& body) {
        std::string text = labels.full() ? "" : labelOf(show, body);
        const float rise = std::min(body.bounds().size().y / 2 * viewport.pixelsPerMeter(), 60.0f);
        if (!text.empty())
            labels.add(std::move(text), viewport.toScreen(centerOf(body, canvas)), {0, -1}, Color::white, rise);
    };
    std::for_each(bodies.begin(), firstPlain, add);
    if (bodies.size() <= crowd) {
        for (const ConstBody& body : bodies) {
            Bounds area;
            for (const Vec2 corner : {body.bounds().min, body.bounds().max}) area.include(viewport.toScreen(corner));
            if (body.type() == BodyType::Dynamic && area.size().y < 120) labels.reserve(area);
        }
        std::for_each(firstPlain, bodies.end(), add);
    }
    labels.draw();
}

}  // namespace

void DebugRenderer::render(const World& world, Canvas& canvas) {
    checkParameters(*this);
    if (impulses) world.recordForces(recordingLease);
    const Canvas::Batch batch(canvas);
    const std::vector<ConstBody> bodies = bodiesOn(canvas, world);
    if (pressure) drawLiquidCells(world, canvas);
    if (particles) drawPoints(world, canvas);
    for (const ConstBody& body : bodies) drawShape(*this, body, canvas);
    if (joints) {
        drawSketch(world, canvas);
        drawJoints(world, canvas, Color::hex(0xff8ac2));
    }
    if (contacts || impulses) drawContacts(*this, world, canvas, typicalSize(bodies, canvas));
    for (const ConstBody& body : bodies) {
        const Vec2 center = centerOf(body, canvas);
        const Viewport& viewport = canvas.viewport();
        if (velocities)
            drawArrow(canvas, {viewport.toScreen(center), viewport.toScreen(center + body.velocity() * arrowSeconds)},
                      velocityColor, 1.5f);
    }
    if (names || speeds || masses) drawLabels(*this, world, canvas, bodies);
}

float DebugRenderer::warmUp() const { return impulses ? shortestWarmUp : 0; }

void DebugRenderer::parameters(Parameters& list) {
    list.add("shapes", shapes);
    list.add("sleepColors", sleepColors);
    list.add("convexParts", convexParts);
    list.add("bounds", bounds);
    list.add("centers", centers);
    list.add("velocities", velocities);
    list.add("contacts", contacts);
    list.add("impulses", impulses);
    list.add("joints", joints);
    list.add("particles", particles);
    list.add("pressure", pressure);
    list.add("names", names);
    list.add("speeds", speeds);
    list.add("masses", masses);
    list.add("arrowSeconds", arrowSeconds, {.unit = "s", .min = 0, .max = 10});
}

}  // namespace froth
