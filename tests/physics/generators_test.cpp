#include "support/test.hpp"

namespace {

/// A body and a set of one particle, each of 1 kg, far from any other pair.
struct Pair {
    explicit Pair(World& world, const ParticlesDef& def = {.mass = 1})
        : body(world.addBody({.shape = Box{1, 1}, .position = {0, 10 * static_cast<float>(world.bodies().size())}})),
          set(world.addParticles(def)) {
        set.spawn();
    }

    /// How many steps' worth of `push` each has had.
    [[nodiscard]] Vec2 pushes() const { return {std::round(body.velocity().x), std::round(set.velocity(0).x)}; }

    Body body;
    Particles set;
};

const ConstantForce push{{60, 0}};

struct Counter : IForceGenerator {
    void prepare(const World& /*world*/) override { ++prepared; }
    void generate(Element& e) override { seen.push_back(e.body() ? e.body()->id() : BodyId{}); }
    int prepared = 0;
    std::vector<BodyId> seen;
};

struct Strength {
    float newtons = 60;
    Vec2 operator()(const Sample& /*sample*/) const { return {newtons, 0}; }
    void parameters(Parameters& p) { p.add("newtons", newtons, {.unit = "N", .min = 0, .max = 200}); }
};

Vec2 plainFunction(const Sample& /*sample*/) { return {60, 0}; }

}  // namespace

TEST_CASE("every way of writing a generator works on a body, a set and the world") {
    const auto check = [](const auto& generator) {
        World world = newWorld();
        const Pair own(world);
        own.set.addForceGenerator(own.body.addForceGenerator(generator));
        const Pair other(world);
        world.step();
        CHECK(own.pushes() == Vec2{1, 1});
        CHECK(other.pushes() == Vec2{0, 0});
        world.addGlobalForceGenerator(generator);
        world.step();
        CHECK(own.pushes() == Vec2{3, 3});
        CHECK(other.pushes() == Vec2{1, 1});
    };
    check(push);
    check([](Element& e) { e.addForce({60, 0}); });
    check([inner = push](Element& e) mutable { inner.generate(e); });
    check(field([](const Sample&) { return Vec2{60, 0}; }));
    check(field([table = std::vector<float>{60}](const Sample&) { return Wrench{{table[0], 0}}; }));
    check(field(plainFunction));
    check(field("strength", Strength{}));
}

TEST_CASE("a global generator reaches the present and the future, unless it is told to skip the present") {
    World world = newWorld();
    const Pair before(world);
    const Existing existing = GENERATE(Existing::Include, Existing::Skip);
    world.addGlobalForceGenerator(push, existing);
    const Pair after(world);
    const Pair aloof(world, {.mass = 1, .globalForces = false});
    world.step();
    CHECK(before.pushes() == (existing == Existing::Skip ? Vec2{0, 0} : Vec2{1, 1}));
    CHECK(after.pushes() == Vec2{1, 1});
    CHECK(aloof.pushes() == Vec2{1, 0});
}

TEST_CASE("a global generator can be lifted from one, and on removal can stay with those that have it") {
    World world = newWorld();
    const auto wind = world.addGlobalForceGenerator(push);
    const Pair lifted(world);
    const Pair kept(world);
    lifted.body.removeForceGenerator(wind);
    lifted.set.removeForceGenerator(wind);
    CHECK_ERROR(lifted.body.removeForceGenerator(wind), "ConstantForce", "not on this body");
    world.removeGlobalForceGenerator(wind, Existing::Skip);
    const Pair later(world);
    world.step();
    CHECK(lifted.pushes() == Vec2{0, 0});
    CHECK(kept.pushes() == Vec2{1, 1});
    CHECK(later.pushes() == Vec2{0, 0});

    world.removeGlobalForceGenerator(wind);
    world.step();
    CHECK(kept.pushes() == Vec2{1, 1});
    CHECK(wind.use_count() == 1);
    CHECK_ERROR(world.removeGlobalForceGenerator(wind), "not a global");
}

TEST_CASE("a generator that is both global and a body's own acts once, and stays as its own") {
    World world = newWorld();
    const Pair pair(world);
    const auto shared = pair.body.addForceGenerator(world.addGlobalForceGenerator(push));
    world.step();
    world.removeGlobalForceGenerator(shared);
    world.step();
    CHECK(pair.pushes() == Vec2{2, 1});
}

