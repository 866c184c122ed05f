#include "generators/field_pass.hpp"

#include "base/exception_text.hpp"
#include "particles/particle_motion.hpp"
#include "world/world_state.hpp"

#include <froth/detail/checks.hpp>
#include <froth/element.hpp>
#include <froth/portable_math.hpp>

namespace froth {
namespace detail {
namespace {

/// The share of its velocity that an element loses in `seconds`. Just under 1 at most, so rounding cannot reverse it.
float shareLost(float rate, float seconds) { return std::min(-portable::expm1(-rate * seconds), 1 - 1e-6f); }

Damping ratesOf(const BlockForces& forces, std::size_t lane) {
    return Damping(forces.damping) += forces.hasExtra ? forces.extra[lane] : Damping{};
}

/// Linear or angular damping, over one substep.
struct Decay {
    Decay(float rate, float seconds, float left = 1)
        : drag(shareLost(rate, seconds) / seconds),
          shortfall(std::max(0.0f, rate - drag)),
          mostAbsorbed(rate > 0 ? shortfall / rate : 0),
          left(left) {}

    /// The force on a body with this momentum, which `push` drives. The decay alone is exact. But a push would then act
    /// undamped for the whole substep, so some of it is absorbed as the body gets up to its terminal velocity.
    /// A body that is held still keeps its full weight.
    [[nodiscard]] Vec2 on(Vec2 momentum, Vec2 push) const {
        const float absorbed = shortfall * dot(momentum, push) / (dot(push, push) + 1e-30f);
        return momentum * (-drag * left) -
               push * select(absorbed > 0, select(absorbed < mostAbsorbed, absorbed, mostAbsorbed), 0);
    }
    [[nodiscard]] Vec2 force(const Sample& s, Vec2 push) const {
        return on(Vec2{withoutDust(s.velocity.x), withoutDust(s.velocity.y)} * s.mass, push);
    }
    [[nodiscard]] float torque(const Sample& s, float push) const {
        return on({withoutDust(s.angularVelocity) * s.inertia, 0}, {push, 0}).x;
    }

