#include "support/test.hpp"

namespace {

World gravityWorld(const WorldDef& def = {}) {
    World world = newWorld(def);
    world.addGlobalForceGenerator(Gravity{});
    return world;
}

Body addWeight(World& world, Vec2 position, float mass = 1) {
    return world.addBody({.shape = Box{1, 1}, .position = position, .material = {.density = mass}});
}

}  // namespace

TEST_CASE("a hinged rod swings with the period of a physical pendulum") {
    World world = gravityWorld();
    const Body rod =
        world.addBody({.shape = Polygon{{{-0.05f, -3}, {0.05f, -3}, {0.05f, 0}, {-0.05f, 0}}}, .angle = 0.1f});
    const Joint hinge = world.addJoint(RevoluteJoint{.a = rod, .anchor = {0, 0}});
    std::vector<float> crossings;
    while (crossings.size() < 11 && world.time() < 30) {
        const float before = rod.angle();
        world.step();
        if (before * rod.angle() < 0) crossings.push_back(world.time());
    }
    CHECK((crossings.back() - crossings.front()) / 5 == Approx(2 * pi * std::sqrt(2 / g)).epsilon(0.005));
    CHECK(hinge.translation() < 0.002f);
}

TEST_CASE("a motor turns body a counterclockwise up to its limit, and wakes it when it changes") {
    World world = newWorld();
    const Body bat = world.addBody({.shape = Box{2, 0.2f}, .angle = 1});
    const Joint flipper = world.addJoint(RevoluteJoint{.a = bat, .anchor = {-1, 0}, .limits = {{-0.5f, 0.5f}}});
    for (const float speed : {20.0f, -20.0f}) {
        flipper.setMotor({.speed = speed, .maxTorque = 500});
        world.advance(3);
        CHECK(flipper.angle() == near(speed / 40, 0.04));
        CHECK_FALSE(bat.awake());
    }
    flipper.removeLimits();
    world.advance(1);
    CHECK(bat.angularVelocity() == Approx(-20).epsilon(0.02));
}

TEST_CASE("a slider runs down its axis at g sin(angle), and its motor drives it back") {
    World world = gravityWorld();
    const Joint slider = world.addJoint(PrismaticJoint{.a = addWeight(world, {}), .axis = {4, 3}});
    world.advance(1);
    const float solverStep = engineUnderTest() == Engine::Wide ? h / 4 : h;
    CHECK(slider.translation() == Approx(-0.6 * g * (1 + solverStep) / 2).epsilon(1e-3));
    slider.setMotor({.speed = 5, .maxForce = 100});
    slider.setLimits({-10, 1});
    world.advance(3);
    CHECK(slider.translation() == near(1, 0.01));
}

TEST_CASE("a rod and a rope hold a weight, and only the rod props one up") {
    World world = gravityWorld();
    const Body hung = addWeight(world, {0, -1}, 2);
    const Joint rope = world.addJoint(RopeJoint{.a = hung, .anchorB = {0, 0}, .length = 3});
    const Body propped = addWeight(world, {5, 2});
    world.addJoint(DistanceJoint{.a = propped, .anchorB = {5, 0}});
    world.advance(2);
    CHECK(hung.position().y == near(-3, 0.01));
    CHECK(rope.reaction().force.y == Approx(2 * g).epsilon(1e-3));
    CHECK(propped.position().y == near(2, 0.01));
}

TEST_CASE("a pulley accelerates as Atwood's machine does") {
    const float ratio = GENERATE(1.0f, 2.0f);
    World world = gravityWorld();
    const Body a = addWeight(world, {-2, 0}, 3);
    const Body b = addWeight(world, {2, 0}, 1);
    world.addJoint(PulleyJoint{.a = a, .b = b, .groundA = {-2, 20}, .groundB = {2, 20}, .ratio = ratio});
    world.advance(1);
    CHECK(a.velocity().y == Approx(-g * (3 - 1 / ratio) / (3 + 1 / (ratio * ratio))).epsilon(1e-3));
    CHECK(b.position().y == Approx(-a.position().y / ratio).epsilon(1e-3));
}

TEST_CASE("a gear keeps its ratio, survives a change of shape, and goes with its joint") {
    World world = newWorld();
    const Body pinion = world.addBody({});
    const Body rack = addWeight(world, {0, 5});
    const Joint axle = world.addJoint(RevoluteJoint{.a = pinion, .motor = Motor{.speed = 2, .maxTorque = 100}});
    const Joint gear = world.addJoint(GearJoint{.a = axle, .b = world.addJoint(PrismaticJoint{.a = rack}), .ratio = 4});
    world.advance(1);
    pinion.setShape(Circle{1});
    world.restore(world.snapshot());
    world.advance(1);
    CHECK(rack.position().x == Approx(-pinion.angle() / 4).epsilon(0.01));
    CHECK(rack.velocity().x == Approx(-0.5).epsilon(0.01));
    world.remove(axle);
    CHECK_FALSE(gear.valid());
    world.remove(rack);
    CHECK(world.joints().empty());
}