TEST_CASE("a shared generator is prepared once a step, and sees its elements in order") {
    World world = newWorld();
    const Pair first(world);
    const Pair second(world);
    world.addBody({.type = BodyType::Static, .position = {50, 0}});
    const auto counter = world.addGlobalForceGenerator(Counter{});
    world.step();
    CHECK(counter->prepared == 1);
    CHECK(counter->seen == std::vector<BodyId>{first.body.id(), second.body.id(), {}, {}});
}

TEST_CASE("a functor's members stay reachable, and are held to their declared range") {
    World world = newWorld();
    const Pair pair(world);
    const auto strength = world.addGlobalForceGenerator(field("fan", Strength{}));
    strength->newtons = 120;
    world.step();
    strength->newtons = 500;
    CHECK_ERROR(world.step(), "fan.newtons is 500", "from 0 to 200 N");
    CHECK(pair.pushes() == Vec2{2, 2});
}

TEST_CASE("torque spins a body and a particle alike") {
    World world = newWorld();
    if (GENERATE(true, false)) {
        world.addGlobalForceGenerator(field([](const Sample& s) { return Wrench{{}, 2 * s.inertia}; }));
    } else {
        world.addGlobalForceGenerator([](Element& e) { e.addTorque(2 * e.sample().inertia); });
    }
    const Pair pair(world);
    world.advance(1);
    CHECK(pair.body.angle() == Approx(1 + h).epsilon(1e-4));
    CHECK(pair.set.sample(0).angle == Approx(1 + h).epsilon(1e-4));
}

TEST_CASE("pushing back on a body conserves momentum") {
    World world = newWorld();
    const Body sun = world.addBody({.shape = Box{2, 2}, .position = {3, 0}});
    const Particles dust = world.addParticles({.mass = 0.01f});
    for (int i = 0; i < 700; ++i) dust.spawn({.position = world.random().inDisc(2)});
    dust.addForceGenerator([id = sun.id()](Element& e) {
        const Vec2 pull = (e.world().body(id).position() - e.position()) * e.mass();
        e.addForce(pull);
        e.addForceOn(id, -pull);
    });
    world.advance(0.5);
    Vec2 momentum;
    for (std::size_t i = 0; i < dust.size(); ++i) momentum += dust.velocity(i) * 0.01f;
    CHECK(momentum.x > 5);
    CHECK(nearlyEqual(momentum, -sun.velocity() * sun.mass(), 1e-3f));
}

TEST_CASE("a generator sees other particles as they were at the start of the step") {
    World world = newWorld();
    const Particles set = world.addParticles();
    for (int i = 0; i < 2000; ++i) set.spawn({.velocity = {60, 0}, .spin = 60});
    float farthest = 0;
    set.addForceGenerator([&](Element&) { farthest = std::max({farthest, set.position(0).x, set.sample(0).angle}); });
    world.step();
    CHECK(farthest == 0);
    CHECK(set.position(0).x == Approx(1));
}

