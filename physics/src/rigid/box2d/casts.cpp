#include "rigid/box2d/casts.hpp"

namespace froth::detail {
namespace {

struct RayVisitor {
    float RayCastCallback(const b2RayCastInput& /*input*/,
                          int32 proxy) const {  // NOLINT(readability-identifier-naming)
        visit(slotOf(static_cast<b2FixtureProxy*>(broadPhase.GetUserData(proxy))->fixture));
        return std::max(lastShare, 1e-9f);  // 0 would end it, and an older body may be hit at once too
    }

    const b2BroadPhase& broadPhase;
    const float& lastShare;
    FunctionRef<void(Slot)> visit;
};

}  // namespace

void castThrough(const b2World& world, const Bounds& box, Vec2 travel, const float& lastShare,
                 FunctionRef<void(Slot)> visit) {
    const Vec2 from = box.center();
    const float way = length(travel);
    // Box2D's boxes are 0.1 m too large, which covers this much, and rounding this near the origin.
    const bool isRay = box.size().x + box.size().y < 0.01f && way > 0.1f && length(from) + way < 1e4f;
    if (isRay) {
        const RayVisitor visitor{world.GetContactManager().m_broadPhase, lastShare, visit};
        return visitor.broadPhase.RayCast(&visitor, {toB2(from), toB2(from + travel), 1});
    }
    // Its tree cannot cast a box, so the way is searched in stretches.
    const float stretches = std::clamp(std::ceil(way / (4 + 2 * length(box.size()))), 1.0f, 64.0f);
    for (int done = 0; static_cast<float>(done) < std::min(stretches, lastShare * stretches + 1); ++done) {
        Bounds stretch;
        for (const int end : {done, done + 1}) {
            const Vec2 moved = travel * (static_cast<float>(end) / stretches);
            stretch.include({box.min + moved, box.max + moved});
        }
        forEachFixtureNear(world, stretch.grown(1e-6f * (length(from) + way)), [&](b2Fixture* fixture) {
            visit(slotOf(fixture));
            return true;
        });
    }
}

}  // namespace froth::detail
