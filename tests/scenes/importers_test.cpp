#include "scenes/files.hpp"

namespace {

/// On a page of 100 x 100 m.
Scene drawing(const std::string& elements) {
    return Files().load("a.svg", "<svg width='100' height='100'>" + elements + "</svg>",
                        {.scale = 1.0f, .flipY = false});
}

double areaOf(const std::string& elements) {
    World world = drawing(elements).world;
    double area = 0;
    for (const Body& body : world.bodies()) {
        body.setType(BodyType::Dynamic);
        area += body.mass();
    }
    return area;
}

void checkBounds(const Scene& scene, Vec2 min, Vec2 max) {
    const Bounds bounds = scene.world.bodies().at(0).bounds();
    INFO(bounds.min << " to " << bounds.max);
    CHECK(nearlyEqual(bounds.min, min, 0.03f));
    CHECK(nearlyEqual(bounds.max, max, 0.03f));
}

}  // namespace

TEST_CASE("a fill has the area of its closed form") {
    const auto path = [](const std::string& data) { return areaOf("<path d='" + data + "'/>"); };
    CHECK(path("m1 1 10 0 0 10-10 0z") == Approx(100));
    CHECK(path("M.5.5H1e1V105e-1.5+10.5H.5") == Approx(95));
    CHECK(path("M0 0a20 20 0 0140 0") == Approx(pi * 200).epsilon(2e-3));
    CHECK(path("M0 0A1 1 0 0 0 40 0") == Approx(pi * 200).epsilon(2e-3));
    CHECK(path("M0 0h20A20 20 0 1 1 0-20z") == Approx(pi * 300).epsilon(2e-3));
    CHECK(path("M0 0Q15 30 30 0T60 0") == Approx(2 * 300).epsilon(3e-3));
    CHECK(path("M0 0C0 30 30 30 30 0S60-30 60 0") == Approx(2 * 540).epsilon(3e-3));
    CHECK(path("M0 0 10 10V0L0 10z") == Approx(50).epsilon(1e-3));
    CHECK(path("M0 0h9v9H0zM3 3h3v3H3z") == Approx(81));
    CHECK(path("M0 0h9v9H0zM3 3v3h3V3z") == Approx(72));
    CHECK(path("M0 0h9v9H0zM0 4l4 2V2z") == Approx(73).epsilon(1e-3));
    CHECK(areaOf("<path fill-rule='evenodd' d='M0 0h9v9H0zM2 2h5v5H2zM4 4h1v1H4z'/>") == Approx(57));
    CHECK(areaOf("<rect width='40' height='20' rx='15'/>") == Approx(800 - (4 - pi) * 150).epsilon(2e-3));
    CHECK(areaOf("<ellipse rx='30' ry='20%' transform='skewX(30) scale(-2 1)'/>") == Approx(pi * 1200).epsilon(2e-3));
}

TEST_CASE("transforms, units and view boxes place a shape") {
    checkBounds(
        drawing("<g transform='translate(10)'><rect width='4' height='2' transform='rotate(90 1 1),scale(2)'/></g>"),
        {8, 0}, {12, 8});
    checkBounds(drawing("<path d='M0 0A20 10 90 0 1 0 40z'/>"), {0, 0}, {10, 40});
    checkBounds(drawing("<rect x='1in' width='12pt' height='2.54cm'/>"), {96, 0}, {112, 96});
    checkBounds(drawing("<use href='#a' x='5' transform='scale(2)'/><defs><rect id='a' width='1' height='1'/></defs>"),
                {10, 0}, {12, 2});
    const std::string boxed =
        "<svg width='400' height='100' viewBox='5 5 10 10'><rect x='5' y='5' width='10' height='2'/></svg>";
    checkBounds(Files().load("a.svg", boxed), {7.5f, 4}, {12.5f, 5});
    checkBounds(Files().load("a.svg", boxed, {.scale = 0.01f, .flipY = false}), {1.5f, 0}, {2.5f, 0.2f});
}

