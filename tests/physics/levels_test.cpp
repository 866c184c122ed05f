// Worlds that are mostly scenery and sleepers, which a step skips and copies share.

#include "support/test.hpp"

namespace {

World scatteredWorld(Random& random) {
    World world = newWorld();
    for (int i = 0; i < 300; ++i) {
        const std::array<Shape, 4> shapes{Circle{0.4f}, Box{1, 0.5f}, Capsule{1.5f, 0.2f},
                                          Polyline{{{-1, 0}, {0, 0.5f}, {1, 0}}}};
        const BodyType type = i % 4 == 3 || i % 3 == 0 ? BodyType::Static : BodyType::Dynamic;
        world.addBody({.shape = shapes[static_cast<std::size_t>(i % 4)],
                       .type = type,
                       .position = random.inDisc(40),
                       .angle = random.uniform(-pi, pi)});
    }
    return world;
}

}  // namespace

TEST_CASE("a ray finds the nearest of the hits that each body gives alone") {
    Random random(11);
    World world = scatteredWorld(random);
    stepTimes(world, 2);
    std::vector<World> alone;
    for (const Body& body : world.bodies()) {
        alone.push_back(newWorld({.threads = 1}));
        alone.back().addBody(
            {.shape = body.shape(), .type = BodyType::Static, .position = body.position(), .angle = body.angle()});
    }
    const Hit miss{.distance = 1000};
    for (int i = 0; i < 100; ++i) {
        const Vec2 from = random.inDisc(45);
        const Vec2 to = random.inDisc(45);
        float ray = miss.distance;
        float disc = miss.distance;
        for (const World& one : alone) {
            ray = std::min(ray, one.castRay(from, to).value_or(miss).distance);
            disc = std::min(disc, one.castShape(Circle{0.3f}, from, to).value_or(miss).distance);
        }
        CHECK(world.castRay(from, to).value_or(miss).distance == near(ray, 1e-3));
        CHECK(world.castShape(Circle{0.3f}, from, to).value_or(miss).distance == near(disc, 1e-2));
        CHECK(disc <= ray);
    }
}

TEST_CASE("bodiesInView gives all that can show, and few others") {
    Random random(12);
    World world = scatteredWorld(random);
    const Body poster = world.addBody(
        {.type = BodyType::Static,
         .position = {30, 0},
         .look = {.image = Image::generate({2, 2}, [](Vec2) { return Color::white; }), .imageSize = {70, 2}}});
    const Body ghost = world.addBody({.position = {1, 1}});
    ghost.setSimulated(false);
    stepTimes(world, 2);
    const Bounds view{{-5, -5}, {5, 5}};
    const std::vector<ConstBody> shown = world.bodiesInView(view);
    for (const Body& body : world.bodies()) {
        if (body.bounds().overlaps(view) || body == poster)
            CHECK(std::ranges::count(shown, body.id(), &ConstBody::id) == 1);
    }
    CHECK(shown.size() < 40);
}

TEST_CASE("an edit of scenery reaches neither a fork nor a snapshot") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    for (int i = 0; i < 600; ++i)
        world.addBody({.shape = Box{1, 1}, .type = BodyType::Static, .position = {static_cast<float>(i), -0.5f}});
    const Body tile = world.bodies()[300];
    const Body ball = world.addBody({.shape = Circle{0.3f}, .position = {300, 1}});
    stepTimes(world, 5);
    World fork = world.fork();
    const Snapshot before = world.snapshot();

    tile.setPosition({300, -5.5f});
    stepTimes(world, 180);
    stepTimes(fork, 180);
    CHECK(ball.position().y == near(-4.7, 0.02));
    CHECK(fork.body(ball.id()).position().y == near(0.3, 0.02));
    world.restore(before);
    stepTimes(world, 180);
    CHECK(ball.position().y == near(0.3, 0.02));
}

TEST_CASE("a field that changes wakes the sleepers that it reaches, and no others") {
    World world = groundWorld();
    std::vector<Body> boxes;
    boxes.reserve(700);
    for (int i = 0; i < 700; ++i)
        boxes.push_back(
            world.addBody({.shape = Box{0.05f, 0.05f}, .position = {0.1f * static_cast<float>(i - 350), 0.025f}}));
    world.addGlobalForceGenerator(field([](const Sample& s) {
        return Vec2{0, select(s.time > 3 && s.position.x > 24.95f, 2 * g * s.mass, 0)};
    }));
    stepTimes(world, 170);
    REQUIRE(allAsleep(world));
    stepTimes(world, 70);
    CHECK(std::ranges::count_if(boxes, &ConstBody::awake) == 100);
    CHECK(boxes.back().position().y == near(g / 2, 0.3));
}
