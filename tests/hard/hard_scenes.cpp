#include "hard_scenes.hpp"

#include <froth/gravity.hpp>

namespace hard {

std::vector<Scene> allScenes() {
    std::vector<Scene> scenes;
    for (const auto group :
         {jointScenes(), energyScenes(), impactScenes(), seamScenes(), restScenes(), machineScenes()})
        scenes.insert(scenes.end(), group.begin(), group.end());
    return scenes;
}

Worst measure(const Scene& scene, Engine engine) {
    Worst worst;
    try {
        scene.run(engine, worst);
    } catch (const StepError&) {
        worst.note(forever);
    }
    return worst;
}

World weightless(Engine engine, std::uint64_t seed) { return World({.engine = engine, .threads = 1, .seed = seed}); }

World underGravity(Engine engine, std::uint64_t seed) {
    World world = weightless(engine, seed);
    world.addGlobalForceGenerator(Gravity{});
    return world;
}

Body addGround(World& world) {
    return world.addBody({.shape = Box{200, 2}, .type = BodyType::Static, .position = {0, -1}});
}

void addRagdoll(World& world, Vec2 hips, float angle, std::int16_t group) {
    const Pose pose{hips, angle};
    const auto limb = [&](const Body& parent, Vec2 from, Vec2 to, float radius, Limits limits) {
        const Body body = world.addBody({.shape = Capsule{length(to - from) + radius, radius},
                                         .position = pose.toWorld((from + to) / 2),
                                         .angle = angle + angleOf(to - from),
                                         .filter = {.group = group}});
        if (parent.valid())
            world.addJoint(RevoluteJoint{.a = body, .b = parent, .anchor = pose.toWorld(from), .limits = limits});
        return body;
    };
    const Body torso = limb({}, {0, 0}, {0, 0.55f}, 0.13f, {});
    limb(torso, {0, 0.6f}, {0, 0.8f}, 0.1f, {-0.5f, 0.5f});
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 elbow{0.3f * side, 0.4f};
        const Vec2 knee{0.1f * side, -0.45f};
        limb(limb(torso, {0, 0.5f}, elbow, 0.05f, {-1.5f, 1.5f}), elbow, {0.55f * side, 0.3f}, 0.04f, {-0.1f, 2});
        limb(limb(torso, {0, 0}, knee, 0.07f, {-0.5f, 1.5f}), knee, {0.15f * side, -0.9f}, 0.05f, {-2, 0.1f});
    }
}

double kineticEnergy(const World& world) {
    double sum = 0;
    for (const ConstBody& body : world.bodies()) {
        const double spin = body.angularVelocity();
        sum += (static_cast<double>(body.mass()) * lengthSquared(body.velocity()) + body.inertia() * spin * spin) / 2;
    }
    return sum;
}

double totalEnergy(const World& world) {
    double sum = kineticEnergy(world);
    for (const ConstBody& body : world.bodies())
        sum += static_cast<double>(body.mass()) * gravity * body.centerOfMass().y;
    return sum;
}

float topSpeed(const World& world) {
    float top = 0;
    for (const ConstBody& body : world.bodies())
        top = std::max(top,
                       length(body.velocity()) + std::fabs(body.angularVelocity()) * length(body.bounds().size()) / 2);
    return top;
}

float secondsToSleep(World& world, float limit) {
    const auto start = static_cast<float>(world.time());
    const auto elapsed = [&] { return static_cast<float>(world.time()) - start; };
    while (elapsed() < limit && std::ranges::any_of(world.bodies(), &ConstBody::awake)) world.advance(0.25);
    return elapsed();
}

}  // namespace hard