TEST_CASE("styles hold in their order, and a bare stroke is ground") {
    Scene scene = drawing(R"svg(<style>.a{fill:blue} #b{fill:lime} rect{fill:yellow}</style>
        <g fill="red" color="#0ff"><circle r="1"/><rect class="x a" fill="red" width="1" height="1"/>
        <circle r="1" class="a" id="b"/><circle r="1" class="a" style="fill: currentColor"/></g>
        <g display="none"><circle r="1" display="inline"/></g>
        <g visibility="hidden"><circle r="1"/><circle r="1" visibility="visible" fill="rgb(100%,0,255)"/></g>
        <circle r="1" fill="none"/><path d="M0 60H50" stroke="white" id="floor"/>)svg");
    const std::vector<Body> bodies = scene.world.bodies();
    const std::array colors{Color::red, Color::blue, Color::green, Color::cyan, Color::magenta, Color::white};
    REQUIRE(bodies.size() == colors.size());
    for (std::size_t i = 0; i < colors.size(); ++i) CHECK(bodies[i].look().color == colors[i]);
    CHECK(scene.warnings.empty());
    CHECK(scene.world.find("floor")->outline().lines.size() == 1);
    const Body ball = scene.world.addBody({.position = {20, 62}});
    scene.world.advance(2);
    CHECK(ball.position().y == near(60.5, 0.01));
}

TEST_CASE("colors go by their CSS names") {
    CHECK(drawing(R"(<circle r="1" fill="GreenYellow"/>)").world.bodies().at(0).look().color == Color::hex(0xadff2f));
}

TEST_CASE("what a drawing cannot carry over is listed in one warning") {
    const Scene scene = drawing(R"svg(<text>a</text><text/><image/><metadata/><x:y/><use id="u" href="#u"/>
        <use href="other.svg#a"/><path d="M0 0h5v5L" clip-path="url(#c)"/>)svg");
    REQUIRE(scene.warnings.size() == 1);
    for (const char* words : {"'text' elements (2)", "'image'", "links", "clips", "error in their data"})
        CHECK(mentions(scene.warnings, words));
    CHECK(scene.world.bodies().size() == 1);
    CHECK_ERROR(drawing("\n<g>"), "line 2", "XML");
}

TEST_CASE("a PNG becomes a traced body that wears it") {
    const Files files;
    Image::generate({100, 100}, [](Vec2 p) {
        return length(p) < 1 && length(p) > 0.5f ? Color::red : Color::transparent;
    }).savePng(files.file("ring.png"));
    const Scene scene = loadScene(files.file("ring.png"), {.scale = 0.04f});
    const ConstBody ring = *scene.world.find("ring");
    CHECK(ring.mass() == Approx(3 * pi).epsilon(0.03));
    CHECK(ring.outline().areas.at(0).rings.size() == 2);
    CHECK(ring.look().image.size() == PixelSize{100, 100});
    Image::generate({4, 4}, [](Vec2) { return Color::transparent; }).savePng(files.file("clear.png"));
    CHECK_ERROR(loadScene(files.file("clear.png")), "clear.png", "no patch");
}

TEST_CASE("a BMP is read, unless it is cut short") {
    std::string bmp = "BM";
    for (const unsigned word : {62U, 0U, 54U, 40U, 1U, 2U, 0x180001U, 0U, 8U, 0U, 0U, 0U, 0U, 0xff0000U, 0x0000ffU}) {
        for (const int shift : {0, 8, 16, 24}) bmp += static_cast<char>(word >> shift);
    }
    CHECK(Image::decode(bmp).at(0, 0) == Pixel{0, 0, 255, 255});
    CHECK(Image::decode(bmp).at(0, 1) == Pixel{255, 0, 0, 255});
    CHECK_ERROR(Image::decode(bmp.substr(0, 59)), "cut short");
}

