#include "demo.hpp"
#include "json/json.hpp"
#include "scenes/files.hpp"

namespace {

namespace fs = std::filesystem;

struct Booster : IForceGenerator {
    void generate(Element& element) override { element.addForce({0, power}); }
    void parameters(Parameters& list) override { list.add("power", power, {.unit = "N", .min = 0, .max = 100}); }

    float power = 30;
};

/// Everything that the old one says, the new one must say too.
void checkKept(const detail::Json& old, const detail::Json& now, const std::string& place) {
    using detail::Json;
    INFO(place);
    if (old.is<Json::Object>()) {
        for (const auto& [key, value] : old.object()) {
            if (now.find(key) == nullptr) FAIL(key << " is gone");
            checkKept(value, *now.find(key), detail::join(place, "/", key));
        }
    } else if (place.ends_with("/enum")) {
        for (const Json& name : old.list()) CHECK(std::ranges::count(now.list(), name) == 1);
    } else if (place.ends_with("/anyOf")) {
        for (std::size_t i = 0; i < old.list().size(); ++i) checkKept(old.list()[i], now.list().at(i), place + "/");
    } else {
        CHECK((old == now));
    }
}

}  // namespace

TEST_CASE("load, save, load gives the same file, and the same hash after 600 steps") {
    const std::string name =
        GENERATE("version1/everything.json", "version1/saved.json", "samples/machines.json", "samples/level.svg",
                 "samples/ring.png", "samples/sparks.pex", "samples/swirl.plist");
    INFO(name);
    const Files files;
    World first = loadSample(name).world;
    World second = files.reopened(first);
    CHECK(files.saved(second) == files.saved(first));
    stepTimes(first, 600);
    stepTimes(second, 600);
    CHECK(first.stateHash() == second.stateHash());
}

TEST_CASE("a file of version 1 means what it did") {
    World world = loadSample(GENERATE("version1/everything.json", "version1/saved.json")).world;
    CHECK(world.timeStep() == 0.01f);
    CHECK(defOf(world).seed == ~std::uint64_t{0});
    CHECK(world.camera()->depth.distance == 30);
    CHECK(world.bodies().size() == 16);
    CHECK(world.joints().size() == 10);
    CHECK(world.behaviors().size() == 8);
    const Body ball = *world.find("ball");
    CHECK(ball.mass() == Approx(2 * pi / 4));
    CHECK(ball.tag() == 9007199254740993U);
    CHECK(ball.look().color == Color::hex(0xffd700));
    CHECK(ball.look().label == "\"é\" </b>");
    CHECK(world.find("frame")->hasForceGenerator(ball.forceGenerators().at(4)));
    CHECK(world.find("frame")->look().image.at(1, 1) == Pixel{255, 128, 0, 255});
    CHECK_FALSE(world.find("moon")->hasForceGenerator(world.globalForceGenerators()[0]));
    CHECK_FALSE(world.enabled(world.globalForceGenerators()[2]));
    CHECK(world.find("ghost")->inertia() == 2);
    CHECK_FALSE(world.find("spare")->simulated());
    CHECK(world.particleSets()[0].sample(1).radius == 0.2f);
    world.advance(1);
    CHECK(world.particleSets().back().size() == 0);
    CHECK(world.find("lift")->position().x == near(0.1, 1e-4));
}

TEST_CASE("every key, choice and default of version 1 is still there") {
    const std::string released = contentsOf(sample(GENERATE("version1/schema.json", "version1/schema-of-1.1.json")));
    checkKept(detail::parseJson(released), detail::parseJson(sceneSchema()), "");
}

