// The game that docs/tutorial.md builds. Given the name of a GIF file, it films one shot instead of opening a window.

#include <froth/froth.hpp>
using namespace froth;

const Camera view{.center = {0, 6}, .size = {28, 15}};

void addLand(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    world.addBehavior(Decoration{Backdrop{.top = Color::hex(0x1b2350), .bottom = Color::hex(0x8a5a6e)}});
    world.addBody(
        {.shape = Box{200, 4}, .type = BodyType::Static, .position = {0, -2}, .look = {.color = Color::hex(0x1d2b36)}});
}

void explode(World& world, const Contact& c) {
    if (c.phase != Phase::Begin || !c.a.valid() || c.impulse < 2.5f * c.a.mass()) return;
    const Vec2 center = c.a.position();
    world.remove(c.a);
    play(world, effects::explosion(), center)->setScale(0.5f);
    world.addGlobalForceGenerator(Explosion{center, 12, 3});
}

void addCrate(World& world, Vec2 position) {
    const Body crate = world.addBody({.shape = Box{0.9f, 0.9f},
                                      .position = position,
                                      .look = {.color = Color::hex(0xe5484d), .label = "TNT"},
                                      .name = "crate"});
    crate.onContact(explode);
}

void addTower(World& world, float x, int floors) {
    const auto addBeam = [&](Box box, Vec2 position) {
        world.addBody(
            {.shape = box, .position = position, .material = {.density = 3}, .look = {.color = Color::hex(0xd9a566)}});
    };
    Vec2 floor{x, 0};
    for (int i = 0; i < floors; ++i, floor.y += 2.3f) {
        addBeam({0.3f, 2}, floor + Vec2{-1, 1});
        addBeam({0.3f, 2}, floor + Vec2{1, 1});
        addBeam({2.6f, 0.3f}, floor + Vec2{0, 2.15f});
        if (i % 2 == 1) addCrate(world, floor + Vec2{0, 0.45f});
    }
}

constexpr Vec2 sling{-10, 2.5f};

BodyDef stoneAt(Vec2 pointer) {
    const Vec2 pull = clampLength(sling - pointer, 2.5f);
    return {.shape = Circle{0.4f},
            .position = sling - pull,
            .velocity = pull * 8,
            .material = {.density = 12},
            .look = {.color = Color::hex(0xdfe6f5)},
            .life = 8};
}

void shoot(World& world) {
    if (world.input().released(Key::MouseLeft)) world.addBody(stoneAt(world.input().pointer()));
}

void addWeather(World& world) {
    world.addGlobalForceGenerator(field("wind", [](const Sample& s) {
        const Vec2 air{-4, 1.5f * fastSin(s.position.x / 2 + s.time)};
        return (air - s.velocity) * s.radius * 0.1f;
    }));
    world.addBehavior(Emitter{{.rate = 6,
                               .life = 12,
                               .area = {Polyline{{{-5, 15}, {16, 15}, {16, 3}}}},
                               .radius = 0.2f,
                               .mass = 0.002f,
                               .spin = {-3, 3},
                               .colors = {Color::orange, Color::hex(0xf2c53d)},
                               .look = {.image = effects::image("maple"), .blend = Blend::Alpha, .fadeOut = 1},
                               .collide = true,
                               .warmStart = 8}});
}

void drawOverlay(const World& world, Canvas& canvas) {
    canvas.drawLine({sling.x, 0}, sling, Color::hex(0xd9a566), 6);
    if (world.input().down(Key::MouseLeft)) {
        const BodyDef stone = stoneAt(world.input().pointer());
        canvas.drawPolyline(predictPath(world, stone, 0.8f, {.particles = false}), Color::white.withAlpha(0.4f));
        canvas.drawLine(sling, stone.position, Color::white, 3);
        canvas.fillCircle(stone.position, 0.4f, Color::white);
    }
    canvas.screen().drawText(world.find("crate") ? "Blow up the crates" : "You win!", {16, 12}, {.height = 24});
}

World makeLevel() {
    World world({.engine = Engine::Wide});
    addLand(world);
    addTower(world, 3, 2);
    addTower(world, 7, 4);
    addTower(world, 11, 3);
    addWeather(world);
    world.addBehavior(shoot);
    return world;
}

void film(World& world, const std::string& path) {
    BitmapCanvas canvas({640, 340}, view);
    GifRecorder gif(path, canvas.size());
    world.input().press(Key::MouseLeft);
    while (world.time() < 5) {
        world.input().setPointer(sling - Vec2{2.3f, 0.9f} * world.time());
        if (world.time() > 1) world.input().release(Key::MouseLeft);
        world.advance(0.05);
        SpriteRenderer{}.render(world, canvas);
        drawOverlay(world, canvas);
        gif.addFrame(canvas.image(), 0.05f);
    }
    gif.finish();
}

int main(int argc, char** argv) {
    World world = makeLevel();
    if (argc > 1) {
        film(world, argv[1]);
        return 0;
    }
    App app(world, {.title = "Slingshot", .camera = view, .mouseDrag = false});
    app.addOverlay(drawOverlay);
    return app.run();
}
