#include "batch.hpp"

#include <bit>

namespace froth::detail {
namespace {

/// As integers the sizes of floats keep their order, with NaN above all, and their maximum vectorizes.
std::int32_t sizeBits(float value) { return std::bit_cast<std::int32_t>(value) & 0x7fffffff; }

}  // namespace

bool Batch::allows(const ForceLanes& forces, bool hasTorque, InstructionSet instructions) const {
    if (bodies != nullptr) {
        for (std::size_t i = 0; i < lanes.count; ++i) {
            if (!limit(i).allows(forces.at(i))) return false;
        }
        return true;
    }
    return runKernel(instructions, [&forces, count = lanes.count, hasTorque] {
        std::array<std::int32_t, runLength> largest{};  // several maxima at once, so that none waits for the last
        const auto scan = [&](const Lane<float>& lane) {
            std::size_t first = 0;
            for (; first + runLength <= count; first += runLength) {
                forEachLane(runLength, [&](std::size_t i) { largest[i] = std::max(largest[i], sizeBits(lane[first + i])); });
            }
            for (; first < count; ++first) largest[0] = std::max(largest[0], sizeBits(lane[first]));
        };
        scan(forces.x);
        scan(forces.y);
        if (hasTorque) scan(forces.torque);
        std::int32_t overall = 0;
        for (const std::int32_t bits : largest) overall = std::max(overall, bits);
        return overall <= sizeBits(limits::maxParticleForce);
    });
}

std::string Batch::blame(const WorldData& data, const IForceGenerator& generator, std::optional<std::size_t> lane, std::string_view reason) const {
    if (lanes.count == 1) lane = 0;
    std::string victim = bodies == nullptr ? data.particles.describe(set) : data.bodies.describe(bodies[lane.value_or(0)].slot);
    if (bodies != nullptr && !lane) victim += " or one of those after it";
    if (lane) victim += join(" at ", lanes.sample(*lane).position);
    return join("force generator '", generator.name(), "' failed on ", victim, ": ", reason);
}

}  // namespace froth::detail
