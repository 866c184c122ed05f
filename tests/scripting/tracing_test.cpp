#include "scripting/scripts.hpp"

namespace {

World cloud(int count = 100, int threads = 1) {
    World world({.engine = Engine::Wide, .threads = threads});
    Random random(3);
    const Particles set = world.addParticles();
    for (int i = 0; i < count; ++i) {
        const Vec2 position = random.inDisc(4);
        const Vec2 velocity = random.inDisc(2);
        set.spawn({.position = position, .velocity = velocity, .mass = i % 2 == 0 ? 1 : random.uniform(0.5f, 2)});
    }
    return world;
}

/// Each particle's force in one step, and the script's warnings.
std::pair<std::vector<Vec2>, std::vector<std::string>> forcesOf(const std::string& body,
                                                                const std::string& before = {}) {
    World world = cloud();
    const Particles set = world.particleSets()[0];
    std::vector<Vec2> forces(set.size());
    for (std::size_t i = 0; i < set.size(); ++i) forces[i] = set.velocity(i);
    const auto script =
        runLua(world, before + "\nworld:addGlobalForceGenerator(field(function(s)\n" + body + "\nend))");
    world.step();
    for (std::size_t i = 0; i < set.size(); ++i) forces[i] = (set.velocity(i) - forces[i]) * set.sample(i).mass / h;
    return {forces, script->warnings()};
}

/// Smooth but for its comparisons, which are of inputs alone: both precisions then take the same branch.
std::string randomExpression(Random& random, int depth) {
    static constexpr std::array inputs{"s.position.x",
                                       "s.position.y",
                                       "s.velocity.x",
                                       "s.velocity.y",
                                       "s.mass",
                                       "s.radius",
                                       "s.inertia",
                                       "s.timeStep",
                                       "0.75",
                                       "2",
                                       "k"};
    static constexpr std::array forms{"(@ + @)",
                                      "(@ - @)",
                                      "(@ * @)",
                                      "(@ * @ + @)",
                                      "(@ - @ * @)",
                                      "(@ / (1 + math.abs(@)))",
                                      "(- @)",
                                      "math.sin(@)",
                                      "math.cos(@)",
                                      "math.min(@, @)",
                                      "math.max(@, 0, @)",
                                      "math.sqrt(1 + (@)^2)",
                                      "math.exp(math.sin(@))",
                                      "math.log(2 + math.cos(@))",
                                      "math.atan(@)",
                                      "(2 + math.sin(@))^1.5",
                                      "($ < $ and @ or @)",
                                      "($ >= $ and @ or @)",
                                      "length(vec2(@, 1))",
                                      "dot(rotate(s.position, @), {1, 0.5})",
                                      "cross(normalize(vec2(@, 2)), s.velocity)",
                                      "noise(vec2(@, 0.5), s.seed)",
                                      "(math.floor($) * @)",
                                      "(s.position.x % 0.75)",
                                      "(s.position.y // 2)",
                                      "randomUnit(s.seed, 3)",
                                      "clampLength(vec2(@, 1), 1.5).y",
                                      "(equal(s.mass, 1) and @ or @)"};
    if (depth == 0) return inputs[random.bits() % inputs.size()];
    std::string text;
    for (const char letter : std::string_view(forms[random.bits() % forms.size()]))
        text += letter == '@'   ? randomExpression(random, depth - 1)
                : letter == '$' ? randomExpression(random, 0)
                                : std::string(1, letter);
    return text;
}

}  // namespace

TEST_CASE("a traced field has the bits of the same field in C++, on any threads and at any width") {
    World twin = cloud(5000);
    twin.addGlobalForceGenerator(field([](const Sample& s) {
        if (s.position.y < 1) return Vec2{};
        return (Vec2{fastSin(s.time + s.position.x), 0} * 2 - s.velocity) * s.mass;
    }));
    twin.addGlobalForceGenerator(field([](const Sample& s) {
        const Vec2 toward = Vec2{3, 2} - s.position;
        const float square = dot(toward, toward) + 1;
        return Wrench{toward * (50 * s.mass / (square * std::sqrt(square))), s.inertia * s.age};
    }));
    stepTimes(twin, 20);
    for (const int threads : {1, 3}) {
        World world = cloud(5000, threads);
        const auto script = runLua(world, R"(
            world:addGlobalForceGenerator(field(function(s)
                if s.position.y < 1 then return end
                return (vec2(math.sin(s.time + s.position.x), 0) * 2 - s.velocity) * s.mass
            end))
            world:addGlobalForceGenerator(field(function(s)
                local toward = vec2(3, 2) - s.position
                local square = dot(toward, toward) + 1
                return toward * (50 * s.mass / (square * math.sqrt(square))), s.inertia * s.age
            end)))");
        stepTimes(world, 20);
        CHECK(script->warnings().empty());
        CHECK(world.stateHash() == twin.stateHash());
    }
}

