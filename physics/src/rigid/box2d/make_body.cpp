#include "rigid/box2d/make_body.hpp"

#include "geometry/decomposition.hpp"
#include "rigid/box2d/convert.hpp"

// Box2D's own hull and mass code asserts on thin, tiny or far-off shapes, so none of it is called: polygons are
// filled in directly, fixtures have no density, and the mass is given.

namespace froth::detail {
namespace {

static_assert(maxCorners <= b2_maxPolygonVertices);

// Shapes come to rest overlapping by the slop. With a skin of half that, they rest just touching.
constexpr float restingSkin = b2_linearSlop / 2;

/// Box2D wraps a polygon in a skin, which would show as a gap. The core is shrunk to make room for it.
b2PolygonShape polygonOf(const Ring& part, Point origin) {
    double shrink = std::min<double>(b2_polygonRadius - restingSkin, innerRadius(part) / 2);
    Ring core = inset(part, shrink);
    if (core.size() < 3 || core.size() > maxCorners) {
        core = part;
        shrink = 0;
    }
    b2PolygonShape polygon;
    polygon.m_radius = static_cast<float>(shrink) + restingSkin;
    polygon.m_centroid = toB2(toVec2(momentsOf(core).centroid - origin));
    forEachEdge(core, [&](Point from, Point to) {
        const Point along = (to - from) * (1 / length(to - from));
        polygon.m_vertices[polygon.m_count] = toB2(toVec2(from - origin));
        polygon.m_normals[polygon.m_count++] = toB2(toVec2({along.y, -along.x}));
    });
    return polygon;
}

/// Only one-sided edges are smoothed at their joins, so a two-sided line is walked there and back.
template <class Add>
void addEdges(const Outline::Line& line, const Add& add) {
    const auto count = static_cast<std::ptrdiff_t>(line.points.size());
    const auto point = [&](std::ptrdiff_t i) {
        // Past an open end the line turns back, which makes the end a corner.
        const std::ptrdiff_t mirrored = i < count ? std::abs(i) : 2 * count - 2 - i;
        return toB2(line.points[static_cast<std::size_t>(line.closed ? (i + count) % count : mirrored)]);
    };
    b2EdgeShape edge;
    edge.m_radius = restingSkin;
    for (std::ptrdiff_t i = 0; i < (line.closed ? count : count - 1); ++i) {
        edge.SetOneSided(point(i - 1), point(i), point(i + 1), point(i + 2));
        add(edge);
        if (line.oneSided) continue;
        edge.SetOneSided(point(i + 2), point(i + 1), point(i), point(i - 1));
        add(edge);
    }
}

b2BodyType typeOf(BodyType type) {
    if (type == BodyType::Dynamic) return b2_dynamicBody;
    return type == BodyType::Static ? b2_staticBody : b2_kinematicBody;
}

}  // namespace

b2Body* makeBody(b2World& world, const BodyTable& bodies, Slot slot) {
    const BodyState& state = bodies.states[slot];
    const BodyInfo& info = bodies.info(slot);

    b2BodyDef def;
    def.type = typeOf(state.type);
    def.position = toB2(state.motion.center);
    def.angle = state.motion.angle;
    def.linearVelocity = toB2(state.motion.velocity);
    def.angularVelocity = state.motion.spin;
    def.fixedRotation = !state.inertia.turns;
    def.userData.pointer = slot;
    b2Body* body = world.CreateBody(&def);

    b2FixtureDef fixture;
    const auto add = [&](const b2Shape& shape) {
        fixture.shape = &shape;
        body->CreateFixture(&fixture);
    };
    const auto addDisc = [&](const Outline::Disc& disc, float skin) {
        b2CircleShape circle;
        circle.m_p = toB2(disc.center - state.inertia.localCenter);
        circle.m_radius = disc.radius + skin;
        add(circle);
    };
    const Geometry& geometry = *info.geometry;
    for (Region last; const Region& region : geometry.regions) {
        const Material material = region.material.value_or(info.material);
        fixture.friction = material.friction;
        fixture.restitution = material.restitution;
        fixture.isSensor = region.sensor.value_or(state.collider.sensor);
        fixture.filter =
            regionMark(region.filter ? static_cast<std::size_t>(&region - geometry.regions.data()) + 1 : 0);
        fixture.userData.pointer = fixtureData(slot, false, state.collider.surfaceSpeed != 0);
        for (std::size_t i = last.discs; i < region.discs; ++i) addDisc(geometry.outline.discs[i], 0);
        // A cap is flush with its capsule's middle.
        for (std::size_t i = last.caps; i < region.caps; ++i) addDisc(geometry.caps[i], restingSkin);
        for (std::size_t i = last.convexParts; i < region.convexParts; ++i)
            add(polygonOf(geometry.convexParts[i], toPoint(state.inertia.localCenter)));
        for (std::size_t i = last.lines; i < region.lines; ++i) {
            const Outline::Line& line = geometry.outline.lines[i];
            fixture.userData.pointer = fixtureData(slot, line.oneSided, state.collider.surfaceSpeed != 0);
            addEdges(line, add);
        }
        last = region;
    }

    const b2MassData mass{state.inertia.mass, {0, 0}, state.inertia.moment};
    body->SetMassData(&mass);
    return body;
}

}  // namespace froth::detail