TEST_CASE("a failing generator is named and counts as no force, and the world steps on") {
    const auto check = [](const auto& faulty, std::string_view name, std::string_view cause) {
        World world = newWorld();
        world.addGlobalForceGenerator(push);
        const Pair pair(world);
        for (int i = 0; i < 60'000; ++i) pair.set.spawn();
        const auto added = world.addGlobalForceGenerator(faulty);
        CHECK_ERROR(world.step(), name, cause);
        CHECK(pair.pushes() == Vec2{1, 1});
        CHECK(pair.set.velocity(60'000) == pair.set.velocity(0));
        CHECK(pair.body.angularVelocity() == 0);
        world.removeGlobalForceGenerator(added);
        world.step();
        CHECK(pair.pushes() == Vec2{2, 2});
    };
    struct Thrower : IForceGenerator {
        void generate(Element& e) override {
            e.addForce({600, 0});
            e.addForceOn(e.world().bodies()[0].id(), {600, 0});
            throw std::logic_error("out of fuel");
        }
    };
    struct Unready : IForceGenerator {
        void prepare(const World& /*world*/) override { throw 7; }
        void generate(Element& e) override { e.addForce({600, 0}); }
    };
    check(Thrower{}, "Thrower", "out of fuel");
    check(Unready{}, "Unready", "not a std::exception");
    check([](Element& e) { e.addForce({600, notANumber}); }, "lambda at generators_test.cpp", "NaN");
    check(field("wild", [](const Sample&) { return Wrench{{600, 0}, forever}; }), "wild", "torque is inf");
    check(field([](const Sample&) { return Vec2{3e38f, 0}; }), "field at generators_test.cpp", "speed limit");
    check(field("grumpy", [](const Sample&) -> Vec2 { throw std::runtime_error("no"); }), "grumpy", "no");
}

TEST_CASE("a field that fails for one particle still moves the others") {
    World world = newWorld();
    const Particles set = world.addParticles({.mass = 1, .name = "ring"});
    for (int i = 0; i < 1000; ++i) set.spawn({.position = {i == 700 ? 0.0f : 1.0f, 0}});
    set.addForceGenerator(field("outward", [](const Sample& s) { return s.position / length(s.position); }));
    CHECK_ERROR(world.step(), "outward", "'ring' at (0, 0)");
    CHECK(set.velocity(700) == Vec2{});
    CHECK(set.velocity(701).x == Approx(h));
}

TEST_CASE("a generator may remove things, but not add or move them") {
    World world = newWorld();
    const Pair pair(world);
    const Body other = world.addBody({.position = {0, 20}});
    std::shared_ptr<IForceGenerator> self;
    self = other.addForceGenerator([&](Element&) {
        other.removeForceGenerator(self);
        world.remove(pair.body);
        world.remove(pair.body);
        world.remove(pair.set);
        CHECK(pair.body.valid());
        CHECK_ERROR(world.addBody({}), "addBody", "behavior");
        CHECK_ERROR(other.setPosition({}), "setPosition");
        CHECK_ERROR(world.step(), "step");
    });
    world.step();
    CHECK_FALSE(pair.body.valid());
    CHECK_FALSE(pair.set.valid());
    CHECK_FALSE(other.hasForceGenerator(self));
    CHECK_ERROR(other.addForceGenerator(std::shared_ptr<Gravity>()), "empty");
}

TEST_CASE("behaviors run in order before the forces, see each key press once, and can remove themselves") {
    World world = newWorld();
    const Pair pair(world);
    std::string log;
    std::shared_ptr<IBehavior> once;
    once = world.addBehavior([&](World& w) {
        log += 'a';
        w.remove(once);
    });
    world.addBehavior([&](World& w) {
        log += w.input().pressed(Key::Space) ? 'B' : 'b';
        pair.body.addForce({60, 0});
    });
    world.input().press(Key::Space);
    world.input().release(Key::Space);
    stepTimes(world, 2);
    CHECK(log == "aBb");
    CHECK(pair.pushes().x == 2);

    world.addBehavior([](World& w) { w.step(); });
    CHECK_ERROR(world.step(), "behavior 'lambda at generators_test.cpp", "inside a step");
    CHECK(pair.pushes().x == 3);
}

TEST_CASE("a field calls its functor's prepare, draw and finished") {
    struct Fuse {
        float steps = 0;

        void prepare(const World& /*world*/) { ++steps; }
        void draw(const World& /*world*/, Sketch& sketch) const { sketch.strokes.push_back({.width = steps}); }
        [[nodiscard]] bool finished() const { return steps == 3; }
        Vec2 operator()(const Sample& s) const { return {steps * s.mass, 0}; }
    };
    World world = newWorld();
    const Body ball = world.addBody({});
    ball.addForceGenerator(field(Fuse{}));
    stepTimes(world, 2);
    CHECK(world.sketch().strokes.at(0).width == 2);
    stepTimes(world, 5);
    CHECK(ball.velocity().x == Approx((1 + 2 + 3) * h));
    CHECK(ball.forceGenerators().empty());
}

TEST_CASE("a world and its handles tell which changes are allowed now") {
    World world = newWorld({.threads = 1});
    const Body ball = world.addBody({});
    std::vector<Changes> seen;
    const auto note = [&] { seen.push_back(ball.allowedChanges()); };
    world.addBehavior([&](World& /*world*/) { note(); });
    ball.addForceGenerator([&](Element& /*element*/) { note(); });
    ball.addForceGenerator(field([&](const Sample& /*sample*/) { return note(), Vec2{}; }));
    world.step();
    CHECK(std::exchange(seen, {}) == std::vector{Changes::Any, Changes::Looks, Changes::None});
    world.fork().step();
    CHECK(seen == std::vector(3, Changes::None));
    CHECK(world.allowedChanges() == Changes::Any);
    CHECK(Body{}.allowedChanges() == Changes::None);
}
