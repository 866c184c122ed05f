// Joints that hold heavy loads, and stay closed at speed.

#include "hard_scenes.hpp"

#include <froth/builders.hpp>

namespace hard {
namespace {

void brakedCrank(Engine engine, Worst& worst) {
    for (const float radius : {0.1f, 0.5f, 2.0f}) {
        for (const float ratio : {10.0f, 64.0f, 100.0f, 1000.0f}) {
            worst.begin({radius, ratio});
            World world = underGravity(engine);
            const Body crank = world.addBody({.shape = Circle{radius}});
            const Body load = world.addBody({.position = {radius, -3}, .mass = ratio * crank.mass()});
            world.addJoint(RevoluteJoint{.a = crank, .motor = Motor{.maxTorque = 40 * gravity * radius * load.mass()}});
            world.addJoint(DistanceJoint{.a = load, .b = crank, .anchorB = {radius, 0}});
            run(world, 2, [&] { worst.note(topSpeed(world)); });
            worst.note(secondsToSleep(world, 1));
        }
    }
}

void gearTrain(Engine engine, Worst& worst) {
    for (const int stages : {1, 3}) {
        for (const float ratio : {0.125f, 2.0f, 8.0f, 20.0f}) {
            worst.begin({static_cast<float>(stages), ratio});
            World world = weightless(engine);
            Body wheel = world.addBody({.shape = Circle{0.2f}});
            float expected = ratio < 1 ? 0.1f : 5;
            Joint axle = world.addJoint(RevoluteJoint{.a = wheel, .motor = Motor{.speed = expected, .maxTorque = 100}});
            for (int stage = 1; stage <= stages; ++stage) {
                wheel = world.addBody({.shape = Circle{0.2f * ratio}, .position = {10 * static_cast<float>(stage), 0}});
                const Joint next = world.addJoint(RevoluteJoint{.a = wheel});
                world.addJoint(GearJoint{.a = std::exchange(axle, next), .b = next, .ratio = ratio});
                expected /= -ratio;
            }
            world.advance(1);
            run(world, 1, [&] { worst.note(100 * std::fabs(wheel.angularVelocity() / expected - 1)); });
        }
    }
}

void weldedLoad(Engine engine, Worst& worst) {
    for (const float mass : {5.0f, 50.0f, 100.0f}) {
        for (const float reach : {0.0f, 1.0f, 4.0f}) {
            worst.begin({mass, reach});
            World world = underGravity(engine);
            const Body hand = world.addBody({.mass = 1});
            const Body load = world.addBody({.position = {reach, -1}, .mass = mass});
            world.addJoint(MotorJoint{.a = hand, .maxForce = 1e4f, .maxTorque = 1e4f});
            world.addJoint(WeldJoint{.a = load, .b = hand});
            run(world, 2, [&] { worst.note(topSpeed(world)); });
        }
    }
}

/// A motor that is too weak must give way, at the rate that the torques dictate.
void slippingBrake(Engine engine, Worst& worst) {
    for (const float mass : {1.0f, 100.0f}) {
        worst.begin({mass});
        World world = underGravity(engine);
        const Body drum = world.addBody({.mass = 1});
        const Body load = world.addBody({.position = {3, 0}, .mass = mass});
        const float weight = mass * gravity;
        const Joint axle = world.addJoint(RevoluteJoint{.a = drum, .motor = Motor{.maxTorque = 0.5f * 0.6f * weight}});
        const Joint rail = world.addJoint(PrismaticJoint{.a = load, .axis = {0, 1}});
        world.addJoint(GearJoint{.a = rail, .b = axle, .ratio = 0.5f});
        world.advance(1);
        worst.note(100 * std::fabs(load.velocity().y / (-0.4f * weight / (mass + 4 * drum.inertia())) - 1));
    }
}

void spinArm(Engine engine, Worst& worst, float spin) {
    for (const Shape& shape : std::array<Shape, 3>{Circle{0.05f}, Circle{0.5f}, Box{2, 0.1f}}) {
        worst.begin({static_cast<float>(shape.index())});
        World world = weightless(engine);
        const Body arm =
            world.addBody({.shape = shape, .position = {1, 0}, .velocity = {0, spin}, .angularVelocity = spin});
        const Joint hinge = world.addJoint(RevoluteJoint{.a = arm, .anchor = {0, 0}});
        run(world, 2, [&] { worst.note(hinge.translation()); });
        // Slowing down is no way to stay closed.
        if (std::fabs(arm.angularVelocity() / spin - 1) > 0.02f) worst.note(forever);
    }
}

template <class Check>
void swingIntoLimit(Engine engine, Worst& worst, const Check& check) {
    for (const float radius : {0.02f, 0.2f, 1.0f}) {
        for (const float reach : {0.5f, 2.0f, 8.0f}) {
            worst.begin({radius, reach});
            World world = underGravity(engine);
            const Body bob = world.addBody({.shape = Circle{radius}, .position = {reach, 0}});
            const Joint hinge = world.addJoint(RevoluteJoint{.a = bob, .anchor = {0, 0}, .limits = {{-0.5f, 0.5f}}});
            run(world, 3, [&] { worst.note(check(hinge)); });
            if (bob.awake()) worst.note(forever);
        }
    }
}

void chainWithLoad(Engine engine, Worst& worst) {
    for (const int links : {10, 40}) {
        for (const float ratio : {100.0f, 100.0f * static_cast<float>(links)}) {
            worst.begin({static_cast<float>(links), ratio});
            World world = underGravity(engine);
            const Body last = addChain(world, {.to = {10, 0}, .links = links}).back();
            const Body load = world.addBody({.position = {10.5f, 0}, .mass = ratio * last.mass()});
            world.addJoint(RevoluteJoint{.a = load, .b = last, .anchor = {10, 0}});
            run(world, 8, [&] { worst.note(length(load.position()) - 10.5f); });
        }
    }
}

void ropeOfBeads(Engine engine, Worst& worst) {
    for (const float ratio : {1.0f, 100.0f, 2000.0f}) {
        worst.begin({ratio});
        World world = underGravity(engine);
        Body last;
        for (int i = 1; i <= 20; ++i) {
            const Body bead = world.addBody(
                {.shape = Circle{0.05f}, .position = {0.25f * static_cast<float>(i), 0}, .mass = i == 20 ? ratio : 1});
            world.addJoint(i == 1 ? RopeJoint{.a = bead, .anchorB = {0, 0}} : RopeJoint{.a = bead, .b = last});
            last = bead;
        }
        run(world, 6, [&] { worst.note(length(last.position()) - 5); });
    }
}

/// Three wheels on one rod hold more than they need to, and twice a turn the rod lies dead across them.
void couplingRod(Engine engine, Worst& worst) {
    for (const float speed : {1.0f, 20.0f}) {
        worst.begin({speed});
        World world = underGravity(engine);
        const Body rod = world.addBody({.shape = Box{6, 0.1f}, .position = {0, 0.4f}, .filter = {.group = -1}});
        std::vector<Body> wheels;
        for (const float x : {-2.0f, 0.0f, 2.0f}) {
            const Body wheel = wheels.emplace_back(world.addBody({.position = {x, 0}, .filter = {.group = -1}}));
            world.addJoint(RevoluteJoint{.a = wheel, .motor = Motor{.speed = speed, .maxTorque = x < 0 ? 20.0f : 0}});
            world.addJoint(RevoluteJoint{.a = rod, .b = wheel, .anchor = {x, 0.4f}});
        }
        world.advance(1);
        const float start = wheels[0].angle();
        run(world, 10, [&] { worst.note(std::fabs(wheels[2].angle() - wheels[0].angle())); });
        worst.note(std::fabs((wheels[0].angle() - start) / (10 * speed) - 1));
    }
}

void loadedBridge(Engine engine, Worst& worst) {
    for (const float ratio : {10.0f, 100.0f}) {
        worst.begin({ratio});
        World world = underGravity(engine);
        const Body plank =
            addChain(world, {.from = {-5, 0}, .to = {5, 0}, .links = 20, .thickness = 0.2f, .pinTo = true})[0];
        const Body crate = world.addBody({.shape = Box{1, 1}, .position = {0.1f, 0.7f}, .mass = ratio * plank.mass()});
        run(world, 5, [&] {
            for (const Joint& hinge : world.joints()) worst.note(hinge.translation());
        });
        if (crate.position().y < -3) worst.note(forever);
    }
}

void pulleyAtWheel(Engine engine, Worst& worst) {
    Random random(4);
    for (int trial = 0; trial < 60; ++trial) {
        const float load = std::pow(100.0f, random.uniform(0.2f, 1));
        const float ratio = trial % 3 == 0 ? random.uniform(0.5f, 2) : 1;
        const float swing = trial % 4 == 0 ? 0 : random.uniform(-2, 2);
        worst.begin({static_cast<float>(trial), load, ratio, swing});
        World world = underGravity(engine);
        std::array ends{
            world.addBody({.shape = Box{0.5f, 0.5f}, .position = {-3, 0}, .velocity = {swing, 0}, .mass = 1}),
            world.addBody({.shape = Box{0.5f, 0.5f}, .position = {3, 0}, .mass = load})};
        if (trial % 2 == 1) std::swap(ends[0], ends[1]);
        const Vec2 hook{0, trial % 5 == 0 ? 0 : 0.25f};
        world.addJoint(PulleyJoint{.a = ends[0],
                                   .b = ends[1],
                                   .anchorA = ends[0].position() + hook,
                                   .anchorB = ends[1].position() + hook,
                                   .groundA = ends[0].position() + Vec2{0, 2},
                                   .groundB = ends[1].position() + Vec2{0, 2},
                                   .ratio = ratio});
        const double start = totalEnergy(world);
        run(world, 8, [&] { worst.note(100 * (totalEnergy(world) - start) / ((1 + load) * gravity)); });
    }
}

constexpr std::array scenes{
    Scene{"braked-crank", "m/s of a load of up to 1000:1 that should hang still", 0.01, brakedCrank},
    Scene{"gear-train", "% off the speed that its ratios give", 0.1, gearTrain},
    Scene{"welded-load", "m/s of a load of up to 100:1 on a MotorJoint", 0.01, weldedLoad},
    Scene{"slipping-brake", "% off the speed at which its load should fall", 0.5, slippingBrake},
    Scene{"hinge-at-20", "m that the hinge of a 1 m arm opens at 20 rad/s", 0.005,
          [](Engine engine, Worst& worst) { spinArm(engine, worst, 20); }},
    Scene{"hinge-at-100", "m that it opens at 100 rad/s", 0.02,
          [](Engine engine, Worst& worst) { spinArm(engine, worst, 100); }},
    Scene{"far-limit", "rad that a small, far-off body swings past its limit", 0.005,
          [](Engine engine, Worst& worst) {
              swingIntoLimit(engine, worst, [](const Joint& hinge) { return -0.5f - hinge.angle(); });
          }},
    Scene{"far-limit-hinge", "m that its hinge opens", 0.005,
          [](Engine engine, Worst& worst) {
              swingIntoLimit(engine, worst, [](const Joint& hinge) { return hinge.translation(); });
          }},
    Scene{"chain-with-load", "m that 10 m stretch, swinging up to 100 times their mass", 0.05, chainWithLoad},
    Scene{"rope-of-beads", "m that 5 m stretch, likewise", 0.05, ropeOfBeads},
    Scene{"coupling-rod", "rad by which coupled wheels get out of step", 0.05, couplingRod},
    Scene{"loaded-bridge", "m that a hinge opens under a crate of up to 100 planks", 0.01, loadedBridge},
    Scene{"pulley-at-wheel", "cm of height that it gains when up to 100:1 hauls a weight to its wheel", 1,
          pulleyAtWheel},
};

}  // namespace

std::span<const Scene> jointScenes() { return scenes; }

}  // namespace hard
