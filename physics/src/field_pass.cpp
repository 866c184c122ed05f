#include "field_pass.hpp"

#include "particle_motion.hpp"

namespace froth {
namespace detail {
namespace {

/// The share of its velocity that an element loses in `seconds`. Just under 1 at most, so rounding cannot reverse it.
float shareLost(float rate, float seconds) { return std::min(-std::expm1(-rate * seconds), 1 - 1e-6f); }

void applyDamping(const Lanes& lanes, BlockForces& forces, InstructionSet instructions) {
    const float seconds = lanes.moment.substepLength;
    Block block(lanes, forces, instructions);
    if (forces.damping > 0) {
        block.addField([k = shareLost(forces.damping, seconds) / seconds](const Sample& s) {
            return Vec2{withoutDust(s.velocity.x), withoutDust(s.velocity.y)} * (-k * s.mass);
        });
    }
    if (forces.angularDamping > 0) {
        block.addField([k = shareLost(forces.angularDamping, seconds) / seconds](const Sample& s) {
            return Wrench{{}, withoutDust(s.angularVelocity) * (-k * s.inertia)};
        });
    }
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
void forEachField(const WorldState& state, const Batch& batch, const Visit& visit) {
    for (const Attachment attachment : *batch.generators) {
        const GeneratorTable::Entry& entry = state.data.generators[attachment.generator];
        if (entry.runs(Road::Field)) visit(entry.field());
    }
}

/// The usual road: one check of the sum. Returns false if any field failed.
bool sumAtOnce(const WorldState& state, const Batch& batch, BlockForces& forces) {
    try {
        Block block(batch.lanes, forces, state.instructions);
        forEachField(state, batch, [&](const IField& field) { field.generateBlock(block); });
        if (forces.hasForce) return batch.allows(forces.lanes, forces.hasTorque, state.instructions);
        forces.lanes.clear(0, batch.lanes.count);
        forces.hasForce = true;
        return true;
    } catch (...) {
        return false;
    }
}

/// Fields are pure, so when their sum is bad they can be run again, one by one, to find which is at fault.
std::optional<std::string> sumOneByOne(const WorldState& state, const Batch& batch, BlockForces& forces) {
    std::optional<std::string> failure;
    BlockForces own;
    forEachField(state, batch, [&](const IField& field) {
        clear(own, batch.lanes.count);
        try {
            Block block(batch.lanes, own, state.instructions);
            field.generateBlock(block);
        } catch (...) {
            if (!failure) failure = batch.blame(state.data, field, std::nullopt, currentExceptionText());
            return;
        }
        for (std::size_t i = 0; i < batch.lanes.count; ++i) {
            const Wrench wrench = own.lanes.at(i);
            if (batch.limit(i).allows(wrench)) {
                forces.lanes.add(i, wrench);
            } else if (!failure) {
                failure = batch.blame(state.data, field, i, batch.limit(i).objection(wrench));
            }
        }
        forces.damping += own.damping;
        forces.angularDamping += own.angularDamping;
        forces.hasTorque = forces.hasTorque || own.hasTorque;
    });
    return failure;
}

}  // namespace

void clear(BlockForces& forces, std::size_t count) {
    forces.lanes.clear(0, count);
    forces.damping = forces.angularDamping = 0;
    forces.hasForce = true;
    forces.hasTorque = false;
}

std::optional<std::string> runFields(const WorldState& state, const Batch& batch, const BlockForces* given,
                                     BlockForces& forces) {
    std::optional<std::string> failure;
    forces.damping = forces.angularDamping = 0;
    forces.hasForce = false;
    if (!sumAtOnce(state, batch, forces)) [[unlikely]] {
        clear(forces, batch.lanes.count);
        failure = sumOneByOne(state, batch, forces);
    }
    if (given != nullptr) addAll(*given, forces, batch.lanes.count, state.instructions);
    if (!batch.spinning) forces.angularDamping = 0;
    applyDamping(batch.lanes, forces, state.instructions);
    return failure;
}

}  // namespace detail

void Block::addDamping(float rate, float angularRate) {
    detail::require("the damping rate", rate, {.min = 0, .unit = "1/s"});
    detail::require("the angular damping rate", angularRate, {.min = 0, .unit = "1/s"});
    forces_->damping += rate;
    forces_->angularDamping += angularRate;
}

void Block::addWhere(const IField& field, const std::function<bool(const Sample&)>& applies) {
    detail::BlockForces own;
    detail::clear(own, lanes_->count);
    Block whole(*lanes_, own, instructions_);
    field.generateBlock(whole);
    detail::applyDamping(*lanes_, own, instructions_);
    for (std::size_t i = 0; i < lanes_->count; ++i) {
        if (!forces_->hasForce) forces_->lanes.x[i] = forces_->lanes.y[i] = 0;
        if (applies(lanes_->sample(i))) forces_->lanes.add(i, own.lanes.at(i));
    }
    forces_->hasForce = true;
    forces_->hasTorque = forces_->hasTorque || own.hasTorque;
}

void IField::generate(Element& element) {
    using namespace detail;
    MotionLanes motion;
    TraitLanes traits;
    const Lane<float> roundness{(*element.lanes_.roundness)[element.lane_]};
    copyLane(*element.lanes_.motion, *element.lanes_.traits, element.lane_, motion, traits, 0);
    const Lanes lanes{&motion, &traits, &roundness, 1, element.lanes_.moment, element.lanes_.category};

    BlockForces forces;
    clear(forces, 1);
    Block block(lanes, forces, InstructionSet::Plain);
    generateBlock(block);
    applyDamping(lanes, forces, InstructionSet::Plain);
    element.addForce({forces.lanes.x[0], forces.lanes.y[0]});
    element.addTorque(forces.lanes.torque[0]);
}

}  // namespace froth
