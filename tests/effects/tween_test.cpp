#include "support/test.hpp"

TEST_CASE("every easing runs from 0 to 1 without a jump, and the usual values hold") {
    for (int number = 0; number <= static_cast<int>(Easing::BounceInOut); ++number) {
        const auto easing = static_cast<Easing>(number);
        INFO(number);
        CHECK((ease(easing, 0) == 0 && ease(easing, 1) == 1));
        for (int i = 0; i < 4000; ++i)
            REQUIRE(std::fabs(ease(easing, static_cast<float>(i + 1) / 4000) -
                              ease(easing, static_cast<float>(i) / 4000)) < 0.025f);
    }
    CHECK(ease(Easing::QuadIn, 0.5f) == 0.25f);
    CHECK(ease(Easing::CubicOut, 0.5f) == 0.875f);
    CHECK(ease(Easing::SineInOut, 0.25f) == near((1 - std::cos(pi / 4)) / 2, 1e-6));
    CHECK(ease(Easing::BackIn, 0.42f) == near(-0.1, 1e-3));
    CHECK(ease(Easing::BounceOut, 1 / 2.75f) == near(1, 1e-5));
    CHECK(ease(Easing::BounceOut, 1.5f / 2.75f) == near(0.75, 1e-5));
    CHECK_ERROR(ease(static_cast<Easing>(99), 0.5f), "easing", "99");
}

TEST_CASE("a tween plays its legs in sequence, back, and again") {
    const auto there = Tween(1.0f).to(3, 2).wait(1).to(7, 0).to(11, 2, Easing::QuadIn);
    CHECK(there.duration() == 5);
    CHECK(std::vector{there.at(-1), there.at(1), there.at(2.5), there.at(3), there.at(4), there.at(9)} ==
          std::vector<float>{1, 2, 3, 7, 8, 11});
    const auto twice = Tween(there).andBack().repeat(2).then(Tween(0.0f).to(1, 1).loop());
    CHECK(twice.duration() == forever);
    CHECK(std::vector{twice.at(6), twice.at(11), twice.at(19), twice.at(1e6 + 0.25)} ==
          std::vector<float>{8, 2, 2, 0.25f});

    CHECK(Tween(0).to(10, 1).at(0.26) == 3);
    CHECK(Tween(Color::black).to(Color::red, 1, Easing::BackOut).at(0.6) == Color::red);
    CHECK(nearlyEqual(Tween(Camera{{}, {1, 1}}).to({{}, {100, 4}}, 2).at(1).size, {10, 2}));

    CHECK_ERROR(Tween(0.0f).to(1, -1), "time", "-1");
    CHECK_ERROR(Tween(0.0f).loop(), "no time");
    CHECK_ERROR(Tween(0.0f).wait(1).loop().wait(1), "loops");
    CHECK_ERROR(Tween(0.0f).repeat(0), "at least 1");
}

TEST_CASE("a path has the length of the closed form, and is followed at a constant speed") {
    // The parabola y = x^2 from 0 to 1.
    CHECK(Path::quadratic({{0, 0}, {0.5f, 0}, {1, 1}}).length() ==
          near(std::sqrt(5.0) / 2 + std::asinh(2.0) / 4, 1e-6));
    // Straight, but with its control points bunched at one end.
    CHECK(nearlyEqual(Path::cubic({{0, 0}, {0, 0}, {0, 0}, {6, 8}}).at(2.5f), {1.5f, 2}));
    CHECK(nearlyEqual(Path::cubic({{0, 0}, {0, 0}, {0, 0}, {6, 8}}).directionAt(0), {0.6f, 0.8f}));

    const Tween<Vec2> trip = travel(Path::cubic({{0, 0}, {1, 0}, {9, 1}, {9, 6}, {9, 9}, {0, 12}, {-2, 3}}), 2);
    for (int i = 0; i < static_cast<int>(trip.duration() * 50); ++i)
        REQUIRE(length(trip.at((i + 1) / 50.0) - trip.at(i / 50.0)) * 50 == near(2, 1e-3));
    CHECK(trip.at(99) == Vec2{-2, 3});
    CHECK(Path::lines({{1, 1}, {1, 1}}).at(0) == Vec2{1, 1});
    CHECK_ERROR(Path::cubic({{0, 0}, {1, 1}, {2, 0}}), "3 points", "4, 7, 10");
    CHECK_ERROR(travel(Path::lines({{0, 0}, {1, 1}}), 0), "speed");
}

