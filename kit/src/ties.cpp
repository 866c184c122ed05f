#include <froth/definitions.hpp>
#include <froth/spring.hpp>
#include "pieces.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

SpringBase* asSpring(const std::shared_ptr<IForceGenerator>& generator) {
    return dynamic_cast<SpringBase*>(generator.get());
}

float distanceTo(Vec2 point, Vec2 from, Vec2 to) {
    const float along =
        std::clamp(dot(point - from, to - from) / std::max(lengthSquared(to - from), 1e-20f), 0.0f, 1.0f);
    return length(from + (to - from) * along - point);
}

const Body& holderOf(std::span<const Body> pieces, Vec2 point) {
    return *std::ranges::min_element(pieces, {}, [point](const Body& piece) {
        const Loops loops = loopsOf(piece.outline(), piece.pose());
        float nearest = encloses(loops, point) ? 0 : forever;
        for (const Loop& loop : loops) {
            for (std::size_t i = 0; i < loop.size(); ++i)
                nearest = std::min(nearest, distanceTo(point, loop[i], loop[(i + 1) % loop.size()]));
        }
        return nearest;
    });
}

/// Where in the world a joint holds one of its two bodies.
template <class Def>
Vec2 anchorOn(const Body& body, const Pose& pose, const Def& def) {
    if (def.local) return pose.toWorld(def.a == body ? def.local->anchorA : def.local->anchorB);
    if constexpr (requires { def.anchor; }) {
        return def.anchor.value_or(pose.position);
    } else {
        return (def.a == body ? def.anchorA : def.anchorB).value_or(pose.position);
    }
}

/// Whether the segments meet.
bool crosses(Vec2 a, Vec2 b, Vec2 from, Vec2 to) {
    return (cross(b - a, from - a) > 0) != (cross(b - a, to - a) > 0) &&
           cross(to - from, a - from) * cross(to - from, b - from) <= 0;
}

bool isChainHinge(World& world, const Joint& joint) {
    if (joint.limits() || joint.motor() || !std::holds_alternative<RevoluteJoint>(defOf(joint)) ||
        joint.b() == BodyId{})
        return false;
    const Body a = world.body(joint.a());
    const Body b = world.body(joint.b());
    return a.type() == b.type() &&
           length(a.outline().bounds.size() - b.outline().bounds.size()) < 0.01f * length(a.outline().bounds.size());
}

int cutJoints(World& world, Vec2 from, Vec2 to) {
    int count = 0;
    for (const Joint& joint : world.joints()) {
        if (!joint.valid()) continue;
        const std::vector<Vec2> line = joint.line();
        if (std::ranges::adjacent_find(line, [&](Vec2 a, Vec2 b) { return crosses(a, b, from, to); }) == line.end())
            continue;
        const JointDef def = defOf(joint);
        if (!std::holds_alternative<RopeJoint>(def) && !std::holds_alternative<DistanceJoint>(def) &&
            !std::holds_alternative<PulleyJoint>(def))
            continue;
        world.remove(joint);
        ++count;
    }
    std::vector<Joint> hinges;
    for (const Hit& hit : world.castRayAll(from, to, {.sensors = true})) {
        std::optional<Joint> nearest;
        const auto distanceOf = [&](const Joint& hinge) { return length(hinge.line()[0] - hit.point); };
        for (const JointId id : world.body(hit.body).joints()) {
            const Joint hinge = world.joint(id);
            if (isChainHinge(world, hinge) && (!nearest || distanceOf(hinge) < distanceOf(*nearest))) nearest = hinge;
        }
        if (nearest && std::ranges::count(hinges, *nearest) == 0) hinges.push_back(*nearest);
    }
    for (const Joint& hinge : hinges) world.remove(hinge);
    return count + static_cast<int>(hinges.size());
}

