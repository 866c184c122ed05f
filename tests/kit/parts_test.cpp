#include "support/test.hpp"

TEST_CASE("a hit tells its speed, and also fires between two that touch already") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    world.addBody(
        {.shape = Polyline{{{-5, 0}, {5, 0}, {5, 5}}}, .type = BodyType::Static, .material = {.friction = 0}});
    const Body ball = world.addBody({.position = {0, 2.5f}, .velocity = {3, 0}});
    std::vector<float> speeds;
    ball.onHit([&](const Contact& hit) { speeds.push_back(hit.approachSpeed); });
    std::size_t listed = 0;
    world.addBehavior([&](World& w) { listed += w.hitEvents().size(); });
    stepTimes(world, 200);
    REQUIRE(speeds.size() == 2);
    CHECK(speeds[0] == near(std::sqrt(2 * g * 2), 1.5 * g * h));  // it is that of the step's start
    CHECK(speeds[1] == near(3, 0.05));
    CHECK(listed == 2);
    REQUIRE(!ball.contacts().empty());
    CHECK(ball.contacts()[0].a == ball.id());
}

TEST_CASE("a rule that reads the last step's events holds in a fork") {
    World world = groundWorld();
    const BodyId ball = world.addBody({.position = {0, 2}}).id();
    world.addBehavior([ball](World& w) {
        if (!w.contactEvents().empty() && w.body(ball).valid()) w.remove(w.body(ball));
    });
    World fork = world.fork();
    stepTimes(fork, 60);
    CHECK((!fork.body(ball).valid() && world.body(ball).valid()));
}

TEST_CASE("a ray gives all its hits, nearest first") {
    World world = newWorld();
    for (const float x : {6.0f, 2.0f, 4.0f, 40.0f}) world.addBody({.position = {x, 0}});
    const std::vector<Hit> hits = world.castRayAll({}, {10, 0});
    REQUIRE(hits.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) CHECK(hits[i].distance == near(1.5 + 2 * static_cast<double>(i), 1e-4));
}

TEST_CASE("an upright capsule is the other one turned") {
    World world = groundWorld();
    const Body lying = world.addBody({.shape = Capsule{3, 0.5f}, .position = {5, 1}});
    const Body upright = world.addBody({.shape = Capsule{3, 0.5f, true}, .position = {0, 2}, .fixedRotation = true});
    stepTimes(world, 90);
    CHECK(upright.mass() == Approx(lying.mass()));
    CHECK(upright.position().y == near(1.5, 0.02));
}

TEST_CASE("tiles lie where their rows say, and a bad level is refused whole") {
    World world = newWorld();
    TilesDef level{
        .rows = {"#.S", " ##\r"}, .legend = {{'#'}, {'S', {.shape = Compound{}}}}, .size = 2, .origin = {10, 0}};
    const std::vector<Body> tiles = addTiles(world, level);
    REQUIRE(tiles.size() == 3);
    CHECK((tiles[0].position() == Vec2{11, 3} && tiles[2].position() == Vec2{15, 1}));
    CHECK(placesOf(level, 'S') == std::vector{Vec2{15, 3}});
    level.rows.emplace_back("#?");
    CHECK_ERROR(addTiles(world, level), "'?'", "rows[2]", "legend");
    CHECK(world.bodies().size() == 3);
}

TEST_CASE("a ragdoll falls in one piece, and comes to rest") {
    World world = groundWorld();
    const float height = GENERATE(0.5f, 1.8f, 10.0f);
    const std::vector<Body> parts = addRagdoll(world, {.height = height, .angle = GENERATE(0.0f, 0.4f)});
    stepTimes(world, 600);
    for (const Body& part : parts) {
        CHECK((part.position().y > 0 && part.position().y < 0.4f * height));
        CHECK(length(part.position() - parts[0].position()) < 0.7f * height);
        CHECK(length(part.velocity()) < 0.05f);
    }
    CHECK_ERROR(addRagdoll(world, {.height = -1}), "height");
}

TEST_CASE("a car reaches its speed, and brakes") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{400, 1}, .type = BodyType::Static, .position = {0, -0.5f}});
    const float size = GENERATE(0.4f, 3.0f);
    const auto car = addCar(world, {.length = size, .speed = 6});
    car->throttle = -1;
    stepTimes(world, 300);
    INFO(size << " m");
    CHECK(world.body(car->chassis).velocity().x ==
          Approx(-6).epsilon(0.0025 / (0.15 * size)));  // a wheel sinks by half Box2D's slop
    car->brake = true;
    stepTimes(world, 300);
    CHECK(length(world.body(car->chassis).velocity()) < 0.05f);
    CHECK(world.body(car->chassis).angle() == near(0, 0.05));
}

