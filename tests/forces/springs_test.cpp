#include "support/test.hpp"

namespace {

Body addMass(World& world, Vec2 position, float mass) {
    return world.addBody(
        {.shape = Box{0.1f, 0.1f}, .position = position, .material = {.density = 100 * mass}, .filter = {.mask = 0}});
}

struct Swing {
    float period = 0;
    float lastAmplitude = 0;
};

/// Follows a coordinate about zero for ten periods.
Swing swingOf(World& world, const std::function<float()>& coordinate) {
    std::vector<float> crossings;
    float amplitude = 0;
    while (crossings.size() < 21 && world.time() < 60) {
        const float before = coordinate();
        world.step();
        const float now = coordinate();
        if (crossings.size() >= 19) amplitude = std::max(amplitude, std::fabs(now));
        if ((before < 0) != (now < 0)) crossings.push_back(world.time() - h * now / (now - before));
    }
    REQUIRE(crossings.size() == 21);
    return {(crossings.back() - crossings.front()) / 10, amplitude};
}

}  // namespace

TEST_CASE("an undamped spring keeps its period and its amplitude, on a body and on a particle") {
    const float frequency = GENERATE(0.5f, 1.0f, 3.0f);
    const float rate = 2 * pi * frequency;
    World world = newWorld();
    const Body body = addMass(world, {1, 0}, 2);
    const Particles set = world.addParticles({.mass = 2});
    set.spawn({.position = {1.1f, 0}});
    body.addForceGenerator(Spring{{.stiffness = 2 * rate * rate}});
    set.addForceGenerator(Spring{{.stiffness = 2 * rate * rate, .restLength = 1}});
    body.setPosition({1.1f, 0});
    const Swing swing = swingOf(world, [&] { return body.position().x - 1; });
    CHECK(swing.period == Approx(1 / frequency).epsilon(0.01));
    CHECK(swing.lastAmplitude == Approx(0.1).epsilon(0.02));
    CHECK(nearlyEqual(set.position(0), body.position(), 1e-3f));
}

TEST_CASE("a spring of any stiffness and damping is stable on any mass") {
    for (const float mass : {0.001f, 0.1f, 1000.0f}) {
        for (const float stiffness : {1.0f, 1e2f, 1e4f, 1e6f, 1e9f}) {
            for (const float damping : {0.0f, 1.0f, 1e9f}) {
                World world = newWorld();
                const Body body = addMass(world, {1.1f, 0}, mass);
                body.addForceGenerator(Spring{{.stiffness = stiffness, .damping = damping, .restLength = 1}});
                float most = 0;
                for (int i = 0; i < 600; ++i) {
                    world.step();
                    most = std::max(most, std::fabs(length(body.position()) - 1));
                }
                INFO(mass << " kg, " << stiffness << " N/m, " << damping << " N s/m");
                CHECK(most < 0.105f);
            }
        }
    }
}

TEST_CASE("a hanging mass stretches a spring by m g / k") {
    for (const auto& [mass, stiffness] :
         {std::pair{0.001f, 1.0f}, {1.0f, 40.0f}, {1.0f, 1e4f}, {1000.0f, 1e5f}, {1000.0f, 1e9f}, {0.001f, 1e9f}}) {
        World world = newWorld();
        world.addGlobalForceGenerator(Gravity{});
        const Body body = addMass(world, {0, -1}, mass);
        body.addForceGenerator(Spring{{.stiffness = stiffness, .damping = std::sqrt(mass * stiffness)}});
        world.advance(10);
        CHECK(-1 - body.position().y == Approx(mass * g / stiffness).epsilon(0.01).margin(1e-5));
    }
}

