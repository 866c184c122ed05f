#include "generators/element_pass.hpp"

#include <froth/detail/steady_spring.hpp>
#include "base/prefetch.hpp"
#include "generators/field_pass.hpp"
#include "generators/lone_element.hpp"
#include "world/access.hpp"

namespace froth::detail {
namespace {

void commitPushBacks(WorldState& state, Slot generator, Wrench BodyState::*load, Trial trial = {}) {
    for (PushBack& push : state.pushBacks)
        push.wrench = {push.wrench.force * trial.weight, push.wrench.torque * trial.weight};
    if (state.ledger) {
        const float seconds = load == &BodyState::load ? state.data.now().substepLength : state.data.def.timeStep;
        for (const PushBack& push : state.pushBacks)
            state.ledger->addGenerated(push.body, generator, push.wrench, seconds);
    }
    for (const PushBack& push : state.pushBacks) state.data.bodies.edit(push.body).*load += push.wrench;
    state.pushBacks.clear();
}

/// Gives the ledger the parts that a generator has named, and what is left of its forces.
void recordForces(WorldState& state, const Batch& batch, Slot generator, const ForceLanes& given) {
    if (state.namedForces.empty()) return recordLanes(*state.ledger, batch, generator, given);
    ForceLanes rest;
    rest.clear(0, batch.lanes.count);
    for (NamedForce& part : state.namedForces) {
        rest.add(part.lane, part.wrench);
        state.ledger->addGenerated(batch.bodies[part.lane].slot, generator, part.wrench,
                                   batch.lanes.moment.substepLength * batch.trial.weight, part.offset, {},
                                   std::move(part.name));
    }
    state.namedForces.clear();
    for (std::size_t i = 0; i < batch.lanes.count; ++i)
        rest.set(i, {given.at(i).force - rest.at(i).force, given.torque[i] - rest.torque[i]});
    recordLanes(*state.ledger, batch, generator, rest);
}

/// `generators` is sorted.
void detachEverywhere(WorldState& state, const std::vector<Slot>& generators) {
    WorldData& data = state.data;
    const auto leaves = [&](Attachment each) { return std::ranges::binary_search(generators, each.generator); };
    const auto prune = [&](Attachments& list) {
        Attachments gone;
        std::ranges::copy_if(list, std::back_inserter(gone), leaves);
        std::erase_if(list, leaves);
        data.generators.detachAll(gone, state.retired);
    };
    prune(data.generators.globals());
    data.bodies.slots.forEach([&](Slot slot) {
        if (std::ranges::any_of(data.bodies.states[slot].generators, leaves)) prune(data.bodies.edit(slot).generators);
    });
    for (ParticleSet& set : data.particles.sets) {
        prune(set.generators);
        for (Attachments& list : set.ownGenerators) prune(list);
        state.data.generators.detachAll(set.orphans, state.retired);
    }
}

/// Each of a cloth's thousands lies somewhere else in memory.
void prefetchSpring(const IForceGenerator* spring) {
    for (std::uintptr_t offset = 0; offset < 320; offset += 64)
        prefetch(
            reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(spring) + offset));  // NOLINT(*-int-to-ptr)
}

}  // namespace

void ElementPass::prepare(WorldState& state, const Moment& /*now*/) {
    std::vector<Slot> finished;
    const CallerScope scope(state, Caller::Generator);
    state.data.generators.forEach([&](GeneratorTable::Entry& entry) {
        if (const Slot ahead = state.data.generators.slotOf(entry) + 8; ahead < state.data.generators.size())
            prefetchSpring(state.data.generators[ahead].stored.object.get());
        IForceGenerator& generator = *entry.stored.object;
        entry.steadyLink =
            entry.maybeSteady && entry.enabled ? static_cast<ISteadySpring&>(generator).steadyLink() : nullptr;
        entry.ready = entry.steadyLink != nullptr;
        if (!entry.enabled || entry.ready) return;
        try {
            if (generator.finished()) return finished.push_back(state.data.generators.slotOf(entry));
            checkParameters(generator);
            if (state.owner != nullptr) generator.prepare(*state.owner);
            entry.refreshKind();
            commitPushBacks(state, state.data.generators.slotOf(entry), &BodyState::oneStepLoad);
            entry.ready = true;
        } catch (...) {
            state.pushBacks.clear();
            state.reportFailed(generator);
        }
    });
    if (!finished.empty()) detachEverywhere(state, finished);
}