TEST_CASE("a blob keeps its area under a load") {
    const auto shareLeft = [](float pressure) {
        World world = groundWorld();
        addBlob(world, {.center = {0, 1.1f}, .pressure = pressure});
        std::shared_ptr<BlobSkin> skin;
        for (const auto& each : world.forceGenerators()) skin = skin ? skin : std::dynamic_pointer_cast<BlobSkin>(each);
        const Body press = world.addBody({.shape = Box{6, 0.3f}, .position = {0, 2.4f}, .mass = 12});
        world.addJoint(PrismaticJoint{.a = press, .axis = {0, 1}});
        stepTimes(world, 900);
        float area = 0;
        for (Vec2 from = world.body(skin->beads.back()).position(); const BodyId bead : skin->beads)
            area += cross(std::exchange(from, world.body(bead).position()), world.body(bead).position()) / 2;
        return area / skin->area;
    };
    CHECK(shareLeft(1) > 0.9f);
    CHECK(shareLeft(0) < 0.85f);
}

TEST_CASE("the table of work names where energy came from, and adds up") {
    World world = groundWorld();
    const Body box = world.addBody({.shape = Box{1, 1}, .position = {0, 2.5f}, .name = "box"});
    box.addForceGenerator([](Element& e) { e.addForce({8, 0}, "thrust"); });
    const auto table = world.addBehavior(WorkTable{});
    stepTimes(world, 120);
    const std::map<std::string, double> rows = table->rows(world);
    CHECK(rows.at("Gravity") == near(2 * g, g * std::sqrt(4 * g) * h));  // within the work of the step of the blow
    CHECK(rows.at("thrust") == Approx(8 * box.position().x).epsilon(0.03));
    double sum = 0;
    for (const auto& row : rows) sum += row.second;
    CHECK(sum == Approx(lengthSquared(box.velocity()) / 2 + box.inertia() * std::pow(box.angularVelocity(), 2) / 2)
                     .epsilon(1e-3));
}

TEST_CASE("a following camera closes its gap at its rate, and stays within its bounds") {
    World world = newWorld();
    const Body body = world.addBody({.position = {10, 0}});
    world.setCamera(Camera{{}, {4, 4}});
    world.addBehavior(FollowCamera{body.id(), {.bounds = Bounds{{-50, -50}, {50, 50}}, .lag = 0.5f}});
    stepTimes(world, 30);
    CHECK(world.camera()->center.x == Approx(10 * (1 - std::exp(-1.0))).epsilon(0.01));
    body.setPosition({500, 0});
    stepTimes(world, 120);
    CHECK(world.camera()->center.x == near(48, 1e-3));
}

TEST_CASE("the kit's parts and the new looks come back from a file") {
    World world = groundWorld();
    const Image dot = Image::generate({4, 2}, [](Vec2 p) { return p.x < 0 ? Color::red : Color::blue; });
    const Body pane = world.addBody({.shape = Capsule{2, 0.3f, true},
                                     .position = {9, 1},
                                     .material = {.sound = ImpactSound::Glass},
                                     .look = {.tiled = true,
                                              .crisp = true,
                                              .clips = {{"blink", dot.frames(2), 4, false}},
                                              .clip = "blink",
                                              .outline = Color::red},
                                     .name = "pane"});
    world.addBehavior(Breakable{pane, 3});
    world.addBehavior(FollowCamera{pane.id(), {.lag = 1}});
    world.addBehavior(WorkTable{});
    addCar(world)->throttle = -1;
    addBlob(world, {.center = {20, 2}});
    const Body rock = world.addBody({.shape = Box{40, 2}, .type = BodyType::Static, .position = {0, 20}});
    for (int i = 0; i < 20; ++i) carve(world, rock, Circle{0.5f}, {static_cast<float>(2 * i - 19), 20});
    const ScratchFolder folder;
    saveScene(world, folder.file("kit.json"));
    World loaded = loadScene(folder.file("kit.json")).world;
    CHECK(loaded.behaviors().size() == world.behaviors().size());
    const Look look = loaded.find("pane")->look();
    CHECK((look.tiled && look.crisp && look.clip == "blink" && look.outline == Color::red && !look.clips.at(0).loop));
    CHECK(loaded.find("pane")->material() == pane.material());
    stepTimes(world, 30);
    stepTimes(loaded, 30);
    for (std::size_t i = 0; i < world.bodies().size(); ++i)
        CHECK(length(world.bodies()[i].position() - loaded.bodies().at(i).position()) < 1e-3f);
}
