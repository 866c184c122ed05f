#include "support/test.hpp"

namespace {

Particles addColliding(World& world, const CollisionDef& collision, float radius = 0.02f, float mass = 0.001f) {
    return world.addParticles(
        {.mass = mass, .radius = radius, .collide = true, .collision = collision, .recordEvents = true});
}

Vec2 momentumOf(const World& world) {
    Vec2 sum;
    for (const ConstBody& body : world.bodies()) sum += body.velocity() * body.mass();
    for (const ConstParticles& set : world.particleSets()) {
        for (std::size_t i = 0; i < set.size(); ++i) sum += set.velocity(i) * set.sample(i).mass;
    }
    return sum;
}

float topSpeedOf(const ConstParticles& set) {
    float top = 0;
    for (std::size_t i = 0; i < set.size(); ++i) top = std::max(top, length(set.velocity(i)));
    return top;
}

const Polygon notched{{{-1, -1}, {1, -1}, {1, 1}, {0.3f, 1}, {0, -0.3f}, {-0.3f, 1}, {-1, 1}}};

}  // namespace

TEST_CASE("particles pass through bodies unless their set collides") {
    World world = groundWorld();
    const Particles ghosts = world.addParticles();
    ghosts.spawn({.position = {0, 1}});
    world.advance(1);
    CHECK(ghosts.position(0).y < -3);
}

TEST_CASE("a particle bounces to the height that its restitution says, and then rests") {
    const float restitution = GENERATE(0.5f, 0.7f, 1.0f);
    World world = groundWorld({.substeps = GENERATE(1, 3)});
    const Particles set = addColliding(world, {.restitution = restitution}, 0.1f);
    set.spawn({.position = {0, 5.1f}});
    std::vector<float> apexes;
    for (int step = 0; step < 2400; ++step) {
        const float rising = set.velocity(0).y;
        world.step();
        if (rising > 0 && set.velocity(0).y <= 0) apexes.push_back(set.position(0).y - 0.1f);
    }
    CHECK(apexes.at(0) == near(5 * restitution * restitution, 0.02));
    if (restitution == 1) CHECK(apexes.back() == near(5, 0.05));
    if (restitution == 1) return;
    CHECK(set.velocity(0) == Vec2{});
    CHECK(set.position(0).y == near(0.1, 1e-3));
    CHECK(set.hits().empty());
}

TEST_CASE("a particle slides down a slope by Coulomb's law, or holds") {
    const float friction = GENERATE(0.0f, 0.3f, 0.7f);
    constexpr float slope = 0.5f;
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    // Flush boxes, whose seams must not catch it.
    for (int i = -1; i < 12; ++i)
        world.addBody({.shape = Box{1, 1},
                       .type = BodyType::Static,
                       .position = rotate({-static_cast<float>(i), -0.5f}, slope),
                       .angle = slope});
    const Particles set = addColliding(world, {.response = HitResponse::Slide, .friction = friction});
    set.spawn({.position = rotate({0, 0.02f}, slope)});
    world.advance(2);
    const float speed = std::max(0.0f, 2 * g * (std::sin(slope) - friction * std::cos(slope)));
    CHECK(length(set.velocity(0)) == near(speed, 0.01));
    CHECK(-rotate(set.position(0), -slope).x == near(speed * (2 + h) / 2, 0.02));
}

