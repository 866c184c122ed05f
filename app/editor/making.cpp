#include "making.hpp"

#include <froth/character.hpp>
#include <froth/decoration.hpp>
#include <froth/emitter.hpp>
#include <froth/stock_effects.hpp>
#include <froth/trace.hpp>

#include <algorithm>

namespace froth::detail::editor {
namespace {

/// By Douglas and Peucker.
void simplify(std::span<const Vec2> line, float tolerance, std::vector<Vec2>& kept) {
    const auto away = [&](Vec2 point) { return distanceToSegment(point, line.front(), line.back()); };
    const auto farthest = std::ranges::max_element(line, {}, away);
    if (away(*farthest) <= tolerance) return kept.push_back(line.back());
    const auto place = static_cast<std::size_t>(farthest - line.begin());
    simplify(line.first(place + 1), tolerance, kept);
    simplify(line.subspan(place), tolerance, kept);
}

/// Moves the points to lie around the origin, and returns where that was.
Vec2 center(std::vector<Vec2>& points) {
    Bounds bounds;
    for (const Vec2 point : points) bounds.include(point);
    for (Vec2& point : points) point -= bounds.center();
    return bounds.center();
}

BodyDef styled(BodyDef def, const Style& style) {
    def.type = style.fixed ? BodyType::Static : BodyType::Dynamic;
    def.material = substances()[style.substance].material;
    return def;
}

}  // namespace

std::span<const Substance> substances() {
    static constexpr std::array all{Substance{"wood", {0.6f, 0.6f, 0.1f, ImpactSound::Wood}, Color::hex(0xd9a566)},
                                    Substance{"steel", {7.8f, 0.4f, 0.1f, ImpactSound::Metal}, Color::hex(0x93a1b8)},
                                    Substance{"rubber", {1.1f, 1.5f, 0.7f, ImpactSound::Rubber}, Color::hex(0xe8586b)},
                                    Substance{"ice", {0.9f, 0.002f, 0.05f, ImpactSound::Glass}, Color::hex(0xbfeaff)}};
    return all;
}

void applySubstance(const Body& body, const Substance& substance) {
    body.setMaterial(substance.material);
    if (body.look().image.empty()) body.setColor(substance.color);
}

Placed circleBetween(Vec2 center, Vec2 rim) { return {Circle{length(rim - center)}, {center}}; }

Placed boxBetween(Vec2 corner, Vec2 opposite) {
    return {Box{std::fabs(opposite.x - corner.x), std::fabs(opposite.y - corner.y)}, {(corner + opposite) / 2}};
}

Placed capsuleBetween(Vec2 from, Vec2 to, float thickness) {
    return {Capsule{length(to - from) + thickness, thickness / 2}, {(from + to) / 2, angleOf(to - from)}};
}

Placed polygonThrough(const std::vector<Vec2>& corners) {
    Polygon polygon{corners};
    const Vec2 middle = center(polygon.points);
    return {std::move(polygon), {middle}};
}

Placed freehand(const std::vector<Vec2>& stroke, float thickness) {
    std::vector<Vec2> points{stroke.front()};
    simplify(stroke, thickness / 8, points);
    float travelled = 0;
    for (std::size_t i = 1; i < points.size(); ++i) travelled += length(points[i] - points[i - 1]);
    // A hand that closes a loop mostly overshoots, so the end is cut back until the outline no longer crosses itself.
    const bool closes = length(points.back() - points.front()) < 0.2f * travelled;
    for (std::vector<Vec2> ring = points; closes && ring.size() >= std::max<std::size_t>(3, points.size() * 3 / 4);
         ring.pop_back()) {
        try {
            outlineOf(Polygon{ring});
            return polygonThrough(ring);
        } catch (const Error&) {
        }
    }
    const Vec2 middle = center(points);
    Compound bar;
    for (std::size_t i = 1; i < points.size(); ++i) {
        Placed piece = capsuleBetween(points[i - 1], points[i], thickness);
        bar.parts.push_back({std::move(piece.shape), piece.pose.position, piece.pose.angle});
    }
    return {std::move(bar), {middle}};
}

Placed groundThrough(const std::vector<Knot>& knots) {
    Bezier curve;
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const Vec2 before = knots[i > 0 ? i - 1 : i].point;
        const Vec2 after = knots[i + 1 < knots.size() ? i + 1 : i].point;
        const Vec2 handle = knots[i].handle.value_or((after - before) / 6);
        if (i > 0) curve.points.push_back(knots[i].point - handle);
        curve.points.push_back(knots[i].point);
        if (i + 1 < knots.size()) curve.points.push_back(knots[i].point + handle);
    }
    const Vec2 middle = center(curve.points);
    return {std::move(curve), {middle}};
}

