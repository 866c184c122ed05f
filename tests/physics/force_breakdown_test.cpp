#include "support/test.hpp"

namespace {

Wrench sumOf(const ForceBreakdown& breakdown, std::optional<ForceSource> source = {}) {
    Wrench sum;
    for (const ForcePart& part : breakdown.parts) {
        if (!source || part.source == source) sum += {part.force, part.torque};
    }
    return sum;
}

ForcePart partOf(const ConstBody& body, const std::shared_ptr<IForceGenerator>& generator) {
    const std::vector<ForcePart> parts = body.forces().parts;
    const auto part = std::ranges::find(parts, generator, &ForcePart::generator);
    REQUIRE(part != parts.end());
    return *part;
}

/// The most by which the parts missed mass times acceleration, as a share of their sizes.
struct Miss {
    float force = 0;
    float torque = 0;
};

Miss audit(World& world, int steps) {
    world.recordForces();
    Miss worst;
    for (int step = 0; step < steps; ++step) {
        std::vector<std::tuple<Body, Vec2, float>> starts;
        for (const Body& body : world.bodies()) starts.emplace_back(body, body.velocity(), body.angularVelocity());
        world.step();
        for (const auto& [body, velocity, spin] : starts) {
            if (body.type() != BodyType::Dynamic) continue;
            const ForceBreakdown breakdown = body.forces();
            const Vec2 force = (body.velocity() - velocity) * (body.mass() / h);
            const float torque = (body.angularVelocity() - spin) * (body.inertia() / h);
            const float lever = length(body.outline().bounds.size()) / 2;
            // Velocities are floats, so a fast body's acceleration is coarse.
            float size = body.mass() * (1 + length(velocity) + std::fabs(spin) * lever);
            for (const ForcePart& part : breakdown.parts) size += length(part.force) + std::fabs(part.torque) / lever;
            for (const Wrench& found : {sumOf(breakdown), breakdown.net}) {
                worst.force = std::max(worst.force, length(found.force - force) / size);
                worst.torque = std::max(worst.torque, std::fabs(found.torque - torque) / (size * lever));
            }
        }
    }
    return worst;
}

struct Shove : IForceGenerator {
    explicit Shove(BodyId other) : other(other) {}
    void generate(Element& e) override {
        e.addForceAtPoint({2, 1}, e.position() + Vec2{0, 0.2f});
        e.addForceOn(other, {-2, -1});
    }
    BodyId other;
};

/// Some of every kind of push but joints.
World busyWorld(int substeps) {
    World world = groundWorld({.substeps = substeps});
    world.addGlobalForceGenerator(Friction{0.2f});
    world.addGlobalForceGenerator(Friction{0.1f});
    world.addGlobalForceGenerator(MutualGravitation{});
    Random random(4);
    std::vector<Body> bodies;
    bodies.reserve(12);
    for (int i = 0; i < 12; ++i) {
        bodies.push_back(
            world.addBody({.shape = i % 2 == 0 ? Shape(Circle{0.4f}) : Shape(Polygon{{{0, 0}, {1, 0}, {0, 0.8f}}}),
                           .position = {random.uniform(-1, 1), 1 + 1.2f * static_cast<float>(i)},
                           .angularVelocity = random.uniform(-3, 3),
                           .material = {.restitution = 0.3f},
                           .integrator = i % 3 == 0 ? Integrator::RK4 : Integrator::SemiImplicit}));
    }
    bodies[1].setFixedRotation(true);
    bodies[9].addForceGenerator(Shove(bodies[2].id()));
    bodies[3].addForceGenerator(Spring{{.to = bodies[4], .stiffness = 5000, .damping = 3}});
    bodies[4].addForceGenerator(Spring{{.to = bodies[5], .stiffness = 20}});
    world.addBehavior([a = bodies[6].id(), b = bodies[7].id()](World& w) {
        w.body(a).addForceAtPoint({1, 0}, w.body(a).position() + Vec2{0, 0.3f});
        if (w.stepCount() % 20 == 0) w.body(b).addImpulse({0, 0.5f});
    });
    return world;
}

}  // namespace