TEST_CASE("a file that release 1.1 saved opens whole") {
    const std::string path = sample("version1/saved-by-1.1.json");
    Scene scene = loadScene(path);
    CHECK(scene.warnings.empty());
    CHECK(scene.world.find("made by the script")->position() == Vec2{3, 13});
    CHECK(scene.world.particleSets()[0].def().liquid->shearModulus == 40);
    const Files files;
    saveEmbeddedScene(scene.world, files.file("again.json"));
    checkKept(detail::parseJson(contentsOf(path)), detail::parseJson(contentsOf(files.file("again.json"))), "");
    scene.world.advance(1);
    CHECK(scene.world.find("chassis")->position().x > 6.2f);
}

TEST_CASE("every Lua function of release 1.1 is still there") {
    std::istringstream names(contentsOf(sample("version1/lua-of-1.1.txt")));
    const std::string annotations = luaAnnotations();
    std::size_t count = 0;
    for (std::string name; names >> name; ++count) {
        if (annotations.find("function " + name + "(") == std::string::npos) FAIL(name << " is gone");
    }
    CHECK(count > 400);
}

TEST_CASE("a world that is saved on its way goes on as it would have") {
    const Files files;
    World world;
    world.addGlobalForceGenerator(Gravity{});
    world.addGlobalForceGenerator(Explosion{{0, -1}});
    world.addGlobalForceGenerator(limited(ConstantForce{{3, 0}}, {.from = 0.2f, .until = 0.76f}));
    world.addBody({.life = 1.5f}).addForceGenerator(Spring{{.to = {0, 3}, .stiffness = 10}});
    const Body arm = world.addBody({.shape = Box{2, 0.2f}, .position = {11, 0}});
    world.addJoint(RevoluteJoint{.a = arm, .anchor = {10, 0}, .limits = {{-1.2f, 0}}});
    stepTimes(world, 20);
    World copy = files.reopened(world);
    stepTimes(world, 60);
    stepTimes(copy, 60);
    CHECK(nearlyEqual(copy.bodies()[0].position(), world.bodies()[0].position(), 1e-4f));
    CHECK(copy.bodies()[1].angle() == near(arm.angle(), 5e-3));
    stepTimes(copy, 11);
    CHECK(copy.bodies().size() == 1);
}

TEST_CASE("the stock effects' example files are those effects, and the toys run") {
    const Files files;
    for (const effects::Stock& stock : effects::all()) {
        INFO(stock.name << ": run example_save_stock_effects");
        saveEffect(stock.make(), files.file("effect.json"));
        const fs::path shipped = sourceFolder / "examples/scenes/effects" / (std::string(stock.name) + ".json");
        World fromFile = loadScene(shipped.string()).world;
        CHECK(files.saved(fromFile) == contentsOf(files.file("effect.json")));
        World fromCode;
        fromCode.addBehavior(Emitter{stock.make()});
        stepTimes(fromFile, 10);
        stepTimes(fromCode, 10);
        CHECK(fromFile.stateHash() == fromCode.stateHash());
    }
    for (const fs::directory_entry& toy : fs::directory_iterator(sourceFolder / "examples/scenes")) {
        if (toy.is_directory()) continue;
        Scene scene = loadScene(toy.path().string(), {.engine = engineUnderTest()});
        CHECK(scene.warnings.empty());
        CHECK(scene.world.advance(1) == 60);
    }
}

TEST_CASE("a file runs on the engine that it names, unless another is forced") {
    const Files files;
    const auto engineOf = [&](const std::string& keys, const LoadDef& def) {
        return defOf(loadScene(files.write("toy.json", R"({"froth": 1)" + keys + "}"), def).world).engine;
    };
    const std::string wide = R"(, "world": {"engine": "wide"})";
    CHECK(engineOf("", {}) == Engine::Box2D);
    CHECK(engineOf(R"(, "world": {"substeps": 2})", {.engine = Engine::Wide}) == Engine::Wide);
    CHECK(engineOf(wide, {}) == Engine::Wide);
    CHECK(engineOf(R"(, "world": {"engine": "box2d"})", {.engine = Engine::Wide}) == Engine::Box2D);
    CHECK(engineOf(wide, {.engine = Engine::Box2D, .forceEngine = true}) == Engine::Box2D);
    CHECK_ERROR(engineOf(R"(, "world": {"engine": "fast"})", {}), "engine", "fast", "box2d", "wide");

    saveScene(World({.engine = Engine::Wide}), files.file("wide.json"));
    CHECK(defOf(loadScene(files.file("wide.json")).world).engine == Engine::Wide);
}

