#include "rigid/box2d/seams.hpp"

#include "rigid/box2d/convert.hpp"

#include <optional>

namespace froth::detail {
namespace {

struct Face {
    b2Vec2 localNormal;
    b2Vec2 localPoint;
    Vec2 normal;
    Vec2 surface;  ///< where it starts, on the outside of the skin
    float width;
};

bool isPolygon(const b2Fixture& fixture) { return fixture.GetType() == b2Shape::e_polygon; }

Face faceToward(const b2Fixture& fixture, Vec2 direction) {
    const auto& polygon = *static_cast<const b2PolygonShape*>(fixture.GetShape());
    const b2Body& body = *fixture.GetBody();
    const b2Vec2 local = body.GetLocalVector(toB2(direction));
    int best = 0;
    for (int i = 1; i < polygon.m_count; ++i) {
        if (b2Dot(polygon.m_normals[i], local) > b2Dot(polygon.m_normals[best], local)) best = i;
    }
    const Vec2 normal = fromB2(body.GetWorldVector(polygon.m_normals[best]));
    return {polygon.m_normals[best], polygon.m_vertices[best], normal,
            fromB2(body.GetWorldPoint(polygon.m_vertices[best])) + normal * polygon.m_radius,
            b2Distance(polygon.m_vertices[best], polygon.m_vertices[(best + 1) % polygon.m_count])};
}

bool areFlush(const Face& a, const Face& b) {
    return dot(a.normal, b.normal) > 0.9999f && std::fabs(dot(a.surface - b.surface, a.normal)) < b2_linearSlop / 5;
}

Vec2 normalFrom(const b2Fixture& fixture, const b2Contact& contact) {
    b2WorldManifold manifold{};
    contact.GetWorldManifold(&manifold);
    return fromB2(contact.GetFixtureA() == &fixture ? manifold.normal : -manifold.normal);
}

bool moveAsOne(const b2Body& a, const b2Body& b) {
    return &a == &b || (a.GetType() != b2_dynamicBody && b.GetType() != b2_dynamicBody);
}

/// Whether a ball's center is over that face of the polygon.
bool liesOver(const b2Fixture& ball, const b2Fixture& polygon, const Face& face) {
    if (ball.GetType() != b2Shape::e_circle) return false;
    const Vec2 center = fromB2(ball.GetBody()->GetWorldPoint(static_cast<const b2CircleShape*>(ball.GetShape())->m_p));
    const float along = cross(face.normal, center - face.surface);
    const float gap = 2 * polygon.GetShape()->m_radius;  // between the cores of two tiles
    return along > -gap && along < face.width + gap;
}

/// The face of `tile` that continues a surface on which `slider` lies already, or is about to.
std::optional<Face> continuedFace(const b2Fixture& tile, const b2Fixture& slider, Vec2 normal) {
    for (const b2ContactEdge* edge = slider.GetBody()->GetContactList(); edge != nullptr; edge = edge->next) {
        const b2Contact& other = *edge->contact;
        if (!isSolid(other) || !moveAsOne(*edge->other, *tile.GetBody())) continue;
        if (other.GetFixtureA() != &slider && other.GetFixtureB() != &slider) continue;
        const b2Fixture& support = *(other.GetFixtureA() == &slider ? other.GetFixtureB() : other.GetFixtureA());
        if (&support == &tile || !isPolygon(support)) continue;
        const Face supporting = faceToward(support, other.IsTouching() ? normalFrom(support, other) : normal);
        if (!other.IsTouching() && !liesOver(slider, support, supporting)) continue;
        const Face face = faceToward(tile, supporting.normal);
        if (areFlush(face, supporting)) return face;
    }
    return std::nullopt;
}

void smooth(b2Contact& contact, const b2Fixture& tile, const b2Fixture& slider) {
    const b2Body& body = *tile.GetBody();
    const bool mayHaveSeams = body.GetType() != b2_dynamicBody || body.GetFixtureList()->GetNext() != nullptr;
    if (!mayHaveSeams || !isPolygon(tile)) return;
    const std::optional<Face> face = continuedFace(tile, slider, normalFrom(tile, contact));
    if (!face) return;
    if (slider.GetType() == b2Shape::e_circle) {
        // Box2D makes the polygon the first of such a pair. The ball meets its face, and not its corner.
        contact.GetManifold()->localNormal = face->localNormal;
        contact.GetManifold()->localPoint = face->localPoint;
    } else if (dot(normalFrom(tile, contact), face->normal) < 0.95f) {
        contact.SetEnabled(false);
    }
}

}  // namespace

void smoothSeam(b2Contact& contact) {
    smooth(contact, *contact.GetFixtureA(), *contact.GetFixtureB());
    smooth(contact, *contact.GetFixtureB(), *contact.GetFixtureA());
}

}  // namespace froth::detail
