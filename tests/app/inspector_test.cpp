#include "editor.hpp"
#include "inspector_rig.hpp"

namespace {

struct Everything : IForceGenerator {
    void generate(Element& element) override { element.addForce(push); }
    void parameters(Parameters& list) override {
        list.add("curve", curve, {.min = -1, .max = 2});
        list.add("gradient", gradient);
        list.add("life", life, {.unit = "%s%n", .min = 2, .max = 3, .endless = true});
        list.add("count", count, {.min = -2.5f, .max = 7.5f});
        list.add("push", push, {.min = -5, .max = 5});
        list.add("limit", limit, {.min = 4});
        list.addOther("shape", shape);
        list.addGroup("look", look);
    }

    Curve curve{{0, 0}, {1, {0, 1}}};
    Gradient gradient{{0.5f, Color::red}};
    Range life = 2;
    int count = 0;
    Vec2 push{};
    std::optional<float> limit;
    Shape shape;
    ParticleLook look;
};

}  // namespace

TEST_CASE("a typed number is applied only when it is finished, and within its range") {
    World world;
    const auto knob = world.addGlobalForceGenerator(Knob<Range>({10, 30}, {.min = 0, .max = 100}));
    InspectorRig rig(world);
    rig.enter(secondField, "20");
    CHECK(knob->value == Range{10, 20});
    rig.enter(firstField, "5", Key::Escape);
    CHECK(knob->value == Range{10, 20});
    CHECK(rig.director.inspecting);
    rig.enter(firstField, "1e99");
    CHECK(knob->value == Range{100});
    rig.drag(firstField, {-5000, 101});
    CHECK(knob->value == Range{0, 100});
}

TEST_CASE("a restart keeps a parameter that was edited, and undoes one that the world changed") {
    World world;
    const auto edited = world.addGlobalForceGenerator(Knob<float>(1));
    const auto other = world.addGlobalForceGenerator(Knob<float>(2));
    InspectorRig rig(world);
    rig.enter(firstField, "7");
    other->value = 9;
    rig.hit(Key::R);
    rig.frame();
    CHECK((edited->value == 7 && other->value == 2));
}

TEST_CASE("a watched value is read at each step") {
    struct Clock : IBehavior {
        void update(World& /*world*/) override { ++ticks; }
        void parameters(Parameters& list) override { list.watch("ticks", ticks); }
        float ticks = 0;
    };
    World world;
    world.addBehavior(Clock{});
    stepTimes(world, 3);
    CHECK(detail::readingOf(world).watched.at(0) == std::pair<std::string, float>{"Clock: ticks", 3});
}

TEST_CASE("keys go to the world, unless a text is being typed") {
    World world;
    const auto knob = world.addGlobalForceGenerator(Knob<std::string>(""));
    InspectorRig rig(world);
    rig.click(firstField);
    CHECK_FALSE(world.input().pressed(Key::MouseLeft));
    rig.hit(Key::P);
    rig.type("p");
    rig.hit(Key::Enter);
    CHECK(knob->value == "p");
    CHECK_FALSE(rig.app.paused());
    rig.hit(Key::P);
    CHECK(rig.app.paused());
    rig.inspector.scroll(3);
    CHECK(rig.app.camera().size.x == 10);
}

TEST_CASE("the mouse adds, drags and removes the keys of a curve") {
    World world;
    const auto knob = world.addGlobalForceGenerator(Knob<Curve>({{0, 1}, {1, 1}}, {.min = 0, .max = 1.1f}));
    const std::vector<Curve::Key>& keys = knob->value.keys;
    InspectorRig rig(world);
    rig.click({616, 159});
    REQUIRE(keys.size() == 3);
    CHECK(keys[1].at == near(0.5, 0.01));
    CHECK(keys[1].value.min == near(0.625, 0.03));
    rig.drag({616, 159}, {702, 0});
    CHECK(keys[1].at == near(0.75, 0.01));
    CHECK(keys[1].value == Range{1.1f});
    rig.click({702, 159}, Key::MouseRight);
    CHECK(keys.size() == 2);
}

TEST_CASE("a new stop of a gradient has the color that was there") {
    World world;
    const auto knob = world.addGlobalForceGenerator(Knob<Gradient>({{0, Color::red}, {1, Color::blue}}));
    InspectorRig rig(world);
    rig.click({616, 130});
    REQUIRE(knob->value.stops.size() == 3);
    CHECK(difference(toPixel(knob->value.stops[1].color), toPixel({0.5f, 0, 0.5f})) <= 3);
}

TEST_CASE("the effect editor changes a running effect, unless the emitter refuses") {
    World world;
    const auto emitter = world.addBehavior(Emitter{{.rate = 60, .life = 10}});
    InspectorRig rig(world);
    rig.click({575, 21});
    rig.enter({680, 213}, "600");
    CHECK(emitter->effect().rate == 600);
    const std::size_t before = emitter->liveCount();
    rig.frames(6);
    CHECK(static_cast<double>(emitter->liveCount() - before) == near(60, 1));
    rig.enter({680, 240}, "5");  // a number alive, as well as a rate
    CHECK(emitter->effect().alive == 0);
    rig.enter({680, 213}, "0");
    rig.enter({680, 240}, "5");
    CHECK(emitter->effect().alive == 5);
}