    float drag;
    float shortfall;
    float mostAbsorbed;
    float left;  ///< the share of the velocity that other generators' damping has left
};

float leftByPriorDamping(const Lanes& lanes, const BlockForces& forces) {
    return forces.priorDamping > 0 ? 1 - shareLost(forces.priorDamping, lanes.moment.substepLength) : 1;
}

/// `forces` holds all that pushes the element, but for the damping.
Wrench dampingOf(const Lanes& lanes, const BlockForces& forces, std::size_t i) {
    const float seconds = lanes.moment.substepLength;
    const Damping rates = ratesOf(forces, i);
    Wrench push = forces.lanes.at(i);
    if (forces.others != nullptr) push += forces.others->at(i);
    return {Decay(rates.linear, seconds, leftByPriorDamping(lanes, forces)).force(lanes.sample(i), push.force),
            Decay(rates.angular, seconds).torque(lanes.sample(i), push.torque)};
}

void applyDamping(const Lanes& lanes, BlockForces& forces, InstructionSet instructions) {
    const bool damps = forces.damping.linear > 0 || forces.damping.angular > 0;
    if (forces.hasExtra || (damps && forces.others != nullptr)) {
        for (std::size_t i = 0; i < lanes.count; ++i) {
            const Wrench wrench = dampingOf(lanes, forces, i);
            forces.lanes.add(i, wrench);
            forces.hasTorque = forces.hasTorque || wrench.torque != 0;
        }
        return;
    }
    const float seconds = lanes.moment.substepLength;
    if (forces.damping.linear > 0) {
        const Decay decay(forces.damping.linear, seconds, leftByPriorDamping(lanes, forces));
        runKernel(instructions, [&] {
            forEachLane(lanes.count, forces.nextBlock, [from = lanes, decay, &out = forces.lanes](std::size_t i) {
                const Vec2 force = decay.force(from.sample(i), {out.x[i], out.y[i]});
                out.x[i] += force.x;
                out.y[i] += force.y;
            });
        });
    }
    if (forces.damping.angular > 0) {
        const Decay decay(forces.damping.angular, seconds);
        forces.hasTorque = true;
        runKernel(instructions, [&] {
            forEachLane(lanes.count, [from = lanes, decay, &out = forces.lanes](std::size_t i) {
                out.torque[i] += decay.torque(from.sample(i), out.torque[i]);
            });
        });
    }
}

/// Adds what a field gave on its own to the lanes that pass, with its forces multiplied by `scale`.
template <class Passes>
void merge(const BlockForces& own, BlockForces& forces, std::size_t count, float scale, const Passes& passes) {
    const bool damps = own.hasExtra || own.damping.linear > 0 || own.damping.angular > 0;
    if (damps && !std::exchange(forces.hasExtra, true)) forces.extra.fill({});
    for (std::size_t i = 0; i < count; ++i) {
        if (!forces.hasForce) forces.lanes.x[i] = forces.lanes.y[i] = 0;
        if (!passes(i)) continue;
        forces.lanes.add(i, {own.lanes.at(i).force * scale, own.lanes.torque[i]});
        if (damps) forces.extra[i] += own.damping;
        if (own.hasExtra) forces.extra[i] += own.extra[i];
    }
    forces.hasForce = true;
    forces.hasTorque = forces.hasTorque || own.hasTorque;
}

/// Runs a field in the frame of the set's origin and scale.
void generateLocal(const IField& field, const Batch& batch, BlockForces& forces, InstructionSet instructions) {
    const ParticleSet& set = *batch.set;
    MotionLanes local;
    runKernel(instructions, [&] {
        forEachLane(batch.lanes.count,
                    [&local, &from = *batch.lanes.motion, origin = set.origin, shrink = 1 / set.scale](std::size_t i) {
                        local.set(i, (from.position(i) - origin) * shrink, from.velocity(i) * shrink);
                        local.mass[i] = from.mass[i];
                    });
    });
    Lanes lanes = batch.lanes;
    lanes.motion = &local;
    BlockForces own;
    if (set.scale != 1) clear(own, lanes.count);
    Block block(lanes, set.scale == 1 ? forces : own, instructions);
    field.generateBlock(block);
    if (set.scale != 1) merge(own, forces, lanes.count, set.scale, [](std::size_t) { return true; });
}

void generate(const IField& field, Attachment attachment, const Batch& batch, BlockForces& forces,
              InstructionSet instructions) {
    if (attachment.local && (batch.set->origin != Vec2{} || batch.set->scale != 1))
        return generateLocal(field, batch, forces, instructions);
    Block block(batch.lanes, forces, instructions);
    field.generateBlock(block);
}

void addAll(const BlockForces& given, BlockForces& forces, std::size_t count, InstructionSet instructions) {
    runKernel(instructions, [&given, &forces, count] {
        const ForceLanes& from = given.lanes;
        ForceLanes& to = forces.lanes;
        forEachLane(count, [&](std::size_t i) {
            to.x[i] += from.x[i];
            to.y[i] += from.y[i];
        });
        if (given.hasTorque) forEachLane(count, [&](std::size_t i) { to.torque[i] += from.torque[i]; });
    });
    forces.hasTorque = forces.hasTorque || given.hasTorque;
}

template <class Visit>
void forEachField(const GeneratorTable& table, const Batch& batch, const Visit& visit) {
    for (const Attachment attachment : *batch.generators) {
        const GeneratorTable::Entry& entry = table[attachment.generator];
        if (entry.runs(GeneratorKind::Field)) visit(attachment, entry.field());
    }
}

/// The usual case: one check of the sum. Returns false if any field failed.
bool sumAtOnce(const GeneratorTable& table, const Batch& batch, BlockForces& forces, InstructionSet instructions) {
    try {
        forEachField(table, batch, [&](Attachment attachment, const IField& field) {
            generate(field, attachment, batch, forces, instructions);
        });
        if (forces.hasForce) return batch.allows(forces.lanes, forces.hasTorque, instructions);
        forces.lanes.clear(0, batch.lanes.count);
        forces.hasForce = true;
        return true;
    } catch (...) {
        return false;
    }
}

/// Fields are pure, so when their sum is bad they can be run again, one by one, to find which is at fault.
std::optional<GeneratorFault> sumOneByOne(const GeneratorTable& table, const Batch& batch, BlockForces& forces,
                                          InstructionSet instructions) {
    std::optional<GeneratorFault> failure;
    BlockForces own;
    forEachField(table, batch, [&](Attachment attachment, const IField& field) {
        clear(own, batch.lanes.count);
        try {
            generate(field, attachment, batch, own, instructions);
        } catch (...) {
            if (!failure) failure = {&field, std::nullopt, currentExceptionText()};
            return;
        }
        merge(own, forces, batch.lanes.count, 1, [&](std::size_t i) {
            const Wrench wrench = own.lanes.at(i);
            const bool allowed = batch.limit(i).allows(wrench);
            if (!allowed && !failure) failure = {&field, i, batch.limit(i).objection(wrench)};
            return allowed;
        });
    });
    return failure;
}

}  // namespace

void clear(BlockForces& forces, std::size_t count) {
    forces.lanes.clear(0, count);
    forces.damping = {};
    forces.hasExtra = false;
    forces.hasForce = true;
    forces.hasTorque = false;
}

std::optional<GeneratorFault> runFields(const GeneratorTable& table, const Batch& batch, const BlockForces* given,
                                        BlockForces& forces, InstructionSet instructions) {
    std::optional<GeneratorFault> failure;
    forces.damping = {};
    forces.hasExtra = false;
    forces.hasForce = false;
    if (!sumAtOnce(table, batch, forces, instructions)) [[unlikely]] {
        clear(forces, batch.lanes.count);
        failure = sumOneByOne(table, batch, forces, instructions);
    }
    if (given != nullptr) addAll(*given, forces, batch.lanes.count, instructions);
    if (!batch.spinning) forces.damping.angular = 0;
    applyDamping(batch.lanes, forces, instructions);
    return failure;
}

void recordLanes(ForceLedger& ledger, const Batch& batch, Slot generator, const ForceLanes& forces) {
    if (batch.bodies == nullptr) return;
    for (std::size_t i = 0; i < batch.lanes.count; ++i) {
        if (!batch.limit(i).allows(forces.at(i))) continue;
        ledger.addGenerated(batch.bodies[i].slot, generator, forces.at(i),
                            batch.lanes.moment.substepLength * batch.trial.weight);
    }
}

void recordFields(ForceLedger& ledger, const GeneratorTable& table, const Batch& batch, const BlockForces* given,
                  const BlockForces& all, InstructionSet instructions) {
    if (batch.bodies == nullptr) return;
    const std::size_t count = batch.lanes.count;
    BlockForces undamped;
    undamped.priorDamping = all.priorDamping;
    undamped.others = all.others;
    clear(undamped, count);
    sumOneByOne(table, batch, undamped, instructions);
    if (given != nullptr) addAll(*given, undamped, count, instructions);

    BlockForces own;
    forEachField(table, batch, [&](Attachment attachment, const IField& field) {
        clear(own, count);
        try {
            generate(field, attachment, batch, own, instructions);
        } catch (...) {
            return;  // `runFields` has reported it
        }
        // Damping acts on the sum of the rates, and each field gets its share of that.
        const auto shareOf = [](float rate, float sum) { return sum > 0 ? std::min(rate / sum, 1.0f) : 0; };
        for (std::size_t i = 0; i < count; ++i) {
            const Damping part = ratesOf(own, i);
            const Damping sum = ratesOf(undamped, i);
            if (part.linear == 0 && part.angular == 0) continue;
            const Wrench damping = dampingOf(batch.lanes, undamped, i);
            own.lanes.add(i, {damping.force * shareOf(part.linear, sum.linear),
                              damping.torque * shareOf(part.angular, sum.angular)});
        }
        recordLanes(ledger, batch, attachment.generator, own.lanes);
    });
}

}  // namespace detail

void Block::addDamping(float rate, float angularRate) {
    detail::require("the damping rate", rate, {.min = 0, .unit = "1/s"});
    detail::require("the angular damping rate", angularRate, {.min = 0, .unit = "1/s"});
    forces_->damping += {rate, angularRate};
}

void Block::addWhere(const IField& field, const std::function<bool(const Sample&)>& applies) {
    detail::BlockForces own;
    detail::clear(own, lanes_->count);
    Block whole(*lanes_, own, instructions_);
    field.generateBlock(whole);
    detail::merge(own, *forces_, lanes_->count, 1, [&](std::size_t i) { return applies(lanes_->sample(i)); });
}

void IField::generate(Element& element) {
    using namespace detail;
    MotionLanes motion;
    TraitLanes traits;
    const Lane<float> roundness{(*element.lanes_.roundness)[element.lane_]};
    copyLanes(*element.lanes_.motion, *element.lanes_.traits, element.lane_, motion, traits, 0);
    Batch lone = *element.batch_;
    lone.lanes = {
        &motion, &traits, &roundness, 1, element.lanes_.moment, element.lanes_.category, element.state_->owner};
    // It keeps its set's frame if it is the generator that runs, and not just a part of that.
    Attachment attachment{};
    if (const auto slot = element.generator_;
        slot && element.state_->data.generators[*slot].stored.object.get() == this)
        attachment = *std::ranges::find(*lone.generators, *slot, &Attachment::generator);

    BlockForces forces;
    clear(forces, 1);
    detail::generate(*this, attachment, lone, forces, InstructionSet::Plain);
    applyDamping(lone.lanes, forces, InstructionSet::Plain);
    element.addForce({forces.lanes.x[0], forces.lanes.y[0]});
    element.addTorque(forces.lanes.torque[0]);
}

}  // namespace froth
