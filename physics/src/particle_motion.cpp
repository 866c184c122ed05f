#include "particle_motion.hpp"

#include "particle_set.hpp"

namespace froth::detail {

void integrate(const Lanes& lanes, BlockForces& forces, MotionLanes& next, InstructionSet instructions) {
    runKernel(instructions, [&] {
        const float h = lanes.moment.substepLength;
        // This loop is the last, so it fetches what a set with few fields has left of the next block.
        forEachLane<4>(lanes.count, forces.nextBlock,
                       [h, &from = *lanes.motion, &to = next, &f = forces.lanes](std::size_t i) {
                           const float gain = h * (1 / from.mass[i]);
                           const Vec2 velocity{from.vx[i] + gain * f.x[i], from.vy[i] + gain * f.y[i]};
                           const Vec2 position = Vec2{from.x[i], from.y[i]} + h * velocity;
                           to.x[i] = position.x;
                           to.y[i] = position.y;
                           to.vx[i] = velocity.x;
                           to.vy[i] = velocity.y;
                       });
        if (lanes.moment.step % 16 != 0) return;
        forEachLane(lanes.count, [&to = next](std::size_t i) {
            to.vx[i] = withoutDust(to.vx[i]);
            to.vy[i] = withoutDust(to.vy[i]);
        });
    });
}

void integrateSpin(const Lanes& lanes, ForceLanes& forces, Lane<float>& angle, Lane<float>& spin,
                   InstructionSet instructions) {
    runKernel(instructions, [&] {
        forEachLane(lanes.count, [from = lanes, &forces, &angle, &spin](std::size_t i) {
            const float h = from.moment.substepLength;
            const float inertia = from.inertia(i);
            const float faster =
                withoutDust(from.traits->spin[i] + select(inertia > 1e-20f, h * (1 / inertia) * forces.torque[i], 0));
            angle[i] = from.traits->angle[i] + h * faster;
            spin[i] = faster;
            forces.torque[i] = 0;
        });
    });
}

bool anyExpired(const Lanes& lanes, InstructionSet instructions) {
    return runKernel(instructions, [&] {
        int expired = 0;
        forEachLane(lanes.count, [&expired, from = lanes](std::size_t i) {
            expired |= static_cast<int>(hasExpired(*from.traits, i, from.moment));
        });
        return expired != 0;
    });
}

}  // namespace froth::detail
