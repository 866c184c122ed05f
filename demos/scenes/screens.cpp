// A whole small game on a stack of screens: a title, the play, a pause menu over it, and the result.

#include "demo.hpp"

#include <algorithm>

using namespace froth;

namespace {

constexpr Camera camera{{0, 5.4f}, {18, 13.5f}};
constexpr Color gold = Color::hex(0xffc857);
constexpr Color plum = Color::hex(0x261a3d);
constexpr int rows = 4;
constexpr int columns = 9;

/// Moves the paddle, serves, and keeps the ball brisk. The balls that are left are the paddle's tag.
struct Rules : IBehavior {
    explicit Rules(bool initialAutopilot) : autopilot(initialAutopilot) {}

    void update(World& world) override {
        const Body paddle = *world.find("paddle");
        const Body ball = *world.find("ball");
        steer(world, paddle, ball);
        if (ball.position().y < -2) {
            if (!autopilot && paddle.tag() > 0) paddle.setTag(paddle.tag() - 1);
            serveTime = world.time() + 1;
        }
        if (world.time() < serveTime) {
            ball.setPosition(paddle.position() + Vec2{0, 0.8f});
            return ball.setVelocity({2, 4});
        }
        Vec2 heading = normalize(ball.velocity());
        heading.y = std::copysign(std::max(std::fabs(heading.y), 0.4f), heading.y);  // a level ball never comes back
        ball.setVelocity(normalize(heading) * ballSpeed);
    }

    void steer(const World& world, const Body& paddle, const Body& ball) {
        const Input& input = world.input();
        if (std::exchange(pointer, input.pointer()) != input.pointer()) aim = pointer.x;
        if (input.down(Key::Left)) aim -= 14 * world.timeStep();
        if (input.down(Key::Right)) aim += 14 * world.timeStep();
        if (autopilot) aim = ball.position().x + 0.5f * portable::sin(world.time());
        aim = std::clamp(aim, -6.7f, 6.7f);
        paddle.setVelocity({std::clamp((aim - paddle.position().x) / world.timeStep(), -30.0f, 30.0f), 0});
    }

    void parameters(Parameters& list) override {
        list.add("ballSpeed", ballSpeed, {.unit = "m/s", .min = 1, .max = 40});
    }

    bool autopilot;
    float ballSpeed = 9;
    float serveTime = 0.5f;
    float aim = 0;
    Vec2 pointer{};
};

void buildCourt(World& world, bool autopilot) {
    const Material springy{.friction = 0, .restitution = 1};
    const auto addBlock = [&](Box box, Vec2 position, Color color, const std::string& name) {
        world.addBody({.shape = box, .type = BodyType::Static, .position = position, .look = {.color = color}})
            .setName(name);
    };
    const Color wall = Color::hex(0x2c3450);
    for (const float side : {-8.2f, 8.2f}) addBlock({0.4f, 13}, {side, 3.9f}, wall, "wall");
    addBlock({16.8f, 0.4f}, {0, 10.6f}, wall, "roof");
    for (float row = 0; row < rows; ++row) {
        for (float column = 0; column < columns; ++column)
            addBlock({1.5f, 0.55f}, {(column - 4) * 1.65f, 8.8f - row * 0.7f},
                     Color::hsv(0.97f + row * 0.16f, 0.6f, 0.95f), "brick");
    }
    // Its arched top lets the player aim.
    world.addBody({.shape = Polygon{{{-1.3f, 0},
                                     {1.3f, 0},
                                     {1.3f, 0.12f},
                                     {0.8f, 0.3f},
                                     {0.25f, 0.38f},
                                     {-0.25f, 0.38f},
                                     {-0.8f, 0.3f},
                                     {-1.3f, 0.12f}}},
                   .type = BodyType::Kinematic,
                   .look = {.color = gold},
                   .name = "paddle",
                   .tag = 3});
    const Body ball = world.addBody({.shape = Circle{0.22f},
                                     .position = {0, 0.8f},
                                     .material = springy,
                                     .look = {.color = Color::white},
                                     .name = "ball"});
    const Particles sparks = world.addParticles({.radius = 0.12f, .name = "sparks"});
    sparks.addForceGenerator(Gravity{});
    ball.onContact([sparks](World& w, const Contact& c) {
        if (c.phase != Phase::Begin || !c.b.valid() || c.b.name() != "brick") return;
        for (int i = 0; i < 60; ++i) {
            sparks.spawn({.position = c.b.position() + w.random().inDisc(0.4f),
                          .velocity = w.random().inDisc(4),
                          .life = w.random().uniform(0.2f, 0.8f),
                          .color = *c.b.look().color});
        }
        w.remove(c.b);
    });
    world.addBehavior(Rules{autopilot});
}

int bricksLeft(const World& world) {
    return static_cast<int>(std::ranges::count(world.bodies(), "brick", &ConstBody::name));
}
std::string scoreOf(const World& world) { return "Score " + std::to_string(10 * (rows * columns - bricksLeft(world))); }

void write(Canvas& canvas, const std::string& text, Vec2 position, float meters, Color color = Color::white) {
    const float height = std::clamp(meters * canvas.viewport().pixelsPerMeter(), 1.0f, 400.0f);
    canvas.drawText(text, position, {.height = height, .color = color, .anchor = {0.5f, 0.5f}});
}

void drawTitle(const World& /*world*/, Canvas& canvas) {
    write(canvas, "BRICKS", {0, 4.4f}, 2.2f, gold);
    write(canvas, "Press Space to play", {0, 2.7f}, 0.6f);
}

AppDef windowDef(Color background) {
    return {.title = "Froth: screens",
            .camera = camera,
            .mouseDrag = false,
            .background = background,
            .mouseCamera = false};
}

/// In the game, P and Esc open its own pause menu.
AppDef gameDef(Color background = defaultBackground) {
    AppDef def = windowDef(background);
    def.keys.pause = def.keys.step = def.keys.stepBack = def.keys.quit = std::nullopt;
    return def;
}

/// What all four screens share.
struct Page : Screen {
    Page(const AppDef& def, const WorldDef& initialWorldDef)
        : Screen(def, initialWorldDef), worldDef(initialWorldDef) {}
    [[nodiscard]] std::string name() const override { return "screens"; }