TEST_CASE("the scenes in the manual open") {
    const std::string page = contentsOf(sourceFolder / "docs/files.md");
    int count = 0;
    for (std::size_t start = 0; (start = page.find("```json", start)) != std::string::npos; ++count) {
        start = page.find('\n', start);
        Scene scene = Files().load("page.json", page.substr(start, page.find("```", start) - start));
        CHECK(scene.warnings.empty());
        scene.world.advance(0.5);
    }
    CHECK(count >= 2);
}

TEST_CASE("a demo's bodies, joints and springs survive saving") {
    World world;
    demos::find(GENERATE("toy-chest", "bridge", "cloth", "jelly", "car", "basketball")).build(world);
    const Files files;
    saveScene(world, files.file("demo.json"), Unsavable::Skip);
    const World copy = loadScene(files.file("demo.json")).world;
    CHECK(copy.stateHash() == world.stateHash());
    CHECK(copy.joints().size() == world.joints().size());
    CHECK(files.saved(copy) == contentsOf(files.file("demo.json")));
}

TEST_CASE("a registered generator is saved, loaded, checked and in the schema") {
    registerGenerator<Booster>("booster");
    CHECK_ERROR(registerGenerator<Booster>("gravity"), "another type");
    CHECK_ERROR(registerGenerator<Booster>("rocket"), "'booster'");
    const Files files;
    World world;
    world.addBody({.mass = 2}).addForceGenerator(Booster{})->power = 12;
    World copy = files.reopened(world);
    copy.fork().step();
    copy.step();
    CHECK(copy.bodies()[0].velocity().y == Approx(6 * h));
    CHECK_ERROR(files.scene(R"("forces": [{"booster": {"power": 200}}])"), "booster.power", "from 0 to 100 N");
    CHECK(sceneSchema().find("\"booster\"") != std::string::npos);
}

TEST_CASE("a registered behavior is saved, loaded, checked, forked and in the schema") {
    struct Dropper : IBehavior {
        float height = 0;

        void update(World& world) override { world.addBody({.position = {0, height}}); }
        void parameters(Parameters& list) override { list.add("height", height, {.unit = "m", .min = 0, .max = 9}); }
    };
    Dropper usual;
    usual.height = 2;
    registerBehavior("dropper", usual);
    CHECK_ERROR(registerBehavior<Dropper>("faucet"), "'dropper'");
    const auto dropOf = [](const World& loaded) {
        World fork = loaded.fork();
        fork.step();
        return fork.bodies().at(0).position().y;
    };
    const Files files;
    World world;
    world.addBehavior(Dropper{})->height = 7;
    CHECK(dropOf(files.reopened(world)) == 7);
    CHECK(dropOf(files.scene(R"("behaviors": ["dropper"])").world) == 2);
    CHECK_ERROR(files.scene(R"("behaviors": [{"dropper": {"height": 10}}])"), "dropper.height", "from 0 to 9 m");
    CHECK(sceneSchema().find("\"dropper\"") != std::string::npos);
}

TEST_CASE("saving names all that is code, and a failed save leaves the old file whole") {
    const Files files;
    const std::string path = files.write("old.json", "old");
    World world;
    world.addBody({}).addForceGenerator([](Element&) {});
    world.addBehavior([](World&) {});
    world.onContact([](const Contact&) {});
    world.addBehavior(Emitter{{.forces = {field("swirl", [](const Sample& s) { return s.position; }), Drag{}}}});
    CHECK_ERROR(saveScene(world, path), "force generator 'lambda", "behavior 'lambda", "handler", "format_test.cpp",
                "'swirl'");

    World other;
    other.addBody({.name = "\xff"});
    CHECK_ERROR(saveScene(other, path), "UTF-8");
    CHECK_ERROR(saveScene(World{}, files.file("no/such.json")), "no/such.json");
    CHECK(contentsOf(path) == "old");
    CHECK(std::distance(fs::directory_iterator(files.path), {}) == 1);

    CHECK(saveScene(world, path, Unsavable::Skip).size() == 4);
    CHECK(loadEffect(path).forces.size() == 1);
}