TEST_CASE("random expressions give the same force traced as in plain calls") {
    Random random(18);
    int traced = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const std::string x = randomExpression(random, 3);
        const std::string body = "return vec2(" + x + ", " + randomExpression(random, 2) + ")";
        INFO(body);
        const auto [fast, noWarning] = forcesOf(body, "local k = 1.25");
        const auto [plain, warning] = forcesOf("calls = calls + 1; " + body, "local k, calls = 1.25, 0");
        REQUIRE(warning.size() == 1);
        traced += noWarning.empty() ? 1 : 0;
        float worst = 0;
        for (std::size_t i = 0; i < fast.size(); ++i)
            worst = std::max(worst, length(fast[i] - plain[i]) / (1 + length(plain[i])));
        CHECK(worst < 1e-3f);
    }
    CHECK(traced > 190);  // the rest have too many paths
}

TEST_CASE("what tracing cannot follow runs as plain Lua, and says once which line caused it") {
    // In each, particles 0 and 2, whose mass is 1, get a force of 5 N, and particle 1 gets none.
    const std::vector<std::pair<std::string, std::string>> cases{
        {"if s.mass == 1 then return vec2(5, 0) end", "equal(a, b)"},
        {"if s.mass ~= 1.0 then return end return vec2(5, 0)", "equal(a, b)"},
        {"if one == s.mass then return vec2(5, 0) end", "equal(a, b)"},
        {"if vec2(s.mass, 0) == vec2(1, 0) then return vec2(5, 0) end", "=="},
        {"return vec2(({5})[s.mass] or 0, 0)", "key of a table"},
        {"local t = {}; t[s.mass] = 5; return vec2(t[1] or 0, 0)", "key of a table"},
        {"return vec2(type(s.mass) == 'number' and equal(s.mass, 1) and 5 or 0, 0)", "to type"},
        {"one = 1 - one; return vec2(5 - 5 * one, 0)", "changes a variable"},
        {"odd = not odd; return vec2(odd and 5 or 0, 0)", "changes a variable"},
        {"list[1] = not list[1]; return vec2(list[1] and 5 or 0, 0)", "changes a variable"},
        {"list.odd = not list.odd; return vec2(list.odd and 5 or 0, 0)", "changes a variable"},
        {"table.insert(list, 1); return vec2(#list % 2 * 5, 0)", "changes a variable"},
        {"rawset(list, 1, not list[1]); return vec2(list[1] and 5 or 0, 0)", "calls rawset"},
        {"return vec2(equal(s.mass, 1) and math.random(5, 5) or 0, 0)", "calls random"},
        {"return vec2(select(2, pcall(function() return s.mass == 1 end)) and 5 or 0, 0)", "calls pcall"},
        {"local x = 0; for _ = s.mass, s.mass do x = equal(s.mass, 1) and 5 or 0 end return vec2(x, 0)", "'for'"},
        {"local x = s.mass; while x < 1e30 do x = x * 2 end return vec2(equal(s.mass, 1) and 5 or 0, 0)", "64 paths"},
        {"return vec2(equal(s.mass, 1) and s.category * 5 or 0, 0)", "arithmetic"},
        {"return vec2(tostring(s.mass) == '1.0' and 5 or 0, 0)", "value of the sample"},
    };
    for (const auto& [body, cause] : cases) {
        INFO(body);
        const auto [forces, warnings] = forcesOf(body, "local one, list = 1, {}");
        CHECK(forces[0].x == near(5, 1e-3));
        CHECK(forces[1].x == near(0, 1e-3));
        CHECK(forces[2].x == near(5, 1e-3));
        REQUIRE(warnings.size() == 1);
        INFO(warnings[0]);
        CHECK(warnings[0].starts_with("toy.lua:3: "));
        CHECK(mentions(warnings, cause));
    }
}

