#include "support/test.hpp"

#include <unordered_set>

TEST_CASE("a number that is not finite is refused by name, and changes nothing") {
    const float bad = GENERATE(+notANumber, +forever, -forever);
    World world = groundWorld();
    const Body body = world.addBody({.position = {0, 3}});
    const Particles set = world.addParticles();
    set.spawn();
    World untouched = world.fork();

    CHECK_ERROR(world.addBody({.shape = Circle{bad}}), "Circle.radius");
    CHECK_ERROR(world.addBody({.shape = Box{1, bad}}), "Box.height");
    CHECK_ERROR(world.addBody({.shape = Polygon{{{0, 0}, {1, 0}, {bad, 1}}}}), "Polygon.points[2]");
    CHECK_ERROR(world.addBody({.position = {bad, 0}}), "position");
    CHECK_ERROR(world.addBody({.angle = bad}), "angle");
    CHECK_ERROR(world.addBody({.velocity = {0, bad}}), "velocity");
    CHECK_ERROR(world.addBody({.angularVelocity = bad}), "angularVelocity");
    CHECK_ERROR(world.addBody({.material = {.density = bad}}), "density");
    CHECK_ERROR(world.addBody({.material = {.friction = bad}}), "friction");
    CHECK_ERROR(world.addBody({.material = {.restitution = bad}}), "restitution");
    CHECK_ERROR(world.addBody({.look = {.z = bad}}), "Look.z");
    CHECK_ERROR(body.setPosition({bad, 0}), "position");
    CHECK_ERROR(body.setAngle(bad), "angle");
    CHECK_ERROR(body.setVelocity({bad, 0}), "velocity");
    CHECK_ERROR(body.setAngularVelocity(bad), "angular velocity");
    CHECK_ERROR(body.setMass(bad), "mass");
    CHECK_ERROR(body.setShape(Circle{bad}), "radius");
    CHECK_ERROR(body.addForce({bad, 0}), "force", "finite");
    CHECK_ERROR(body.addForceAtPoint({1, 0}, {0, bad}), "point");
    CHECK_ERROR(body.addTorque(bad), "torque");
    CHECK_ERROR(body.addImpulse({bad, 0}), "impulse");
    CHECK_ERROR(body.addAngularImpulse(bad), "impulse");
    CHECK_ERROR(world.addParticles({.mass = bad}), "mass");
    CHECK_ERROR(set.spawn({.position = {bad, 0}}), "position");
    CHECK_ERROR(set.spawn({.radius = bad}), "radius");
    CHECK_ERROR(set.setVelocity(0, {bad, 0}), "velocity");
    CHECK_ERROR(world.addGlobalForceGenerator(Gravity{{0, bad}}), "Gravity.acceleration");
    CHECK_ERROR(world.bodyUnderPoint({bad, 0}), "point");
    CHECK_ERROR(world.input().setPointer({bad, 0}), "pointer");
    CHECK_ERROR(world.advance(bad), "seconds");
    CHECK_ERROR(World({.timeStep = bad}), "timeStep");

    world.step();
    untouched.step();
    CHECK(world.stateHash() == untouched.stateHash());
}

TEST_CASE("a value out of range is refused with the value and the range") {
    World world = newWorld();
    const Body body = world.addBody({});
    CHECK_ERROR(world.addBody({.shape = Box{-1, 1}}), "Box.width is -1", "from 0.001 to 10000 m");
    CHECK_ERROR(world.addBody({.shape = Circle{0}}), "Circle.radius is 0");
    CHECK_ERROR(world.addBody({.material = {.density = 0}}), "density is 0", "mass");
    CHECK_ERROR(world.addBody({.type = BodyType::Static, .velocity = {1, 0}}), "Kinematic");
    CHECK_ERROR(world.addBody({.type = static_cast<BodyType>(9)}), "type is 9");
    CHECK_ERROR(world.addBody({.look = {.color = Color{255, 0, 0}}}), "255", "0 to 1");
    CHECK_ERROR(body.addForce({3e38f, 0}), "speed limit");
    CHECK_ERROR(body.addImpulse({1e9f, 0}), "10000 m/s");
    CHECK_ERROR(world.addParticles({.capacity = 0}), "capacity");
    CHECK_ERROR(world.addParticles().spawn({.life = -1}), "life");
    CHECK_ERROR(world.addParticles().position(0), "index is 0", "holds 0");
    CHECK_ERROR(world.advance(-1), "-1");
    CHECK_ERROR(world.advance(1e12), "1e+12");
    CHECK_ERROR(World({.threads = -1}), "threads");
    CHECK_ERROR(World({.substeps = 0}), "substeps");
    CHECK(world.bodies().size() == 1);
}

