#include "rigid/box2d/bounce.hpp"

namespace froth::detail {

void Bounces::note(Slot slot, const b2Body& body, Vec2 force) {
    starts_.resize(table_.states.size());
    const float mass = table_.states[slot].inertia.mass;
    starts_[slot] = {{fromB2(body.GetPosition()), body.GetAngle()},
                     fromB2(body.GetLinearVelocity()),
                     mass > 0 ? force / mass : Vec2{}};
}

void Bounces::adjust(b2Contact& contact) const {
    const float restitution =
        b2MixRestitution(contact.GetFixtureA()->GetRestitution(), contact.GetFixtureB()->GetRestitution());
    if (restitution == 0 || seconds_ == 0) return;
    b2WorldManifold manifold{};
    contact.GetWorldManifold(&manifold);
    const b2Vec2 point = 0.5f * (manifold.points[0] + manifold.points[contact.GetManifold()->pointCount - 1]);

    float approach = 0;  // as the solver will see it
    float pressing = 0;
    float weight = 0;
    float elapsed = 0;  // the share of the slice before the bodies met
    for (b2Fixture* fixture : {contact.GetFixtureA(), contact.GetFixtureB()}) {
        if (table_.states[slotOf(fixture)].activity != Activity::Awake) continue;
        const Start& start = starts_[slotOf(fixture)];
        const b2Body& body = *fixture->GetBody();
        const Vec2 toward = fromB2(fixture == contact.GetFixtureA() ? manifold.normal : -manifold.normal);
        const Vec2 velocity = fromB2(body.GetLinearVelocity());
        const float push = dot(start.acceleration, toward);
        // Box2D finds a contact either before it applies forces, or part of the way through the move that follows.
        approach += dot(fromB2(body.GetLinearVelocityFromWorldPoint(point)), toward) +
                    (velocity == start.velocity ? push * seconds_ : 0);
        pressing += push;
        weight = std::max(weight, std::fabs(push));
        const float travel = length(velocity) * seconds_;
        if (travel > 0)
            elapsed =
                std::max(elapsed, std::min(1.0f, length(fromB2(body.GetPosition()) - start.pose.position) / travel));
    }

    // A step's velocity is the true one at its middle. Shift it to the moment of impact, bounce, and shift it back.
    const float shift = (elapsed - 0.5f) * pressing * seconds_;
    // A contact found mid-move is pushed out of its overlap for free, so the speed pays for that height.
    const float lift = elapsed > 0 ? std::max(0.0f, -manifold.separations[0] - b2_linearSlop) : 0;
    const float rebound = restitution * std::max(0.0f, approach + shift);
    const float parting = std::sqrt(std::max(0.0f, rebound * rebound - 2 * pressing * lift)) + shift;
    const float threshold = std::max(slowestBounce, weight * shortestRise);
    contact.SetRestitutionThreshold(threshold);
    contact.SetRestitution(approach > threshold ? std::max(0.0f, parting / approach) : 0);
}

}  // namespace froth::detail
