#include "generators/batch.hpp"

#include <froth/detail/checks.hpp>

#include <bit>

namespace froth::detail {
namespace {

/// As integers the sizes of floats keep their order, with NaN above all, and their maximum vectorizes.
std::int32_t sizeBits(float value) { return std::bit_cast<std::int32_t>(value) & 0x7fffffff; }

}  // namespace

bool Batch::allows(const ForceLanes& forces, bool hasTorque, InstructionSet instructions) const {
    if (bodies != nullptr) {
        return runKernel(instructions, [&] {
            int refused = 0;
            forEachLane(lanes.count, [&, from = lanes](std::size_t i) {
                refused |= static_cast<int>(
                    !ForceLimit::ofBody(from.motion->mass[i], from.inertia(i), from.moment.substepLength)
                         .allows(forces.at(i)));
            });
            return refused == 0;
        });
    }
    return runKernel(instructions, [&forces, count = lanes.count, hasTorque] {
        std::int32_t largest = 0;
        const auto scan = [&](std::size_t i) {
            largest = std::max(largest, std::max(sizeBits(forces.x[i]), sizeBits(forces.y[i])));
        };
        if (count == blockSize) {
#if !defined(__clang__)  // which would unroll first, and then not vectorize
#pragma GCC unroll 8
#endif
            for (std::size_t i = 0; i < blockSize; ++i) scan(i);
        } else {
            for (std::size_t i = 0; i < count; ++i) scan(i);
        }
        if (hasTorque)
            forEachLane(count, [&](std::size_t i) { largest = std::max(largest, sizeBits(forces.torque[i])); });
        return largest <= sizeBits(limits::maxParticleForce);
    });
}

StepError Batch::errorFor(const GeneratorFault& fault, const BodyTable& bodyTable,
                          const ParticleTable& particleTable) const {
    const std::optional<std::size_t> lane = lanes.count == 1 ? 0 : fault.lane;
    std::string victim =
        bodies == nullptr ? particleTable.describe(setId.slot) : bodyTable.describe(bodies[lane.value_or(0)].slot);
    if (bodies != nullptr && !lane) victim += " or one of those after it";
    if (lane) victim += join(" at ", lanes.sample(*lane).position);
    Culprit culprit{fault.generator->name()};
    if (lane) culprit.position = lanes.motion->position(*lane);
    if (lane && bodies != nullptr) culprit.body = bodies[*lane];
    return StepError(join("force generator '", culprit.generator, "' failed on ", victim, ": ", fault.reason), culprit);
}

}  // namespace froth::detail
