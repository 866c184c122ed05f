#include "demo.hpp"
#include "rig.hpp"

namespace {

/// One color all over. A clear one has a white dot in its corner.
struct Plain : Screen {
    explicit Plain(Color color) : Screen(framed({.background = color, .statusLine = false})) {}

    void onShow(App& /*app*/) override { ++shows; }
    void onKey(Key /*key*/, App& /*app*/) override { ++keys; }
    void draw(Canvas& canvas) override {
        if (def().background.a < 1) canvas.screen().fillCircle({20, 20}, 9, Color::white);
    }

    int shows = 0;
    int keys = 0;
};

std::shared_ptr<Plain> plain(Color color) { return std::make_shared<Plain>(color); }
bool isColor(Pixel pixel, Color color) { return difference(pixel, toPixel(color)) <= 3; }

constexpr TransitionDef oneSecond{.duration = 1, .easing = Easing::Linear};

/// From red to blue, a quarter of the way.
Image quarterOf(const Transition& transition) {
    Rig rig(plain(Color::red));
    rig.app.replace(plain(Color::blue), transition);
    rig.frames(15);
    Image quarter = rig.picture();
    rig.frames(46);
    CHECK(std::ranges::count(rig.picture().pixels(), toPixel(Color::blue)) == 160'000);
    return quarter;
}

}  // namespace

TEST_CASE("only the top screen steps and gets input, and a covered one keeps its state") {
    const auto game = plain(Color::red);
    const auto menu = plain(Color::blue);
    Rig rig(game);
    rig.frames(10);
    rig.director.press(Key::Left);
    rig.director.scroll(2);
    const Vec2 zoomed = rig.app.camera().size;

    rig.app.push(menu);
    rig.frames(5);
    rig.director.release(Key::Left);
    rig.director.press(Key::Up);
    CHECK(menu->world().stepCount() == 5);
    CHECK(menu->world().input().down(Key::Up));
    CHECK(rig.app.camera().size == Vec2{10, 10});
    CHECK(isColor(rig.picture().at(200, 200), Color::blue));

    rig.app.pop();
    rig.frames(1);
    CHECK(game->world().stepCount() == 11);
    CHECK_FALSE(game->world().input().down(Key::Left));
    CHECK(rig.app.camera().size == zoomed);
    CHECK(std::tuple(game->shows, game->keys, menu->shows, menu->keys) == std::tuple(2, 1, 1, 1));
    rig.app.pop();
    CHECK(rig.director.finished());
}

TEST_CASE("each stock transition shows its mix of the two screens, and ends on the new one") {
    CHECK(isColor(quarterOf(transitions::crossFade(oneSecond)).at(9, 9), {0.75f, 0, 0.25f}));
    CHECK(isColor(quarterOf(transitions::fadeIn(Color::green, oneSecond)).at(9, 9), {0, 0.75f, 0.25f}));
    CHECK(isColor(quarterOf(transitions::fadeOut(Color::green, oneSecond)).at(9, 9), {0.75f, 0.25f, 0}));

    const Image slid = quarterOf(transitions::slide({0, 1}, oneSecond));
    CHECK(isColor(slid.at(200, 298), Color::red));
    CHECK(isColor(slid.at(200, 302), Color::blue));

    const Image turned = quarterOf(transitions::pinwheel(4, oneSecond));
    const auto blue = std::ranges::count_if(turned.pixels(), [](Pixel pixel) { return pixel.b > 127; });
    CHECK(static_cast<double>(blue) / (400 * 400) == near(0.25, 0.03));
}

TEST_CASE("a user's transition is one function, which gets the eased progress and the alpha") {
    TransitionFrame seen;
    quarterOf({[&](const TransitionFrame& frame, Canvas&) { seen = frame; },
               {.duration = 1, .easing = Easing::QuadIn, .startAlpha = 0.2f, .endAlpha = 0.6f}});
    CHECK(seen.progress == near(1.0 / 16, 1e-5));
    CHECK(seen.alpha == near(0.2 + 0.4 / 16, 1e-5));
    CHECK(isColor(seen.from.at(9, 9), Color::red));
    CHECK(isColor(seen.to.at(9, 9), Color::blue));
}

TEST_CASE("a pause menu dims the game for as long as it is there, under the overlays") {
    Rig rig(plain(Color::red));
    rig.app.addOverlay([](const World&, Canvas& canvas) { canvas.screen().fillCircle({60, 20}, 9, Color::green); });
    rig.app.push(plain(Color::transparent), transitions::fadeOut(Color::black, {.endAlpha = 0.6f}));
    const auto checkDimmed = [&] {
        rig.frames(60);
        const Image picture = rig.picture();
        CHECK(isColor(picture.at(picture.size().width - 1, 200), {0.4f, 0, 0}));
        CHECK(isColor(picture.at(20, 20), Color::white));
        CHECK(isColor(picture.at(60, 20), Color::green));
    };
    checkDimmed();
    rig.director.screens.resize({500, 300});
    checkDimmed();
    rig.app.replace(plain(Color::transparent), transitions::slide());
    checkDimmed();
    rig.app.pop();
    CHECK(isColor(rig.picture().at(20, 20), Color::red));
}

TEST_CASE("a transition that interrupts another begins from what was on show") {
    Rig rig(plain(Color::red));
    rig.app.push(plain(Color::blue), transitions::crossFade(oneSecond));
    rig.frames(30);
    rig.app.replaceAll(plain(Color::green), transitions::crossFade(oneSecond));
    CHECK(isColor(rig.picture().at(9, 9), {0.5f, 0, 0.5f}));
    CHECK(rig.director.screens.size() == 1);
}

TEST_CASE("a screen can be replaced from inside its own step, which is then its last") {
    auto doomed = plain(Color::red);
    Rig rig(doomed);
    int steps = 0;
    doomed->world().addBehavior([&](World&) {
        ++steps;
        rig.app.replace(plain(Color::blue), transitions::slide());
    });
    const std::weak_ptr<Screen> watched = std::exchange(doomed, nullptr);
    rig.director.update(4 * h);
    CHECK(steps == 1);
    CHECK(watched.expired());
    CHECK(rig.problem().empty());
}

TEST_CASE("a refused change leaves the screens as they were") {
    const auto first = plain(Color::red);
    Rig rig(first);
    CHECK_ERROR(rig.app.push(nullptr), "empty");
    CHECK_ERROR(rig.app.push(first), "Plain", "already");
    CHECK_ERROR(rig.app.replace(plain(Color::blue), transitions::crossFade({.duration = -1})), "duration", "-1");
    CHECK_ERROR(rig.app.push(plain(Color::blue), transitions::slide({1, 0}, {.endAlpha = 2})), "endAlpha");
    CHECK_ERROR(transitions::pinwheel(0), "blades");
    CHECK_ERROR(Screen({.timeline = {.seconds = notANumber}}), "timeline.seconds");
    rig.frames(1);
    CHECK(first->world().stepCount() == 1);
    CHECK(first->shows == 1);

    struct Meddler : Screen {
        void onShow(App& shownIn) override { app = &shownIn; }
        void draw(Canvas& /*canvas*/) override { app->pop(transitions::crossFade()); }
        App* app = nullptr;
    };
    rig.app.push(std::make_shared<Meddler>());
    rig.frames(1);
    rig.picture();
    CHECK(rig.problem().find("while they are drawn") != std::string::npos);
    while (rig.director.screens.size() < 64) rig.app.push(plain(Color::blue));
    CHECK_ERROR(rig.app.push(plain(Color::blue)), "64");
}

TEST_CASE("the screens demo goes from its title through play and pause to the end, and back") {
    Rig rig(demos::find("screens").firstScreen({}));
    rig.director.screens.resize({160, 90});
    const auto world = [&]() -> World& { return rig.director.top()->world(); };
    rig.tap(Key::Space);
    rig.frames(60);
    World& game = world();
    rig.tap(Key::P);
    rig.frames(60);
    rig.tap(Key::Space);
    CHECK(&world() == &game);
    CHECK(game.stepCount() == 60);

    rig.director.press(Key::Left);
    for (int frame = 0; frame < 6000 && &world() == &game; ++frame) rig.frames(1);
    CHECK(rig.director.screens.size() == 2);
    CHECK(game.find("paddle")->tag() == 0);
    CHECK(game.bodies().size() < 41);
    rig.tap(Key::T);
    rig.picture();
    CHECK(rig.director.screens.size() == 1);
    CHECK(rig.problem().empty());
}
