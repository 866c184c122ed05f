#include "support/test.hpp"

TEST_CASE("a key motor turns its joint either way, and then runs free or brakes") {
    World world = newWorld();
    const Body wheel = world.addBody({.shape = Circle{1}});
    const Joint axle = world.addJoint(RevoluteJoint{.a = wheel});
    const auto motor = world.addBehavior(KeyMotor{axle.id(), 4, 1000});
    const auto speedAfter = [&](std::optional<Key> key) {
        if (key) world.input().press(*key);
        stepTimes(world, 20);
        if (key) world.input().release(*key);
        return wheel.angularVelocity();
    };
    CHECK(speedAfter(motor->forward) == near(motor->speed, 1e-3));
    CHECK(speedAfter(motor->backward) == near(-4, 1e-3));
    CHECK(speedAfter({}) == near(-4, 1e-3));
    motor->brakes = true;
    CHECK(speedAfter({}) == near(0, 1e-3));
    CHECK((motor->joint == axle.id() && motor->strength == 1000));
    world.remove(axle);
    world.step();
    CHECK(world.behaviors().empty());
}