TEST_CASE("no particle leaves a room with thin walls, at 100 m/s or far more") {
    const float speed = GENERATE(100.0f, 3000.0f);
    const float radius = GENERATE(0.0f, 0.02f);
    const Vec2 place = GENERATE(Vec2{}, Vec2{900, -700});
    const std::vector<Vec2> corners{{-2, -2}, {2, -2}, {3, 0.5f}, {0.2f, 0.4f}, {-1, 3}, {-2, -2}};
    const Outline room = outlineOf(Polygon{corners});
    Compound planks;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Vec2 side = corners[i] - corners[i - 1];
        planks.parts.push_back({Box{length(side), 0.002f}, corners[i] - side / 2, angleOf(side)});
    }
    for (const Shape& walls : {Shape(Polyline{corners}), Shape(planks)}) {
        World world = newWorld();
        world.addBody({.shape = walls, .type = BodyType::Static, .position = place});
        const Particles set = addColliding(world, {.restitution = 1, .friction = 0}, radius);
        for (int i = 0; i < 200; ++i)
            set.spawn(
                {.position = place + Vec2{0, -1}, .velocity = rotate({speed, 0}, world.random().uniform(0, 2 * pi))});
        int outside = 0;
        for (int step = 0; step < 30; ++step) {
            world.step();
            for (std::size_t i = 0; i < set.size(); ++i) outside += room.contains(set.position(i) - place) ? 0 : 1;
        }
        CHECK(outside == 0);
        if (speed == 100) CHECK(topSpeedOf(set) == near(100, 0.1));
    }
}

TEST_CASE("particles never slip inside a moving body of any shape, and momentum is conserved") {
    const float speed = GENERATE(4.0f, 40.0f);
    const float mass = GENERATE(0.001f, 0.1f);
    const HitResponse onHit = GENERATE(HitResponse::Bounce, HitResponse::Stick);
    for (const Shape& shape : {Shape(Circle{2}), Shape(Box{3, 1}), Shape(Capsule{3, 0.7f}), Shape(notched)}) {
        INFO("shape " << shape.index() << ", speed " << speed << ", mass " << mass);
        World world = newWorld();
        const Body body = world.addBody({.shape = shape, .velocity = {1, 0}, .angularVelocity = 1});
        const Particles set = addColliding(world, {.response = onHit}, 0.02f, mass);
        for (int i = 0; i < 1000; ++i) {
            const Vec2 from = rotate({world.random().uniform(2.2f, 4), 0}, world.random().uniform(0, 2 * pi));
            set.spawn({.position = from,
                       .velocity = normalize(world.random().inDisc(1) - from) * speed + Vec2{speed / 4, 0}});
        }
        const Vec2 before = momentumOf(world);
        int inside = 0;
        std::size_t hits = 0;
        for (int step = 0; step < 60; ++step) {
            world.step();
            hits += set.hits().size();
            for (std::size_t i = 0; i < set.size(); ++i)
                inside += body.outline().contains(body.pose().toLocal(set.position(i))) ? 1 : 0;
        }
        CHECK(hits > 300);
        CHECK(inside == 0);
        CHECK(nearlyEqual(momentumOf(world), before, 1e-3f * length(before)));
    }
}

TEST_CASE("a particle and a body part as two elastic balls do") {
    World world = newWorld();
    const Body ball = world.addBody({.shape = Circle{0.5f}, .position = {2, 0}});
    ball.setMass(3);
    const bool pushes = GENERATE(true, false);
    const Particles set = addColliding(world, {.restitution = 1, .pushBodies = pushes}, 0.1f, 1);
    set.spawn({.velocity = {8, 0}});
    world.advance(0.5);
    CHECK(set.velocity(0).x == near(pushes ? -4 : -8, 1e-3));
    CHECK(ball.velocity().x == near(pushes ? 4 : 0, 1e-3));
}

TEST_CASE("a stuck particle rides on its body, and falls when that is gone") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Shape shape = GENERATE(Shape(Circle{1}), Shape(Box{2, 2}));
    const Body wheel =
        world.addBody({.shape = shape, .type = BodyType::Kinematic, .velocity = {1, 0}, .angularVelocity = 3});
    const Particles set = addColliding(world, {.response = HitResponse::Stick});
    set.spawn({.position = {0, 1.6f}, .velocity = {0, -10}});
    world.advance(0.2);
    const Vec2 spot = wheel.pose().toLocal(set.position(0));
    for (int step = 0; step < 300; ++step) {
        world.step();
        REQUIRE(set.hits().empty());
    }
    CHECK(nearlyEqual(wheel.pose().toLocal(set.position(0)), spot, 2e-3f));
    const float rising = set.velocity(0).y;
    world.remove(wheel);
    world.advance(1);
    CHECK(set.velocity(0).y == near(rising - g, 1e-3));
}

