#include "support/test.hpp"

namespace {

Body addFixed(World& world, const Shape& shape, Vec2 position = {}, float angle = 0) {
    return world.addBody({.shape = shape, .type = BodyType::Static, .position = position, .angle = angle});
}

/// A character that has come to rest.
struct Hero {
    explicit Hero(World& home, const CharacterDef& def = {})
        : world(home), character(addCharacter(home, def)), body(home.body(character->bodyId())) {
        stepTimes(world, 40);
    }
    CharacterController* operator->() const { return character.get(); }

    /// Returns how many of them it spent in the air.
    int airborneIn(int steps) const {
        int airborne = 0;
        for (int i = 0; i < steps; ++i) {
            world.step();
            airborne += character->grounded() ? 0 : 1;
        }
        return airborne;
    }
    float highestIn(int steps) const {
        float highest = -forever;
        for (int i = 0; i < steps; ++i) {
            world.step();
            highest = std::max(highest, body.position().y);
        }
        return highest;
    }

    World& world;
    std::shared_ptr<CharacterController> character;
    Body body;
};

World emptyWorld(float gravity = g) {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{{0, -gravity}});
    return world;
}

}  // namespace

TEST_CASE("a character stays grounded and keeps its speed over random hills and stairs") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        World world = emptyWorld();
        Polygon land{{{60, -40}, {-5, -40}, {-5, 0}, {3, 0}}};
        while (land.points.back().x < 50) {
            const float run = random.uniform(0.8f, 2.5f);
            if (seed % 2 == 0)
                land.points.push_back(land.points.back() + Vec2{0, random.uniform() < 0.5f ? -0.25f : 0.25f});
            land.points.push_back(land.points.back() +
                                  Vec2{run, seed % 2 == 0 ? 0 : run * random.uniform(-0.7f, 0.7f)});
        }
        addFixed(world, land);
        const float speed = random.uniform(2, 9);
        const Hero hero(world, {.speed = speed});
        hero->move(1);
        stepTimes(world, 12);
        const float start = hero.body.position().x;
        CHECK(hero.airborneIn(270) == 0);
        CHECK(hero.body.position().x - start == Approx(speed * 270 * h).epsilon(0.02));
    }
}

TEST_CASE("a character runs over tiles without a stumble") {
    World world = emptyWorld();
    addTiles(world, {.rows = {std::string(40, '#')}, .legend = {{'#'}}, .origin = {-2, -1}});
    const Hero hero(world);
    hero->move(1);
    CHECK(hero.airborneIn(200) == 0);
    CHECK(hero.body.velocity().x == near(6, 1e-3));
    CHECK(hero.body.position().y == near(0, 0.02));
}

TEST_CASE("a character stands on a slope under its limit, and cannot climb a steeper one") {
    World world = emptyWorld();
    SECTION("under") {
        addFixed(world, Polygon{{{-10, -9}, {10, -9}, {10, 9}}});
        const Hero hero(world, {.position = {0, 0.1f}});
        const Vec2 start = hero.body.position();
        CHECK(hero.airborneIn(300) == 0);
        CHECK(length(hero.body.position() - start) < 0.005f);
    }
    SECTION("over") {
        addFixed(world, Polygon{{{-10, -1}, {12, -1}, {12, 12}, {2, 0}, {-10, 0}}});
        const Hero hero(world);
        hero->move(1);
        CHECK(hero.highestIn(300) < 0.35f);
    }
}

TEST_CASE("a character is carried by a lift and by a belt") {
    World world = emptyWorld();
    SECTION("lift") {
        const Vec2 velocity = GENERATE(Vec2{0, 3}, Vec2{0, -3}, Vec2{2, -1});
        const Body lift = world.addBody({.shape = Box{3, 1}, .type = BodyType::Kinematic, .position = {0, -0.5f}});
        const Hero hero(world);
        lift.setVelocity(velocity);
        CHECK(hero.airborneIn(120) == 0);
        CHECK(length(hero.body.position() - lift.position() - Vec2{0, 0.5f}) < 0.06f);
    }
    SECTION("belt") {
        world.addBody({.shape = Box{50, 1}, .type = BodyType::Static, .position = {0, -0.5f}, .surfaceSpeed = 2});
        const Hero hero(world);
        CHECK(hero.body.velocity().x == near(2, 1e-3));
    }
}

