#include "rigid/box2d/warm_starts.hpp"

namespace froth::detail {

WarmStarts::Bodies WarmStarts::bodiesOf(b2Contact& contact) const {
    return std::minmax(
        {table_.slots.idAt(slotOf(contact.GetFixtureA())), table_.slots.idAt(slotOf(contact.GetFixtureB()))});
}

void WarmStarts::keep(b2Body& body) {
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        const b2Manifold& manifold = *edge->contact->GetManifold();
        b2WorldManifold places{};
        edge->contact->GetWorldManifold(&places);
        for (int i = 0; i < manifold.pointCount; ++i) {
            kept_.insert({bodiesOf(*edge->contact),
                          {places.points[i], manifold.points[i].normalImpulse, manifold.points[i].tangentImpulse}});
        }
    }
}

void WarmStarts::handOverKept(b2Contact& contact) {
    b2Manifold& manifold = *contact.GetManifold();
    b2WorldManifold places{};
    contact.GetWorldManifold(&places);
    for (int i = 0; i < manifold.pointCount; ++i) {
        const auto [first, last] = kept_.equal_range(bodiesOf(contact));
        const auto same = std::find_if(first, last, [&](const auto& entry) {
            return b2Distance(entry.second.point, places.points[i]) < 4 * b2_linearSlop;
        });
        if (same == last) continue;
        manifold.points[i].normalImpulse = same->second.normal;
        manifold.points[i].tangentImpulse = same->second.tangent;
        kept_.erase(same);
    }
}

}  // namespace froth::detail