TEST_CASE("a particle that dies on a hit says where, how and on what") {
    World world = newWorld();
    const Body wall = world.addBody({.shape = Box{0.02f, 4}, .type = BodyType::Static, .position = {1, 0}});
    const Particles set = addColliding(world, {.response = HitResponse::Die}, 0.1f);
    set.spawn({.velocity = {100, 50}, .color = Color::red});
    world.step();
    CHECK(set.size() == 0);
    REQUIRE(set.hits().size() == 1);
    const ParticleEvent hit = set.hits()[0];
    CHECK(nearlyEqual(hit.position, {0.89f, 0.445f}, 1e-3f));
    CHECK(hit.velocity == Vec2{100, 50});
    CHECK(nearlyEqual(hit.normal, {-1, 0}));
    CHECK(hit.body == wall.id());
    CHECK(hit.color == Color::red);
    CHECK(set.deaths().size() == 1);
    world.step();
    CHECK(set.hits().size() + set.deaths().size() == 0);
}

TEST_CASE("particles keep the rules of sensors, filters, one-way bodies and conveyors") {
    const auto endOf = [](BodyDef def, Vec2 velocity) {
        World world = newWorld();
        def.type = BodyType::Static;
        world.addBody(def);
        const Particles set = addColliding(world, {.response = HitResponse::Slide, .friction = 1, .mask = ~2U});
        set.spawn({.position = -velocity / 2, .velocity = velocity});
        world.advance(1);
        return set.position(0);
    };
    const Box slab{40, 0.2f};
    const Polyline ground{{{-9, 0}, {9, 0}}, true};
    CHECK(endOf({.shape = slab}, {0, -4}).y == near(0.12, 1e-3));
    CHECK(endOf({.shape = slab, .sensor = true}, {0, -4}).y == near(-2, 1e-3));
    CHECK(endOf({.shape = slab, .filter = {.category = 2}}, {0, -4}).y == near(-2, 1e-3));
    CHECK(endOf({.shape = slab, .filter = {.mask = 2}}, {0, -4}).y == near(-2, 1e-3));
    const Compound twoParts{{{.shape = slab, .position = {0, 1}, .sensor = true}, {.shape = slab}}};
    CHECK(endOf({.shape = twoParts}, {0, -4}).y == near(0.12, 1e-3));
    CHECK(endOf({.shape = slab, .oneWay = true}, {0, -4}).y == near(0.12, 1e-3));
    CHECK(endOf({.shape = slab, .oneWay = true}, {0, 4}).y == near(2, 0.02));
    CHECK(endOf({.shape = ground}, {0, -4}).y == near(0.02, 1e-3));
    CHECK(endOf({.shape = ground}, {0, 4}).y == near(2, 0.02));
    CHECK(endOf({.shape = slab, .surfaceSpeed = 2}, {0, -4}).x == near(2 * (1 - 1.88 / 4), 0.01));
}

TEST_CASE("a particle that is born inside a body comes out at the nearest rim, without a kick") {
    World world = newWorld();
    const Body body = world.addBody({.shape = notched, .type = BodyType::Static});
    const Particles set = addColliding(world, {});
    for (int i = 0; i < 200; ++i) set.spawn({.position = world.random().inDisc(0.95f)});
    stepTimes(world, 2);
    for (std::size_t i = 0; i < set.size(); ++i) REQUIRE(!body.outline().contains(set.position(i)));
    CHECK(topSpeedOf(set) == 0);
}

TEST_CASE("a particle leaves a capsule by its true rim, and no farther for a part that it does not meet") {
    World world = newWorld();
    world.addBody({.shape = Compound{{{.shape = Capsule{2, 0.5f}}, {.shape = Circle{5}, .sensor = true}}},
                   .type = BodyType::Static});
    const Particles set = addColliding(world, {});
    for (int i = 0; i < 200; ++i) set.spawn({.position = Vec2{0.5f, 0} + world.random().inDisc(0.49f)});
    stepTimes(world, 2);
    for (std::size_t i = 0; i < set.size(); ++i) {
        const Vec2 place = set.position(i);
        REQUIRE(length(place - Vec2{std::min(place.x, 0.5f), 0}) == near(0.52, 1e-3));
    }
}