TEST_CASE("an error gives the file, the place and what was expected") {
    const Files files;
    const auto body = [&](const std::string& keys) { return files.scene("\"bodies\": [{},\n{" + keys + "}]"); };
    CHECK_ERROR(body(R"("positon": [0, 1])"), "toy.json: line 3, bodies[1].positon", "did you mean 'position'?");
    CHECK_ERROR(body("\"angle\": 1,\n\"position\": 5\n"), "line 4, bodies[1].position", "two numbers", "found 5");
    CHECK_ERROR(body(R"("shape": {"cirle": 1})"), "bodies[1].shape", "did you mean 'circle'?");
    CHECK_ERROR(body(R"("shape": {"circle": -1})"), "line 3, bodies[1]", "Circle.radius is -1");
    CHECK_ERROR(body(R"("type": "Static")"), "did you mean 'static'?");
    CHECK_ERROR(body(R"("material": {"friction": -1})"), "material.friction", "from 0 to 1000");
    CHECK_ERROR(body(R"("angle": "1")"), "expected a number", "the text '1'");
    CHECK_ERROR(body(R"("angle": 1e39)"), "3.4e38");
    CHECK_ERROR(body(R"("angle": 1, "angle": 2)"), "line 3", "'angle' is given twice");
    CHECK_ERROR(body(R"("angle": 1,)"), "line 3", "no comma");
    CHECK_ERROR(body(R"("forces": [{"spring": {"to": "nobody"}}])"), "forces[0].spring.to", "no body 'nobody'");
    CHECK_ERROR(body(R"("forces": [{"drag": {}, "enbled": false}])"), "'drag' and 'enbled'");
    CHECK_ERROR(files.scene(R"("bodies": [{"name": "a"}, {"name": "a"}], "joints": [{"weld": {"a": "a"}}])"),
                "more than one");
    CHECK_ERROR(files.scene(R"("emitters": [{"effect": "smok"}])"), "did you mean 'smoke'?");
    CHECK_ERROR(files.load("new.json", R"({"wonders": [], "froth": 2})"), "version 2");
    CHECK_ERROR(files.load("other.json", "{}"), "\"froth\": 1");
    CHECK_ERROR(files.load("a.rube", ""), "export");
    CHECK_ERROR(files.load("a.txt", ""), ".plist");
    CHECK_ERROR(loadScene(files.file("none.json")), "none.json", "cannot open");
    CHECK_ERROR(loadScene(files.path.string()), "cannot open");
}

TEST_CASE("pictures are found from the file, and a missing one keeps its path") {
    const Files files;
    fs::create_directories(files.path / "é art");
    Image::softDot().savePng(files.file("é art/dot.png"));
    const Scene scene =
        files.scene(R"("bodies": [{"look": {"image": "é art/dot.png"}}, {"look": {"image": "gone.png"}}])");
    CHECK(scene.world.bodies()[0].look().image.at(30, 30) == Image::softDot().at(30, 30));
    CHECK_FALSE(scene.world.bodies()[1].look().image.empty());
    CHECK(scene.warnings.size() == 1);
    CHECK(mentions(scene.warnings, "gone.png"));
    saveScene(scene.world, files.file("é art/copy.json"));
    const std::string copy = contentsOf(files.file("é art/copy.json"));
    CHECK(mentions({copy}, "\"dot.png\""));
    CHECK(mentions({copy}, "\"../gone.png\""));
}
