#include "scripting/scripts.hpp"

TEST_CASE("a Lua toy has the bits of its twin in C++") {
    World lua = luaWorld(R"(
        world:addGlobalForceGenerator(Gravity{})
        world:addBody{shape = Box{20, 1}, type = "static"}
        local ball = world:addBody{shape = Circle{0.5}, position = {0, 3}, material = {restitution = 0.7}}
        local arm = world:addBody{shape = Polygon{{0, 0}, {2, 0}, {1, 1}}, position = vec2(4, 5), forces = {Friction{2}}}
        world:addJoint(RevoluteJoint{a = arm, anchor = {4, 5}, motor = {speed = 2, maxTorque = 50}})
        ball:addForceGenerator(Spring{to = arm, stiffness = 0.5})
        ball:addForceGenerator(function(e) e:addTorque(0.25) end)
        ball:onContact(function(c) if c.phase == "begin" then c.a:addImpulse{0.5, 0} end end)
        world:addParticles{}:spawn{position = {0, 1}, velocity = {3, 0}}
        world:addBehavior(function(w) if w:stepCount() == 30 then arm:addAngularImpulse(1) end end))");

    World twin = newWorld();
    twin.addGlobalForceGenerator(Gravity{});
    twin.addBody({.shape = Box{20, 1}, .type = BodyType::Static});
    const Body ball = twin.addBody({.shape = Circle{0.5f}, .position = {0, 3}, .material = {.restitution = 0.7f}});
    const Body arm = twin.addBody({.shape = Polygon{{{0, 0}, {2, 0}, {1, 1}}}, .position = {4, 5}});
    arm.addForceGenerator(Friction{2});
    twin.addJoint(RevoluteJoint{.a = arm, .anchor = {4, 5}, .motor = Motor{2, 50}});
    ball.addForceGenerator(Spring{{.to = arm, .stiffness = 0.5f}});
    ball.addForceGenerator([](Element& e) { e.addTorque(0.25f); });
    ball.onContact([](const Contact& c) {
        if (c.phase == Phase::Begin) c.a.addImpulse({0.5f, 0});
    });
    twin.addParticles().spawn({.position = {0, 1}, .velocity = {3, 0}});
    twin.addBehavior([arm](World& world) {
        if (world.stepCount() == 30) arm.addAngularImpulse(1);
    });

    stepTimes(lua, 120);
    stepTimes(twin, 120);
    CHECK(lua.stateHash() == twin.stateHash());
}

