#include "renderers/canvas_checks.hpp"
#include "support/heap.hpp"

namespace {

Image pictureOf(const World& world, IRenderer&& renderer, float stepFraction = 1) {
    BitmapCanvas canvas(easelSize, easelCamera, Color::black);
    canvas.setStepFraction(stepFraction);
    renderer.render(world, canvas);
    return canvas.image();
}

/// A canvas with only the two required methods, which adds up what it is asked to fill.
struct AreaCanvas : Canvas {
    AreaCanvas() : Canvas(easelSize, easelCamera) {}

    void paintPolygon(std::span<const Points> rings, Color /*color*/, Blend /*blend*/) override {
        const Points corners = triangulate(rings);
        for (std::size_t i = 0; i < corners.size(); i += 3)
            area += std::fabs(cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i])) / 2;
    }
    void paintSprites(const Image& /*image*/, std::span<const Sprite> batch, Blend /*blend*/) override {
        sprites += batch.size();
    }

    float area = 0;
    std::size_t sprites = 0;
};

}  // namespace

TEST_CASE("the bitmap canvas draws every primitive right") {
    checkCanvas([](Color background, const auto& draw) {
        BitmapCanvas canvas(easelSize, easelCamera, background);
        draw(canvas);
        return canvas.image();
    });
}

