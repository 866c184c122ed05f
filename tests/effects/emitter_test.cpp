#include "support/test.hpp"

TEST_CASE("an emitter stops, pauses, clears and starts again") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const auto emitter = world.addBehavior(Emitter{{.rate = 60, .life = 2, .total = 90}});
    const Particles set = emitter->particles();
    world.advance(0.5);
    emitter->pause();
    const std::uint64_t frozen = world.stateHash();
    world.advance(5);
    CHECK(world.stateHash() == frozen);
    CHECK((!emitter->emitting() && !emitter->finished() && set.size() == 30));

    emitter->resume();
    emitter->stopBirths();
    world.advance(0.5);
    CHECK(set.size() == 30);
    CHECK(set.velocity(0).y == near(-g, 1e-3));
    emitter->resumeBirths();
    world.advance(0.5);
    CHECK((emitter->emitting() && set.size() == 60));
    world.advance(3);
    CHECK(emitter->finished());

    emitter->start();
    world.advance(0.5);
    CHECK((set.size() == 30 && emitter->starts() == 2));
    emitter->setTint(Color::red);
    emitter->setAlpha(0.5f);
    CHECK(set.look().color == Color::red.withAlpha(0.5f));
    emitter->clear();
    CHECK((set.size() == 0 && emitter->finished()));
    world.step();
    CHECK(set.size() == 0);
    world.remove(emitter);
    CHECK(world.particleSets().empty());
}

TEST_CASE("a total counts for each particle that sets an effect off, and not against a burst by hand") {
    World world = newWorld();
    const auto emitter = world.addBehavior(
        Emitter{{.rate = 10, .life = h, .total = 3, .onDeath = {{.rate = 2400, .life = 9, .total = 120}}}});
    world.advance(1);
    CHECK(emitter->liveCount() == 360);
    emitter->burst(10);
    CHECK(emitter->particles().size() == 10);
}

TEST_CASE("a look-ahead cannot change the real emitter") {
    World world = newWorld();
    const auto emitter = world.addBehavior(Emitter{{.rate = 60}});
    const auto careful = world.addBehavior([emitter](World& w) { w.own(emitter)->setPosition({1, 2}); });
    static_cast<void>(predictPath(world, BodyDef{}, 0.1f));
    world.remove(careful);
    world.addBehavior([emitter](World& /*world*/) { emitter->pause(); });
    CHECK_ERROR(predictPath(world, BodyDef{}, 0.1f), "world.own");
    CHECK((emitter->position() == Vec2{} && !emitter->paused()));
}

TEST_CASE("a death just before a pause still sets off its effect") {
    World world = newWorld();
    const auto emitter =
        world.addBehavior(Emitter{{.bursts = {{.count = 1}}, .life = h, .onDeath = {{.bursts = {{.count = 7}}}}}});
    world.step();
    emitter->pause();
    stepTimes(world, 3);
    emitter->resume();
    stepTimes(world, 3);
    CHECK(emitter->liveCount() == 7);
}

TEST_CASE("an effect that is played tidies up after itself") {
    World world = newWorld();
    const auto blast = play(world, effects::explosion(), {3, 4});
    for (const auto make : {effects::smoke, effects::fire, effects::candle, effects::fireball}) play(world, make());
    CHECK_ERROR(play(world, effects::fish()), "never finish");
    play(world, {});
    world.advance(0.1);
    CHECK(blast->particles().size() == 120);
    world.advance(12);
    CHECK(blast->finished());
    CHECK(world.behaviors().size() + world.particleSets().size() + world.forceGenerators().size() == 0);
}

TEST_CASE("an effect can change while it runs, and a bad change changes nothing") {
    World world = newWorld();
    const auto emitter = world.addBehavior(Emitter{{.rate = 60, .life = 9, .forces = {Gravity{}}}});
    world.advance(1);
    CHECK_ERROR(emitter->setEffect({.rate = 5, .look = {.words = "|"}}), "words");
    CHECK(emitter->effect().rate == 60);
    emitter->setEffect({.rate = 120, .life = 9, .kinds = {{.rate = 10, .life = 9}}});
    world.advance(1);
    CHECK(emitter->liveCount() == 190);
    CHECK(emitter->particles().velocity(0).y == near(-g, 1e-3));
    world.remove(emitter->particles());
    emitter->setEffect({.rate = 30, .life = 9});
    world.advance(1);
    CHECK((emitter->liveCount() == 30 && world.particleSets().size() == 1));
}