TEST_CASE("sand piles up into a heap, keeps its volume and comes to rest") {
    constexpr int count = 1000;
    constexpr float radius = 0.04f;
    World world = groundWorld();
    const Particles sand = addColliding(world, {.restitution = 0, .friction = 0.3f, .eachOther = true}, radius);
    for (int i = 0; i < count; ++i) {
        sand.spawn({.position = {world.random().uniform(-0.3f, 0.3f), 3},
                    .velocity = {0, -3},
                    .radius = radius * world.random().uniform(0.8f, 1)});
        if (i % 3 == 0) world.step();
    }
    world.advance(6);
    CHECK(topSpeedOf(sand) < 0.01f);
    const Bounds heap = sand.bounds();
    CHECK(heap.min.y > 0.79f * radius);
    CHECK(heap.max.y > 20 * radius);
    CHECK(heap.max.y < heap.size().x / 2);
    float closest = forever;
    for (std::size_t a = 0; a < count; ++a) {
        const Sample grain = sand.sample(a);
        for (std::size_t b = 0; b < a; ++b) {
            const float distance = length(grain.position - sand.position(b));
            if (distance < 2 * radius) closest = std::min(closest, distance / (grain.radius + sand.sample(b).radius));
        }
    }
    CHECK(closest > 0.9f);
}

TEST_CASE("grains conserve momentum among themselves and with bodies, and gain no energy") {
    World world = newWorld();
    const Body crate = world.addBody({.shape = Box{1, 1}, .position = {3, 0.3f}});
    const Particles gas = addColliding(world, {.restitution = 0.9f, .eachOther = true}, 0.05f, 0.01f);
    for (int i = 0; i < 400; ++i) {
        const int row = i / 20;
        gas.spawn({.position = Vec2{static_cast<float>(i % 20) - 10, static_cast<float>(row) - 10} * 0.15f,
                   .velocity = world.random().inDisc(2) + Vec2{3, 0}});
    }
    const auto energy = [&] {
        float sum = crate.mass() * lengthSquared(crate.velocity()) +
                    crate.inertia() * crate.angularVelocity() * crate.angularVelocity();
        for (std::size_t i = 0; i < gas.size(); ++i) sum += 0.01f * lengthSquared(gas.velocity(i));
        return sum / 2;
    };
    const Vec2 momentum = momentumOf(world);
    const float before = energy();
    world.advance(2);
    CHECK(crate.velocity().x > 1);
    CHECK(nearlyEqual(momentumOf(world), momentum, 1e-3f * length(momentum)));
    CHECK(energy() < before);
}

TEST_CASE("two grains part by their restitution") {
    World world = newWorld();
    const Particles grains = addColliding(world, {.restitution = 0.5f, .eachOther = true}, 0.1f);
    grains.spawn({.velocity = {4, 0}});
    grains.spawn({.position = {1, 0}});
    world.advance(1);
    CHECK(grains.velocity(0).x == near(1, 1e-3));
    CHECK(grains.velocity(1).x == near(3, 1e-3));
}

TEST_CASE("a bed of sand carries a crate") {
    World world = groundWorld();
    world.addBody({.shape = Polyline{{{-1.5f, 4}, {-1.5f, 0}, {1.5f, 0}, {1.5f, 4}}}, .type = BodyType::Static});
    const Particles sand = addColliding(world, {.restitution = 0, .friction = 0.8f, .eachOther = true}, 0.05f, 0.02f);
    for (int i = 0; i < 280; ++i) {
        const int row = i / 28;
        sand.spawn(
            {.position = Vec2{0.104f * static_cast<float>(i % 28) - 1.4f, 0.06f + 0.104f * static_cast<float>(row)} +
                         world.random().inDisc(0.01f)});
    }
    const Body crate = world.addBody({.shape = Box{1, 0.5f}, .position = {0, 1.4f}});
    world.advance(3);
    const float settled = crate.position().y;
    world.advance(5);
    CHECK(settled > 0.95f);
    CHECK(crate.position().y == near(settled, 0.02));
}

