#include "field_pass.hpp"

#include <bit>

namespace froth {
namespace detail {
namespace {

/// As integers the sizes of floats keep their order, with NaN above all, and their maximum vectorizes.
std::int32_t sizeBits(float value) { return std::bit_cast<std::int32_t>(value) & 0x7fffffff; }

Wrench wrenchAt(const ForceLanes& forces, std::size_t i) { return {{forces.x[i], forces.y[i]}, forces.torque[i]}; }

bool allAllowed(const Batch& batch, const BlockForces& forces, InstructionSet instructions) {
    const ForceLanes& lanes = forces.lanes;
    const std::size_t count = batch.lanes.count;
    if (batch.bodies != nullptr) {
        for (std::size_t i = 0; i < count; ++i) {
            if (!batch.limit(i).allows(wrenchAt(lanes, i))) return false;
        }
        return true;
    }
    return runKernel(instructions, [&lanes, count, turns = forces.hasTorque] {
        std::int32_t largest = 0;
        forEachLane(count, [&](std::size_t i) { largest = std::max(largest, std::max(sizeBits(lanes.x[i]), sizeBits(lanes.y[i]))); });
        if (turns) forEachLane(count, [&](std::size_t i) { largest = std::max(largest, sizeBits(lanes.torque[i])); });
        return largest <= sizeBits(limits::maxParticleForce);
    });
}

/// The share of its velocity that an element loses in `seconds`. Just under 1 at most, so rounding cannot reverse it.
float shareLost(float rate, float seconds) { return std::min(-std::expm1(-rate * seconds), 1 - 1e-6f); }

void applyDamping(const Lanes& lanes, BlockForces& forces, InstructionSet instructions) {
    const float seconds = lanes.moment.substepLength;
    Block block(lanes, forces, instructions);
    if (forces.damping > 0) {
        block.addField([k = shareLost(forces.damping, seconds) / seconds](const Sample& s) { return s.velocity * (-k * s.mass); });
    }
    if (forces.angularDamping > 0) {
        block.addField([k = shareLost(forces.angularDamping, seconds) / seconds](const Sample& s) { return Wrench{{}, s.angularVelocity * (-k * s.inertia)}; });
    }
}

void startFrom(const ForceLanes* start, BlockForces& forces, std::size_t count) {
    forces.damping = forces.angularDamping = 0;
    if (start == nullptr) return;
    std::copy_n(start->x.begin(), count, forces.lanes.x.begin());
    std::copy_n(start->y.begin(), count, forces.lanes.y.begin());
    std::copy_n(start->torque.begin(), count, forces.lanes.torque.begin());
    std::uint32_t torqueBits = 0;
    forEachLane(count, [&](std::size_t i) { torqueBits |= std::bit_cast<std::uint32_t>(start->torque[i]); });
    forces.hasTorque = torqueBits != 0;
}

template <class Visit>
void forEachField(const WorldState& state, const Batch& batch, const Visit& visit) {
    for (const Attachment attachment : *batch.generators) {
        const GeneratorTable::Entry& entry = state.data.generators[attachment.generator];
        if (entry.isField && entry.ready) visit(entry.field());
    }
}

bool sumUnchecked(const WorldState& state, const Batch& batch, BlockForces& forces) {
    try {
        Block block(batch.lanes, forces, state.instructions);
        forEachField(state, batch, [&](const IField& field) { field.generateBlock(block); });
        return true;
    } catch (...) {
        return false;
    }
}

/// Fields are pure, so when their sum is bad they can be run again, one by one, to find which is at fault.
std::optional<std::string> sumChecked(const WorldState& state, const Batch& batch, BlockForces& forces) {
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
            const Wrench wrench = wrenchAt(own.lanes, i);
            if (batch.limit(i).allows(wrench)) {
                forces.lanes.x[i] += wrench.force.x;
                forces.lanes.y[i] += wrench.force.y;
                forces.lanes.torque[i] += wrench.torque;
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
    for (Lane<float>* lane : {&forces.lanes.x, &forces.lanes.y, &forces.lanes.torque}) std::fill_n(lane->begin(), count, 0.0f);
    forces.damping = forces.angularDamping = 0;
    forces.hasTorque = false;
}

std::optional<std::string> runFields(const WorldState& state, const Batch& batch, const ForceLanes* start, BlockForces& forces) {
    std::optional<std::string> failure;
    startFrom(start, forces, batch.lanes.count);
    if (!sumUnchecked(state, batch, forces) || !allAllowed(batch, forces, state.instructions)) [[unlikely]] {
        clear(forces, batch.lanes.count);
        startFrom(start, forces, batch.lanes.count);
        failure = sumChecked(state, batch, forces);
    }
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

void IField::generate(Element& element) {
    using namespace detail;
    MotionLanes motion;
    TraitLanes traits;
    const Lane<float> roundness{(*element.lanes_.roundness)[element.lane_]};
    copyLane(*element.lanes_.motion, *element.lanes_.traits, element.lane_, motion, traits, 0);
    const Lanes lanes{&motion, &traits, &roundness, 1, element.lanes_.moment};

    BlockForces forces;
    clear(forces, 1);
    Block block(lanes, forces, InstructionSet::Plain);
    generateBlock(block);
    applyDamping(lanes, forces, InstructionSet::Plain);
    element.wrench_ += wrenchAt(forces.lanes, 0);
}

}  // namespace froth
