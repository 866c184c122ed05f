#include "rigid/box2d/contacts.hpp"

#include "rigid/box2d/seams.hpp"

namespace froth::detail {

void Contacts::clearTouches() {
    for (const Touch& touch : touches_) {
        if (touch.kind == Touch::Kind::Began) newTouch_[touch.a.slot] = newTouch_[touch.b.slot] = 0;
    }
    touches_.clear();
}

void Contacts::visitPoints(b2Body& body, FunctionRef<void(const ContactPoint&)> visit) const {
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        b2Contact& contact = *edge->contact;
        if (!contact.IsTouching() || !isSolid(contact) || passing_.contains(&contact)) continue;
        b2WorldManifold manifold{};
        contact.GetWorldManifold(&manifold);
        for (int i = 0; i < contact.GetManifold()->pointCount; ++i) {
            const b2ManifoldPoint& point = contact.GetManifold()->points[i];
            if (manifold.separations[i] > 2 * b2_linearSlop && point.normalImpulse == 0) continue;
            visit({table_.slots.idAt(slotOf(contact.GetFixtureA())), table_.slots.idAt(slotOf(contact.GetFixtureB())),
                   fromB2(manifold.points[i]), fromB2(manifold.normal), point.normalImpulse, -point.tangentImpulse});
        }
    }
}

bool Contacts::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    const auto filterOf = [this](b2Fixture* fixture) {
        const std::size_t region = regionNumber(fixture->GetFilterData());
        return region == 0 ? colliderOf(fixture).filter : *table_.geometry(slotOf(fixture)).regions[region - 1].filter;
    };
    if (!colliderOf(a).collides || !colliderOf(b).collides) return false;
    return passes(filterOf(a), filterOf(b));
}

/// Box2D sees a body at a one-sided edge only once its center is through, and would then pop it out in front.
bool Contacts::comesFromBehind(b2Contact& contact, const b2WorldManifold& manifold) const {
    const bool deep = std::min(manifold.separations[0], manifold.separations[contact.GetManifold()->pointCount - 1]) <
                      -4 * b2_linearSlop;
    // A capsule is three fixtures, and must not be caught by its middle while its end goes through.
    const auto isBeingPassed = [&](const b2Fixture* platform) {
        b2Body* other = (contact.GetFixtureA() == platform ? contact.GetFixtureB() : contact.GetFixtureA())->GetBody();
        for (const b2ContactEdge* edge = other->GetContactList(); edge != nullptr; edge = edge->next) {
            if ((edge->contact->GetFixtureA() == platform || edge->contact->GetFixtureB() == platform) &&
                passing_.contains(edge->contact))
                return true;
        }
        return false;
    };
    const auto letsThrough = [&](b2Fixture* fixture, b2Vec2 outward) {
        return (isOneSided(fixture) && deep) ||
               (colliderOf(fixture).oneWay &&
                (deep || fixture->GetBody()->GetLocalVector(outward).y < 0.5f || isBeingPassed(fixture)));
    };
    return letsThrough(contact.GetFixtureA(), manifold.normal) || letsThrough(contact.GetFixtureB(), -manifold.normal);
}

void Contacts::BeginContact(b2Contact* contact) {
    b2WorldManifold manifold{};
    const int points = contact->GetManifold()->pointCount;
    if (points > 0) {
        contact->GetWorldManifold(&manifold);
    } else {  // Box2D works out no manifold for a sensor
        const b2Vec2 a = contact->GetFixtureA()->GetBody()->GetPosition();
        const b2Vec2 b = contact->GetFixtureB()->GetBody()->GetPosition();
        manifold.points[0] = contact->GetFixtureA()->IsSensor() ? b : a;
        manifold.normal = a == b ? b2Vec2{0, 1} : toB2(normalize(fromB2(b - a)));
    }
    disturbBoth(*contact);
    if (points > 0 && comesFromBehind(*contact, manifold)) {
        passing_.insert(contact);
        return;
    }
    const b2Body& first = *contact->GetFixtureA()->GetBody();
    const b2Body& second = *contact->GetFixtureB()->GetBody();
    const float lighter = std::min(first.GetMass(), second.GetMass());
    if (points > 0 && lighter > 0 &&
        b2Dot(first.GetLinearVelocity() - second.GetLinearVelocity(), manifold.normal) > 0.5f) {
        massRatio_ = std::max(massRatio_, std::max(first.GetMass(), second.GetMass()) / lighter);
    }
    Touch& touch = report(Touch::Kind::Began, *contact);
    touch.point = (fromB2(manifold.points[0]) + fromB2(manifold.points[std::max(points - 1, 0)])) / 2;
    touch.normal = fromB2(manifold.normal);
    newTouch_.resize(table_.states.size());
    newTouch_[touch.a.slot] = newTouch_[touch.b.slot] = 1;
}

void Contacts::EndContact(b2Contact* contact) {
    if (passing_.erase(contact) == 0) report(Touch::Kind::Ended, *contact);
    disturbBoth(*contact);
}

void Contacts::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
    if (!passing_.empty() && passing_.contains(contact)) return contact->SetEnabled(false);
    warmStarts_.handOver(*contact);
    smoothSeam(*contact);
    bounces_.adjust(*contact);
    if (isConveyor(contact->GetFixtureA()) || isConveyor(contact->GetFixtureB())) {
        contact->SetTangentSpeed(colliderOf(contact->GetFixtureA()).surfaceSpeed +
                                 colliderOf(contact->GetFixtureB()).surfaceSpeed);
    }
}

void Contacts::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (recorder != nullptr) recorder->solved(*contact, *impulse);
    if (touches_.empty() || !hasNewTouch(slotOf(contact->GetFixtureA())) ||
        !hasNewTouch(slotOf(contact->GetFixtureB())))
        return;
    Touch& touch = report(Touch::Kind::Pushed, *contact);
    for (int point = 0; point < impulse->count; ++point) touch.impulse += impulse->normalImpulses[point];
}

Touch& Contacts::report(Touch::Kind kind, b2Contact& contact) {
    const BodyId a = table_.slots.idAt(slotOf(contact.GetFixtureA()));
    const BodyId b = table_.slots.idAt(slotOf(contact.GetFixtureB()));
    return touches_.emplace_back(Touch{.kind = kind, .a = a, .b = b, .sensor = !isSolid(contact)});
}

void Contacts::disturbBoth(b2Contact& contact) {
    if (!isSolid(contact)) return;
    disturb_(slotOf(contact.GetFixtureA()));
    disturb_(slotOf(contact.GetFixtureB()));
}

}  // namespace froth::detail
