#include "renderers/canvas_checks.hpp"

namespace {

/// Keeps the text and the lines that it is given.
struct Notebook : Canvas {
    explicit Notebook(const Camera& camera) : Canvas({800, 600}, camera) {}

    void paintPolygon(std::span<const Points> /*rings*/, Color /*color*/, Blend /*blend*/) override {}
    void paintSprites(const Image& /*image*/, std::span<const Sprite> /*sprites*/, Blend /*blend*/) override {}
    void paintStroke(const Points& points, bool /*closed*/, Color color, float /*width*/) override {
        lines.push_back({points, color});
    }
    void paintText(std::string_view text, Vec2 position, const TextStyle& style) override {
        const Vec2 half = Vec2{textWidth(text, style.height), style.height} / 2;
        texts.push_back({std::string(text), {position - half, position + half}, style.color});
    }

    struct Text {
        std::string words;
        Bounds bounds;
        Color color;
    };

    [[nodiscard]] const Text& find(const std::string& words) const {
        INFO(words);
        const auto found = std::ranges::find(texts, words, &Text::words);
        REQUIRE(found != texts.end());
        return *found;
    }

    std::vector<Text> texts;
    std::vector<Stroke> lines;
};

/// Turns over one switch.
struct Flip : Parameters {
    explicit Flip(int index) : skip(index) {}
    void visit(std::string_view name, const Value& value, const ParameterDef& /*def*/) override {
        bool* const* on = std::get_if<bool*>(&value);
        if (on == nullptr || skip-- != 0) return;
        **on = !**on;
        flipped = name;
    }

    int skip;
    std::string flipped;
};

Image pictureOf(const World& world, IRenderer& renderer, const Camera& camera = easelCamera,
                PixelSize size = easelSize) {
    BitmapCanvas canvas(size, camera, Color::black);
    renderer.render(world, canvas);
    return canvas.image();
}

template <class Renderer>
int countWorkingSwitches() {
    World world = groundWorld();
    world.addBody({.shape = Polygon{{{0, 0}, {2, 0}, {2, 2}, {1, 1}, {0, 2}}}, .position = {-3, 0}, .name = "cup"});
    const Body bob = world.addBody({.shape = Box{1, 1}, .position = {3, 5}, .angle = 0.4f, .velocity = {0, -3}});
    world.addJoint(RevoluteJoint{.a = bob, .anchor = {1, 5}});
    bob.addForceGenerator(Torque{4});
    world.addParticles().spawn({.position = {0, 7}});
    world.addParticles({.liquid = LiquidDef{}}).fill({.position = {-3, 6}});
    world.recordForces();
    stepTimes(world, 10);
    const auto draw = [&](Renderer& renderer) { return pictureOf(world, renderer, {{0, 3}, {10, 10}}, {400, 400}); };
    Renderer usual;
    const Image expected = draw(usual);
    for (int index = 0;; ++index) {
        Renderer renderer;
        Flip flip(index);
        renderer.parameters(flip);
        if (flip.flipped.empty()) return index;
        INFO(flip.flipped);
        CHECK(!std::ranges::equal(draw(renderer).pixels(), expected.pixels()));
    }
}

}  // namespace

TEST_CASE("each switch of the debug and forces renderers is a parameter, and changes the picture") {
    CHECK(countWorkingSwitches<DebugRenderer>() == 14);
    CHECK(countWorkingSwitches<ForcesRenderer>() == 9);
}

TEST_CASE("debug labels tell name, mass and speed, and never overlap in a crowd") {
    World world;
    world.addBody({.shape = Box{2, 1}, .velocity = {3, 4}, .name = "crate"});
    Random random(2);
    for (int i = 0; i < 300; ++i) world.addBody({.position = random.inDisc(8), .name = std::to_string(i)});
    Notebook page({{}, {20, 20}});
    DebugRenderer{}.render(world, page);
    CHECK(page.find("crate  2 kg  5 m/s").bounds.center().x == Approx(400));
    CHECK(page.texts.size() > 15);
    for (const auto& text : page.texts)
        CHECK(std::ranges::count_if(page.texts,
                                    [&](const auto& other) { return other.bounds.overlaps(text.bounds); }) == 1);
}