TEST_CASE("each R.U.B.E. joint does what its closed form says") {
    World world = loadSample("samples/machines.json").world;
    const auto at = [&](const char* name) { return world.find(name)->position(); };
    const auto sag = [](double hertz) { return 10 / std::pow(2 * pi * hertz, 2); };
    CHECK(world.joints().size() == 11);
    world.advance(1);
    const float lead = engineUnderTest() == Engine::Wide ? h / 4 : h;  // the solver's own step
    CHECK(at("left").y == near(-2 * (1 + lead), 0.02));  // 2/5 of g, since the other end moves half as far
    CHECK(at("right").y == near(1 + lead, 0.02));
    CHECK(at("ghost").y == near(4 - 10 * (1 - 2 * (1 - std::exp(-0.5))), 0.06));
    world.advance(2);
    CHECK(world.find("hinge")->angle() == near(3, 0.02));
    CHECK(world.find("cog")->angle() == near(-1.5, 0.02));
    CHECK(at("slider").y == near(-1, 0.01));
    CHECK(at("rod").y == near(-sag(1), 0.002));
    CHECK(at("wheel").y == near(-sag(2), 0.002));
    CHECK(world.find("weld")->angle() == near(0.5, 0.01));
    CHECK(at("rope").y == near(-2, 0.01));
    CHECK(at("friction").y == near(-0.25 * 9 / 2, 0.02));
    CHECK(nearlyEqual(at("motor"), {21, 2}, 0.02f));
    CHECK(world.find("motor")->angle() == near(1, 0.01));
    CHECK(nearlyEqual(at("mouse"), {34, static_cast<float>(1 - sag(2))}, 0.005f));
    CHECK(at("cup").y == near(-6 + 0.01, 0.01));
}

TEST_CASE("R.U.B.E. masses, fixtures and images carry over") {
    const Scene scene = loadSample("samples/machines.json");
    const World& world = scene.world;
    CHECK(world.find("cup")->inertia() == 1);
    CHECK(world.find("cup")->filter().group == -1);
    CHECK(world.find("ghost")->mass() == 1);
    CHECK(world.find("ghost")->fixedRotation());
    const Compound ground = std::get<Compound>(world.find("ground")->shape());
    CHECK(world.find("ground")->material().friction == 0.5f);
    CHECK(ground.parts.at(2).material == Material{0, 0, 0.5f});
    CHECK(ground.parts.at(3).sensor == true);
    CHECK(world.find("ground")->outline().lines.at(2).closed);

    const auto& missing = dynamic_cast<const Poster&>(*world.behaviors().at(0));
    const auto& worn = dynamic_cast<const Decal&>(*world.behaviors().at(1));
    CHECK(missing.size == Vec2{4, 1});
    CHECK(worn.size == Vec2{-3, 1.5f});
    CHECK(worn.color == Color{1, 0, 1, 0.5f});
    CHECK(worn.z < missing.z);
    REQUIRE(scene.warnings.size() == 2);
    CHECK(mentions({scene.warnings[0]}, "gone.bmp"));
    CHECK(mentions({scene.warnings[1]}, "mouse"));

    const std::string text = contentsOf(sample("samples/machines.json"));
    CHECK_ERROR(Files().load("a.json", replaced(text, "\"bodyB\": 12", "\"bodyB\": 15")), "joint[11].bodyB", "0 to 14");
    CHECK_ERROR(Files().load("a.json", replaced(text, "C1200000", "7FC00000")), "gravity.y", "finite");
}

TEST_CASE("a body that starts asleep stays put until it is hit, its support goes, or its forces change") {
    World world = Files()
                      .scene(R"("forces": ["gravity"], "bodies": [
        {"name": "hit", "awake": false}, {"position": [-3, 0], "velocity": [2, 0], "without": ["gravity"]},
        {"name": "held", "position": [10, 0.999], "awake": false}, {"name": "shelf", "type": "static", "position": [10, 0]},
        {"name": "pushed", "position": [20, 0], "awake": false}, {"name": "kicked", "position": [30, 0], "awake": false}])")
                      .world;
    const auto heightOf = [&](const char* name) { return world.find(name)->position().y; };
    CHECK_FALSE(world.find("hit")->awake());
    world.find("kicked")->addImpulse({1, 0});
    world.advance(0.5);
    CHECK(heightOf("kicked") == near(-g / 4 * (0.5 + h), 1e-3));
    CHECK(heightOf("hit") == 0);
    CHECK(heightOf("pushed") == 0);
    world.remove(*world.find("shelf"));
    world.find("pushed")->addForceGenerator(ConstantForce{{1, 0}});
    world.advance(1);
    CHECK(heightOf("hit") < -1);
    CHECK(heightOf("held") == near(0.999 - g / 2 * (1 + h), 0.01));
    CHECK(heightOf("pushed") == near(-g / 2 * (1 + h), 1e-3));
}