    WorldDef worldDef;
};

struct Title : Page {
    explicit Title(const WorldDef& def) : Page(windowDef(plum), def) { buildCourt(world(), true); }
    void onKey(Key key, App& app) override;
    void draw(Canvas& canvas) override { drawTitle(world(), canvas); }
};

/// Its background is clear, so the game shows through.
struct Menu : Page {
    Menu(const WorldDef& def, std::string initialHeading, std::string initialHint)
        : Page(gameDef(Color::transparent), def), heading(std::move(initialHeading)), hint(std::move(initialHint)) {}

    void onKey(Key key, App& app) override {
        if (key == Key::T) app.replaceAll(std::make_shared<Title>(worldDef), transitions::fadeIn());
    }
    void draw(Canvas& canvas) override {
        write(canvas, heading, {0, 4.4f}, 1.5f, gold);
        write(canvas, hint + "      T: title", {0, 2.9f}, 0.6f);
    }

    std::string heading;
    std::string hint;
};

struct Pause : Menu {
    explicit Pause(const WorldDef& def) : Menu(def, "Paused", "Space: resume") {}
    void onKey(Key key, App& app) override {
        if (key == Key::Space || key == Key::P || key == Key::Escape)
            app.pop(transitions::crossFade({.duration = 0.15f}));
        Menu::onKey(key, app);
    }
};

struct Result : Menu {
    Result(const WorldDef& def, bool won) : Menu(def, won ? "You win!" : "Game over", "Space: play again") {}
    void onKey(Key key, App& app) override;
};

struct Play : Page {
    explicit Play(const WorldDef& def) : Page(gameDef(), def) { buildCourt(world(), false); }

    void onKey(Key key, App& app) override {
        if (key != Key::P && key != Key::Escape) return;
        app.push(std::make_shared<Pause>(worldDef),
                 transitions::fadeOut(Color::black, {.duration = 0.25f, .endAlpha = 0.65f}));
    }
    void update(App& app) override {
        const bool won = bricksLeft(world()) == 0;
        if (won || world().find("paddle")->tag() == 0)
            app.push(std::make_shared<Result>(worldDef, won),
                     transitions::slide({0, -1}, {.duration = 0.8f, .easing = Easing::BounceOut}));
    }
    void draw(Canvas& canvas) override {
        write(canvas, scoreOf(world()), {-6.3f, 9.8f}, 0.55f);
        write(canvas, "Mouse or arrows: move      P: pause", {0, 9.8f}, 0.42f, Color::hex(0x8690ab));
        for (std::uint64_t ball = 0; ball < std::min<std::uint64_t>(world().find("paddle")->tag(), 3); ++ball)
            canvas.fillCircle({7.3f - 0.5f * static_cast<float>(ball), 9.8f}, 0.16f, Color::white);
    }
};

void Title::onKey(Key key, App& app) {
    if (key == Key::Space) app.replace(std::make_shared<Play>(worldDef), transitions::pinwheel(6, {.duration = 0.7f}));
}

void Result::onKey(Key key, App& app) {
    if (key == Key::Space) app.replaceAll(std::make_shared<Play>(worldDef), transitions::slide());
    Menu::onKey(key, app);
}

// Without a window there is only the title's world, in which the game plays itself.
const bool added = demos::add(
    {.name = "screens",
     .caption = "A small game on a stack of screens, with transitions between them.",
     .build = [](World& world) { buildCourt(world, true); },
     .camera = camera,
     .background = plum,
     .overlay = drawTitle,
     .firstScreen = [](const WorldDef& def) -> std::shared_ptr<Screen> { return std::make_shared<Title>(def); }});

}  // namespace
