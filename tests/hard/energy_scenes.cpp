// Joints neither lose nor make energy.

#include "hard_scenes.hpp"

#include <froth/builders.hpp>
#include <froth/definitions.hpp>

namespace hard {
namespace {

/// Which changes of energy are errors.
enum class Change : bool { Gain, Any };

/// `scale` is the energy that moves between height and speed.
void followEnergy(World& world, float seconds, double scale, Change change, Worst& worst) {
    const double start = totalEnergy(world);
    run(world, seconds, [&] {
        const double gain = 100 * (totalEnergy(world) - start) / scale;
        worst.note(change == Change::Gain ? gain : std::fabs(gain));
    });
}

void pendulum(Engine engine, Worst& worst) {
    for (const float reach : {0.5f, 1.0f, 10.0f}) {
        for (const int kind : {0, 1, 2}) {
            worst.begin({reach, static_cast<float>(kind)});
            World world = underGravity(engine);
            const Body bob = world.addBody({.shape = Circle{0.1f}, .position = {reach, 0}});
            const std::array<JointDef, 3> joints{RevoluteJoint{.a = bob, .anchor = {0, 0}},
                                                 DistanceJoint{.a = bob, .anchorB = {0, 0}},
                                                 RopeJoint{.a = bob, .anchorB = {0, 0}}};
            world.addJoint(joints[static_cast<std::size_t>(kind)]);
            followEnergy(world, 60, bob.mass() * gravity * reach, Change::Any, worst);
        }
    }
}

void doublePendulum(Engine engine, Worst& worst) {
    for (const float ratio : {0.2f, 1.0f, 5.0f}) {
        worst.begin({ratio});
        World world = underGravity(engine);
        const Body upper = world.addBody({.shape = Box{1, 0.1f}, .position = {0.5f, 0}, .mass = 1});
        const Body lower = world.addBody({.shape = Box{1, 0.1f}, .position = {1.5f, 0}, .mass = ratio});
        world.addJoint(RevoluteJoint{.a = upper, .anchor = {0, 0}});
        world.addJoint(RevoluteJoint{.a = lower, .b = upper, .anchor = {1, 0}});
        followEnergy(world, 60, gravity * (0.5 + 1.5 * ratio), Change::Any, worst);
    }
}

/// Arms on arms, which turn freely with no gravity.
void orrery(Engine engine, Worst& worst) {
    for (const float spin : {1.0f, 8.0f}) {
        worst.begin({spin});
        World world = weightless(engine);
        Body parent;
        float radius = 2;
        for (int level = 0; level < 3; ++level, radius /= 3) {
            const Vec2 pivot = level == 0 ? Vec2{} : parent.position();
            const Vec2 carried = level == 0 ? Vec2{} : parent.velocity();
            const float rate = spin * static_cast<float>(level + 1);
            const Body planet = world.addBody({.shape = Circle{radius / 8},
                                               .position = pivot + Vec2{radius, 0},
                                               .velocity = carried + Vec2{0, rate * radius},
                                               .angularVelocity = rate,
                                               .filter = {.group = -1}});
            world.addJoint(RevoluteJoint{.a = planet, .b = std::exchange(parent, planet), .anchor = pivot});
        }
        const double start = kineticEnergy(world);
        run(world, 60, [&] { worst.note(100 * std::fabs(kineticEnergy(world) / start - 1)); });
    }
}

void undampedSuspension(Engine engine, Worst& worst) {
    for (const float stiffness : {10.0f, 400.0f}) {
        worst.begin({stiffness});
        World world = weightless(engine);
        const Body wheel = world.addBody({.velocity = {0, 1}, .mass = 1});
        world.addJoint(WheelJoint{.a = wheel, .stiffness = stiffness});
        world.advance(20);
        double sum = 0;
        run(world, 10, [&] { sum += lengthSquared(wheel.velocity()) + stiffness * lengthSquared(wheel.position()); });
        worst.note(100 * std::fabs(sum / 600 - 1));
    }
}

/// Its tip turns too fast to follow. That may cost energy, but must not make any.
void whip(Engine engine, Worst& worst) {
    for (const int links : {8, 30, 100}) {
        for (const float ratio : {0.0f, 100.0f}) {
            worst.begin({static_cast<float>(links), ratio});
            World world = underGravity(engine);
            const std::vector<Body> chain = addChain(world, {.links = links, .thickness = 0.04f});
            for (const Body& link : chain) link.setCollides(false);
            if (ratio > 0) chain.back().setMass(ratio * chain[0].mass());
            double scale = 0;
            for (const Body& link : chain) scale += link.mass() * gravity * link.position().x;
            followEnergy(world, 10, scale, Change::Gain, worst);
        }
    }
}

/// Limits, brakes and ropes take energy.
enum class Joints : bool { Any, Lossless };

/// A tree of bars on random joints, some of which close loops.
void addLinkage(World& world, Joints kinds = Joints::Any) {
    Random& random = world.random();
    std::vector<Body> bars;
    const auto anyPointOf = [&](const Body& bar) { return bar.pose().toWorld({random.uniform(-0.5f, 0.5f), 0}); };
    for (std::uint32_t count = 2 + random.bits() % 8; count > 0; --count) {
        const Body parent = bars.empty() ? Body{} : bars[random.bits() % bars.size()];
        const Vec2 anchor = bars.empty() ? Vec2{} : anyPointOf(parent);
        const float angle = random.uniform(-pi, pi);
        const float heft = random.uniform(1, 10);
        const Body bar = bars.emplace_back(world.addBody({.shape = Box{1, 0.1f},
                                                          .position = anchor + rotate({0.5f, 0}, angle),
                                                          .angle = angle,
                                                          .filter = {.group = -1},
                                                          .mass = heft * heft}));
        const Limits limits{-random.uniform(0, 1), random.uniform(0, 1)};
        const std::array<JointDef, 5> joints{
            RevoluteJoint{.a = bar, .b = parent, .anchor = anchor},
            RevoluteJoint{.a = bar, .b = parent, .anchor = anchor, .limits = limits},
            RevoluteJoint{.a = bar, .b = parent, .anchor = anchor, .motor = Motor{.maxTorque = heft * heft}},
            WeldJoint{.a = bar, .b = parent, .anchor = anchor},
            PrismaticJoint{.a = bar, .b = parent, .anchor = anchor, .axis = rotate({1, 0}, angle), .limits = limits}};
        const JointDef& hingeOrWeld = joints[bars.size() % 2 == 0 ? 3 : 0];
        world.addJoint(kinds == Joints::Any ? joints[random.bits() % joints.size()] : hingeOrWeld);
    }
    if (kinds == Joints::Lossless) return;
    for (std::uint32_t loops = random.bits() % 3; loops > 0; --loops) {
        const Body bar = bars[random.bits() % bars.size()];
        const Vec2 anchor = anyPointOf(bar);
        const Vec2 far = anchor + rotate({1.5f, 0}, random.uniform(-pi, pi));
        world.addJoint(random.bits() % 2 == 0 ? JointDef{DistanceJoint{.a = bar, .anchorA = anchor, .anchorB = far}}
                                              : JointDef{RopeJoint{.a = bar, .anchorA = anchor, .anchorB = far}});
    }
}

void randomLinkageEnergy(Engine engine, Worst& worst) {
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        worst.begin({static_cast<float>(seed)});
        World world = underGravity(engine, seed);
        const Joints joints = seed < 60 ? Joints::Any : Joints::Lossless;
        addLinkage(world, joints);
        double weight = 0;
        for (const Body& bar : world.bodies()) weight += bar.mass() * gravity;
        followEnergy(world, 5, weight, joints == Joints::Any ? Change::Gain : Change::Any, worst);
    }
}

void randomLinkageGaps(Engine engine, Worst& worst) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        worst.begin({static_cast<float>(seed)});
        World world = underGravity(engine, seed);
        addLinkage(world);
        std::vector<Joint> hinges = world.joints();
        std::erase_if(hinges, [](const Joint& joint) { return !std::holds_alternative<RevoluteJoint>(defOf(joint)); });
        run(world, 5, [&] {
            for (const Joint& hinge : hinges) worst.note(hinge.translation());
        });
    }
}

constexpr std::array scenes{
    Scene{"pendulum", "% of its energy lost or gained in 60 s", 1, pendulum},
    Scene{"double-pendulum", "% of its energy lost or gained in 60 s", 1, doublePendulum},
    Scene{"orrery", "% of its energy lost or gained in 60 s", 1, orrery},
    Scene{"undamped-suspension", "% of its energy lost or gained in 30 s", 1, undampedSuspension},
    Scene{"whip", "% of energy that a falling chain gains", 1, whip},
    Scene{"random-linkage-energy", "cm of height that it gains, or loses with no cause", 1, randomLinkageEnergy},
    Scene{"random-linkage-gaps", "m that a hinge opens", 0.005, randomLinkageGaps},
};

}  // namespace

std::span<const Scene> energyScenes() { return scenes; }

}  // namespace hard