TEST_CASE("a random path stays in its bounds, keeps its speed and never turns a corner") {
    const Bounds bounds{{2, -1}, {10, 4}};
    RandomPath path(bounds, 2, GENERATE(1U, 2U, 3U));
    Bounds visited;
    float sharpest = 0;
    for (int step = 0; step < 60'000; ++step) {
        const Vec2 from = path.value();
        const Vec2 heading = path.direction();
        path.advance(0.001f);
        visited.include(path.value());
        sharpest = std::max(sharpest, std::fabs(angleBetween(heading, path.direction())));
        REQUIRE(length(path.value() - from) == near(0.002, 2e-5));
    }
    CHECK((bounds.contains(visited.min) && bounds.contains(visited.max)));
    CHECK(visited.size().x > 5);
    CHECK(sharpest < 0.2f);
    CHECK_ERROR(RandomPath({}, 1), "bounds");
    CHECK_ERROR(RandomPath({{1, 1}, {1, 1}}, 1), "across");
}

TEST_CASE("wandering particles each keep to a smooth path of their own, within the rectangle") {
    World world = newWorld();
    const Particles set = world.addParticles();
    set.addForceGenerator(Wander{{5, 0}, {8, 4}, 2});
    for (int i = 0; i < 20; ++i) set.spawn();
    world.advance(4);
    Bounds visited;
    for (int step = 0; step < 1200; ++step) {
        const Vec2 velocity = set.velocity(0);
        world.step();
        visited.include(set.bounds());
        REQUIRE(length(set.velocity(0) - velocity) < 5 * h);
    }
    CHECK((visited.min.x > 1 && visited.max.x < 9 && visited.min.y > -2 && visited.max.y < 2));
    CHECK(set.bounds().size().x > 3);
}

TEST_CASE("a driven platform carries its load, stops at the end, and says so once") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Body platform = world.addBody({.shape = Box{4, 1}, .type = BodyType::Kinematic, .position = {9, 9}});
    const Body crate = world.addBody({.shape = Box{1, 1}, .position = {0, 1}});
    std::vector<float> ends;
    world.addBehavior(drive(platform, Tween(Vec2{}).to({3, 2}, 3, Easing::SineInOut)).onFinished([&](World& w) {
        ends.push_back(w.time());
    }));
    world.addBehavior(drive(platform, Tween(0.0f).to(0.1f, 1)));
    CHECK(platform.position() == Vec2{});
    world.advance(4);
    CHECK(ends == std::vector{3.0f});
    CHECK(nearlyEqual(platform.position(), {3, 2}, 1e-4f));
    CHECK(platform.angle() == near(0.1, 1e-5));
    CHECK(nearlyEqual(platform.pose().toLocal(crate.position()), {0, 1}, 0.03f));
    CHECK(world.behaviors().empty());
    CHECK_ERROR(drive(crate, Tween(Vec2{})), "Kinematic");
}

