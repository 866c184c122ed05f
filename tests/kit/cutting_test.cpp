#include "support/test.hpp"

namespace {

struct Totals {
    double area = 0;
    Vec2 momentum{};
    double spin = 0;
};

Totals totalsOf(const std::vector<Body>& bodies) {
    Totals totals;
    for (const Body& body : bodies) {
        totals.area += areaOf(body.shape());
        totals.momentum += body.velocity() * body.mass();
        totals.spin +=
            body.inertia() * body.angularVelocity() + body.mass() * cross(body.centerOfMass(), body.velocity());
    }
    return totals;
}

/// A concave star, at times with a hole; a circle; or a compound.
Shape randomShape(Random& random) {
    const float kind = random.uniform();
    if (kind < 0.1f) return Circle{random.uniform(0.6f, 2)};
    if (kind < 0.2f) return Compound{{{Box{2, 1}}, {Circle{0.5f}, {1.5f, 0}}, {Box{0.5f, 1}, {0, 1}}}};
    Polygon star;
    const int corners = 6 + static_cast<int>(random.bits() % 20);
    for (int i = 0; i < corners; ++i)
        star.points.push_back(
            rotate({random.uniform(0.6f, 2), 0}, 2 * pi * static_cast<float>(i) / static_cast<float>(corners)));
    if (kind < 0.5f) star.holes = {{{-0.25f, -0.2f}, {0.25f, -0.2f}, {0, 0.3f}}};
    return star;
}

Body addFlying(World& world, Random& random) {
    return world.addBody({.shape = randomShape(random),
                          .position = random.inDisc(),
                          .angle = random.uniform(-3, 3),
                          .velocity = random.inDisc(3),
                          .angularVelocity = random.uniform(-3, 3)});
}

Body addHill(World& world) {
    return world.addBody({.shape = Box{100, 20}, .type = BodyType::Static, .position = {0, -10}});
}

}  // namespace

TEST_CASE("thousands of random cuts keep area, momentum and angular momentum") {
    Random random(17);
    World world = newWorld();
    int cuts = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        INFO("trial " << trial);
        const Body body = addFlying(world, random);
        const Totals before = totalsOf({body});
        const Vec2 through = body.position() + random.inDisc(0.5f);
        const Vec2 along = rotate({9, 0}, random.uniform(-pi, pi));
        const std::vector<Body> pieces = trial % 4 == 0
                                             ? shatter(world, body, {.point = through, .pieces = 2 + trial % 19})
                                             : slice(world, body, through - along, through + along);
        const Totals after = totalsOf(world.bodies());
        REQUIRE(after.area == Approx(before.area).epsilon(0.005));
        REQUIRE(length(after.momentum - before.momentum) < 0.02 * before.area);
        REQUIRE(after.spin == near(before.spin, 0.05 * before.area));
        if (!pieces.empty()) {
            ++cuts;
            REQUIRE((pieces[0] == body && pieces.size() == world.bodies().size()));
            REQUIRE(body.mass() > 0.99f * std::ranges::max(pieces, {}, &Body::mass).mass());
        }
        if (trial % 50 == 0) stepTimes(world, 2);
        for (const Body& piece : world.bodies()) world.remove(piece);
    }
    CHECK(cuts > 1950);
}

TEST_CASE("a cut that does not go through changes nothing") {
    World world = newWorld();
    const Body crate = world.addBody({.shape = Box{2, 2}});
    const std::uint64_t hash = world.stateHash();
    CHECK(slice(world, crate, {-2, 0}, {0.5f, 0}).empty());
    CHECK(slice(world, crate, {-2, 3}, {2, 3}).empty());
    CHECK(slice(world, crate, {-2, 1}, {2, 1}).empty());
    CHECK(slice(world, crate, {}, {}).empty());
    CHECK(carve(world, crate, Circle{1}, {5, 0}) == std::vector{crate});
    CHECK_ERROR(slice(world, crate, {notANumber, 0}, {}), "cut");
    CHECK_ERROR(slice(world, Body{}, {}, {1, 1}), "gone");
    CHECK_ERROR(shatter(world, crate, {.pieces = 1}), "pieces");
    CHECK_ERROR(carve(world, crate, Circle{-1}, {}), "radius");
    CHECK(world.stateHash() == hash);
}

