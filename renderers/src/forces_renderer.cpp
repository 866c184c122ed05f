#include <froth/detail/checks.hpp>
#include <froth/forces_renderer.hpp>
#include <froth/wireframe_renderer.hpp>
#include "annotations.hpp"
#include "drawing.hpp"
#include "field_grid.hpp"

namespace froth {
namespace {

using namespace detail;

constexpr float shortestArrow = 3;  // pixels

struct Arrow {
    std::string name;
    std::optional<Color> color;  ///< unless the legend picks it
    Vec2 force;
    float couple;  ///< the torque beyond that of the force
    Vec2 offset;
    bool faint = false;  ///< whether it may be left out when it is too short to see
};

struct Diagram {
    ConstBody body;
    std::vector<Arrow> arrows{};
    float lever = 0;      ///< m, which makes a torque a force
    float largest = 0;    ///< m/s^2
    float room = 0;       ///< pixels to the nearest other diagram
    float generated = 0;  ///< m/s^2, the largest from a generator
};

bool isShown(const ForcesRenderer& show, ForceSource source) {
    if (source == ForceSource::Contact || source == ForceSource::Particles) return show.contacts;
    return source == ForceSource::Joint ? show.joints : show.generators;
}

std::optional<Color> colorOf(ForceSource source) {
    if (source == ForceSource::Contact) return Color::hex(0xff5d5d);
    if (source == ForceSource::Liquid) return Color::hex(0x5ce1ff);
    if (source == ForceSource::Joint) return Color::hex(0xc58bff);
    if (source == ForceSource::Sleep || source == ForceSource::FixedRotation) return Color::hex(0x9aa3b8);
    return std::nullopt;
}

Diagram diagramOf(const ForcesRenderer& show, const ConstBody& body, const ForceBreakdown& breakdown) {
    Diagram diagram{.body = body, .lever = length(body.outline().bounds.size()) / 3};
    const auto add = [&](Arrow arrow) {
        if (!show.torques) arrow.couple = 0;
        const float size = std::max(length(arrow.force), std::fabs(arrow.couple) / diagram.lever) / body.mass();
        if (!std::isfinite(size)) return 0.0f;
        diagram.arrows.push_back(std::move(arrow));
        diagram.largest = std::max(diagram.largest, size);
        return size;
    };
    std::vector<std::string> names;
    for (const ForcePart& part : breakdown.parts) {
        if (!isShown(show, part.source)) continue;
        // Two generators of one name on one body are often a mistake, so they must not look like one.
        const bool generated = part.source == ForceSource::Generator;
        if (generated && part.other == BodyId{}) names.push_back(part.name);
        const auto twins = part.other == BodyId{} ? std::ranges::count(names, part.name) : 0;
        const float size = add({twins > 1 ? join(part.name, " #", twins) : part.name, colorOf(part.source), part.force,
                                part.torque - cross(part.offset, part.force), part.offset,
                                !generated && part.source != ForceSource::Direct});
        if (generated) diagram.generated = std::max(diagram.generated, size);
    }
    if (show.net) add({"net", Color::white, breakdown.net.force, breakdown.net.torque, {}, true});
    return diagram;
}

/// The acceleration that an arrow of ordinary length stands for. Generators are steadier than contacts.
float typicalAcceleration(const std::vector<Diagram>& diagrams) {
    std::vector<float> sizes;
    for (const auto part : {&Diagram::generated, &Diagram::largest}) {
        for (const Diagram& diagram : diagrams) {
            if (diagram.*part > 1e-6f) sizes.push_back(diagram.*part);
        }
        if (sizes.empty()) continue;
        std::ranges::sort(sizes);
        return sizes[sizes.size() / 2];
    }
    return 1;
}

/// Sets each diagram's room, and returns the median. Past a few hundred they are taken to be packed tight.
float measureRoom(std::vector<Diagram>& diagrams, const Canvas& canvas) {
    if (diagrams.empty() || diagrams.size() > 300) return 0;
    Points centers;
    for (const Diagram& diagram : diagrams)
        centers.push_back(canvas.viewport().toScreen(centerOf(diagram.body, canvas)));
    std::vector<float> rooms(diagrams.size(), forever);
    for (std::size_t i = 0; i < diagrams.size(); ++i) {
        for (std::size_t j = 0; j < diagrams.size(); ++j) {
            if (j != i) rooms[i] = std::min(rooms[i], length(centers[j] - centers[i]));
        }
        diagrams[i].room = rooms[i];
    }
    std::ranges::sort(rooms);
    return rooms[rooms.size() / 2];
}

/// A label that waits until the legend's size is known.
struct Note {
    std::string text;
    Vec2 place;
    Vec2 toward;
    Color color;
    Vec2 root;  ///< of its arrow
};

Points arcOf(Vec2 center, float radius, float sweep) {
    const int pieces = std::max(1, static_cast<int>(std::fabs(sweep) * radius / 8));
    Points arc;
    for (int i = 0; i <= pieces; ++i)
        arc.push_back(
            center + flipped(rotate({0, radius}, sweep * (static_cast<float>(i) / static_cast<float>(pieces) - 0.5f))));
    return arc;
}

std::vector<Note> draw(const Diagram& diagram, Canvas& canvas, Legend& legend, float pixelsPerNewton, float width) {
    const Viewport& viewport = canvas.viewport();
    const Vec2 center = centerOf(diagram.body, canvas);
    float radius = std::clamp(0.8f * diagram.lever * viewport.pixelsPerMeter(), 6.0f, 50.0f);
    std::vector<std::pair<Vec2, Vec2>> drawn;
    std::vector<Note> notes;
    for (const Arrow& arrow : diagram.arrows) {
        const auto color = [&] {
            return arrow.color ? legend.enter(arrow.name, *arrow.color) : legend.colorOf(arrow.name);
        };
        // What a user's code does must show, however much else outweighs it. Only rounding is left out.
        const auto shown = [&](float pixels, float least) {
            return arrow.faint || pixels < 1e-3f || pixels >= least ? 1 : least / pixels;
        };
        if (const Vec2 line = flipped(arrow.force) *
                              (pixelsPerNewton * shown(length(arrow.force) * pixelsPerNewton, 3 * shortestArrow));
            length(line) >= shortestArrow && length(line) < 1e9f) {
            // Arrows that would hide each other lie side by side.
            const Vec2 root = viewport.toScreen(center + arrow.offset);
            const Vec2 along = normalize(line);
            const auto hidden = std::ranges::count_if(drawn, [&](const auto& other) {
                return length(other.first - root) < width && dot(other.second, along) > 0.99f;
            });
            drawn.emplace_back(root, along);
            const Vec2 start = root + perp(along) * (static_cast<float>(hidden) * 3 * width);
            drawArrow(canvas, {start, start + line}, color(), width);
            notes.push_back(
                {join(arrow.name, " ", quantity(length(arrow.force), "N")), start + line, along, color(), start});
        }
        const float trueArc = arrow.couple / diagram.lever * pixelsPerNewton;
        if (const float arc = trueArc * shown(std::fabs(trueArc), 4 * shortestArrow);
            std::fabs(arc) >= 3 * shortestArrow) {
            const Points path = arcOf(viewport.toScreen(center), radius, std::clamp(arc / radius, -5.0f, 5.0f));
            drawArrow(canvas, path, color(), 0.75f * width);
            notes.push_back({join(arrow.name, " ", quantity(arrow.couple, "N·m")), path.back(),
                             path.back() - viewport.toScreen(center), color(), path.front()});
            radius += 3 * width;
        }
    }
    return notes;
}

void drawShapes(const World& world, Canvas& canvas, const std::vector<ConstBody>& bodies) {
    constexpr Color faint = Color::hex(0x7d88a6);
    drawPoints(world, canvas, 0.5f);
    for (const ConstBody& body : bodies) {
        fillOutline(body, canvas, faint.withAlpha(0.12f));
        drawOutline(body, canvas, faint, 1);
    }
    for (const Stroke& stroke : world.sketch(canvas.stepFraction()).strokes)
        canvas.drawPolyline(stroke.points, faint, 1);
    drawJoints(world, canvas, faint);
}

}  // namespace

void ForcesRenderer::render(const World& world, Canvas& canvas) {
    checkParameters(*this);
    world.recordForces(recordingLease);
    const Canvas::Batch batch(canvas);
    Legend key(seenNames_);
    const std::vector<ConstBody> bodies = bodiesOn(canvas, world);
    if (fields) drawFieldGrids(world, canvas, key);
    if (shapes) drawShapes(world, canvas, bodies);

    std::vector<Diagram> diagrams;
    bool waiting = false;
    for (const ConstBody& body : bodies) {
        const ForceBreakdown breakdown = body.forces();
        if (breakdown.recorded) diagrams.push_back(diagramOf(*this, body, breakdown));
        waiting = waiting || (!breakdown.recorded && body.type() == BodyType::Dynamic && body.simulated());
    }
    if (waiting && diagrams.empty()) key.enter("forces show after the next step", Color::white);

    const float room = std::max(measureRoom(diagrams, canvas), typicalSize(bodies, canvas));
    const float ordinary = std::clamp(0.6f * room, diagrams.size() <= 12 ? 32.0f : 8.0f, 70.0f);
    const float typical = typicalAcceleration(diagrams);
    const std::optional<ConstBody> pointed = pointedBody(world);
    std::vector<Note> notes;
    for (const Diagram& diagram : diagrams) {
        const bool singledOut = diagram.body == pointed;
        const float reach = singledOut ? std::max(ordinary, 60.0f) : ordinary;
        const float fitted = reach / std::max(typical, diagram.largest / (reach < 50 ? 1.4f : 2));
        const std::vector<Note> own =
            draw(diagram, canvas, key, scale.value_or(fitted) / diagram.body.mass(), reach < 30 ? 1.5f : 2.5f);
        if (labels && (singledOut || diagrams.size() <= 3 || diagram.room > 60 || !diagram.body.name().empty()))
            notes.insert(singledOut ? notes.begin() : notes.end(), own.begin(), own.end());
    }

    Labels plates(canvas);
    if (legend) plates.reserve(key.area());
    for (const Note& note : notes) {
        for (const float share : {0.25f, 0.5f, 0.75f}) {
            const Vec2 onArrow = note.root + (note.place - note.root) * share;
            plates.reserve(Bounds{onArrow, onArrow}.grown(3));
        }
    }
    for (const Note& note : notes) {
        if (!plates.full()) plates.add(note.text, note.place, note.toward, note.color);
    }
    plates.draw();
    if (legend) key.draw(canvas);
}

float ForcesRenderer::warmUp() const { return shortestWarmUp; }

void ForcesRenderer::parameters(Parameters& list) {
    list.add("shapes", shapes);
    list.add("generators", generators);
    list.add("contacts", contacts);
    list.add("joints", joints);
    list.add("net", net);
    list.add("torques", torques);
    list.add("fields", fields);
    list.add("labels", labels);
    list.add("legend", legend);
    list.add("scale", scale, {.unit = "pixels per m/s^2", .min = 0, .max = 1e6f});
}

}  // namespace froth
