#include "renderers/canvas_checks.hpp"

namespace {

const Image solid({1, 1}, {toPixel(Color::white)});

Image pictureOf(const World& world, const Camera& camera = easelCamera) {
    BitmapCanvas canvas(easelSize, camera, Color::black);
    SpriteRenderer{}.render(world, canvas);
    CHECK(canvas.camera().size == camera.size);
    return canvas.image();
}

/// The red in a picture: how much in square pixels, where its middle is, and its variance along x.
struct Light {
    explicit Light(const Image& image) {
        double squares = 0;
        for (int y = 0; y < image.size().height; ++y) {
            for (int x = 0; x < image.size().width; ++x) {
                const double red = image.at(x, y).r / 255.0;
                amount += red;
                middle += red * (x + 0.5);
                squares += red * (x + 0.5) * (x + 0.5);
            }
        }
        middle /= amount;
        variance = squares / amount - middle * middle;
    }

    double amount = 0;
    double middle = 0;
    double variance = 0;
};

/// A white square of 2 m at (2, 0), as a body, a particle or a decoration.
World squareAt(float z, int kind) {
    World world;
    if (kind == 0)
        world.addBody({.shape = Box{2, 2},
                       .type = BodyType::Static,
                       .position = {2, 0},
                       .look = {.color = Color::white, .z = z}});
    if (kind == 1) world.addParticles({.radius = 1, .look = {.image = solid, .z = z}}).spawn({.position = {2, 0}});
    if (kind == 2) world.addBehavior(Decoration{Poster{.image = solid, .position = {2, 0}, .size = {2, 2}, .z = z}});
    return world;
}

}  // namespace

TEST_CASE("depth scales and shifts as a pinhole camera would, and only when it is on") {
    const int kind = GENERATE(0, 1, 2);
    Camera camera = easelCamera;
    CHECK(Light(pictureOf(squareAt(10, kind), camera)).amount == Approx(400).epsilon(0.01));
    camera.depth.distance = 10;
    camera.center.x = 1;
    for (const float z : {-5.0f, 0.0f, 10.0f}) {
        const Light light(pictureOf(squareAt(z, kind), camera));
        const double scale = 10 / (10 + z);
        CHECK(light.amount == Approx(400 * scale * scale).epsilon(0.01));
        CHECK(light.middle == near(50 + 10 * scale, 0.1));
    }
    CHECK(Light(pictureOf(squareAt(-10, kind), camera)).amount == 0);
    CHECK(Viewport(easelSize, camera).zoomed(2, {}).depth.distance == 10);
    CHECK(Viewport(easelSize, camera).panned({1, 1}).depth.distance == 10);
    camera.depth.blur = -1;
    CHECK_ERROR(pictureOf(World(), camera), "depth.blur");
}

TEST_CASE("what is out of focus keeps its light and its place, and spreads by the blur") {
    const int kind = GENERATE(0, 1, 2);
    const float focus = GENERATE(0.0f, -4.0f, 10.0f, 25.0f);
    INFO("kind " << kind << ", focus " << focus);
    const Light light(pictureOf(squareAt(0, kind), {{2, 0}, {10, 10}, {.distance = 10, .focus = focus, .blur = 0.1f}}));
    CHECK(light.amount == Approx(400).epsilon(0.03));
    CHECK(light.middle == near(50, 0.3));
    // The bell of radius r has variance r^2 / 7, and a bar of 20 pixels 20^2 / 12. Particles round r by up to 19%.
    CHECK(std::sqrt(std::max(light.variance - 400.0 / 12, 0.0) * 7) == Approx(std::fabs(focus)).epsilon(0.2));
}