TEST_CASE("a track that starts over elsewhere jumps, and leaves no trail or speed") {
    World world = newWorld();
    const auto sawtooth = Tween(Vec2{}).to({1, 0}, 0.505f).then(Tween(Vec2{0, 9}).to({1, 9}, 0.5f)).loop();
    const auto emitter = world.addBehavior(Emitter{{.rate = 600, .life = 9}});
    const Body body = world.addBody({.type = BodyType::Kinematic});
    world.addBehavior(drive(emitter, sawtooth));
    world.addBehavior(drive(body, sawtooth));
    const Body posed = world.addBody({.type = BodyType::Kinematic});
    world.addBehavior(drive(posed, Tween(Pose{}).to({{1, 0}, 2}, 1).loop()));
    for (int step = 0; step < 200; ++step) {
        world.step();
        REQUIRE(length(body.velocity()) < 2.1f);
        REQUIRE(nearlyEqual({posed.velocity().x, posed.angularVelocity()}, {1, 2}, 1e-3f));
    }
    const Particles set = emitter->particles();
    for (std::size_t i = 0; i < set.size(); ++i) REQUIRE((set.position(i).y == 0 || set.position(i).y == 9));
    world.remove(body);
    posed.setType(BodyType::Dynamic);
    world.remove(emitter);
    world.step();
    CHECK(world.behaviors().empty());
}

TEST_CASE("tweens drive a parameter, a setter, the camera or a function, and a fork drives its own copies") {
    World world = newWorld();
    const auto wind = world.addGlobalForceGenerator(Wind{});
    const auto emitter = world.addBehavior(Emitter{EffectDef{}});
    float told = 0;
    world.addBehavior(drive(wind, &Wind::velocity, Tween(Vec2{}).to({8, 0}, 2)));
    world.addBehavior(drive(emitter, &Emitter::setAlpha, Tween(1.0f).to(0, 2)));
    world.addBehavior(driveCamera(travel(Path::lines({{0, 0}, {0, 10}}), 3)));
    world.addBehavior(drive([&](World&, float value) { told = value; }, Tween(0.0f).to(4, 2)));
    world.advance(1);
    CHECK(told == near(2, 1e-5));
    CHECK(nearlyEqual(world.camera()->center, {0, 3}));

    World fork = world.fork();
    fork.advance(0.5);
    CHECK(wind->velocity.x == near(4, 1e-5));
    CHECK(emitter->alpha() == near(0.5, 1e-5));
    CHECK(fork.own(wind)->velocity.x == near(6, 1e-5));
    CHECK(fork.own(emitter)->alpha() == near(0.25, 1e-5));
    CHECK(world.own(wind) == wind);
    const World second = fork.fork();
    CHECK(second.own(wind) == second.own(fork.own(wind)));
    CHECK(second.own(wind) == second.globalForceGenerators().at(0));
    world.remove(emitter);
    CHECK(world.own(emitter) == nullptr);
    world.step();
    CHECK(world.behaviors().size() == 3);
}

TEST_CASE("a drive that takes over from another loses no step") {
    World world = newWorld();
    const Body lift = world.addBody({.type = BodyType::Kinematic});
    world.addBehavior(drive(lift, Tween(Vec2{}).to({1, 0}, 1)).onFinished([id = lift.id()](World& w) {
        w.addBehavior(drive(w.body(id), Tween(Vec2{1, 0}).to({2, 0}, 1)));
    }));
    for (int step = 1; step <= 120; ++step) {
        world.step();
        REQUIRE(lift.position().x == near(step / 60.0, 1e-4));
    }
}

TEST_CASE("a drive to a pose that is refused leaves the body where it was") {
    World world = newWorld();
    const Body lift = world.addBody({.type = BodyType::Kinematic});
    CHECK_ERROR(world.addBehavior(drive(lift, Tween(Pose{{3, 4}, notANumber}))), "angle");
    CHECK(lift.position() == Vec2{});
}

TEST_CASE("a drive that has gone past a limit can still be removed") {
    World world;
    const Body lift = world.addBody({.type = BodyType::Kinematic});
    const auto spinner = world.addBehavior(drive(lift, Tween(Pose{}).to({{}, 1e12f}, 1)));
    CHECK_ERROR(world.step(), "angle");
    world.remove(spinner);
    CHECK(world.behaviors().empty());
}
