#include <froth/block.hpp>
#include <froth/limits.hpp>
#include <froth/random.hpp>
#include <froth/spiral.hpp>

namespace froth {

void Spiral::generateBlock(Block& block) const {
    block.addField([*this](const Sample& s) {
        const auto drawn = [&](Range range, std::uint32_t which) {
            return range.min + (range.max - range.min) * randomUnit(s.seed, 0x5b12a100U + which);
        };
        // One that is born during the step has less of it to get there, and waits if that is next to nothing.
        const float age = s.age + s.timeStep;
        const float seconds = select(s.age < 0, age, s.timeStep);
        const float first = drawn(startRadius, 0);
        const float share = select(keepRadius, 0, select(age < s.life, age / s.life, 1));
        const float radius = first + (drawn(endRadius, 1) - first) * share;
        const Vec2 goal = center + rotate({radius, 0}, drawn(startAngle, 2) + drawn(angularVelocity, 3) * age);
        const Vec2 force = ((goal - s.position) / seconds - s.velocity) * (s.mass / seconds);
        return select(seconds > s.timeStep / 50, force, Vec2{});
    });
}

void Spiral::parameters(Parameters& list) {
    constexpr ParameterDef radius{.unit = "m", .min = -limits::maxSize, .max = limits::maxSize};
    list.add("startRadius", startRadius, radius);
    list.add("endRadius", endRadius, radius);
    list.add("keepRadius", keepRadius);
    list.add("startAngle", startAngle, {.unit = "rad", .min = -1e6f, .max = 1e6f});
    list.add("angularVelocity", angularVelocity, {.unit = "rad/s", .min = -limits::maxSpin, .max = limits::maxSpin});
    list.add("center", center, {.unit = "m"});
}

}  // namespace froth
