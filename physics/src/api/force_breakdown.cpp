// What a debugger asks of a world.

#include "generators/field_pass.hpp"
#include "world/access.hpp"

namespace froth {
namespace {

using namespace detail;

std::string nameOf(ForceSource source) {
    constexpr std::array names{"removed generator", "addForce",       "impulse", "contact", "joint",
                               "particles",         "fixed rotation", "sleep",   "liquid"};
    return names[static_cast<std::size_t>(source)];
}

}  // namespace

void World::recordForces(float seconds) const {
    if (!(seconds >= 0)) fail("World::recordForces's seconds is ", seconds, ", but must be at least 0");
    WorldState& world = state();
    requireChangeable(world, "World::recordForces", Caller::Generator);
    const double steps = std::min(std::ceil(seconds / world.data.clock.stepLength - 1e-4), 1e18);
    world.stepsToRecord =
        std::max(world.stepsToRecord, static_cast<std::uint64_t>(std::max(steps, seconds > 0 ? 1.0 : 0.0)));
}

void World::stopRecordingForces() const {
    requireChangeable(state(), "World::stopRecordingForces", Caller::Generator);
    state().stepsToRecord = 0;
}

std::vector<ContactPoint> World::contactPoints() const {
    const WorldState& world = state();
    if (world.data.forces) return world.data.forces->contacts;
    ForceLedger ledger(world.data.bodies, world.data.generators, timeStep());
    world.engine->recallContacts(ledger, static_cast<float>(world.data.def.substeps));
    return ledger.close()->contacts;
}

std::vector<Vec2> World::sampleField(const IField& field, std::span<const Vec2> points) const {
    for (const Vec2 point : points) require("a point to sample", point);
    BodyState probe{.inertia = {.mass = 1, .moment = 0.125f, .reach = 0.5f}};
    MotionLanes motion;
    TraitLanes traits;
    Lane<float> roundness;
    BlockForces forces;
    std::vector<Vec2> found;
    for (std::size_t first = 0; first < points.size(); first += blockSize) {
        const Lanes lanes{&motion, &traits, &roundness, std::min(blockSize, points.size() - first), state().data.now()};
        for (std::size_t i = 0; i < lanes.count; ++i) {
            probe.motion.center = points[first + i];
            probe.writeLane(i, motion, traits, roundness);
        }
        clear(forces, lanes.count);
        Block block(lanes, forces, state().instructions);
        field.generateBlock(block);
        for (std::size_t i = 0; i < lanes.count; ++i) found.push_back(forces.lanes.at(i).force);
    }
    return found;
}

ForceBreakdown ConstBody::forces() const {
    const std::shared_ptr<const ForceRecord> record = worldOf(*this).data.forces;
    if (!record || !record->nets.contains(id())) return {};
    ForceBreakdown breakdown{.recorded = true, .net = record->nets.at(id())};
    const Pose move = record->meanMoves.at(id());
    for (auto next = std::ranges::lower_bound(record->pushes, id(), {}, &Push::body);
         next != record->pushes.end() && next->body == id(); ++next) {
        const Push& push = *next;
        const std::shared_ptr<IForceGenerator> generator = push.generator.lock();
        breakdown.parts.push_back({push.source,
                                   !push.label.empty() ? push.label
                                   : generator         ? generator->name()
                                                       : nameOf(push.source),
                                   push.wrench.force, push.wrench.torque, push.offset, generator, push.other,
                                   push.joint,
                                   dot(push.wrench.force, move.position) + push.wrench.torque * move.angle});
    }
    return breakdown;
}

std::vector<ContactPoint> ConstBody::contacts() const {
    const WorldState& world = worldOf(*this);
    std::vector<ContactPoint> points;
    world.engine->visitContacts(id().slot, [&](ContactPoint point) {
        const auto substeps = static_cast<float>(world.data.def.substeps);
        if (point.a != id())
            point = {point.b, point.a, point.point, -point.normal, point.impulse, point.frictionImpulse};
        point.impulse *= substeps;
        point.frictionImpulse *= substeps;
        points.push_back(point);
    });
    return points;
}

std::vector<JointId> ConstBody::joints() const {
    const WorldData& data = worldOf(*this).data;
    std::vector<JointId> ids;
    for (const Slot joint : data.bodies.states[id().slot].joints) {
        if (data.joints.states[joint].a == id() || data.joints.states[joint].b == id())
            ids.push_back(data.joints.slots.idAt(joint));
    }
    return ids;
}

bool ConstBody::oneWay() const { return worldOf(*this).data.bodies.states[id().slot].collider.oneWay; }

std::vector<std::vector<Vec2>> ConstBody::convexParts() const {
    std::vector<std::vector<Vec2>> parts;
    for (const Ring& ring : worldOf(*this).data.bodies.geometry(id().slot).convexParts) {
        std::vector<Vec2>& part = parts.emplace_back();
        for (const Point corner : ring) part.push_back(toVec2(corner));
    }
    return parts;
}

}  // namespace froth