TEST_CASE("many grains born at one point spread out, and stay finite") {
    World world = newWorld();
    const Particles sand = addColliding(world, {.eachOther = true});
    for (int i = 0; i < 3000; ++i) sand.spawn();
    stepTimes(world, 10);
    CHECK(sand.bounds().size().x > 0.1f);
    CHECK(sand.bounds().size().x < 10);
    CHECK(topSpeedOf(sand) == 0);
}

TEST_CASE("bad collision settings are refused") {
    World world = newWorld();
    CHECK_ERROR(addColliding(world, {.restitution = 2}), "ParticlesDef.collision.restitution", "2");
    CHECK_ERROR(addColliding(world, {.response = static_cast<HitResponse>(9)}), "response", "9");
    CHECK_ERROR(world.addParticles({.maxSpeed = -1}), "maxSpeed");
    CHECK(world.particleSets().empty());
}

TEST_CASE("stuck particles go along when their body is put elsewhere, and no others do") {
    World world = newWorld();
    const Shape shape = GENERATE(Shape(Box{2, 2}), Shape(Circle{1}));
    const Body body = world.addBody({.shape = shape, .type = BodyType::Kinematic});
    const Particles glue = addColliding(world, {.response = HitResponse::Stick});
    const Particles water = addColliding(world, {.response = HitResponse::Slide});
    for (const Particles& set : {glue, water}) set.spawn({.position = {0, 2}, .velocity = {0, -5}});
    glue.spawn({.position = {0, -1.05f}});
    world.advance(1);
    body.setPosition({10, 0});
    body.setAngle(pi / 2);
    body.setVelocity({0, 3});
    world.advance(1);
    CHECK(nearlyEqual(glue.position(0), {10 - 1.02f, 3}, 2e-3f));
    CHECK(glue.position(1) == Vec2{0, -1.05f});
    CHECK(nearlyEqual(water.position(0), {0, 1.02f}, 2e-3f));
}

TEST_CASE("settings that would do nothing without collide are refused") {
    World world = newWorld();
    CHECK_ERROR(world.addParticles({.collision = {.eachOther = true}}), "eachOther", "collide");
#ifndef FROTH_PHYSICS_ONLY
    CHECK_ERROR(Emitter({.kinds = {{.collision = {.eachOther = true}}}}), "kinds[0].collision.eachOther", "collide");
    CHECK_ERROR(Emitter({.onHit = {{.bursts = {{}}}}}), "EffectDef.onHit", "collide");
#endif
}

TEST_CASE("particles that were pinched between bodies are never left inside one that is alone") {
    World world = newWorld({.seed = GENERATE(1U, 2U, 5U, 22U, 95U)});
    Random& random = world.random();
    world.addBody({.shape = Polyline{{{-3, -3}, {3, -3}, {3, 3}, {-3, 3}, {-3, -3}}}, .type = BodyType::Static});
    const std::array<Shape, 3> shapes{Circle{0.5f}, Box{1, 1}, Capsule{1.4f, 0.3f}};
    for (const float y : {-1.8f, 0.0f, 1.8f}) {
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            world.addBody({.shape = shapes[i],
                           .position = {1.8f * (static_cast<float>(i) - 1), y},
                           .velocity = random.inDisc(6),
                           .material = {.density = 10, .friction = 0, .restitution = 1}});
        }
    }
    const Particles set = addColliding(world, {}, 0.02f, 1e-4f);
    while (set.size() < 1500) {
        const Vec2 place{random.uniform(-2.9f, 2.9f), random.uniform(-2.9f, 2.9f)};
        if (!world.bodyUnderPoint(place)) set.spawn({.position = place, .velocity = random.inDisc(8)});
    }
    int buried = 0;
    for (int step = 0; step < 90; ++step) {
        world.step();
        for (std::size_t i = 0; i < set.size(); ++i) {
            const Vec2 place = set.position(i);
            if (world.bodyUnderPoint(place) && world.bodiesIn(Circle{0.05f}, place).size() == 1) ++buried;
        }
    }
    CHECK(buried == 0);
}