TEST_CASE("Lua reads back what it made") {
    CHECK_NOTHROW(luaWorld(R"(
        local crate = world:addBody{name = "crate", shape = Box{2, 1}, position = {x = 1, y = 2}, tag = 7, look = {color = "red"}}
        assert(world:find("crate") == crate and world:bodies()[1] == crate and world:find("none") == nil)
        assert(({[crate] = true})[world:bodyUnderPoint{1, 2}])
        assert(crate:shape().box.width == 2 and crate:tag() == 7 and crate:type() == "dynamic" and crate:color() == Color.red)
        close(crate:mass(), 2)
        close(crate:toWorld{1, 0}, vec2(2, 2))
        close(world:castRay({1, 9}, {1, 0}).distance, 6.5, 0.02)
        assert(world:castRay({1, 9}, {1, 0}, {ignore = crate}) == nil)
        close(world:addBody(defOf(crate)):mass(), 2)
        close(areaOf(differenceOf(Box{2, 2}, Box{1, 1})[1]), 3, 0.001)
        close(areaOf(Polygon{{{0, 0}, {1, 0}, {0, 1}}}), areaOf(Polygon{points = {{0, 0}, {1, 0}, {0, 1}}, holes = {}}))
        close(areaOf(Compound{{shape = Box{1, 1}}, {shape = {circle = 1}}}), 1 + pi, 0.01)

        local set = world:addParticles{lastingIds = true, particles = {{position = {1, 1}}, {position = {5, 5}}}}
        assert(set:size() == 2 and set:position(2) == vec2(5, 5) and set:indexOf(set:idOf(2)) == 2)
        assert(set:indicesIn(Circle{1}, {5, 5})[1] == 2 and set:sample(1).position.x == 1)
        local water = world:addParticles{liquid = liquids.honey(), fills = {{shape = Box{1, 1}, position = {9, 9}}}}
        close(water:size(), 400, 45)
        close(water:def().liquid.viscosity, 1)

        local hinge = world:addJoint{revolute = {a = "crate", limits = {lower = -1, upper = 1}}}
        assert(hinge:a() == crate and hinge:b() == nil and hinge:limits().upper == 1 and hinge:motor() == nil)
        world:remove(crate)
        assert(not crate:valid() and not hinge:valid()))"));
}

TEST_CASE("a component's parameters are its fields in Lua, and one that is refused stays as it was") {
    World world = luaWorld(R"(
        local gravity = Gravity{{0, -1}}
        world:addGlobalForceGenerator(gravity)
        gravity.acceleration = {0, -2}
        assert(gravity == world:globalForceGenerators()[1] and gravity:name() == "Gravity")
        local drag = Drag{0.5}
        assert(not pcall(function() drag.coefficient = -1 end) and drag.coefficient == 0.5)
        world:addBody{name = "falls"}
        world:addBody{name = "floats", position = {3, 0}, without = {"gravity"}}
        world:addBody{name = "late", position = {6, 0}, without = {gravity}}:addForceGenerator(limited(Gravity{{0, 4}}, {from = 0.49})))");
    stepTimes(world, 60);
    CHECK(named(world, "falls").velocity().y == near(-2, 1e-4));
    CHECK(named(world, "floats").velocity().y == 0);
    CHECK(named(world, "late").velocity().y == near(2, 1e-4));
}

namespace {

struct Lift final : IForceGenerator {
    float power = 1;
    void generate(Element& e) override { e.addForce({0, power * e.mass()}); }
    void parameters(Parameters& list) override { list.add("power", power, {.unit = "m/s^2"}); }
};

}  // namespace

TEST_CASE("a registered generator needs no binding for Lua") {
    registerGenerator<Lift>("luaLift");
    World world = luaWorld("world:addBody{}:addForceGenerator(LuaLift{power = 3})");
    stepTimes(world, 60);
    CHECK(world.bodies()[0].velocity().y == near(3, 1e-4));
    CHECK(mentions({luaAnnotations()}, "---@class LuaLiftDef\n---@field power? number # m/s^2"));
}

TEST_CASE("coroutines, handlers and behaviors wait for the world's time") {
    World world = luaWorld(R"(
        local clock = world:addBody{name = "clock", type = "kinematic"}
        start(function() wait(0.5); clock:setTag(world:stepCount()) end)
        coroutine.wrap(function() wait(1); clock:setAngle(world:time()) end)()
        world:addBehavior(function() clock:setPosition(clock:position() + vec2(1, 0)); wait(0.25) end)
        wait(0.1)
        clock:setName("named late"))");
    stepTimes(world, 6);
    const Body clock = named(world, "clock");
    stepTimes(world, 55);
    CHECK(clock.name() == "named late");
    CHECK(clock.tag() == 30);
    CHECK(clock.angle() == near(1, 1e-6));
    CHECK(clock.position().x == 5);
}

TEST_CASE("a pairwise force in Lua keeps momentum") {
    World world = luaWorld(R"(
        world:addBody{position = {0, 0}, mass = 1, sensor = true}
        world:addBody{position = {1, 0}, mass = 4, sensor = true}
        world:addGlobalForceGenerator(pairwise("push", function(a, b) return normalize(a.position - b.position) * 2 end, {range = 50})))");
    stepTimes(world, 60);
    CHECK(world.bodies()[0].velocity().x == near(-2, 1e-4));
    CHECK(world.bodies()[1].velocity().x == near(0.5, 1e-4));
}

TEST_CASE("the kit, effects and tweens work from Lua") {
    World world = luaWorld(R"(
        world:addGlobalForceGenerator(Gravity{})
        addTiles(world, {rows = {string.rep("#", 30)}, legend = {{symbol = "#"}}, origin = {-5, -1}})
        local hero = addCharacter(world, {name = "hero", speed = 3})
        hero:move(1)
        local halves = slice(world, world:addBody{shape = Box{2, 2}, position = {20, 1}}, {20, -1}, {20, 3})
        close(halves[1]:mass() + halves[2]:mass(), 4, 0.01)
        local lift = world:addBody{name = "lift", type = "kinematic", position = {0, 10}}
        world:addBehavior(drive(lift, Tween{0, 10}:to({4, 10}, 1, "quadIn")))
        local effect = effects.fountain()
        effect.rate, effect.name, effect.life, effect.kinds = 60, "jet", 100, {}
        local jet = world:addBehavior(Emitter{effect, {0, 20}})
        world:addBehavior(drive(function(_, alpha) jet:setAlpha(alpha) end, Tween(1):to(0.5, 1)))
        close(#predictPath(world, {position = {-20, 0}}, 0.5), 31)
        wait(2)
        assert(hero:grounded())
        close(jet:liveCount(), 120, 2)
        close(jet:alpha(), 0.5)
        lift:setTag(1))");
    stepTimes(world, 121);
    CHECK(named(world, "hero").velocity().x == near(3, 0.01));
    CHECK(named(world, "lift").position().x == near(4, 1e-3));
    CHECK(named(world, "lift").tag() == 1);
}

TEST_CASE("Lua draws overlays, decorations and renderers, and cannot change the world there") {
    World world = luaWorld(R"(
        app:addOverlay(function(_, canvas) canvas:screen():fillBounds({min = {0, 0}, max = {10, 10}}, "red") end)
        world:addBehavior(decoration(function(_, canvas) canvas:fillCircle({0, 0}, 1, Color.green) end))
        app:addRenderer("blue", function(_, canvas) canvas:fillCircle({0, 0}, 1, {0, 0, 1}) end)
        app:addRenderer("meddler", function(w) w:addBody{} end))");
    BitmapCanvas canvas({160, 90});
    SpriteRenderer{}.render(world, canvas);
    drawScriptOverlays(world, canvas);
    CHECK(canvas.image().at(5, 5) == toPixel(Color::red));
    CHECK(canvas.image().at(80, 45) == toPixel(Color::green));
    findRenderer(scriptRenderers(world), "blue")->render(world, canvas);
    CHECK(canvas.image().at(80, 45) == toPixel(Color::blue));
    CHECK_ERROR(findRenderer(scriptRenderers(world), "meddler")->render(world, canvas), "toy.lua:5",
                "a drawing cannot");
    CHECK(world.bodies().empty());
}

TEST_CASE("a mistake in Lua names its line and its cause, and leaves the world as it was") {
    World world = newWorld();
    const auto run = [&](const std::string& text) { runLua(world, "local ball = world:addBody{}\n" + text); };
    CHECK_ERROR(run("world:addBody{positon = {0, 1}}"), "toy.lua:2", "did you mean 'position'?");
    CHECK_ERROR(run("world:addBody{material = {friction = -1}}"), "toy.lua:2", "material.friction", "-1");
    CHECK_ERROR(run("world:addBody{position = 3}"), "such as {0, 1}");
    CHECK_ERROR(run("world:addBody{shape = Polygon{{0, 0}, {1, 0}, {1}}}"), "points[3]");
    CHECK_ERROR(run("ball:addImpuls{0, 1}"), "toy.lua:2", "did you mean 'addImpulse'?");
    CHECK_ERROR(run("Box(1, 2)"), "Box{...}");
    CHECK_ERROR(run("Gravity{0, -10}"), "Gravity{{0, -10}}");
    CHECK_ERROR(run("Emitter{effect = effects.fire}"), "effects.fire()");
    CHECK_ERROR(run("wait('1')"), "wait's seconds");
    CHECK_ERROR(run("ball.addImpulse{0, 1}"), "with a colon");
    CHECK_ERROR(run("ball:addImpulse(0, 1)"), "too many arguments");
    CHECK_ERROR(run("ball:position().x = 1"), "make a new one");
    CHECK_ERROR(run("world:addGlobalForceGenerator(Gravty{})"), "toy.lua:2", "did you mean 'Gravity'?");
    CHECK_ERROR(run("bal:setAngle(1)"), "did you mean 'ball'?");
    CHECK_ERROR(run("math.sine(1)"), "did you mean 'sin'?");
    CHECK_ERROR(run("Wind{velocty = {1, 0}}"), "did you mean 'velocity'?");
    CHECK_ERROR(run("print(ball:material().fricton)"), "did you mean 'friction'?");
    CHECK_ERROR(run("world:input():down('space')"), "did you mean 'Space'?");
    CHECK_ERROR(run("print(parameters{wind = 1}.wnd)"), "did you mean 'wind'?");
    CHECK_ERROR(run("parameters{wind = {11, max = 10}}"), "'wind'", "11");
    CHECK_ERROR(run("world:addParticles{}:position(0)"), "from 1");
    CHECK_ERROR(run("world:remove(ball); ball:angle()"), "toy.lua:2", "removed");
    CHECK_ERROR(run("table.sort({{}, {}})"), "toy.lua:2", "compare");
    CHECK_ERROR(run("local t = {}; t.look = t; world:addBody(t)"), "hold itself");
    CHECK_ERROR(run("if ball then"), "toy.lua:2", "'end' expected");
    CHECK_ERROR(run("error{}"), "toy.lua:2", "table");
    CHECK(world.bodies().empty());
    CHECK(world.behaviors().empty());

    run("ball:addForceGenerator(function(e)\n return vec2(0, 1) end)");
    CHECK_ERROR(world.step(), "toy.lua:2", "field(");
}

TEST_CASE("a script that is removed takes its rules and forces along") {
    World world = newWorld();
    const auto script = runLua(world, R"(
        world:addBody{}
        world:onContact(function() error("heard") end)
        world:addBehavior(function() error("ran") end)
        world:addGlobalForceGenerator(field(function(s) return vec2(1, 0) end)))");
    world.remove(script);
    world.addBody({.sensor = true});
    stepTimes(world, 3);
    CHECK(world.bodies()[0].velocity() == Vec2{});
    CHECK(world.behaviors().empty());
    CHECK(world.forceGenerators().empty());
}