TEST_CASE("each push on a body has its own part") {
    World world = newWorld({.substeps = GENERATE(1, 3)});
    const auto gravity = world.addGlobalForceGenerator(Gravity{});
    const Body box = world.addBody({.shape = Box{2, 1}, .velocity = {3, 0}});
    const Body other = world.addBody({.position = {9, 0}});
    const auto weak = box.addForceGenerator(Friction{0.1f});
    const auto strong = box.addForceGenerator(Friction{0.3f});
    const auto shove = box.addForceGenerator(Shove(other.id()));
    const auto up = box.addForceGenerator(Spring{{.to = Vec2{0, 30}, .stiffness = 0.5f, .restLength = 20}});
    const auto left = box.addForceGenerator(Spring{{.to = Vec2{-30, 0}, .stiffness = 0.2f, .restLength = 20}});
    box.addTorque(7);
    world.recordForces();
    world.step();

    CHECK(box.forces().parts.size() == 7);
    CHECK(partOf(box, gravity).name == "Gravity");
    CHECK(nearlyEqual(partOf(box, gravity).force, {0, -2 * g}, 1e-4f));
    CHECK(partOf(box, weak).force.x == Approx(-0.6).epsilon(0.01));
    CHECK(partOf(box, strong).force.x == Approx(-1.8).epsilon(0.01));
    CHECK(partOf(box, shove).torque == Approx(-0.4));
    CHECK(nearlyEqual(partOf(other, shove).force, {-2, -1}));
    CHECK(nearlyEqual(partOf(box, up).force, {0, 5}, 0.01f));
    CHECK(nearlyEqual(partOf(box, left).force, {-2, 0}, 0.01f));
    CHECK(sumOf(box.forces(), ForceSource::Direct).torque == Approx(7));
}

TEST_CASE("the parts add up to mass times acceleration in a tumbling pile") {
    World world = busyWorld(GENERATE(1, 4));
    const Miss miss = audit(world, 240);
    CHECK(miss.force < 1e-4);
    CHECK(miss.torque < 1e-4);
}

TEST_CASE("the parts add up when a bullet hits a sleeping stack") {
    World world = groundWorld({.substeps = GENERATE(1, 2)});
    addPyramid(world, 3);
    world.addBody({.shape = Box{1, 40}, .type = BodyType::Static, .position = {8, 0}});
    CHECK(audit(world, 120).force < 1e-4);
    REQUIRE(allAsleep(world));
    world.addBody({.shape = Circle{0.1f},
                   .position = {-9, 1.3f},
                   .velocity = {GENERATE(40.0f, 300.0f), 0},
                   .material = {.density = 20}});
    const Miss miss = audit(world, 30);
    CHECK(miss.force < 1e-4);
    CHECK(miss.torque < 1e-4);
}

TEST_CASE("the parts add up under a shower of particles") {
    World world = groundWorld({.substeps = GENERATE(1, 2)});
    const Body box = world.addBody({.shape = Box{2, 1}, .position = {0, 0.5f}});
    const Particles hail =
        world.addParticles({.mass = 0.02f, .collide = true, .collision = {.eachOther = GENERATE(false, true)}});
    Random random(6);
    for (int i = 0; i < 100; ++i) hail.spawn({.position = Vec2{0, 3} + random.inDisc(1.5f), .velocity = {0, -3}});
    float hardest = 0;
    for (int step = 0; step < 60; ++step) {
        const Miss miss = audit(world, 1);
        CHECK(miss.force < 1e-4);
        CHECK(miss.torque < 1e-4);
        hardest = std::min(hardest, sumOf(box.forces(), ForceSource::Particles).force.y);
    }
    CHECK(hardest < -5);
}