TEST_CASE("a swinging chain of 50 masses never gains over 5% of its swing's energy") {
    const float stiffness = GENERATE(1.0f, 100.0f, 300.0f, 1e3f, 1e4f, 1e5f, 1e7f, 1e9f);
    const float link = GENERATE(0.1f, 1.0f);
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    std::vector<Body> chain;
    for (int i = 1; i <= 50; ++i) {
        const SpringEnd before = chain.empty() ? SpringEnd{} : SpringEnd(chain.back());
        chain.push_back(addMass(world, {link * static_cast<float>(i), 0}, 1));
        chain.back().addForceGenerator(Spring{{.to = before, .stiffness = stiffness}});
    }
    double most = 0;
    for (int step = 0; step < 600; ++step) {
        world.step();
        double energy = 0;
        Vec2 last;
        for (const Body& body : chain) {
            const double stretch = length(body.position() - std::exchange(last, body.position())) - link;
            energy += lengthSquared(body.velocity()) / 2 + g * body.position().y + stiffness * stretch * stretch / 2;
        }
        most = std::max(most, energy);
    }
    INFO(stiffness << " N/m, links of " << link);
    CHECK(most < 0.05 * g * link * 1275);
}

TEST_CASE("a ton swings from stiff springs that are joined by grams") {
    const int links = GENERATE(2, 5);
    const float stiffness = GENERATE(1e6f, 1e9f);
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    Body last;
    for (int i = 1; i <= links; ++i) {
        const SpringEnd before = i == 1 ? SpringEnd{} : SpringEnd(last);
        last = addMass(world, {static_cast<float>(i), 0}, i == links ? 1000 : 0.001f);
        last.addForceGenerator(Spring{{.to = before, .stiffness = stiffness}});
    }
    Bounds reached;
    for (int step = 0; step < 600; ++step) {
        world.step();
        reached.include(last.position());
    }
    // At the bottom of the swing each spring carries three times the weight.
    CHECK(-reached.min.y == Approx(static_cast<float>(links) * (1 + 3000 * g / stiffness)).epsilon(0.02));
    CHECK(reached.max.y < 0.01f);
}

TEST_CASE("a spring keeps momentum and angular momentum, unless it is one-way") {
    const bool oneWay = GENERATE(false, true);
    World world = newWorld();
    const Body a = world.addBody({.shape = Box{1, 1}});
    const Body b = world.addBody({.shape = Box{2, 1}, .position = {6, 0}});
    a.addForceGenerator(Spring{
        {.to = b, .stiffness = 2, .restLength = 5, .anchor = {0, 0.5f}, .toAnchor = {0, 0.5f}, .oneWay = oneWay}});
    world.advance(0.5);
    CHECK(a.angularVelocity() < -0.1f);
    const auto turning = [](const Body& body) {
        return body.inertia() * body.angularVelocity() + body.mass() * cross(body.position(), body.velocity());
    };
    if (oneWay) CHECK(b.velocity() == Vec2{});
    if (!oneWay) CHECK(nearlyEqual(a.velocity(), b.velocity() * -2));
    if (!oneWay) CHECK(turning(a) + turning(b) == near(0, 1e-4));
}

TEST_CASE("a bungee is slack until it is stretched, and a torsion spring has its period") {
    World world = newWorld();
    const Body jumper = addMass(world, {}, 1);
    jumper.addForceGenerator(Gravity{});
    jumper.addForceGenerator(Bungee{{.stiffness = 20, .damping = 8, .restLength = 5}});
    world.advance(1);
    CHECK(jumper.velocity().y == Approx(-g));

    const Body wheel = world.addBody({.shape = Circle{1}, .position = {50, 0}, .angle = 0.3f});
    wheel.addForceGenerator(TorsionSpring{{.stiffness = 30, .restLength = 0}});
    CHECK(swingOf(world, [&] { return wheel.angle(); }).period == Approx(2 * pi * std::sqrt(pi / 60)).epsilon(0.01));
    CHECK(jumper.position().y == near(-5 - g / 20, 0.005));
}