TEST_CASE("a jump reaches its height under any gravity, and a short hop does not") {
    const float gravity = GENERATE(3.0f, g, 40.0f);
    const float height = GENERATE(0.5f, 2.0f, 6.0f);
    World world = emptyWorld(gravity);
    addFixed(world, Box{20, 1}, {0, -0.5f});
    const Hero hero(world, {.jumpHeight = height, .mass = height * height * 20});
    hero->jump();
    CHECK(hero.highestIn(300) == Approx(height).epsilon(0.03));
    REQUIRE(hero->grounded());
    hero->jump();
    world.step();
    hero->endJump();
    CHECK(hero.highestIn(200) < 0.5f * height);
}

TEST_CASE("a jump is forgiven for being a little late or early") {
    World world = emptyWorld();
    const int delay = GENERATE(3, 15);
    SECTION("late") {
        addFixed(world, Box{2, 1}, {0, -0.5f});
        const Hero hero(world);
        hero->move(1);
        while (hero->grounded()) world.step();
        stepTimes(world, delay);
        hero->jump();
        CHECK((hero.highestIn(60) > 1) == (delay == 3));
    }
    SECTION("early") {
        addFixed(world, Box{2, 1}, {0, -0.5f});
        const Hero hero(world, {.position = {0, g / 2}});  // it lands after 60 steps
        stepTimes(world, 20 - delay);
        hero->jump();
        stepTimes(world, 30);
        CHECK((hero.highestIn(60) > 1) == (delay == 3));
    }
}

TEST_CASE("a character jumps up through a one-way platform, lands on it, and drops through it") {
    World world = groundWorld();
    const Body ledge =
        world.addBody({.shape = Box{4, 0.2f}, .type = BodyType::Static, .position = {0, 2.1f}, .oneWay = true});
    const Hero hero(world, {.jumpHeight = 3});
    hero->jump();
    CHECK(hero.airborneIn(50) == 50);
    stepTimes(world, 60);
    CHECK(hero->ground() == ledge.id());
    CHECK(hero.body.position().y == near(2.2, 0.02));
    hero->dropThrough();
    stepTimes(world, 90);
    CHECK(hero.body.position().y == near(0, 0.02));
}

TEST_CASE("a character falls freely along a wall that it presses on") {
    World world = emptyWorld();
    addFixed(world, Box{1, 200}, {0.9f, 0});
    const auto hero = addCharacter(world);
    hero->move(1);
    stepTimes(world, 60);
    CHECK(world.body(hero->bodyId()).velocity().y == Approx(-g).epsilon(0.01));
}

TEST_CASE("a character pushes crates, weighs on what it stands on, and is seen by sensors") {
    World world = groundWorld();
    SECTION("crate") {
        const Body crate = world.addBody({.shape = Box{1, 1}, .position = {2, 0.5f}});
        const Hero hero(world);
        hero->move(0.5f);
        stepTimes(world, 120);
        CHECK(crate.position().x > 5);
    }
    SECTION("scales") {
        const Body pan = world.addBody({.shape = Box{3, 0.2f}, .position = {0, 3}, .fixedRotation = true, .mass = 1});
        pan.addForceGenerator(Spring{{.to = Vec2{0, 13}, .stiffness = 100, .damping = 10}});
        const Hero hero(world, {.position = {0, 3.1f}, .mass = 4});
        stepTimes(world, 400);
        CHECK(3 - pan.position().y == Approx(5 * g / 100).epsilon(0.03));
    }
    SECTION("sensor") {
        const Body mat =
            world.addBody({.shape = Box{1, 0.1f}, .type = BodyType::Static, .position = {3, 0.05f}, .sensor = true});
        int visits = 0;
        mat.onContact([&](const Contact& contact) { visits += contact.phase == Phase::Begin ? 1 : 0; });
        const Hero hero(world);
        hero->move(1);
        stepTimes(world, 90);
        CHECK(visits == 1);
    }
}