TEST_CASE("pieces inherit, and take the ties whose anchors they hold") {
    World world = newWorld();
    const Body bar = world.addBody(
        {.shape = Box{4, 1}, .material = {.density = 3, .friction = 0.1f}, .name = "bar", .filter = {.category = 4}});
    const auto drag = bar.addForceGenerator(Drag{});
    const auto spring = bar.addForceGenerator(Spring{{.to = Vec2{1.8f, 5}, .anchor = Vec2{1.8f, 0}}});
    world.addJoint(GENERATE(false, true)
                       ? RevoluteJoint{.a = bar, .anchor = Vec2{1.5f, 0}}
                       : RevoluteJoint{.a = bar, .local = JointFrames{{1.5f, 0}, {1.5f, 0}, {1, 0}, 0.3f}});
    const std::vector<Body> pieces = slice(world, bar, {1, -1}, {1, 1});
    REQUIRE(pieces.size() == 2);
    const Body& tip = pieces[1];
    CHECK(tip.mass() == Approx(3).epsilon(1e-3));
    CHECK((tip.material() == bar.material() && tip.filter().category == 4 && tip.color() == bar.color()));
    CHECK((tip.hasForceGenerator(drag) && bar.hasForceGenerator(drag)));
    CHECK((tip.hasForceGenerator(spring) && !bar.hasForceGenerator(spring)));
    CHECK((tip.joints().size() == 1 && bar.joints().empty()));
    bar.setCollides(false);
    tip.addForceGenerator(Gravity{});
    stepTimes(world, 30);
    CHECK(length(tip.centerOfMass() - Vec2{1.5f, 0}) < 1e-3f);
}

TEST_CASE("a stuck particle goes with its piece") {
    World world = newWorld();
    const Body bar = world.addBody({.shape = Box{4, 1}});
    const Particles darts = world.addParticles({.collide = true, .collision = {.response = HitResponse::Stick}});
    darts.spawn({.position = {1.5f, 0.7f}, .velocity = {0, -3}});
    stepTimes(world, 10);
    slice(world, bar, {1, -1}, {1, 1}).at(1).setVelocity({3, 0});
    stepTimes(world, 60);
    CHECK(darts.position(0).x == near(4.5, 0.06));
}

TEST_CASE("a picture stays in place across a cut") {
    World world = newWorld();
    const Image picture = Image::generate({64, 64}, [](Vec2 p) { return Color{(p.x + 1) / 2, (p.y + 1) / 2, 0}; });
    const Body crate =
        world.addBody({.shape = Box{2, 2}, .angle = 0.3f, .look = {.image = picture, .flipX = GENERATE(false, true)}});
    const auto draw = [&] {
        BitmapCanvas canvas({100, 100}, {{}, {4, 4}}, Color::blue);
        SpriteRenderer{}.render(world, canvas);
        return canvas.image();
    };
    const Image whole = draw();
    const Body half = slice(world, crate, {0.2f, -2}, {0.2f, 2}).at(1);
    for (const int x : {35, 65}) CHECK(difference(draw().at(x, 45), whole.at(x, 45)) <= 3);
    world.remove(half);
    CHECK(draw().at(65, 45) == toPixel(Color::blue));
}

TEST_CASE("carving takes just its shape away, however many craters there are") {
    World world = newWorld();
    const Body ground = addHill(world);
    std::vector<Body> left;
    for (int i = 0; i < 300; ++i) {
        const int row = i / 60;
        left = carve(world, ground, Circle{0.5f},
                     {1.5f * static_cast<float>(i % 60) - 45, -2 - 2 * static_cast<float>(row)});
    }
    CHECK(2000 - totalsOf(left).area == Approx(300 * pi / 4).epsilon(0.005));
    CHECK((left.size() > 1 && left[0] == ground));
    CHECK(!world.bodyUnderPoint({-45, -2}));
    CHECK(carve(world, ground, Box{200, 200}, {}).empty());
    CHECK(world.bodies().empty());
}

TEST_CASE("what rests on ground that did not change does not stir, and what loses its ground falls") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Body ground = addHill(world);
    const Body far = world.addBody({.shape = Box{1, 1}, .position = {20, 0.5f}});
    const Body over = world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f}});
    stepTimes(world, 120);
    const Vec2 place = far.position();
    carve(world, ground, Circle{2}, {});
    stepTimes(world, 60);
    CHECK(length(far.position() - place) < 1e-3f);
    CHECK(over.position().y < -1);
}

TEST_CASE("pieces of a static body fall only if asked to") {
    World world = newWorld();
    const LoosePieces loose = GENERATE(LoosePieces::Stay, LoosePieces::Fall);
    const Body beam = world.addBody({.shape = Box{10, 1}, .type = BodyType::Static});
    const std::vector<Body> pieces = carve(world, beam, Circle{1}, {2, 0}, loose);
    CHECK(beam.type() == BodyType::Static);
    CHECK(pieces.at(1).type() == (loose == LoosePieces::Fall ? BodyType::Dynamic : BodyType::Static));
}