TEST_CASE("the particles of one set lie on both sides of a body, each with its own picture") {
    World world;
    world.addBody({.shape = Box{10, 10}, .type = BodyType::Static, .look = {.color = Color::blue}});
    const Particles set = world.addParticles(
        {.radius = 0.3f,
         .look = {.z = {-1, 1}, .blend = Blend::Alpha, .pictures = {{Image({1, 1}, {toPixel(Color::red)})}, {solid}}}});
    for (int i = 0; i < 100; ++i)
        set.spawn(
            {.position = Viewport(easelSize, easelCamera)
                             .toWorld({static_cast<float>(i % 10 * 10 + 5), static_cast<float>(i - i % 10 + 5)})});
    const Image picture = pictureOf(world);
    int hidden = 0;
    for (int i = 0; i < 100; ++i) {
        const auto index = static_cast<std::size_t>(i);
        hidden += set.z(index) > 0 ? 1 : 0;
        CHECK(picture.at(i % 10 * 10 + 5, i / 10 * 10 + 5) ==
              (set.z(index) > 0 ? toPixel(Color::blue) : set.image(index).at(0, 0)));
    }
    CHECK(hidden == near(50, 20));
}

TEST_CASE("a body's frames play in a loop from its birth") {
    World world;
    world.advance(0.35);
    std::vector<Image> frames;
    for (const Color color : {Color::red, Color::green, Color::blue})
        frames.emplace_back(PixelSize{1, 1}, std::vector{toPixel(color)});
    const Body body = world.addBody({.look = {.frames = frames, .frameRate = 10}});
    for (std::size_t step = 0; step < 40; ++step, world.step())
        CHECK(pictureOf(world).at(50, 50) == frames[step / 6 % 3].at(0, 0));
    CHECK_ERROR(body.setLook({.frames = {Image{}}}), "frames", "empty");
    CHECK_ERROR(body.setLook({.labelHeight = -1}), "labelHeight");
}

TEST_CASE("a label fits its body, unless it is given a height") {
    World world;
    const Body body =
        world.addBody({.shape = Box{6, 4}, .position = {1, 0}, .look = {.color = Color::black, .label = "Łódź"}});
    const Image fitted = pictureOf(world);
    CHECK(Light(fitted).amount > 50);
    CHECK(Light(fitted).middle == near(60, 3));
    for (int y = 0; y < 100; ++y) CHECK(fitted.at(31, y).r + fitted.at(88, y).r == 0);
    body.setLook({.color = Color::black, .label = "Łódź", .labelHeight = 1.5f});
    CHECK(Light(pictureOf(world)).amount == Approx(Light(textImage("Łódź", 15)).amount));
}

TEST_CASE("decorations are drawn by z, rewind and leave, and never touch the simulation") {
    World world;
    world.addBody({.shape = Box{2, 2}, .look = {.color = Color::green}});
    const std::uint64_t hash = world.stateHash();
    const auto bar =
        world.addBehavior(Decoration{LineArt{.points = {{-4, 0}, {4, 0}}, .color = Color::red, .width = 6}});
    world.addBehavior(Decoration{Backdrop{.top = Color::blue, .bottom = Color::black}});
    const auto sign = world.addBehavior(Decoration{Caption{.text = "█", .position = {0, -3}, .height = 2}});
    const Snapshot before = world.snapshot();
    const Image picture = pictureOf(world);
    CHECK(picture.at(50, 50) == toPixel(Color::green));
    CHECK(picture.at(20, 50) == toPixel(Color::red));
    CHECK(picture.at(50, 80) == toPixel(Color::white));
    CHECK(difference(picture.at(5, 25), toPixel({0, 0, 0.745f})) <= 1);

    bar->z = -1;
    world.remove(sign);
    CHECK(pictureOf(world).at(50, 50) == toPixel(Color::red));
    CHECK(pictureOf(world).at(50, 80).r == 0);
    world.restore(before);
    CHECK(std::ranges::equal(pictureOf(world).pixels(), picture.pixels()));
    CHECK(world.stateHash() == hash);
    CHECK_ERROR(world.addBehavior(Decoration{Caption{.height = -1}}), "height");
}

TEST_CASE("ground is drawn as wide as its look asks") {
    World world;
    const Polyline ground{{{-99, 0}, {99, 0}}};
    world.addBody({.shape = ground, .type = BodyType::Static, .look = {.color = Color::white, .lineWidth = 12}});
    BitmapCanvas canvas({40, 40}, {}, Color::black);
    SpriteRenderer{}.render(world, canvas);
    const Image image = canvas.image();
    CHECK(std::ranges::count(image.pixels(), toPixel(Color::white)) == 12L * 40);
    CHECK_ERROR(world.addBody({.look = {.lineWidth = -1}}), "Look.lineWidth");
}