TEST_CASE("the forces renderer asks for a recording, names each push, and lets it lapse") {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    const Body box = world.addBody({.shape = Box{2, 1}});
    box.addForceGenerator(Gravity{{0, -1}});
    box.addForceGenerator(ConstantForce{{1500, 0}});
    ForcesRenderer renderer;
    renderer.fields = false;
    renderer.scale = 0.25f;
    Notebook first(easelCamera);
    renderer.render(world, first);
    CHECK(first.find("forces show after the next step").color == Color::white);

    world.step();
    Notebook second(easelCamera);
    renderer.render(world, second);
    const Color color = second.find("ConstantForce 1.5 kN").color;
    CHECK(second.find("ConstantForce").color == color);
    const Points shaft = std::ranges::find(second.lines, color, &Stroke::color)->points;
    CHECK(nearlyEqual(shaft[1] - shaft[0], {0.25f * 750 - 5, 0}, 5));  // less the arrowhead

    renderer.scale = 10;
    Notebook third(easelCamera);
    renderer.render(world, third);
    CHECK(third.find("Gravity 19.6 N").color != third.find("Gravity #2 2 N").color);
    world.advance(0.6);
    CHECK(!box.forces().recorded);
}

TEST_CASE("a field's arrows follow it, and one that fails somewhere is left out") {
    World world;
    world.addGlobalForceGenerator(field("inward", [](const Sample& s) { return -s.position; }));
    world.addGlobalForceGenerator(field([](const Sample& /*s*/) -> Vec2 { throw Error("undefined"); }));
    Notebook page(easelCamera);
    ForcesRenderer renderer;
    renderer.legend = false;
    renderer.render(world, page);
    CHECK(page.lines.size() > 150);
    for (const Stroke& line : page.lines)
        CHECK(dot(normalize(line.points[1] - line.points[0]), normalize(Vec2{400, 300} - line.points[0])) > 0.999f);
}

TEST_CASE("a trail halves in its half life at any frame rate, stays in the world, and ends at a rewind") {
    const int stepsInFrame = GENERATE(1, 6);
    World world;
    const Body ball = world.addBody({.shape = Box{2, 2}, .position = {-2, 0}, .look = {.color = Color::white}});
    const Snapshot start = world.snapshot();
    TrailsRenderer trails;
    trails.halfLife = 0.5f;
    trails.opacity = 1;
    trails.blur = trails.glow = 0;
    pictureOf(world, trails);
    ball.setPosition({3, 3});
    for (int step = 0; step < 30; step += stepsInFrame) {
        stepTimes(world, stepsInFrame);
        pictureOf(world, trails);
    }
    CHECK(pictureOf(world, trails).at(30, 50).r == near(127.5, 1));
    const Image panned = pictureOf(world, trails, {{-4, 0}, {10, 10}});
    CHECK(panned.at(70, 50).r == near(127.5, 1));
    CHECK(panned.at(30, 50).r == 0);

    trails.blur = 5;
    world.advance(0.1);
    CHECK(pictureOf(world, trails).at(41, 50).r > 5);
    CHECK(pictureOf(world, trails).at(80, 35).r == 0);
    trails.glow = 1;
    CHECK(pictureOf(world, trails).at(80, 35).r > 10);

    world.restore(start);
    ball.setVisible(false);
    CHECK(std::ranges::count(pictureOf(world, trails).pixels(), toPixel(Color::black)) == 10'000);
}

TEST_CASE("a force that the others dwarf still shows, and a named one has a line of its own") {
    World world;
    const Body plank = world.addBody({.shape = Box{2.4f, 0.15f}, .name = "plank", .mass = 1});
    plank.addForceGenerator(ConstantForce{{0, 30}});
    plank.addForceGenerator([](Element& e) { e.addForceAtPoint({0, -0.6f}, e.position() - Vec2{1.1f, 0}, "trim"); });
    world.recordForces();
    world.step();
    Notebook notebook({{}, {8, 4.5f}});
    ForcesRenderer{}.render(world, notebook);
    const Color trim = notebook.find("trim").color;
    CHECK(std::ranges::count_if(notebook.texts, [](const auto& text) { return text.words.starts_with("trim"); }) == 2);
    CHECK(std::ranges::count(notebook.texts, trim, &Notebook::Text::color) >= 2);
}