TEST_CASE("a decal is drawn on its body, mirrored by a negative width") {
    World world;
    const Body body = world.addBody({.position = {2, 0}, .angle = pi / 2, .look = {.visible = false}});
    const Image halves = Image::generate({16, 16}, [](Vec2 p) { return p.x < 0 ? Color::red : Color::blue; });
    world.addBehavior(Decal{body.id(), {.image = halves, .position = {1, 0}, .size = {-4, 2}}});
    BitmapCanvas canvas({100, 100}, {{}, {10, 10}}, Color::black);
    SpriteRenderer{}.render(world, canvas);
    CHECK(canvas.image().at(70, 30) == toPixel(Color::red));
    CHECK(canvas.image().at(70, 50) == toPixel(Color::blue));
}

TEST_CASE("a pex in gravity mode throws its particles on a parabola, with y down") {
    const bool flip = GENERATE(true, false);
    Scene scene = loadScene(sample("samples/sparks.pex"), {.flipY = flip ? std::nullopt : std::optional(false)});
    scene.world.advance(1);
    const ConstParticles set = scene.world.particleSets().at(0);
    CHECK(set.size() == 30);
    CHECK(set.capacity() == 60);
    const auto rise = static_cast<float>(3 * std::sin(pi / 3) - (1 + h));
    CHECK(nearlyEqual(set.position(0), {1.5f, flip ? rise : -rise}, 1e-3f));

    std::array<Sprite, 1> sprite{};
    CHECK(set.sprites(0, sprite)[0].angle == near(-pi / 4, 1e-3));
    CHECK(sprite[0].size.x == near(0.25, 0.05));
    CHECK(set.look().blend == Blend::Add);
#ifdef FROTH_NO_PACKED_TIFF
    CHECK(mentions(scene.warnings, "built without"));
#else
    CHECK(scene.warnings.empty());
    CHECK(difference(set.look().image.at(0, 0), {128, 0, 0, 128}) <= 1);
    CHECK(set.look().image.at(0, 1) == Pixel{0, 0, 255, 255});
#endif
}

TEST_CASE("a plist in radial mode winds its particles inward") {
    Scene scene = loadSample("samples/swirl.plist");
    CHECK(scene.warnings.empty());
    scene.world.advance(0.5);
    const ConstParticles set = scene.world.particleSets().at(0);
    CHECK(nearlyEqual(set.position(0), {1.5f, 0}, 1e-3f));
    CHECK(set.look().blend == Blend::Alpha);
    CHECK(set.look().image.size() == PixelSize{32, 32});
}

TEST_CASE("odd Particle Designer files are read as their players do, or refused by name") {
    const Files files;
    const std::string pex = contentsOf(sample("samples/sparks.pex"));
    const std::string noLife =
        replaced(replaced(pex, "Span value=\"2\"", "Span value=\"0\""), "Variance value=\"0\"", "Variance value=\"3\"");
    const EffectDef burst = loadEffect(files.write("a.pex", noLife));
    CHECK(burst.life == Range{0, 3});
    CHECK(burst.rate == Approx(60 / 0.01 / 2));
    CHECK(mentions(files.load("a.pex", replaced(pex, "H4sI", "H4sIAAAA")).warnings, "embedded picture"));
    CHECK(mentions(files.load("a.pex", replaced(pex, "\"770\"", "\"775\"")).warnings, "(775, 1)"));
    CHECK_ERROR(files.load("a.pex", replaced(pex, "60.7", "60,7")), "line 4, maxParticles", "'60,7'");
    CHECK_ERROR(files.load("a.plist", "<plist><dict><key>frames</key><dict/></dict></plist>"), "maxParticles");
    CHECK_ERROR(files.load("a.plist", "bplist00"), "binary");
}
