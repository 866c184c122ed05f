// Water and moving bodies, against Archimedes and the conservation of momentum.

#include "support/tanks.hpp"
#include "support/test.hpp"

using namespace tanks;

namespace {

/// How deep the body's origin floats in a tank 6 m wide that held 3 m, if it displaces that area.
double depthOf(World& world, const Body& body, double displaced) {
    return 3 + displaced / 6 - meanOver(world, 4, [&] { return body.position().y; });
}

/// 2 m wide and 1 m high, with its origin in the middle of its underside.
Body addBoat(World& world, Vec2 position) {
    const Compound hull{
        {{Box{2, 0.05f}, {0, 0.025f}}, {Box{0.05f, 0.95f}, {-0.975f, 0.525f}}, {Box{0.05f, 0.95f}, {0.975f, 0.525f}}}};
    return world.addBody({.shape = hull, .position = position, .mass = 0.8f});
}

}  // namespace

TEST_CASE("a box floats at the draught that its density gives") {
    const float density = GENERATE(0.02f, 0.2f, 0.5f, 0.9f);
    CAPTURE(density);
    World world = withTank(newWorld(), 6);
    const Particles water = pour(world, {}, {6, 3});
    const Body box = world.addBody({.shape = Box{2, 1}, .position = {3, 3.55f}, .material = {.density = density}});
    world.advance(26);
    CHECK(depthOf(world, box, 2 * density) + 0.5 == near(density, 0.03));
    CHECK(std::fabs(box.angle()) < 0.05);
    CHECK(water.indicesIn(box).empty());
}

TEST_CASE("small and thin bodies float or sink by their density, and come to rest") {
    const Shape shape = GENERATE(Shape{Circle{0.04f}}, Shape{Circle{0.15f}}, Shape{Box{2, 0.1f}},
                                 Shape{Capsule{1, 0.06f}}, Shape{regularPolygon(3, 0.3f)});
    const float density = GENERATE(0.1f, 0.7f, 1.5f, 20.0f);
    CAPTURE(shape.index(), density);
    World world = withTank(newWorld(), 3);
    const Body body =
        world.addBody({.shape = shape, .position = {1.5f, 1}, .angle = 0.2f, .material = {.density = density}});
    pour(world, {}, {3, 2});
    world.advance(20);
    CHECK(body.position().y == near(density < 1 ? 2 : 0.1, 0.2));
    CHECK(length(body.velocity()) < 0.15);
    CHECK(std::fabs(body.angularVelocity()) < 2);
}

TEST_CASE("an open boat stays dry, and sinks deeper by its cargo") {
    const float cargo = GENERATE(0.0f, 0.5f);
    CAPTURE(cargo);
    World world = withTank(newWorld(), 6);
    const Particles water = pour(world, {}, {6, 3});
    const Body boat = addBoat(world, {3, 3.05f});
    world.advance(6);
    if (cargo > 0)
        world.addBody(
            {.shape = Box{1, 0.3f}, .position = boat.pose().toWorld({0, 0.21f}), .angle = boat.angle(), .mass = cargo});
    world.advance(20);
    CHECK(depthOf(world, boat, 0.8 + cargo) == near((0.8 + cargo) / 2, 0.03));
    CHECK(water.indicesIn(Box{1.9f, 0.9f}, boat.pose().toWorld({0, 0.5f}), boat.angle()).empty());
}

TEST_CASE("a light box floats off the bottom") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{{0, -10}});
    GENERATE(false, true) ? addThickTank(world, 6) : addTank(world, 6);
    const Body box = world.addBody({.shape = Box{2, 1}, .position = {3, 0.5f}, .material = {.density = 0.6f}});
    pour(world, {}, {6, 3});
    world.advance(8);
    CHECK(box.position().y > 2.3f);
}

TEST_CASE("a light gate holds the water behind it") {
    enum class Held : std::uint8_t { Welded, OnAPost, ByItsLimit };
    const Held held = GENERATE(Held::Welded, Held::OnAPost, Held::ByItsLimit);
    CAPTURE(held);
    World world = withTank(newWorld(), 6);
    const Body gate = world.addBody({.shape = Box{0.4f, 4}, .position = {3.2f, 2}, .material = {.density = 0.1f}});
    if (held == Held::Welded) world.addJoint(WeldJoint{.a = gate});
    if (held == Held::ByItsLimit) world.addJoint(RevoluteJoint{.a = gate, .anchor = {3.2f, 2}, .limits = {{0, 0}}});
    if (held == Held::OnAPost) {
        world.addJoint(PrismaticJoint{.a = gate});
        world.addBody({.shape = Box{1, 4}, .type = BodyType::Static, .position = {3.9f, 2}});
    }
    const Particles water = pour(world, {}, {3, 3});
    world.advance(8);
    CHECK(meanOver(world, 2, [&] { return meanHeight(water); }) == Approx(1.5).epsilon(0.01));
    CHECK(water.bounds().max.x < 3.05f);
}

