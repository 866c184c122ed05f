#include "rigid/box2d/backstop.hpp"

namespace froth::detail {
namespace {

b2Vec2 middleOf(const b2Fixture& fixture) {
    const b2Shape* shape = fixture.GetShape();
    return shape->GetType() == b2Shape::e_circle ? static_cast<const b2CircleShape*>(shape)->m_p
                                                 : static_cast<const b2PolygonShape*>(shape)->m_centroid;
}

}  // namespace

void holdBackAtScenery(b2Body& body, const Pose& start, const BodyTable& table) {
    const Inertia& inertia = table.states[slotOf(&body)].inertia;
    const Vec2 travel = fromB2(body.GetPosition()) - start.position;
    const float turn = body.GetAngle() - start.angle;
    if (!(length(travel) + std::fabs(turn) * (inertia.reach - inertia.thinnest) > inertia.thinnest / 2)) return;

    float share = 1;
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->other->GetType() != b2_staticBody || !isSolid(*edge->contact)) continue;
        b2Fixture* own = edge->contact->GetFixtureA();
        b2Fixture* scenery = edge->contact->GetFixtureB();
        if (own->GetBody() != &body) std::swap(own, scenery);
        if (table.states[slotOf(own)].collider.oneWay || table.states[slotOf(scenery)].collider.oneWay) continue;
        const b2RayCastInput way{toB2(start.toWorld(fromB2(middleOf(*own)))), body.GetWorldPoint(middleOf(*own)), 1};
        b2RayCastOutput hit{};
        if (scenery->RayCast(&hit, way, 0)) share = std::min(share, hit.fraction / 2);
    }
    if (share < 1) body.SetTransform(toB2(start.position + travel * share), start.angle + turn * share);
}

}  // namespace froth::detail