TEST_CASE("odd settings have their stated results, and bad ones a clear error") {
    World world = newWorld();
    const auto idle = world.addBehavior(Emitter{{.rate = 0}});
    const auto flood = world.addBehavior(Emitter{{.rate = 1e12f, .life = 9, .capacity = 1000}});
    const auto fleeting =
        world.addBehavior(Emitter{{.rate = 600, .life = 0, .onDeath = {{.bursts = {{.count = 1}}, .life = 9}}}});
    stepTimes(world, 3);
    CHECK((idle->finished() && idle->liveCount() == 0));
    CHECK(flood->liveCount() == 1000);
    flood->burst(5);
    CHECK(flood->liveCount() == 1000);
    CHECK((fleeting->particles().size() == 0 && fleeting->liveCount() == 20));

    CHECK_ERROR(Emitter({.rate = -1}), "EffectDef.rate", "-1");
    CHECK_ERROR(Emitter({.rate = forever}), "EffectDef.rate");
    CHECK_ERROR(Emitter({.speed = {5, 2}}), "EffectDef.speed", "from 5 to 2");
    CHECK_ERROR(Emitter({.life = {1, forever}}), "EffectDef.life", "must end");
    CHECK_ERROR(Emitter({.alive = 5, .life = 0}), "life is 0");
    CHECK_ERROR(Emitter({.rate = 1, .alive = 5}), "both a rate and a number alive");
    CHECK_ERROR(Emitter({.kinds = {{}, {.colors = {{2, 0, 0}}}}}), "EffectDef.kinds[1].colors[0] is");
    CHECK_ERROR(Emitter({.forces = {Friction{-1}}}), "EffectDef.forces", "Friction.coefficient");
    CHECK_ERROR(Emitter({.onDeath = {{.rate = 1}}}), "EffectDef.onDeath[0]", "duration");
    CHECK_ERROR(Emitter({.kinds = std::vector<EffectDef>(300)}), "256");
    CHECK_ERROR(Emitter({.rate = 1e11f, .life = 0, .warmStart = 12}), "warmStart", "births");
    CHECK_ERROR(Emitter({.speed = 5000, .scale = 10}), "EffectDef.speed, scaled");
    CHECK_ERROR(Emitter(EffectDef{}).particles(), "not in a world");
    CHECK_ERROR(effects::image("sprak"), "sprak", "glow");
    CHECK_ERROR(idle->setScale(-1), "Emitter.scale");
    CHECK_ERROR(idle->burst(-1), "count");
    const std::size_t sets = world.particleSets().size();
    CHECK_ERROR(world.addBehavior(Emitter{{.kinds = {{.look = {.pictures = {{.weight = 0}}}}}}}), "weight");
    CHECK(world.particleSets().size() == sets);
}

TEST_CASE("effects give the same bits on any threads and vector width, in a fork and after a rewind") {
    const auto build = [](const WorldDef& def) {
        World world = groundWorld(def);
        world.addBody(
            {.shape = Capsule{4, 0.3f}, .type = BodyType::Kinematic, .position = {0, 1.5f}, .angularVelocity = 2});
        const auto spray =
            world.addBehavior(Emitter{{.rate = 40000,
                                       .life = {0.5f, 1},
                                       .area = {Circle{1}},
                                       .speed = {1, 9},
                                       .forces = {Turbulence{}},
                                       .collide = true,
                                       .onHit = {{.bursts = {{.count = 1}}, .life = 0.1f, .speed = 1}}}});
        world.addBehavior(drive(spray, RandomPath({{-3, 4}, {3, 6}}, 5)));
        world.addBehavior(Emitter{
            {.rate = 200, .life = 1.2f, .speed = 1, .collide = true, .collision = {.eachOther = true}}, {8, 0.5f}});
        world.addBehavior(Emitter{effects::fireworks()});
        world.advance(0.7);
        return world;
    };
    World world = build({.threads = 1});
    CHECK(build({.threads = 2}).stateHash() == world.stateHash());
    CHECK(build({.threads = 2, .kernels = Kernels::Plain}).stateHash() == world.stateHash());
    CHECK(build({.seed = 5}).stateHash() != world.stateHash());

    const Snapshot saved = world.snapshot();
    World fork = world.fork();
    const std::uint64_t before = world.stateHash();
    fork.advance(0.7);
    CHECK(world.stateHash() == before);
    world.advance(0.7);
    CHECK(world.stateHash() == fork.stateHash());
    world.restore(saved);
    world.advance(0.7);
    CHECK(world.stateHash() == fork.stateHash());
}

TEST_CASE("every stock effect gives birth, and stays finite and near") {
    for (const effects::Stock& stock : effects::all()) {
        INFO(stock.name);
        World world = newWorld();
        const auto emitter = world.addBehavior(Emitter{stock.make()});
        world.advance(0.5);
        CHECK(emitter->liveCount() > 0);
        world.advance(10);
        for (const Particles& set : emitter->particleSets()) {
            for (std::size_t i = 0; i < set.size(); ++i) REQUIRE(length(set.position(i)) < 50);
        }
    }
}

TEST_CASE("an emitter cannot ride on a body of another world") {
    World world = newWorld();
    World other = newWorld();
    const Body foreign = other.addBody({});
    const auto emitter = world.addBehavior(Emitter{{.rate = 10}});
    CHECK_ERROR(emitter->attachTo(foreign), "another world");
    CHECK(!emitter->attachedTo());
    Emitter early{{.rate = 10}};
    early.attachTo(foreign);
    CHECK_ERROR(world.addBehavior(early), "another world");
    CHECK(world.particleSets().size() == 1);
}

TEST_CASE("a fork does not mistake a thing of another world for its own with the same id") {
    World world = newWorld();
    World other = newWorld();
    const Body foreign = other.addBody({.type = BodyType::Kinematic});
    const Body own = world.addBody({.type = BodyType::Kinematic});
    REQUIRE(own.id() == foreign.id());
    SECTION("an emitter's body") {
        const auto emitter = world.addBehavior(Emitter{{.rate = 10}});
        world.remove(emitter->particles());
        emitter->attachTo(foreign);
    }
    SECTION("a driven body") {
        const Tween<Vec2> track = Tween(Vec2{}).to({1, 0}, 1);
        *world.addBehavior(drive(own, track)) = drive(foreign, track);
    }
    CHECK_ERROR(world.fork().step(), "another world");
    CHECK_ERROR(world.step(), "another world");
}

TEST_CASE("an emitter that is in a world is refused by a second, which takes a copy of it") {
    World first = newWorld();
    World second = newWorld();
    const auto emitter = first.addBehavior(Emitter{effects::smoke()});
    CHECK_ERROR(second.addBehavior(emitter), "another world");
    CHECK(second.particleSets().empty());
    const auto copy = second.addBehavior(*emitter);
    first.advance(1);
    second.advance(1);
    CHECK(emitter->liveCount() > 0);
    CHECK(copy->liveCount() > 0);
}
