#include "scripting/scripts.hpp"

#include <thread>

namespace {

/// It keeps state in a local, a table, a coroutine, a handler, a generator and the random numbers.
const std::string busyToy = R"(
    local gravity = world:addGlobalForceGenerator(Gravity{})
    local spare = Wind{{1, 0}, 0.1}
    world:addBody{shape = Box{30, 1}, type = "static"}
    local bounces, balls = 0, {}
    local sparks = world:addParticles{}
    world:addGlobalForceGenerator(field(function(s) return vec2(math.sin(s.position.y + bounces), 0) * s.mass end))
    start(function()
        for i = 1, 1000 do
            local ball = world:addBody{position = {math.random() * 10, 2}, material = {restitution = 0.5}}
            balls[ball] = i
            ball:onContact(function(c) bounces = bounces + 1; sparks:spawn{position = c.point} end)
            spare.velocity = spare.velocity + vec2(1, 0)
            if i == 6 then world:addGlobalForceGenerator(spare) end
            wait(0.2)
        end
    end)
    world:addBehavior(function()
        gravity.acceleration = {0, -9 - bounces % 3}
        local push = 0
        for ball, i in pairs(balls) do push = push * 0.5 + i; ball:addForce{push / 10, 0} end
    end))";

}  // namespace

TEST_CASE("a script rewinds exactly, back and forth") {
    World world = wideWorld(busyToy);
    stepTimes(world, 40);
    const Snapshot early = world.snapshot();
    stepTimes(world, 60);
    const Snapshot late = world.snapshot();
    stepTimes(world, 60);
    const std::uint64_t hash = world.stateHash();
    CHECK(early.uncopied().empty());
    for (const auto& [snapshot, steps] : {std::pair{early, 120}, {late, 60}, {early, 120}}) {
        world.restore(snapshot);
        stepTimes(world, steps);
        CHECK(world.stateHash() == hash);
    }
}

TEST_CASE("a script goes on exactly in forks, handlers and all, even after its world is gone") {
    std::optional<World> world = wideWorld(busyToy);
    stepTimes(*world, 40);
    World fork = world->fork();
    World second = fork.fork();
    for (int step = 0; step < 80; ++step) {
        world->step();
        fork.step();
    }
    CHECK(fork.stateHash() == world->stateHash());
    world.reset();
    stepTimes(second, 80);
    CHECK(second.stateHash() == fork.stateHash());
}

TEST_CASE("forks of a script can step on several threads at once") {
    World world = wideWorld(busyToy, 2);
    std::array forks{world.fork(), world.fork()};
    std::array<std::thread, 2> threads;
    for (std::size_t i = 0; i < forks.size(); ++i) threads[i] = std::thread([&fork = forks[i]] { fork.advance(1.5); });
    world.advance(1.5);
    for (std::thread& thread : threads) thread.join();
    for (const World& fork : forks) CHECK(fork.stateHash() == world.stateHash());
}

TEST_CASE("a script that looks ahead changes nothing by it") {
    World world = wideWorld(
        busyToy + " world:addBehavior(function() assert(#predictPath(world, {position = {0, 9}}, 0.3) % 19 == 0) end)");
    World twin = wideWorld(busyToy);
    stepTimes(world, 60);
    stepTimes(twin, 60);
    CHECK(world.stateHash() == twin.stateHash());
}

TEST_CASE("a snapshot counts a script's memory, and a script's garbage is reused") {
    World world = wideWorld("local kept = string.rep('x', 3e6); world:addBehavior(function() return kept end)");
    CHECK(world.snapshot().bytes() > 3'000'000);

    World churn = wideWorld(R"(world:addBehavior(function()
        local ball = world:addBody{life = 0.1, forces = {Drag{}, field(function(s) return s.position end)}}
        ball:onContact(function() end)
        local once
        once = world:addBehavior(function() world:remove(once) end)
    end))");
    stepTimes(churn, 1000);
    const std::size_t settled = churn.snapshot().bytes();
    stepTimes(churn, 2000);
    CHECK(churn.snapshot().bytes() < settled * 5 / 4);
}

TEST_CASE("nothing that a script can see depends on addresses") {
    CHECK_NOTHROW(wideWorld(R"(
        local first, second, third = {}, function() end, coroutine.create(print)
        local order = {}
        for _, value in pairs{[third] = 7, [second] = 6, [first] = 5, b = 4, a = 3, [2.5] = 2, [-1] = 1} do order[#order + 1] = value end
        assert(table.concat(order) == "1234567")
        assert(next{z = 1, y = 2} == "y" and next({z = 1, y = 2}, "y") == "z" and next{} == nil)
        assert(tostring(first) == "table: 1" and string.format("%s", second) == "function: 2")
        local list = {}
        for i = 1, 500 do list[i] = {key = i * 7 % 5, place = i} end
        table.sort(list, function(a, b) return a.key < b.key end)
        for i = 2, 500 do assert(list[i - 1].key * 1000 + list[i - 1].place < list[i].key * 1000 + list[i].place) end)"));
}

TEST_CASE("a drive that a script made before a fork, and adds after it, moves the fork's own things") {
    World world = newWorld();
    addScriptSource(world, {R"(
        local lift = world:addBody{name = "lift", type = "kinematic"}
        local fire = world:addBehavior(Emitter{"candle"})
        local drives = {drive(lift, Tween{0, 0}:to({2, 0}, 1)), drive(fire, Tween{0, 0}:to({0, 2}, 1))}
        start(function()
            wait(0.1)
            for _, each in ipairs(drives) do world:addBehavior(each) end
        end))"});
    World fork = world.fork();
    fork.advance(2);
    CHECK(fork.find("lift")->position().x == near(2, 1e-3));
    CHECK(world.find("lift")->velocity() == Vec2{});
    world.advance(2);
    CHECK(world.stateHash() == fork.stateHash());
}