TEST_CASE("a breakable pane stops a slow ball, and takes just its strength from a fast one") {
    World world = newWorld();
    const float speed = GENERATE(2.0f, 20.0f);
    const Body pane = world.addBody({.shape = Box{0.1f, 4}, .type = BodyType::Static, .material = {.density = 0.01f}});
    const Body ball = world.addBody({.position = {-1, 0}, .velocity = {speed, 0}, .mass = 1});
    world.addBehavior(Breakable{pane, 5});
    stepTimes(world, 30);
    CHECK((world.bodies().size() > 2) == (speed > 5));
    CHECK(ball.velocity().x == near(std::max(speed - 5, 0.0f), 0.2));
}

TEST_CASE("a cut parts ropes, chains, springs and cloth, and nothing that it misses") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Body onRope = world.addBody({.position = {0, -3}});
    const Body onSpring = world.addBody({.position = {2, -3}});
    const Body spared = world.addBody({.position = {20, -3}});
    world.addJoint(RopeJoint{.a = onRope, .anchorB = Vec2{}});
    world.addJoint(RopeJoint{.a = spared, .anchorB = Vec2{20, 0}});
    onSpring.addForceGenerator(Spring{{.to = Vec2{2, 0}}});
    const std::vector<Body> chain = addChain(world, {.from = {4, 0}, .to = {4, -3}});
    const Particles cloth = addCloth(world, {.topLeft = {6, 0}, .columns = 5, .rows = 9});
    CHECK(cut(world, {-1, -1.1f}, {10, -1.1f}) >= 8);
    CHECK(cut(world, {-1, 1}, {10, 1}) == 0);
    stepTimes(world, 60);
    for (const Body& body : {onRope, onSpring, chain.back()}) CHECK(body.velocity().y == Approx(-g).epsilon(0.01));
    CHECK(cloth.position(cloth.size() - 1).y < -6);
    CHECK((chain.front().position().y > -1 && spared.position().y > -3.1f));
}

TEST_CASE("the areas of shapes that are combined add up") {
    const auto area = [](const std::vector<Polygon>& polygons) {
        float sum = 0;
        for (const Polygon& polygon : polygons) sum += areaOf(polygon);
        return sum;
    };
    CHECK(area(intersectionOf(Box{2, 2}, Box{2, 2}, {.angle = pi / 4})) ==
          Approx(8 * (std::sqrt(2.0) - 1)).epsilon(1e-4));
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        const Shape a = randomShape(random);
        const Shape b = randomShape(random);
        const Pose place{random.inDisc(2), random.uniform(-3, 3)};
        const float shared = area(intersectionOf(a, b, place));
        CHECK(area(unionOf(a, b, place)) + shared == Approx(areaOf(a) + areaOf(b)).epsilon(0.005));
        CHECK(area(differenceOf(a, b, place)) + shared == Approx(areaOf(a)).epsilon(0.005));
    }
}

TEST_CASE("ground that a shaft has parted can still be dug on both sides") {
    World world = newWorld();
    const Body ground = addHill(world);
    carve(world, ground, Box{2, 60}, {10, 0});
    for (const float x : {-15.0f, 15.0f}) {
        carve(world, ground, Circle{2}, {x, 0});
        CHECK(!world.bodyUnderPoint({x, -1}));
    }
}

TEST_CASE("however ground is dug apart, the body that the user knows stays") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(seed);
        World world = newWorld();
        Polygon strip{{{15, -2}, {-15, -2}}};
        for (int i = -120; i <= 120; ++i) strip.points.push_back({static_cast<float>(i) / 8, random.uniform(0, 0.1f)});
        const Body ground = world.addBody({.shape = strip, .type = BodyType::Static});
        for (int crater = 0; crater < 8; ++crater) {
            carve(world, ground, Circle{1.5f}, {random.uniform(-4, 4), random.uniform(-1, 0)}, LoosePieces::Fall);
            REQUIRE(ground.type() == BodyType::Static);
        }
    }
}

TEST_CASE("a body is cut whole even if its spring leads nowhere") {
    for (const float x : {-0.5f, 0.5f}) {
        World world = newWorld();
        const Body crate = world.addBody({.shape = Box{2, 2}});
        const Body gone = world.addBody({.position = {5, 0}});
        const auto spring = crate.addForceGenerator(Spring{{.anchor = Vec2{x, 0}}});
        world.remove(gone);
        spring->to = gone;
        const std::vector<Body> halves = slice(world, crate, {0, -2}, {0, 2});
        CHECK(halves.at(0).mass() + halves.at(1).mass() == near(4, 1e-3));
    }
}
