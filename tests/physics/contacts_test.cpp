#include "support/test.hpp"

namespace {

std::shared_ptr<std::vector<Contact>> recordContacts(auto&& source) {
    auto log = std::make_shared<std::vector<Contact>>();
    source.onContact([log](const Contact& contact) { log->push_back(contact); });
    return log;
}

}  // namespace

TEST_CASE("a bounce gives one begin with its point, normal and impulse, and one end") {
    World world = newWorld();
    const Body wall = world.addBody({.shape = Box{2, 10}, .type = BodyType::Static, .position = {4, 0}});
    const Body ball =
        world.addBody({.position = {0, 1}, .velocity = {GENERATE(7.0f, 300.0f), 0}, .material = {.restitution = 0.5f}});
    const float momentum = ball.mass() * ball.velocity().x;
    const auto fromBall = recordContacts(ball);
    const auto fromWall = recordContacts(wall);
    world.advance(1);
    REQUIRE(fromBall->size() == 2);
    const Contact& hit = fromBall->front();
    CHECK(hit.phase == Phase::Begin);
    CHECK(hit.a == ball);
    CHECK(nearlyEqual(hit.point, {3, 1}, 0.02f));
    CHECK(nearlyEqual(hit.normal, {1, 0}));
    CHECK(hit.impulse == Approx(1.5 * momentum).epsilon(0.01));
    CHECK(fromBall->back().phase == Phase::End);
    CHECK(fromWall->at(0).a == wall);
    CHECK(fromWall->at(0).normal == -hit.normal);
}

TEST_CASE("a box that slides over many pieces of ground makes one contact") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    Polyline floor;
    for (int i = -10; i < 100; ++i) floor.points.push_back({0.2f * static_cast<float>(i), 0});
    world.addBody({.shape = floor, .type = BodyType::Static});
    const Body box =
        world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f}, .velocity = {4, 0}, .material = {.friction = 0}});
    const auto log = recordContacts(world);
    world.advance(2);
    box.setMaterial({.density = 2, .friction = 0});
    world.advance(1);
    CHECK(log->size() == 1);
    CHECK(box.velocity().x == Approx(4).epsilon(1e-3));
}

TEST_CASE("removing a body ends its contacts, and its id and tag can still be read") {
    World world = groundWorld();
    const Body ball = world.addBody({.position = {0, 0.5f}, .tag = 77});
    const auto log = recordContacts(ball);
    world.advance(2);
    world.remove(ball);
    world.addBody({.position = {0, 50}});
    world.advance(0.1);
    REQUIRE(log->size() == 2);
    const Contact& end = log->back();
    CHECK(end.phase == Phase::End);
    CHECK_FALSE(end.a.valid());
    CHECK(end.a.id() == ball.id());
    CHECK(end.a.tag() == 77);
    CHECK(log.use_count() == 1);
}

TEST_CASE("a handler may remove the bodies that it is told of, and add more") {
    World world = newWorld();
    for (const float y : {-0.5f, 0.5f}) world.addBody({.shape = Box{1, 1}, .position = {2, y}});
    world.addBody({.velocity = {10, 0}, .tag = 1});
    int open = 0;
    world.onContact([&](const Contact& c) {
        if (c.a.tag() + c.b.tag() == 0) return;
        open += c.phase == Phase::Begin ? 1 : -1;
        if (c.phase == Phase::End) return;
        world.remove(c.a);
        world.remove(c.b);
        world.addBody({.position = {0, 30}, .name = "prize"});
    });
    world.advance(1);
    CHECK(open == 0);
    CHECK(world.bodies().size() == 2);
    CHECK(world.find("prize"));
}

TEST_CASE("a handler can be removed, even by itself, and one that throws does not stop the others") {
    World world = groundWorld();
    for (const float x : {-2.0f, 2.0f}) world.addBody({.position = {x, 0.5f}});
    int calls = 0;
    HandlerToken token;
    token = world.onContact([&](const Contact&) {
        world.remove(token);
        ++calls;
        throw std::runtime_error("oops");
    });
    const auto log = recordContacts(world);
    CHECK_ERROR(world.step(), "contact handler at contacts_test.cpp", "oops");
    CHECK(calls == 1);
    CHECK(log->size() == 2);
    CHECK_ERROR(world.remove(token), "removed");
}

TEST_CASE("a handler that takes the world gets it wherever it has moved") {
    World first = groundWorld();
    const Body ball = first.addBody({.position = {0, 1}});
    first.addJoint(WeldJoint{.a = first.addBody({.position = {9, 90}}), .breakForce = 1});
    std::vector<const World*> seen;
    ball.onContact([&](World& w, const Contact& /*contact*/) { seen.push_back(&w); });
    first.onContact([&](World& w, const Contact& /*contact*/) { seen.push_back(&w); });
    first.onBreak([&](World& w, const Break& /*broken*/) { seen.push_back(&w); });
    CHECK_ERROR(first.onBreak(std::function<void(World&, const Break&)>()), "the handler is empty");
    World second = std::move(first);
    second.advance(1);
    CHECK(seen == std::vector<const World*>(3, &second));
}

TEST_CASE("a body's solid part begins its contact apart from its sensor, with the impulse of its landing") {
    World world = groundWorld();
    const Body body = world.addBody(
        {.shape = Compound{{{Box{1, 1}}, {.shape = Box{0.5f, 0.6f}, .position = {0, -0.7f}, .sensor = true}}},
         .position = {0, 2.5f},
         .mass = 1});
    std::vector<Contact> begun;
    body.onContact([&](const Contact& contact) { begun.push_back(contact); });
    stepTimes(world, 90);
    REQUIRE(begun.size() == 2);
    CHECK(begun[0].sensor);
    CHECK(begun[0].impulse == 0);
    CHECK_FALSE(begun[1].sensor);
    CHECK(begun[1].impulse == near(std::sqrt(2 * g * 2), 0.3));
    CHECK(world.contactCount() == 1);
}

TEST_CASE("a body that has left the ground has no points of contact") {
    World world = groundWorld();
    const Body box = world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f}});
    if (GENERATE(false, true)) world.recordForces();
    stepTimes(world, 20);
    REQUIRE(world.contactPoints().size() == 2);
    box.setVelocity({0, 11});
    world.step();
    CHECK(world.contactPoints().empty());
}
