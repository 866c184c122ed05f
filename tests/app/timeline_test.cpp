#include "rig.hpp"

namespace {

World fallingDust(int particles) {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.velocity = {1, 0}, .name = "ball"});
    const Particles dust = world.addParticles();
    for (int i = 0; i < particles; ++i) dust.spawn({.velocity = world.random().inDisc(3)});
    return world;
}

}  // namespace

TEST_CASE("any walk along the timeline finds the world as it was at that step") {
    const auto struckPyramid = [] {
        World world = groundWorld({.engine = Engine::Wide});
        addPyramid(world, 6);
        world.addBody({.position = {-5, 2}, .velocity = {20, 0}});
        return world;
    };
    World world = GENERATE(true, false) ? fallingDust(20) : struckPyramid();
    World reference = world.fork();
    std::vector<std::uint64_t> hashes;
    for (int step = 0; step < 1000; ++step, reference.step()) hashes.push_back(reference.stateHash());

    Rig rig(world, {.timeline = {.seconds = 0.5f}});
    Random random(GENERATE(1U, 2U, 3U));
    for (int move = 0; move < 200; ++move) {
        const std::uint32_t choice = random.bits() % 20;
        if (choice < 5)
            rig.tap(Key::B);
        else if (choice < 10)
            rig.tap(Key::N);
        else if (choice < 13)
            rig.director.top()->seek(random.bits() % (world.stepCount() + 20));
        else if (choice < 19)
            rig.app.setPaused(false);
        else
            rig.tap(Key::R);
        rig.frames(3);
        REQUIRE(world.stateHash() == hashes.at(world.stepCount()));
    }
    CHECK(rig.problem().empty());
}

TEST_CASE("the timeline reaches back as far as it was asked to, one step at a time") {
    World world = fallingDust(0);
    Rig rig(world, {.timeline = {.seconds = 1}});
    rig.frames(100);
    rig.tap(Key::B);
    CHECK(world.stepCount() == 99);
    CHECK(rig.app.paused());
    rig.director.top()->seek(0);
    CHECK(world.stepCount() == 40);
    rig.director.top()->seek(1000);
    CHECK(world.stepCount() == 100);
}

TEST_CASE("a change in the past is kept, and the old future is gone") {
    World world = fallingDust(0);
    Rig rig(world);
    rig.frames(30);
    detail::Playback& playback = *rig.director.top();
    playback.seek(10);
    world.find("ball")->setVelocity({-5, 0});
    if (GENERATE(true, false)) playback.edited();  // by the inspector, or by the user's code
    playback.seek(5);
    CHECK(world.find("ball")->velocity().x == 1);
    playback.seek(30);
    CHECK(world.stepCount() == 10);
    rig.tap(Key::N);
    CHECK(world.find("ball")->velocity().x == -5);
    world.find("ball")->setVelocity({7, 0});
    playback.edited();
    rig.tap(Key::N);
    rig.tap(Key::B);
    CHECK(world.find("ball")->velocity().x == 7);
}

TEST_CASE("a big world is kept at longer intervals, within the budget") {
    World world = fallingDust(5000);
    const double size = static_cast<double>(world.snapshot().bytes());
    Rig rig(world, {.timeline = {.seconds = 2, .megabytes = static_cast<float>(10.5 * size / 1e6)}});
    const detail::Timeline& timeline = rig.director.top()->timeline();
    for (int frame = 0; frame < 203; ++frame) {
        rig.frames(1);
        REQUIRE(static_cast<double>(timeline.checkpoints().size()) * size <= 10.5 * size);
    }
    CHECK(timeline.interval() == 12);
    CHECK(timeline.checkpoints().front().step <= 203 - 120 + 12);
    rig.tap(Key::B);
    CHECK(world.stepCount() == 192);
    rig.director.top()->seek(1000);
    CHECK(world.stepCount() == 203);
}

TEST_CASE("a timeline with no room keeps nothing, and the app still steps and restarts") {
    World world = fallingDust(5000);
    Rig rig(world, {.timeline = GENERATE(TimelineDef{.seconds = 0}, TimelineDef{.megabytes = 0.01f})});
    rig.frames(5);
    rig.tap(Key::B);
    rig.tap(Key::N);
    CHECK(world.stepCount() == 6);
    CHECK(rig.director.top()->timeline().bytes() == 0);
    rig.tap(Key::R);
    rig.frames(1);
    CHECK(world.stepCount() == 0);
}

TEST_CASE("going back to when the mouse held a body does not leave it held") {
    World world;
    const Body ball = world.addBody({});
    Rig rig(world);
    rig.pointAt({});
    rig.director.press(Key::MouseLeft);
    rig.frames(10);
    rig.director.release(Key::MouseLeft);
    rig.frames(10);
    rig.director.top()->seek(5);
    CHECK(ball.forceGenerators().empty());
    CHECK_FALSE(world.input().down(Key::MouseLeft));
}

TEST_CASE("the forces of a past step can be seen, even if they were not recorded then") {
    World world;
    const Body rocket = world.addBody({});
    rocket.addForceGenerator(KeyForce{{0, 7}, Key::Up});
    Rig rig(world);
    rig.director.press(Key::Up);
    rig.frames(10);
    const std::uint64_t tenth = world.stateHash();
    rig.director.release(Key::Up);
    rig.frames(10);

    rig.director.top()->seek(9);
    rig.app.setRenderer("forces");
    rig.tap(Key::N);
    CHECK(world.stateHash() == tenth);
    CHECK(nearlyEqual(rocket.forces().net.force, {0, 7}, 1e-3f));
    CHECK_FALSE(world.input().down(Key::Up));
    rig.director.top()->seek(100);
    CHECK(world.stepCount() == 20);
}
