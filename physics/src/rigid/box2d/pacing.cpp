#include "rigid/box2d/pacing.hpp"

namespace froth::detail {
namespace {

// Less than the caps, because a collision can treble a speed within the step.
constexpr float safeTravel = b2_maxTranslation / 3;
constexpr float safeTurn = b2_maxRotation / 2;

float slicesFor(const Motion& motion, float seconds) {
    return seconds * std::max(length(motion.velocity) / safeTravel, std::fabs(motion.spin) / safeTurn);
}

Vec2 travelOf(const BodyState& body, float seconds) {
    return body.activity == Activity::Awake ? body.coasted(seconds).velocity * seconds : Vec2{};
}

Bounds surroundings(const BodyState& body, Vec2 center) {
    return Bounds{center, center}.grown(body.inertia.reach + safeTravel);
}

/// Whether two bodies' enclosing circles come within a safe travel of each other.
bool mayMeet(const BodyState& a, const BodyState& b, float seconds) {
    const Vec2 apart = b.motion.center - a.motion.center;
    const Vec2 closing = travelOf(a, seconds) - travelOf(b, seconds);
    const float when =
        lengthSquared(closing) > 0 ? std::clamp(dot(apart, closing) / lengthSquared(closing), 0.0f, 1.0f) : 0;
    return length(apart - closing * when) <= a.inertia.reach + b.inertia.reach + safeTravel;
}

/// `travels` bounds how far every body goes in this step.
bool hasClearWay(const b2World& world, const BodyTable& table, Slot slot, const Bounds& travels, float seconds) {
    const BodyState& body = table.states[slot];
    if (!body.joints.empty()) return false;
    const Vec2 end = body.motion.center + travelOf(body, seconds);
    Bounds around = surroundings(body, end - travels.max);
    around.include(surroundings(body, end - travels.min));
    bool clear = true;
    forEachFixtureNear(world, around, [&](b2Fixture* fixture) {
        const BodyState& other = table.states[slotOf(fixture)];
        const bool collides = body.type == BodyType::Dynamic || other.type == BodyType::Dynamic;
        clear = &other == &body || !collides || !mayMeet(body, other, seconds);
        return clear;
    });
    return clear;
}

/// How far a motor can turn or slide the rim of the body in a step.
float drivenTravel(const BodyState& body, const JointState& joint, Vec2 anchor, float seconds) {
    if (!joint.motor) return 0;
    const auto reached = [&](float now, float acceleration) {
        return std::min(std::fabs(joint.motor->speed), std::fabs(now) + acceleration * seconds) * seconds;
    };
    if (joint.kind == JointKind::Prismatic)
        return reached(length(body.motion.velocity), joint.motor->maxForce / body.inertia.mass);
    const float arm = length(anchor - body.inertia.localCenter);
    return reached(body.motion.spin, joint.motor->maxTorque / (body.inertia.moment + body.inertia.mass * arm * arm)) *
           (arm + body.inertia.reach - body.inertia.thinnest);
}

/// Box2D sweeps what is fast already, and only against bodies that it has paired by then. A flipper is neither.
int slicesForDriven(const b2World& world, const BodyTable& table, const JointTable& joints, Slot slot, float seconds) {
    constexpr float maxSlices = 32;
    const BodyState& body = table.states[slot];
    if (body.type != BodyType::Dynamic || body.joints.empty()) return 1;
    float travel = 0;
    for (const Slot each : body.joints) {
        const JointState& joint = joints.states[each];
        travel =
            std::max(travel, drivenTravel(body, joint, joint.a.slot == slot ? joint.anchorA : joint.anchorB, seconds));
    }
    if (!(travel > body.inertia.thinnest)) return 1;
    float thinnest = forever;
    const Bounds around = Bounds{body.motion.center, body.motion.center}.grown(body.inertia.reach + travel);
    forEachFixtureNear(world, around, [&](b2Fixture* fixture) {
        const BodyState& other = table.states[slotOf(fixture)];
        if (other.type == BodyType::Dynamic && other.joints.empty())
            thinnest = std::min(thinnest, other.inertia.thinnest);
        return true;
    });
    return static_cast<int>(std::min(maxSlices, 1 + 2 * travel / (body.inertia.thinnest + thinnest + b2_linearSlop)));
}

}  // namespace

void Pacing::plan(const b2World& world, const BodyTable& table, const JointTable& joints, float seconds) {
    slices = 1;
    freeMoves.clear();
    Bounds travels{{}, {}};
    table.forEachAwake([&](Slot slot) {
        const Motion end = table.states[slot].coasted(seconds);
        slices = std::max(slices, slicesForDriven(world, table, joints, slot, seconds));
        travels.include(end.velocity * seconds);
        if (slicesFor(end, seconds) > 1) freeMoves.push_back({slot, end});
    });
    // A flying body is held still while Box2D steps, so it must not lie in the way of one that is sliced.
    Bounds slicedWays;
    const auto slice = [&](const FreeMove& move) {
        slices = std::max(slices, static_cast<int>(std::ceil(slicesFor(move.end, seconds))));
        slicedWays.include(surroundings(table.states[move.slot], table.states[move.slot].motion.center));
        slicedWays.include(surroundings(table.states[move.slot], move.end.center));
        return true;
    };
    std::erase_if(freeMoves, [&](const FreeMove& move) {
        return !hasClearWay(world, table, move.slot, travels, seconds) && slice(move);
    });
    const auto inTheWay = [&](const FreeMove& move) {
        const BodyState& body = table.states[move.slot];
        return slicedWays.overlaps(surroundings(body, body.motion.center)) && slice(move);
    };
    while (std::erase_if(freeMoves, inTheWay) > 0) {
    }
}

bool isBullet(const b2Body& body, const Inertia& inertia, float seconds) {
    const float swing = std::fabs(body.GetAngularVelocity()) * (inertia.reach - inertia.thinnest);
    const auto outruns = [&](b2Vec2 velocity) {
        return ((body.GetLinearVelocity() - velocity).Length() + swing) * seconds > inertia.thinnest;
    };
    if (body.GetType() != b2_dynamicBody || !outruns({0, 0})) return false;
    // Continuous collision is slow, and a crowd that falls together does not need it.
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        if (outruns(edge->other->GetLinearVelocity())) return true;
    }
    return body.GetContactList() == nullptr;
}

}  // namespace froth::detail