TEST_CASE("the parts add up for every kind of joint") {
    const int kind = GENERATE(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    INFO("kind " << kind);
    World world = newWorld({.substeps = GENERATE(1, 3)});
    world.addGlobalForceGenerator(Gravity{});
    const Polygon wedge{{{0, 0}, {1, 0}, {0, 0.8f}}};
    const Body a = world.addBody({.shape = wedge, .position = {2, 0}, .velocity = {1, 2}, .angularVelocity = 2});
    const Body b = world.addBody({.shape = wedge, .position = {-1, 0.5f}, .angle = 1, .angularVelocity = -1});
    const Body frame = world.addBody({.shape = Box{3, 1}, .position = {0, -4}});
    world.addJoint(RevoluteJoint{.a = frame, .anchor = {1, -3}});
    const auto hinge = [&](const Body& body) {
        return world.addJoint(RevoluteJoint{.a = body, .b = frame, .anchor = body.position()});
    };
    const auto slide = [&](const Body& body) {
        return world.addJoint(PrismaticJoint{.a = body, .b = frame, .anchor = body.position()});
    };
    const Limits limits{-0.3f, 0.2f};
    const Motor spin{.speed = 3, .maxTorque = 1};
    if (kind == 0) world.addJoint(RevoluteJoint{.a = a, .b = b, .anchor = {0, 1}, .limits = limits, .motor = spin});
    if (kind == 1)
        world.addJoint(PrismaticJoint{
            .a = a, .b = b, .anchor = {0, 1}, .limits = limits, .motor = Motor{.speed = 1, .maxForce = 2}});
    if (kind == 2) world.addJoint(WheelJoint{.a = a, .b = b, .anchor = {2, 0}, .limits = limits, .motor = spin});
    if (kind == 3) world.addJoint(DistanceJoint{.a = a, .b = b});
    if (kind == 4) world.addJoint(RopeJoint{.a = a, .b = b});
    if (kind == 5) world.addJoint(WeldJoint{.a = a, .b = b});
    if (kind == 6) world.addJoint(PulleyJoint{.a = a, .b = b, .groundA = {3, 9}, .groundB = {-2, 9}, .ratio = 2});
    if (kind == 7) world.addJoint(MotorJoint{.a = a, .b = b});
    if (kind == 8) world.addJoint(FrictionJoint{.a = a, .b = b, .maxForce = 1, .maxTorque = 0.3f});
    if (kind == 9) world.addJoint(GearJoint{.a = hinge(a), .b = slide(b), .ratio = 2});
    if (kind == 10) world.addJoint(GearJoint{.a = slide(a), .b = hinge(b), .ratio = -3});
    Miss miss = audit(world, 1);
    CHECK(length(sumOf(a.forces(), ForceSource::Joint).force) > 0.1f);
    for (int round = 0; round < 2; ++round, miss = audit(world, 40)) {
        CHECK(miss.force < 1e-4);
        CHECK(miss.torque < 1e-4);
    }
}

TEST_CASE("a sleeping stack still shows what holds it up") {
    World world = groundWorld({.substeps = GENERATE(1, 2)});
    const Body lower = world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f}});
    const Body upper = world.addBody({.shape = Box{1, 1}, .position = {0, 1.5f}});
    const Body lamp = world.addBody({.shape = Box{1, 1}, .position = {5, 5}});
    world.addJoint(RevoluteJoint{.a = lamp, .anchor = {5, 7}});
    const auto checkContacts = [&] {
        float onGround = 0;
        for (const ContactPoint& contact : world.contactPoints()) {
            CHECK(std::fabs(contact.normal.y) == Approx(1));
            if (contact.point.y < 0.1f) onGround += contact.impulse;
        }
        CHECK(world.contactPoints().size() == 4);
        CHECK(onGround == Approx(2 * g * h).epsilon(0.01));
    };
    world.advance(2);
    REQUIRE(allAsleep(world));
    checkContacts();
    world.recordForces();
    world.step();
    checkContacts();
    for (const ForcePart& part : lower.forces().parts) {
        if (part.source == ForceSource::Contact)
            CHECK(part.force.y == Approx(part.other == upper.id() ? -g : 2 * g).epsilon(0.01));
    }
    CHECK(sumOf(lamp.forces(), ForceSource::Joint).force.y == Approx(g).epsilon(0.01));
    for (const Body& body : {lower, upper, lamp})
        CHECK(length(sumOf(body.forces(), ForceSource::Sleep).force) < 0.01 * g);
}

TEST_CASE("recording never changes the hash, lasts as long as asked, and rewinds") {
    World plain = busyWorld(2);
    World world = busyWorld(2);
    const ConstBody body = world.bodies().back();
    std::as_const(world).recordForces(2);
    CHECK(!body.forces().recorded);
    stepTimes(plain, 120);
    stepTimes(world, 120);
    CHECK(world.stateHash() == plain.stateHash());
    REQUIRE(body.forces().recorded);
    const Vec2 net = body.forces().net.force;
    const Snapshot snapshot = world.snapshot();
    world.step();
    CHECK(!body.forces().recorded);
    world.restore(snapshot);
    CHECK(body.forces().net.force == net);

    world.recordForces();
    world.stopRecordingForces();
    world.step();
    CHECK(!body.forces().recorded);
    CHECK_ERROR(world.recordForces(notANumber), "seconds");
}

TEST_CASE("a field can be sampled anywhere") {
    const std::vector<Vec2> points(700, {3, 4});
    const auto swirl = field([](const Sample& s) { return perp(s.position) * s.mass; });
    CHECK(World().sampleField(swirl, points) == std::vector<Vec2>(700, {-4, 3}));
}

TEST_CASE("a pulley's reaction is the pull of its cord") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Body a = world.addBody({.shape = Box{1, 1}, .position = {2, 0}});
    const Body b = world.addBody({.shape = Box{1, 1}, .position = {-2, 0}});
    const Joint pulley = world.addJoint(PulleyJoint{.a = a, .b = b, .groundA = {2, 9}, .groundB = {-2, 9}, .ratio = 2});
    world.step();
    CHECK(pulley.reaction().force.y == Approx(a.velocity().y / h + g).epsilon(1e-4));
}