TEST_CASE("a character walks over light things, and does not shoot them away") {
    for (const float mass : {0.84f, 70.0f}) {
        for (const float size : {0.02f, 0.05f, 0.15f}) {
            for (const Shape& shape : {Shape(Circle{size / 2}), Shape(Box{size, size})}) {
                CAPTURE(mass, size);
                World world = groundWorld();
                std::vector<Body> gravel;
                for (int i = 0; i < 20; ++i) {
                    const Vec2 place{1 + 1.5f * size * static_cast<float>(i), size / 2};
                    gravel.push_back(world.addBody({.shape = shape, .position = place}));
                    if (i >= 10 && i % 2 == 1) world.addJoint(DistanceJoint{gravel.back(), gravel.end()[-2]});
                }
                const Hero hero(world, {.mass = mass});
                hero->move(0.5f);
                float fastest = 0;
                for (int i = 0; i < 120; ++i) {
                    world.step();
                    for (const Body& pebble : gravel) fastest = std::max(fastest, length(pebble.velocity()));
                }
                CHECK(fastest < hero->speed / 2);
                CHECK(hero.body.position().x > 1 + 30 * size);
                CHECK(hero.body.velocity().x == near(hero->speed / 2, 0.01));
            }
        }
    }
}

TEST_CASE("a character obeys its controls, forks, rewinds and is saved") {
    World world = groundWorld();
    const Hero hero(world, {.controls = CharacterControls{.left = Key::A}, .name = "hero"});
    const ScratchFolder folder;
    saveScene(world, folder.file("hero.json"));
    World loaded = loadScene(folder.file("hero.json")).world;
    World fork = world.fork();
    const Snapshot start = world.snapshot();
    const auto play = [](World& each) {
        each.input().press(Key::A);
        stepTimes(each, 30);
        each.input().gamepad().set(GamepadButton::South, true);
        stepTimes(each, 30);
        return each.find("hero")->position();
    };
    const Vec2 end = play(world);
    CHECK(end.x == near(-5.75, 0.05));
    CHECK(end.y > 1.5f);
    CHECK(length(play(fork) - end) < 1e-3f);
    CHECK(length(play(loaded) - end) < 1e-2f);
    world.restore(start);
    CHECK(length(play(world) - end) < 1e-3f);
}

TEST_CASE("a bad character is refused whole") {
    World world = newWorld();
    CHECK_ERROR(addCharacter(world, {.size = {0, 1}}), "size");
    CHECK_ERROR(addCharacter(world, {.speed = notANumber}), "speed");
    CHECK_ERROR(addCharacter(world, {.stepHeight = -1}), "stepHeight");
    CHECK_ERROR(addCharacter(world, {.mass = -1}), "mass");
    CHECK((world.bodies().empty() && world.behaviors().empty()));
    CHECK_ERROR(addCharacter(world)->move(2), "direction");
}

TEST_CASE("a character that lands hard enough breaks a breakable floor") {
    World world = groundWorld();
    const float drop = GENERATE(0.2f, 3.0f);
    const Body pane = addFixed(world, Box{4, 0.2f}, {0, 3.9f});
    world.addBehavior(Breakable{pane, 4});
    const Hero hero(world, {.position = {0, 4 + drop}, .size = {0.4f, 0.4f}, .mass = 1});
    stepTimes(world, 120);
    CHECK((hero.body.position().y < 1) == (std::sqrt(2 * g * drop) > 4));
}