TEST_CASE("a canvas refuses what it cannot draw") {
    BitmapCanvas canvas(easelSize);
    CHECK_ERROR(canvas.drawLine({}, {notANumber, 0}, Color::red), "NaN");
    CHECK_ERROR(canvas.fillCircle({}, -1, Color::red), "radius");
    CHECK_ERROR(canvas.drawText("x", {}, {.height = 0}), "height");
    CHECK_ERROR(canvas.drawImage({}, {}), "empty");
    CHECK_ERROR(BitmapCanvas({100'000, 1}), "16384");
}

TEST_CASE("a user's canvas needs two methods, and gets only what is on the screen") {
    World world;
    world.addBody({.shape = Box{4, 1e4f}, .type = BodyType::Static});
    const Particles set = world.addParticles();
    set.spawn();
    set.spawn({.position = {100, 0}});
    AreaCanvas canvas;
    SpriteRenderer{}.render(world, canvas);
    CHECK(canvas.area == Approx(40 * 104));
    CHECK(canvas.sprites == 1);
}

TEST_CASE("triangles cover a random star-shaped polygon's area exactly") {
    Random random(8);
    for (int trial = 0; trial < 200; ++trial) {
        Points star(4 + random.bits() % 12);
        const float slice = 2 * pi / static_cast<float>(star.size());
        for (float turn = 0; Vec2 & point : star) point = rotate({random.uniform(0.3f, 4.9f), 0}, slice * turn++);
        float area = 0;
        for (std::size_t i = 0; i < star.size(); ++i) area += cross(star[i], star[(i + 1) % star.size()]) / 2;
        AreaCanvas canvas;
        canvas.fillPolygon(star, Color::red);
        CHECK(canvas.area == Approx(100 * area).epsilon(1e-4));
    }
}

TEST_CASE("the sprite renderer follows looks, from far to near") {
    World world;
    const Body near = world.addBody({.shape = Box{4, 4}, .look = {.color = Color::red}});
    const Body far =
        world.addBody({.shape = Box{8, 8}, .look = {.image = Image({1, 1}, {toPixel(Color::blue)}), .z = 2}});
    world
        .addParticles(
            {.radius = 3, .look = {.color = Color::green, .image = Image({1, 1}, {toPixel(Color::white)}), .z = 1}})
        .spawn();
    const Image picture = pictureOf(world, SpriteRenderer{});
    CHECK(picture.at(50, 50) == toPixel(Color::red));
    CHECK(picture.at(75, 50) == toPixel(Color::cyan));
    CHECK(picture.at(85, 50) == toPixel(Color::blue));

    near.setLook({.visible = false});
    far.setLook({.image = far.look().image, .imageSize = Vec2{5, 5}, .pivot = Vec2{0, 0}, .z = 2});
    const Image changed = pictureOf(world, SpriteRenderer{});
    CHECK(changed.at(45, 55) == toPixel(Color::green));
    CHECK(changed.at(95, 5) == toPixel(Color::blue));
}

TEST_CASE("the wireframe renderer draws outlines and center marks, between steps") {
    World world;
    world.addBody({.shape = Box{4, 4}, .position = {-1, 0}, .velocity = {120, 0}, .look = {.visible = false}});
    world.step();
    const Image picture = pictureOf(world, WireframeRenderer{}, 0.5f);
    CHECK(picture.at(70, 50).r > 100);
    CHECK(picture.at(50, 50).r > 100);
    CHECK(picture.at(60, 40) == toPixel(Color::black));
}

TEST_CASE("the camera frames what moves, and crops endless ground") {
    World world;
    CHECK(frameScene(world).size == Camera{}.size);
    world.addBody({.shape = Box{5000, 1}, .type = BodyType::Static});
    const Body ball = world.addBody({.position = {100, 8}});
    const Bounds shown = Viewport({1280, 720}, frameScene(world)).visible();
    CHECK(shown.contains(ball.bounds().max));
    CHECK(shown.contains({100, -0.5f}));
    CHECK(shown.size().x < 60);
}

TEST_CASE("a stack draws its renderers in order, and shows their parameters") {
    struct Wash : IRenderer {
        explicit Wash(Color color) : color(color) {}
        void render(const World& /*world*/, Canvas& canvas) override { canvas.fillCircle({}, radius, color); }
        void parameters(Parameters& list) override { list.add("radius", radius, {.min = 0}); }
        Color color;
        float radius = 1;
    };
    const World world;
    CHECK(pictureOf(world, RendererStack{Wash(Color::red), Wash(Color::blue)}).at(50, 50) == toPixel(Color::blue));

    const auto wash = std::make_shared<Wash>(Color::red);
    const std::vector<std::shared_ptr<IRenderer>> ring{std::make_shared<SpriteRenderer>(), wash};
    const auto stack = findRenderer(ring, "sprite+Wash");
    CHECK(stack->name() == "sprite+Wash");
    wash->radius = -1;
    CHECK_ERROR(checkParameters(*stack), "Wash.radius");
    CHECK_ERROR(findRenderer(ring, "sprite+"), "no renderer ''", "sprite, Wash");
    CHECK_ERROR(RendererStack(std::vector<std::shared_ptr<IRenderer>>(1)), "empty");
}

TEST_CASE("random sprites on tiny canvases stay within their own bounds in every mode") {
    Random random(9);
    const auto upTo = [&](unsigned most) { return static_cast<int>(1 + random.bits() % most); };
    const auto anySide = [&] { return std::exp(random.uniform(-3, 4)) * (upTo(4) == 1 ? -1.0f : 1.0f); };
    for (int trial = 0; trial < 2000; ++trial) {
        const Image image = Image::generate({upTo(3), upTo(3)}, [](Vec2 /*place*/) { return Color::orange; });
        BitmapCanvas canvas({upTo(20), upTo(20)}, {}, Color::gray);
        const Sprite sprite{
            Vec2{8, 8} + random.inDisc(14), {anySide(), anySide()}, upTo(2) == 1 ? 0 : random.uniform(-9, 9)};
        canvas.screen().drawImage(image, sprite, static_cast<Blend>(upTo(6) - 1));
        const Image picture = canvas.image();
        const Bounds reach =
            Bounds{{}, {}}.grown(std::max(std::fabs(sprite.size.x), std::fabs(sprite.size.y)) / 2 + 1.5f);
        int strays = 0;
        for (int y = 0; y < picture.size().height; ++y) {
            for (int x = 0; x < picture.size().width; ++x) {
                const Vec2 offset = Vec2{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f} - sprite.position;
                const bool changed = picture.at(x, y) != toPixel(Color::gray);
                if (picture.at(x, y).a != 255 || (changed && !reach.contains(rotate(offset, sprite.angle)))) ++strays;
            }
        }
        REQUIRE(strays == 0);
    }
}

TEST_CASE("a score that changes in place keeps no pictures of its old values") {
    BitmapCanvas canvas(easelSize, easelCamera);
    const auto show = [&](int score) {
        canvas.clear(Color::black);
        canvas.screen().drawText(std::to_string(score), {5, 5}, {.height = 30});
    };
    show(100);
    const Image first = canvas.image();
    for (int score = 101; score < 120; ++score) show(score);
    const std::size_t before = heap::bytesInUse();
    for (int score = 120; score < 320; ++score) show(score);
    CHECK(heap::bytesInUse() < before + 2'000);  // less than one picture
    CHECK_FALSE(std::ranges::equal(canvas.image().pixels(), first.pixels()));
    show(100);
    CHECK(std::ranges::equal(canvas.image().pixels(), first.pixels()));
}