Thing addSolid(World& world, const Placed& placed, const Style& style) {
    const Color color = substances()[style.substance].color;
    return world
        .addBody(styled({.shape = placed.shape,
                         .position = placed.pose.position,
                         .angle = placed.pose.angle,
                         .look = {.color = style.fixed ? mix(color, Color::hex(0x3a4259), 0.6f) : color}},
                        style))
        .id();
}

Thing addGround(World& world, const Placed& placed) {
    return world
        .addBody({.shape = placed.shape,
                  .type = BodyType::Static,
                  .position = placed.pose.position,
                  .material = {.friction = 0.9f},
                  .look = {.color = Color::hex(0x6fcf8f), .lineWidth = 5}})
        .id();
}

std::span<const std::string_view> pourableNames() {
    static constexpr std::array<std::string_view, 7> names{"water", "oil",      "honey", "jelly",
                                                           "clay",  "wet sand", "sand"};
    return names;
}

Thing pour(World& world, std::size_t pourable, const Bounds& area) {
    static constexpr std::array liquids{liquids::water(), liquids::oil(),  liquids::honey(),
                                        liquids::jelly(), liquids::clay(), liquids::wetSand()};
    constexpr std::size_t mostInOneSet = 100'000;
    ParticlesDef def{.capacity = mostInOneSet, .name = std::string(pourableNames()[pourable])};
    if (pourable < liquids.size()) {
        def.liquid = liquids[pourable];
    } else {
        def.mass = 0.015f;
        def.look = {.color = Color::hex(0xe6c27a), .image = effects::image("disc"), .blend = Blend::Alpha};
        def.collide = true;
        def.collision = {.restitution = 0, .friction = 0.3f, .eachOther = true};
    }
    std::vector<Particles> sets = world.particleSets();
    std::erase_if(sets, [&](const Particles& set) {
        return set.name() != def.name || set.capacity() != mostInOneSet || isScripted(world, set.id());
    });
    const Particles set = sets.empty() ? world.addParticles(def) : sets[0];
    // What is there already makes way, or the two would burst apart.
    const Box box{area.size().x, area.size().y};
    set.drain(box, area.center());
    if (set.fill({.shape = box, .position = area.center()}) == 0) fail("there is no room to pour there");
    return set.id();
}

Thing addEmitter(World& world, EffectDef effect, Vec2 point, float reach) {
    // So that it shows while the world stands still.
    if (effect.bursts.empty()) effect.warmStart = std::max(effect.warmStart, 1.0f);
    Emitter emitter(std::move(effect), point);
    const std::vector<Body> under = bodiesAt(world, point, reach);
    if (!under.empty() && under[0].type() != BodyType::Static)
        emitter.attachTo(under[0], under[0].pose().toLocal(point));
    return world.addBehavior(std::move(emitter));
}

Thing addHero(World& world, Vec2 feet) {
    static constexpr Vec2 size{0.7f, 1.2f};
    const Image face = Image::generate({42, 72}, [](Vec2 point) {
        const Vec2 at{point.x * size.x / 2, point.y * size.y / 2};
        const float depth = size.x / 2 - length({at.x, std::max(std::fabs(at.y) - (size.y - size.x) / 2, 0.0f)});
        const bool isEye = length({std::fabs(at.x - 0.1f) - 0.1f, (at.y - 0.25f) * 0.7f}) < 0.045f;
        return Color::hex(isEye ? 0x141824 : 0x5eead4).withAlpha(std::clamp(depth * 60, 0.0f, 1.0f));
    });
    return addCharacter(world, {.position = feet,
                                .size = size,
                                .controls = CharacterControls{},
                                .look = {.image = face, .imageSize = size, .pivot = {0.5f, 0}}})
        ->bodyId();
}

Thing addPicture(World& world, const Image& image, Vec2 center, float width, const Style& style) {
    BodyDef def = styled(traceBody(image, {.width = width}), style);
    def.position = center;
    return world.addBody(def).id();
}

Thing addText(World& world, const std::string& text, Vec2 center, float height) {
    if (text.empty()) fail("type the text in the panel first");
    return world.addBehavior(Decoration{Caption{.text = text, .position = center, .height = height}});
}

}  // namespace froth::detail::editor
