// Films the editor for the manual: a car is drawn, and crosses a bridge over water. Usage: editor_film OUT.gif

#include <froth/froth.hpp>
#include "editor.hpp"

using namespace froth;
using namespace froth::detail;
using namespace froth::detail::editor;

namespace {

constexpr PixelSize pixels{800, 450};
constexpr float frameTime = 0.05f;

std::shared_ptr<Screen> twoBanks() {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(Gravity{});
    world.addBehavior(Decoration{Backdrop{Color::hex(0x1d2842), Color::hex(0x141824)}});
    world.addBody(
        {.shape = Polygon{{{-12, -3}, {22, -3}, {22, 3}, {2, 3}, {1.6f, 0.6f}, {-1.6f, 0.6f}, {-2, 3}, {-12, 3}}},
         .type = BodyType::Static,
         .look = {.color = Color::hex(0x3a4259)}});
    world.setCamera(Camera{{-1.6f, 3}, {16, 8}});
    return screenOn(std::move(world));
}

class Film {
public:
    explicit Film(const std::string& path) : gif_(path, pixels) {
        director_.begin();
        director_.screens.resize(pixels);
    }

    void use(std::string_view tool, Vec2 from, Vec2 to) {
        if (editor_.hand.tool().name != tool) click(tool);
        const Viewport view = director_.top()->view.viewport();
        glide(view.toScreen(from), 6);
        editor_.press(Key::MouseLeft);
        glide(view.toScreen(to), from == to ? 2 : 8);
        editor_.release(Key::MouseLeft);
        wait(2);
    }

    void drive() {
        click("Play");
        editor_.hand.take(toolNamed("Select"));
        wait(6);
        director_.press(Key::Right);
        wait(58);
        gif_.finish();
    }

private:
    void click(std::string_view button) {
        glide(editor_.toolbar().placeOf(button).value(), 7);
        wait(3);
        editor_.press(Key::MouseLeft);
        editor_.release(Key::MouseLeft);
    }

    void glide(Vec2 to, int frames) {
        for (int left = frames; left > 0; --left) {
            editor_.movePointer(pointer_ += (to - pointer_) / static_cast<float>(left));
            wait(1);
        }
    }

    void wait(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            director_.update(frameTime);
            editor_.update(frameTime, false);
            BitmapCanvas canvas(pixels);
            director_.draw(canvas);
            const std::vector<Vec2> arrow{pointer_, pointer_ + Vec2{0, 18}, pointer_ + Vec2{5, 13},
                                          pointer_ + Vec2{13, 13}};
            canvas.screen().fillPolygon(arrow, Color::white);
            gif_.addFrame(canvas.image(), frameTime);
        }
    }

    App app_{twoBanks()};
    Director& director_ = Director::of(app_);
    Editor editor_{director_, Document({}, {}), true};
    GifRecorder gif_;
    Vec2 pointer_{400, 150};
};

}  // namespace

int main(int count, char** arguments) {
    Film film(count > 1 ? arguments[1] : "editor.gif");
    film.use("Pour", {-1.7f, 0.6f}, {1.7f, 2});
    film.use("Chain", {-2.05f, 2.9f}, {2.05f, 2.9f});
    film.use("Box", {-6, 3.45f}, {-3.8f, 4.1f});
    for (const float x : {-5.6f, -4.2f}) film.use("Circle", {x, 3.5f}, {x, 3.02f});
    for (const float x : {-5.6f, -4.2f}) film.use("Motor", {x, 3.5f}, {x, 3.5f});
    film.drive();
}