TEST_CASE("a wheel's spring gives m g / k, and a weld does not give") {
    World world = gravityWorld();
    const Joint sprung = world.addJoint(WheelJoint{.a = addWeight(world, {}), .stiffness = 50, .damping = 10});
    const Joint rigid = world.addJoint(WheelJoint{.a = addWeight(world, {3, 0})});
    const Body shelf = addWeight(world, {6, 0});
    world.addJoint(WeldJoint{.a = shelf, .anchor = {5.5f, 0}});
    world.advance(5);
    CHECK(sprung.translation() == Approx(-g / 50).epsilon(0.01));
    CHECK(rigid.translation() == near(0, 0.01));
    CHECK(nearlyEqual(shelf.position(), {6, 0}, 0.01f));
}

TEST_CASE("a friction joint stops a body in v^2 m / 2F, and a motor joint takes it to its target") {
    World world = newWorld();
    const Body puck = world.addBody({.shape = Box{1, 1}, .velocity = {6, 0}});
    world.addJoint(FrictionJoint{.a = puck, .maxForce = 2});
    const Body crate = world.addBody({.shape = Polygon{{{1, 1}, {2, 1}, {2, 2}}}, .position = {0, 10}});
    world.addJoint(MotorJoint{.a = crate}).setTarget({{3, 12}, 1});
    world.advance(4);
    CHECK(puck.position().x == Approx(9).epsilon(0.01));
    CHECK(nearlyEqual(crate.position(), {3, 12}, 0.01f));
    CHECK(crate.angle() == near(1, 0.01));
}

TEST_CASE("a joint breaks past its force, with one event, and its bodies collide again") {
    World world = gravityWorld();
    const Body shelf = world.addBody({.shape = Box{4, 1}, .type = BodyType::Static});
    const Body weight = addWeight(world, {0, 1.05f});
    const Joint weld = world.addJoint(WeldJoint{.a = weight, .b = shelf, .breakForce = 15});
    std::vector<Break> breaks;
    world.onBreak([&](const Break& broken) { breaks.push_back(broken); });
    world.advance(2);
    CHECK(weld.valid());
    weight.setMass(2);
    world.advance(2);
    REQUIRE(breaks.size() == 1);
    CHECK(breaks[0].joint == weld.id());
    CHECK(breaks[0].force == Approx(2 * g).epsilon(0.01));
    CHECK(weight.position().y == near(1, 0.01));
}

TEST_CASE("a bad joint is refused") {
    World world = newWorld();
    World other = newWorld();
    const Body a = world.addBody({});
    const Joint weld = world.addJoint(WeldJoint{.a = a});
    const Joint hinge = world.addJoint(RevoluteJoint{.a = a});
    CHECK_ERROR(world.addJoint(RevoluteJoint{}), "body a");
    CHECK_ERROR(world.addJoint(RevoluteJoint{.a = a, .b = a}), "same");
    CHECK_ERROR(world.addJoint(RevoluteJoint{.a = a, .b = other.addBody({})}), "another world");
    CHECK_ERROR(world.addJoint(RevoluteJoint{.a = a, .anchor = {notANumber, 0}}), "anchor");
    CHECK_ERROR(world.addJoint(PrismaticJoint{.a = a, .axis = {}}), "axis");
    CHECK_ERROR(world.addJoint(RopeJoint{.a = a}), "anchorB");
    CHECK_ERROR(world.addJoint(PulleyJoint{.a = a}), "two bodies");
    CHECK_ERROR(world.addJoint(GearJoint{.a = hinge, .b = weld}), "revolute or prismatic");
    CHECK_ERROR(hinge.setLimits({1, -1}), "Limits.upper");
    CHECK_ERROR(hinge.setMotor({.speed = 1, .maxForce = 5}), "maxTorque");
    CHECK_ERROR(weld.setMotor({}), "only a revolute");
    CHECK(world.joints().size() == 2);
}

TEST_CASE("joints that blow up take no other body with them, and report only finite numbers") {
    World world = groundWorld();
    world.recordForces();
    const auto addBystanders = [&](float x) {
        const Body hanging = world.addBody({.position = {x, 5}});
        world.addJoint(RevoluteJoint{.a = hanging, .anchor = {x, 6}});
        return std::array{hanging, world.addBody({.shape = Box{}, .position = {x, 0.5f}})};
    };
    const auto older = addBystanders(-20);
    const Body speck = world.addBody({.shape = Circle{1e-3f}, .angularVelocity = 1});
    world.addJoint(RevoluteJoint{.a = speck, .anchor = {1e4f, 1e4f}});
    const auto newer = addBystanders(20);
    world.onContact([](const Contact& c) { CHECK(isFinite(c.point + c.normal * c.impulse)); });
    for (int step = 0; step < 30; ++step) {
        try {
            world.step();
        } catch (const StepError& error) {
            CHECK(error.culprit.body == speck.id());
        }
        for (const ContactPoint& contact : world.contactPoints()) CHECK(isFinite(contact.point * contact.impulse));
        for (const Joint& joint : world.joints()) CHECK(isFinite(joint.reaction().force));
    }
    if (defOf(world).engine == Engine::Box2D) CHECK(!speck.simulated());
    for (const auto& [hanging, lying] : {older, newer}) {
        CHECK((hanging.simulated() && lying.simulated()));
        CHECK(hanging.position().y == near(5, 0.01));
        CHECK(lying.position().y == near(0.5, 0.01));
    }
}
