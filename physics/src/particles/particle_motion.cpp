#include "particles/particle_motion.hpp"

namespace froth::detail {

void integrate(const Lanes& lanes, BlockForces& forces, MotionLanes& next, bool hasDelayed,
               InstructionSet instructions) {
    runKernel(instructions, [&] {
        const auto move = [&](auto secondsOf) {
            // This loop is the last, so it fetches what a set with few fields has left of the next block.
            forEachLane<4, Overlap::SameLaneOnly>(
                lanes.count, forces.nextBlock,
                [secondsOf, &from = *lanes.motion, &to = next, &f = forces.lanes](std::size_t i) {
                    const float h = secondsOf(i);
                    const float gain = h * (1 / from.mass[i]);
                    const Vec2 velocity{from.vx[i] + gain * f.x[i], from.vy[i] + gain * f.y[i]};
                    to.set(i, from.position(i) + h * velocity, velocity);
                });
        };
        if (hasDelayed) {
            move([from = lanes](std::size_t i) { return secondsLived(from, i); });
        } else {
            move([h = lanes.moment.substepLength](std::size_t /*i*/) { return h; });
        }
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
        forEachLaneInPlace(lanes.count, [from = lanes, &forces, &angle, &spin](std::size_t i) {
            const float h = secondsLived(from, i);
            const float inertia = from.inertia(i);
            const float faster =
                withoutDust(from.traits->spin[i] + select(inertia > 1e-20f, h * (1 / inertia) * forces.torque[i], 0));
            angle[i] = from.traits->angle[i] + h * faster;
            spin[i] = faster;
            forces.torque[i] = 0;
        });
    });
}

void capSpeed(const Lanes& lanes, MotionLanes& motion, float maxSpeed, InstructionSet instructions) {
    runKernel(instructions, [&] {
        forEachLaneInPlace(lanes.count, [from = lanes, &motion, maxSpeed](std::size_t i) {
            const Vec2 velocity = motion.velocity(i);
            const float speed = length(velocity);
            const Vec2 slower = velocity * select(speed > maxSpeed, maxSpeed / speed, 1);
            motion.set(i, motion.position(i) + (slower - velocity) * secondsLived(from, i), slower);
        });
    });
}

void noteDeaths(const Lanes& lanes, ParticleSet::BlockNotes& notes, InstructionSet instructions) {
    runKernel(instructions, [&] {
        int expired = 0;
        std::int32_t least = ParticleSet::BlockNotes::longestWait;
        forEachLane(lanes.count, [&, from = lanes, rate = 1 / lanes.moment.stepLength](std::size_t i) {
            const bool dead = hasExpired(*from.traits, i, from.moment);
            expired |= static_cast<int>(dead);
            const float life = select(dead, forever, from.traits->life[i]);
            least = std::min(least, stepsToLive(life, from.moment.ageOf(*from.traits, i), rate));
        });
        notes.hasDead = expired != 0;
        notes.stepsToDeath = least;
    });
}

}  // namespace froth::detail
