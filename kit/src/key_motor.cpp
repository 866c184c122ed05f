#include <froth/definitions.hpp>
#include <froth/detail/key_names.hpp>
#include <froth/key_motor.hpp>
#include <froth/world.hpp>

namespace froth {

void KeyMotor::update(World& world) {
    const Joint driven = world.joint(joint);
    if (!driven.valid()) return removeFrom(world);
    const float direction = (world.input().down(forward) ? 1.0f : 0.0f) - (world.input().down(backward) ? 1.0f : 0.0f);
    Motor motor{direction * speed};
    (std::holds_alternative<PrismaticJoint>(defOf(driven)) ? motor.maxForce : motor.maxTorque) = strength;
    const std::optional<Motor> wanted = direction != 0 || brakes ? std::optional(motor) : std::nullopt;
    // Setting it again would keep its bodies awake.
    if (driven.motor() != wanted) wanted ? driven.setMotor(*wanted) : driven.removeMotor();
}

void KeyMotor::parameters(Parameters& list) {
    list.addOther("joint", joint);
    list.add("speed", speed, {.min = -1000, .max = 1000});
    list.add("strength", strength, {.min = 0, .max = 1e12f});
    list.addChoice("forward", forward, detail::keyNames());
    list.addChoice("backward", backward, detail::keyNames());
    list.add("brakes", brakes);
}

}  // namespace froth