int cutSprings(World& world, Vec2 from, Vec2 to) {
    int count = 0;
    const auto isCut = [&](const std::shared_ptr<IForceGenerator>& generator, const SpringEnd& end) {
        const SpringBase* spring = asSpring(generator);
        if (spring == nullptr || dynamic_cast<const TorsionSpring*>(spring) != nullptr) return false;
        const std::optional<Vec2> own = end.point(world, spring->anchor);
        const std::optional<Vec2> other = spring->to.point(world, spring->toAnchor);
        const bool met = own && other && crosses(*own, *other, from, to);
        count += met ? 1 : 0;
        return met;
    };
    if (std::ranges::none_of(world.forceGenerators(), asSpring)) return 0;
    for (const Body& body : world.bodies()) {
        for (const auto& generator : body.forceGenerators()) {
            if (isCut(generator, body)) body.removeForceGenerator(generator);
        }
    }
    for (const Particles& set : world.particleSets()) {
        for (std::size_t i = 0; set.def().lastingIds && i < set.size(); ++i) {
            for (const auto& generator : set.forceGenerators(set.idOf(i))) {
                if (isCut(generator, set.idOf(i))) set.removeForceGenerator(set.idOf(i), generator);
            }
        }
    }
    return count;
}

}  // namespace

bool inherit(const Body& piece, const std::shared_ptr<IForceGenerator>& generator) try {
    piece.addForceGenerator(generator);
    return true;
} catch (const Error&) {
    return false;
}

Ties::Ties(World& world, const Body& body) : world_(world), body_(body), pose_(body.pose()) {
    // An anchor that is left out is the center of mass, which is about to move.
    const Vec2 center = pose_.toLocal(body.centerOfMass());
    const auto globals = world.globalForceGenerators();
    for (const auto& generator : world.forceGenerators()) {
        SpringBase* spring = asSpring(generator);
        if (spring == nullptr) continue;
        const BodyId* target = std::get_if<BodyId>(&spring->to);
        const bool isOn = body.hasForceGenerator(generator) && std::ranges::count(globals, generator) == 0;
        if (!isOn && (target == nullptr || *target != body.id())) continue;
        pinRestLength(*spring, world);
        OptionalPoint& anchor = isOn ? spring->anchor : spring->toAnchor;
        if (!anchor) anchor = center;
        springs_.push_back({generator, isOn});
    }
}

bool Ties::isSpring(const std::shared_ptr<IForceGenerator>& generator) const {
    return std::ranges::count(springs_, generator, &HeldSpring::generator) > 0;
}

void Ties::handOver(std::span<const Body> pieces) {
    for (const auto& [generator, isOn] : springs_) {
        SpringBase& spring = *asSpring(generator);
        OptionalPoint& anchor = isOn ? spring.anchor : spring.toAnchor;
        const Vec2 point = pose_.toWorld(*anchor);
        const Body& holder = holderOf(pieces, point);
        if (holder == body_ || (isOn && !inherit(holder, generator))) continue;
        anchor = holder.pose().toLocal(point);
        if (!isOn) spring.to = holder;
        if (isOn) body_.removeForceGenerator(generator);
    }
    for (const JointId id : body_.joints()) {
        const Joint joint = world_.joint(id);
        if (!joint.valid()) continue;
        std::visit(
            [&](auto def) {
                if constexpr (requires { def.local; }) {
                    const Body& holder = holderOf(pieces, anchorOn(body_, pose_, def));
                    if (holder == body_) return;
                    if (def.local) {
                        Vec2& anchor = def.a == body_ ? def.local->anchorA : def.local->anchorB;
                        anchor = holder.pose().toLocal(pose_.toWorld(anchor));
                    }
                    (def.a == body_ ? def.a : def.b) = holder;
                    const auto moves = [](const Body& end) { return end.valid() && end.type() == BodyType::Dynamic; };
                    try {
                        if (moves(def.a) || moves(def.b)) world_.addJoint(def);
                    } catch (const Error&) {
                        return;  // one that cannot be made again, as past the world's edge, stays on the body
                    }
                    world_.remove(joint);
                }
            },
            defOf(joint));
    }
}

}  // namespace froth::detail

int froth::cut(World& world, Vec2 from, Vec2 to) {
    detail::requireSegment(from, to);
    detail::requireFreedom(world, "cut");
    return from == to ? 0 : detail::cutJoints(world, from, to) + detail::cutSprings(world, from, to);
}