void ElementPass::introduce(WorldState& state, const Member& member, const Stored<IForceGenerator>& generator) {
    if (!generator.object) failEmpty("the generator's shared_ptr");
    checkParameters(*generator.object);
    const LoneElement lone(state.data.bodies, state.data.particles, member, state.data.now());
    const CallerScope scope(state, Caller::Field);
    try {
        generator.object->added(Element(state, lone.batch, std::nullopt));
    } catch (...) {
        fail("cannot add force generator '", generator.object->name(), "': ", currentExceptionText());
    }
}

bool ElementPass::isNeeded(const GeneratorTable& table, const Attachments& generators) {
    return std::ranges::any_of(
        generators, [&](Attachment attachment) { return table[attachment.generator].runs(GeneratorKind::Element); });
}

void ElementPass::generateAll(WorldState& state, const Batch& batch, Slot slot, PrefetchBlocks upcoming,
                              ForceLanes& given) {
    const std::size_t count = batch.lanes.count;
    IForceGenerator& generator = *state.data.generators[slot].stored.object;
    Element element(state, batch, slot);
    const auto refuse = [&](std::size_t lane, const auto& reason) {
        if (!state.firstError)
            state.report(batch.errorFor({&generator, lane, reason()}, state.data.bodies, state.data.particles));
        state.pushBacks.clear();
        while (!state.springs.empty() && state.springs.back().generator == slot &&
               state.springs.back().from == batch.member(lane))
            state.springs.pop_back();
        std::erase_if(state.namedForces, [lane](const NamedForce& part) { return part.lane == lane; });
        element.wrenches_[lane] = {};
    };
    const auto vet = [&](std::size_t lane) {
        const ForceLimit limit = batch.limit(lane);
        if (!limit.allows(element.wrenches_[lane]))
            refuse(lane, [&] { return limit.objection(element.wrenches_[lane]); });
    };

    for (std::size_t lane = 0; lane < count; ++lane) {
        for (const MotionLanes* block : upcoming)
            __builtin_prefetch(reinterpret_cast<const char*>(block) + lane * (sizeof(*block) / blockSize));
        element.lane_ = lane;
        try {
            generator.generate(element);
        } catch (...) {
            refuse(lane, currentExceptionText);
            if (batch.bodies == nullptr) break;  // a million throws would take seconds
        }
        if (!state.pushBacks.empty()) [[unlikely]] {
            vet(lane);
            commitPushBacks(state, slot, &BodyState::load, batch.trial);
        }
    }

    const auto transpose = [&] {
        forEachLane(count, [&to = given, &from = element.wrenches_](std::size_t i) { to.set(i, from[i]); });
    };
    runKernel(state.instructions, transpose);
    if (batch.allows(given, true, state.instructions)) return;
    for (std::size_t lane = 0; lane < count; ++lane) vet(lane);
    transpose();
}

void ElementPass::run(WorldState& state, const Batch& batch, BlockForces& forces, PrefetchBlocks upcoming) {
    const std::size_t count = batch.lanes.count;
    bool first = true;
    const CallerScope scope(state, Caller::Generator);
    for (const Attachment attachment : *batch.generators) {
        const GeneratorTable::Entry& entry = state.data.generators[attachment.generator];
        if (!entry.runs(GeneratorKind::Element)) continue;
        ForceLanes given;
        generateAll(state, batch, attachment.generator, upcoming, first ? forces.lanes : given);
        if (state.ledger) recordForces(state, batch, attachment.generator, first ? forces.lanes : given);
        if (std::exchange(first, false)) continue;
        forEachLane(count, [&](std::size_t i) { forces.lanes.add(i, given.at(i)); });
    }
    forces.hasTorque = runKernel(state.instructions, [&torque = forces.lanes.torque, count] {
        int torques = 0;
        forEachLane(count, [&](std::size_t i) { torques |= static_cast<int>(torque[i] != 0); });
        return torques != 0;
    });
}

void pushBack(WorldState& state, Slot body, const Wrench& wrench) {
    const BodyState& target = state.data.bodies.states[body];
    const ForceLimit limit = ForceLimit::of(target, state.data.now().substepLength);
    if (!limit.allows(wrench)) fail("on ", state.data.bodies.describe(body), " ", limit.objection(wrench));
    if (target.takesForces()) state.pushBacks.push_back({body, wrench});
}

}  // namespace froth::detail