TEST_CASE("a traced field may loop, call functions, fill its own tables and read the world") {
    const auto [forces, warnings] = forcesOf(R"(
        local parts = {}
        for _, body in ipairs(world:bodies()) do table.insert(parts, pull(body:position(), s)) end
        for name, weight in pairs(weights) do parts[#parts + 1] = name == "up" and vec2(0, weight) or vec2(weight, 0) end
        local sum = vec2()
        for i = 1, #parts do sum = sum + parts[i] end
        return {force = sum})",
                                             R"(
        local weights = {up = 2, right = 3}
        local function pull(point, s) return point * (s.mass / s.mass) end
        world:addBody{type = "static", position = {10, 20}})");
    CHECK(warnings.empty());
    CHECK(nearlyEqual(forces[1], {13, 22}, 1e-3f));
}

TEST_CASE("a field follows the variables that it reads, and goes back to being traced") {
    World world = luaWorld(R"(
        local push, calls = 0, 0
        world:addBody{mass = 1}:addForceGenerator(field(function(s)
            if world:stepCount() == 3 then calls = calls + 1 end
            return vec2(push, 0)
        end))
        wait(0.5)
        push = 6)");
    const auto& field = dynamic_cast<const IField&>(*world.forceGenerators()[0]);
    stepTimes(world, 4);
    CHECK_FALSE(field.runsInBlocks());
    stepTimes(world, 86);
    CHECK(field.runsInBlocks());
    CHECK(world.bodies()[0].velocity().x == near(6, 1e-4));
}

TEST_CASE(
    "a field that cannot be traced keeps its set's frame and its limits, and is not run again to show its force") {
    World world = luaWorld(R"(
        local calls = 0
        local function pull(s) calls = calls + 1; return -s.position * s.mass end
        local set = world:addParticles{origin = {10, 0}, particles = {{position = {11, 0}}}}
        set:addLocalForceGenerator(field(pull))
        local body = world:addBody{position = {0, 5}}
        body:addForceGenerator(field(pull))
        body:addForceGenerator(limited(field(pull), {region = Circle{1}}))
        world:recordForces()
        wait()
        body:setTag(calls))");
    world.step();
    CHECK(world.particleSets()[0].velocity(0).x == near(-h, 1e-6));
    CHECK(world.bodies()[0].velocity().y == near(-5 * h, 1e-6));
    BitmapCanvas canvas({160, 90});
    ForcesRenderer{}.render(world, canvas);
    world.step();
    CHECK(world.bodies()[0].tag() == 3);
}

TEST_CASE("a formula is a field, and a bad one is refused at once") {
    World world = cloud();
    World twin = cloud();
    const auto formula = world.addGlobalForceGenerator(LuaFormula{"perp(s.position) * s.mass"});
    twin.addGlobalForceGenerator(field([](const Sample& s) { return perp(s.position) * s.mass; }));
    stepTimes(world, 10);
    stepTimes(twin, 10);
    CHECK(world.stateHash() == twin.stateHash());
    CHECK(formula->text() == "perp(s.position) * s.mass");

    World plain = cloud(2);
    const Vec2 before = plain.particleSets()[0].velocity(0);
    plain.addGlobalForceGenerator(LuaFormula{"vec2(s.mass == 1 and 60 or 0, 0)"});
    plain.step();
    CHECK(plain.particleSets()[0].velocity(0).x == near(before.x + 1, 1e-5));

    CHECK_ERROR(LuaFormula{"perp(s.positon)"}, "did you mean 'position'?");
    CHECK_ERROR(LuaFormula{"s.mass"}, "must return a force");
    CHECK_ERROR(LuaFormula{"vec2(1,"}, "formula:1");
    CHECK_ERROR(LuaFormula{"world:find('a'):position()"}, "only its sample");
    CHECK_ERROR(LuaFormula{"(function() while true do end end)()"}, "instructions");
}