TEST_CASE("a heavy piston lifts a lighter one") {
    World world = withTank(newWorld(), 4.5f);
    world.addBody({.shape = Box{0.5f, 14}, .type = BodyType::Static, .position = {2.25f, 8}});
    const auto addPiston = [&](float x, float mass) {
        const Body piston = world.addBody({.shape = Box{1.99f, 0.5f}, .position = {x, 3.25f}, .mass = mass});
        world.addJoint(PrismaticJoint{.a = piston, .axis = {0, 1}});
        return piston;
    };
    const Body heavy = addPiston(1, 4);
    const Body light = addPiston(3.5f, 1);
    const Particles water = pour(world, {.damping = 0.5f}, {4.5f, 3});
    world.advance(15);
    CHECK(meanOver(world, 2, [&] { return light.position().y - heavy.position().y; }) == near(1.5, 0.05));
    CHECK(light.position().y + heavy.position().y == near(6.5, 0.05));
    CHECK(water.bounds().max.y < light.position().y);
}

TEST_CASE("a thin drum that is shaken keeps its water") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{{0, -10}});
    const Polygon rim = regularPolygon(12, 1.75f);
    Polyline hoop{rim.points};
    hoop.points.push_back(rim.points[0]);
    const Body drum = world.addBody({.shape = hoop, .type = BodyType::Kinematic, .angularVelocity = 1});
    const Particles water = pour(world, undamped, {2, 1.5f}, {-1, -1.2f});
    REQUIRE(water.size() == 1200);
    for (int step = 0; step < 1200; ++step) {
        drum.setVelocity(Vec2{std::cos(6 * world.time()), std::cos(7 * world.time())} * 3);
        world.step();
    }
    CHECK(water.indicesIn(rim, drum.position(), drum.angle()).size() == 1200);
}

TEST_CASE("a falling stream turns a wheel") {
    World world = withTank(newWorld(), 8);
    const Compound paddles{{{Box{3, 0.1f}}, {Box{3, 0.1f}, {}, pi / 3}, {Box{3, 0.1f}, {}, -pi / 3}}};
    const Body wheel = world.addBody({.shape = paddles, .position = {4, 4}});
    world.addJoint(RevoluteJoint{.a = wheel});
    pour(world, {}, {0.6f, 8}, {2.7f, 6});
    world.advance(2);
    CHECK(wheel.angle() > 2);
}

TEST_CASE("a body and a liquid trade momentum without making any") {
    const LiquidDef liquid = GENERATE(LiquidDef{.damping = 0}, LiquidDef{.viscosity = 0.5f, .damping = 0});
    const Shape shape = GENERATE(Shape{Circle{0.5f}}, Shape{Box{0.05f, 1}});
    World world = newWorld();
    const Particles blob = pour(world, liquid, {3, 3}, {0, -1.5f});
    const Body ball = world.addBody({.shape = shape, .position = {-1, 0.2f}, .velocity = {3, 0}, .mass = 2});
    world.advance(1.5);
    CHECK(ball.velocity().x < 2);
    CHECK(2 * ball.velocity().x + 9 * meanOf(blob, [](Vec2 /*at*/, Vec2 velocity) { return velocity.x; }) ==
          Approx(6).epsilon(0.1));
}

TEST_CASE("the liquid's push on a body is recorded by name") {
    World world = withTank(newWorld(), 6);
    const Body box = world.addBody({.shape = Box{1, 1}, .position = {3, 1.5f}});
    pour(world, {}, {6, 3});
    world.advance(1);
    world.recordForces();
    world.step();
    const std::vector<ForcePart> parts = box.forces().parts;
    const auto lift = std::ranges::find(parts, ForceSource::Liquid, &ForcePart::source);
    REQUIRE(lift != parts.end());
    CHECK(lift->name == "liquid");
    CHECK(lift->force.y == near(10, 0.2));
}