TEST_CASE("a spring draws itself, breaks with one event, and ends with either body") {
    World world = newWorld();
    const Body a = addMass(world, {}, 1);
    const Body b = addMass(world, {2, 0}, 1);
    const auto weak = a.addForceGenerator(Spring{{.to = {0, 1}, .breakForce = 30}});
    const auto tie = a.addForceGenerator(Spring{{.to = b, .stiffness = 1}});
    tie->color = Color::red;
    CHECK(world.sketch().strokes.at(1).color == Color::red);
    CHECK(nearlyEqual(world.sketch().strokes.at(1).points.back(), b.position()));

    std::vector<Break> breaks;
    world.onBreak([&](const Break& broken) { breaks.push_back(broken); });
    a.setVelocity({0, -5});
    world.advance(1);
    REQUIRE(breaks.size() == 1);
    CHECK(breaks[0].spring == weak);
    world.remove(b);
    world.step();
    CHECK_FALSE(a.hasForceGenerator(tie));
    CHECK(world.sketch().strokes.empty());
    CHECK_ERROR(a.addForceGenerator(Spring{{.to = b}}), "Spring", "gone");
    CHECK_ERROR(a.addForceGenerator(Spring{{.stiffness = -1}}), "Spring.stiffness is -1");
}

TEST_CASE("a spring follows its two particles while others die") {
    World world = newWorld();
    const Particles set = world.addParticles({.mass = 1, .lastingIds = true});
    for (int i = 0; i < 20; ++i)
        set.spawn({.position = {static_cast<float>(i), 0}, .life = i < 18 ? 0.1f * static_cast<float>(i) : forever});
    const ParticleId a = set.idOf(18);
    const ParticleId b = set.idOf(19);
    const ParticleId mortal = set.idOf(3);
    set.addForceGenerator(a, Spring{{.to = b, .damping = 10, .restLength = 3}});
    const auto doomed = set.addForceGenerator(mortal, Gravity{});
    world.advance(5);
    CHECK(set.position(set.indexOf(a).value()).x == near(17, 1e-3));
    CHECK(set.position(set.indexOf(b).value()).x == near(20, 1e-3));
    CHECK_FALSE(set.indexOf(mortal));
    CHECK(doomed.use_count() == 1);
}

TEST_CASE("a chain and a cloth hang at their length, and a blob keeps its height") {
    World world = groundWorld();
    world.addGlobalForceGenerator(Friction{2});
    const std::vector<Body> chain = addChain(world, {.from = {-20, 10}, .to = {-15, 10}});
    const Particles cloth = addCloth(world, {.topLeft = {0, 10}, .columns = 6, .rows = 5});
    const std::vector<Body> blob = addBlob(world, {.center = {20, 3}});
    world.advance(12);
    CHECK(nearlyEqual(chain.back().position(), {-20, 5.25f}, 0.03f));
    CHECK(cloth.bounds().min.y == near(9 - 10 * 0.02 * g / 500, 0.001));
    CHECK(blob.back().position().y == near(0.9, 0.1));

    const std::size_t before = world.bodies().size();
    CHECK_ERROR(addChain(world, {.breakForce = -1}), "breakForce");
    CHECK(world.bodies().size() == before);
}

TEST_CASE("a large cloth hangs as Hooke's law says, with the same bits on any number of threads") {
    const ClothDef def{.columns = 40, .rows = 40, .pinEvery = 1};
    const auto hang = [&](int threads) {
        World world = newWorld({.threads = threads});
        world.addGlobalForceGenerator(Gravity{});
        world.addGlobalForceGenerator(Friction{3});
        const Particles knots = addCloth(world, def);
        world.advance(5);
        return std::pair(knots.position(0).y - knots.position(knots.size() - 20).y, world.stateHash());
    };
    const auto [length, hash] = hang(1);
    CHECK(length == Approx(39 * def.spacing + 39 * 40 / 2.0 * def.mass * g / def.stiffness).epsilon(0.01));
    CHECK(hang(3).second == hash);
}
