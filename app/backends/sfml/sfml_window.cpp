#include <froth/sfml_canvas.hpp>
#include "backend.hpp"
#include "display.hpp"
#include "frontend.hpp"
#include "offscreen.hpp"
#include "sfml_gamepads.hpp"
#include "sfml_gui.hpp"
#include "sfml_keys.hpp"
#include "sfml_speaker.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Clock.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>

namespace froth::detail {
namespace {

sf::String fromUtf8(const std::string& text) { return sf::String::fromUtf8(text.begin(), text.end()); }
Vec2 pixelAt(int x, int y) { return {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f}; }

std::string toUtf8(const sf::String& text) {
    std::string bytes;
    sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(bytes));
    return bytes;
}

GuiPlatform systemPlatform() {
    GuiPlatform platform{.readClipboard = [] { return toUtf8(sf::Clipboard::getString()); },
                         .writeClipboard = [](const std::string& text) { sf::Clipboard::setString(fromUtf8(text)); }};
#if defined(__APPLE__)
    platform.macShortcuts = true;
#endif
    platform.pixelDensity = pixelDensity();
    return platform;
}

void handleKey(Frontend& frontend, std::optional<Key> key, bool down) {
    if (key) (frontend.*(down ? &Frontend::press : &Frontend::release))(*key);
}

void handle(Frontend& frontend, const sf::Event& event) {
    switch (event.type) {
        case sf::Event::LostFocus:
            return frontend.releaseAll();
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased:
            if (event.key.code == sf::Keyboard::LSystem || event.key.code == sf::Keyboard::RSystem)
                return frontend.holdSuper(event.type == sf::Event::KeyPressed);
            return handleKey(frontend, toKey(event.key.code), event.type == sf::Event::KeyPressed);
        case sf::Event::TextEntered:
            return frontend.type(event.text.unicode);
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            frontend.movePointer(pixelAt(event.mouseButton.x, event.mouseButton.y));
            return handleKey(frontend, toKey(event.mouseButton.button), event.type == sf::Event::MouseButtonPressed);
        case sf::Event::MouseMoved:
            return frontend.movePointer(pixelAt(event.mouseMove.x, event.mouseMove.y));
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) frontend.scroll(event.mouseWheelScroll.delta);
            return;
        default:
            return;
    }
}

/// The window for as long as it is open.
class Window {
public:
    Window(Director& director, const Bounds& desktop)
        : director_(director), frontend_(makeFrontend(director, systemPlatform())) {
        const PixelSize size = director.screens.bottom().def().size;
        window_.create({static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)}, fromUtf8(title_),
                       sf::Style::Default, smoothEdges());
        // SFML centers the window on a desktop size that some X servers misreport.
        const sf::Vector2i corner = window_.getPosition();
        const sf::Vector2i farCorner = corner + sf::Vector2i(window_.getSize()) - sf::Vector2i(1, 1);
        if (!desktop.contains(pixelAt(corner.x, corner.y)) || !desktop.contains(pixelAt(farCorner.x, farCorner.y)))
            window_.setPosition({0, 0});
        window_.setKeyRepeatEnabled(false);
        window_.setVerticalSyncEnabled(true);
        window_.setFramerateLimit(240);  // for drivers that ignore vertical sync
        director.soundtrack.setSpeaker(speaker_.get());
        director.screens.renderToImage = [this](PixelSize pixels, const auto& draw) {
            return offscreen_.renderToImage(pixels, draw);
        };
    }
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() {
        director_.screens.renderToImage = renderInSoftware;
        director_.soundtrack.setSpeaker(nullptr);
    }

    void runFrame(double seconds) {
        frontend_->resize(size());
        for (sf::Event event{}; window_.pollEvent(event);) {
            if (event.type == sf::Event::Closed) director_.quit();
            if (event.type == sf::Event::TouchBegan || event.type == sf::Event::TouchMoved)
                director_.top()->touch(static_cast<int>(event.touch.finger), pixelAt(event.touch.x, event.touch.y));
            if (event.type == sf::Event::TouchEnded)
                director_.top()->touch(static_cast<int>(event.touch.finger), std::nullopt);
            handle(*frontend_, event);
        }
        for (unsigned pad = 0; pad < Input::maxGamepads; ++pad) director_.top()->setGamepad(pad, readGamepad(pad));
        director_.update(seconds);
        frontend_->resize(size());
        const std::vector<GuiBatch> widgets = frontend_->draw(seconds);
        const std::string& title = director_.screens.bottom().def().title;
        if (title != title_) window_.setTitle(fromUtf8(title_ = title));

        if (size().width > 0 && size().height > 0) draw(widgets);
        window_.display();
    }

private:
    [[nodiscard]] PixelSize size() const {
        return {static_cast<int>(window_.getSize().x), static_cast<int>(window_.getSize().y)};
    }

    void draw(const std::vector<GuiBatch>& widgets) {
        const Color background = director_.top()->def().background.withAlpha(1);
        clear(window_, background);
        const auto drawScene = [&](Canvas& canvas) { director_.draw(canvas, background); };
        if (director_.screens.pixels() == size()) {
            SfmlCanvas canvas(window_, {});
            drawScene(canvas);
        } else {
            offscreen_.drawInCorner(window_, director_.screens.pixels(), background, drawScene);
        }
        gui_.draw(window_, widgets);
    }

    Director& director_;
    std::string title_ = director_.screens.bottom().def().title;
    sf::RenderWindow window_;
    Offscreen offscreen_;
    SfmlGui gui_;
    std::unique_ptr<ISpeaker> speaker_ = makeSfmlSpeaker();
    std::unique_ptr<Frontend> frontend_;
};

}  // namespace

void runInWindow(Director& director) {
    Window window(director, requireDisplay());
    director.begin();
    for (sf::Clock clock; !director.finished();) window.runFrame(clock.restart().asSeconds());
}

}  // namespace froth::detail