TEST_CASE("a degenerate shape is refused") {
    World world = newWorld();
    const auto add = [&](const Shape& shape) { return world.addBody({.shape = shape, .type = BodyType::Static}); };
    CHECK_ERROR(add(Polygon{{{0, 0}, {1, 1}}}), "Polygon.points", "at least 3");
    CHECK_ERROR(add(Polygon{{{0, 0}, {10, 10}, {5, 5}, {3, 3}}}), "Polygon.points", "one line");
    CHECK_ERROR(add(Polygon{{{1, 1}, {1, 1}, {1, 1}}}), "Polygon.points");
    CHECK_ERROR(add(Polygon{{{0, 0}, {1, 0}, {0.5f, 1e-4f}}}), "thick");
    CHECK_ERROR(add(Polygon{{{0, 0}, {1, 1}, {1, 0}, {0, 1}}}), "Polygon.points crosses", "(0.5, 0.5)");
    const Points square{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
    CHECK_ERROR(add(Polygon{square, {{{5, 1}, {6, 1}, {6, 2}}}}), "hole that is not inside", "(5, 1)");
    CHECK_ERROR(add(Polygon{square, {{{3, 1}, {6, 1}, {6, 2}}}}), "crosses", "(4, 1");
    CHECK_ERROR(add(Polygon{square, {{{1, 1}, {2, 2}}}}), "holes[0]");
    CHECK_ERROR(add(Capsule{1, 2}), "Capsule.length");
    CHECK_ERROR(add(Compound{{{.shape = Compound{}}}}), "Compound.parts");
    CHECK_ERROR(add(Polygon{Points(200'000)}), "limit");
    CHECK_ERROR(add(Polyline{{{1, 1}, {1, 1}}}), "Polyline.points");
    CHECK_ERROR(add(Bezier{{{0, 0}, {1, 1}, {2, 0}}}), "3n + 1");
    CHECK_ERROR(world.addBody({.shape = Polyline{{{0, 0}, {1, 0}}}}), "Static");
    CHECK(world.bodies().empty());
}

TEST_CASE("a handle outlives its body and its world safely") {
    Body survivor;
    CHECK_ERROR(survivor.position(), "names no body");
    {
        World first = newWorld();
        const Body removed = first.addBody({});
        const Particles set = first.addParticles();
        first.remove(removed);
        first.remove(set);
        survivor = first.addBody({.name = "heir"});
        CHECK_FALSE(removed.valid());
        CHECK_ERROR(removed.addForce({1, 0}), "removed");
        CHECK_ERROR(first.remove(removed), "removed");
        CHECK_ERROR(set.spawn(), "particle set", "removed");
        CHECK(std::unordered_set<Body>{removed, survivor, first.body(survivor.id())}.size() == 2);

        World second = std::move(first);
        CHECK(second.find("heir") == survivor);
        CHECK_ERROR(World().remove(survivor), "another world");
    }
    World reusesTheCell = newWorld();
    reusesTheCell.addBody({});
    CHECK_FALSE(survivor.valid());
    CHECK_ERROR(survivor.mass(), "world was destroyed");
}

TEST_CASE("a world can be replaced from inside its own step") {
    World world = newWorld();
    const Body old = world.addBody({});
    world.addBehavior([](World& w) { w = World(); });
    world.addGlobalForceGenerator(Gravity{});
    world.advance(1);
    CHECK_FALSE(old.valid());
    CHECK(world.stepCount() == 0);
}