TEST_CASE("Escape cancels the editor's question") {
    World world;
    InspectorRig rig(world);
    const auto editor = std::make_shared<detail::editor::Editor>(rig.director, detail::editor::Document({}, {}), false);
    rig.director.editor = editor;
    bool proceeded = false;
    editor->question = {"Is it sure?", [&] { proceeded = true; }};
    rig.frame();
    rig.hit(Key::Space);
    REQUIRE(editor->question);
    rig.hit(Key::Escape);
    rig.frame();
    CHECK_FALSE(editor->question);
    CHECK_FALSE(proceeded);
}

TEST_CASE("the gallery opens the first scene that has the words searched for") {
    World world;
    InspectorRig rig(world);
    std::string opened;
    std::vector<GalleryEntry> entries;
    for (const std::string name : {"red ball", "red box", "blue box"})
        entries.push_back({name, "It falls.", [&, name] { opened += name; }});
    rig.app.setGallery(entries);
    rig.frame();
    rig.click({460, 21});
    rig.enter({600, 52}, "FALLS box");
    CHECK(opened == "red box");
}

TEST_CASE("a component whose parameters throw does not stop the inspector") {
    struct Faulty : Knob<float> {
        using Knob::Knob;
        void parameters(Parameters& list) override {
            Knob::parameters(list);
            if (value > 5) throw std::logic_error("too much");
        }
    };
    World world;
    const auto knob = world.addGlobalForceGenerator(Faulty(1));
    InspectorRig rig(world);
    rig.app.setPaused(true);
    rig.enter(firstField, "9");
    CHECK(knob->value == 9);
    rig.enter(firstField, "2");
    CHECK(knob->value == 2);
}

TEST_CASE("random clicks, drags and typing leave every parameter in range and every triangle finite") {
    // A click may land on Save.
    struct Elsewhere {
        Elsewhere() { std::filesystem::current_path(folder.path); }
        ~Elsewhere() { std::filesystem::current_path(home); }
        std::filesystem::path home = std::filesystem::current_path();
        ScratchFolder folder;
    } const elsewhere;
    const char* wanted = std::getenv("FROTH_RANDOM_WORLDS");
    for (int seed = 0; seed < (wanted != nullptr ? std::stoi(wanted) : 6); ++seed) {
        INFO("seed " << seed);
        World world = groundWorld();
        world.addGlobalForceGenerator(Everything{});
        for (const Body& body : addPyramid(world, 3)) body.addForceGenerator(Spring{{.to = Vec2{0, 4}}});
        world.addParticles().spawn();
        world.addBehavior(
            Emitter{{.rate = 20, .forces = {Friction{}}, .capacity = 200, .onDeath = {{.bursts = {{.count = 2}}}}}});
        InspectorRig rig(world);
        Random random(static_cast<std::uint64_t>(seed));
        const auto pick = [&]<class T>(std::initializer_list<T> options) {
            return options.begin()[random.bits() % options.size()];
        };
        for (int move = 0; move < 400; ++move) {
            const Vec2 place{random.uniform(430, 800), random.uniform(0, 600)};
            const std::uint32_t choice = random.bits() % 40;
            if (choice < 10)
                rig.click(place);
            else if (choice < 12)
                rig.click(place, Key::MouseRight);
            else if (choice < 20)
                rig.drag(place, place + random.inDisc(pick({30.0f, 3000.0f})));
            else if (choice < 30)
                rig.enter(place, pick({"0", "-1", "1e99", "-1e99", "1e-40", "99999999999", "nan", "/0", "%n", "3"}));
            else if (choice < 33)
                rig.inspector.scroll(random.uniform(-6, 5));
            else if (choice < 35)
                rig.click({random.uniform(430, 700), 21});
            else if (choice < 38)
                rig.click({random.uniform(0, 420), pick({230.0f, 260.0f, 578.0f})});
            else if (choice < 39)
                rig.hit(pick({Key::B, Key::N, Key::R, Key::P, Key::Tab, Key::Q, Key::Escape}));
            else
                rig.inspector.resize({pick({1, 30, 300}), pick({1, 50, 300})});
            rig.app.showInspector();
            rig.frame();
            rig.inspector.resize({800, 600});

            for (const auto& generator : world.forceGenerators()) checkParameters(*generator);
            for (const auto& behavior : world.behaviors()) checkParameters(*behavior);
            for (const auto& renderer : rig.director.renderers.all()) checkParameters(*renderer);
            REQUIRE(std::ranges::all_of(rig.batches, [](const detail::GuiBatch& batch) {
                return std::ranges::all_of(batch.vertices, [](const auto& vertex) {
                    return std::isfinite(vertex.position.x + vertex.position.y);
                });
            }));
        }
    }
}
