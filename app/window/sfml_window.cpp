#include <froth/sfml_canvas.hpp>
#include "display.hpp"
#include "sfml_keys.hpp"
#include "window.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Clock.hpp>
#include <SFML/Window/Event.hpp>

namespace froth::detail {
namespace {

sf::String fromUtf8(const std::string& text) { return sf::String::fromUtf8(text.begin(), text.end()); }
Vec2 pixelAt(int x, int y) { return {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f}; }

void handleKey(Playback& playback, std::optional<Key> key, bool down) {
    if (key) (playback.*(down ? &Playback::press : &Playback::release))(*key);
}

void handle(Playback& playback, const sf::Event& event) {
    switch (event.type) {
        case sf::Event::Closed:
            return playback.quit();
        case sf::Event::LostFocus:
            return playback.releaseAll();
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased:
            return handleKey(playback, toKey(event.key.code), event.type == sf::Event::KeyPressed);
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            playback.movePointer(pixelAt(event.mouseButton.x, event.mouseButton.y));
            return handleKey(playback, toKey(event.mouseButton.button), event.type == sf::Event::MouseButtonPressed);
        case sf::Event::MouseMoved:
            return playback.movePointer(pixelAt(event.mouseMove.x, event.mouseMove.y));
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) playback.scroll(event.mouseWheelScroll.delta);
            return;
        default:
            return;
    }
}

}  // namespace

void runInWindow(Playback& playback) {
    const Bounds desktop = requireDisplay();
    std::string title = playback.def().title;
    sf::ContextSettings settings;
    settings.antialiasingLevel = 4;
    const sf::VideoMode mode(static_cast<unsigned>(playback.def().size.width),
                             static_cast<unsigned>(playback.def().size.height));
    sf::RenderWindow window(mode, fromUtf8(title), sf::Style::Default, settings);
    // SFML centers the window on a desktop size that some X servers misreport.
    const sf::Vector2i corner = window.getPosition();
    const sf::Vector2i farCorner = corner + sf::Vector2i(window.getSize()) - sf::Vector2i(1, 1);
    if (!desktop.contains(pixelAt(corner.x, corner.y)) || !desktop.contains(pixelAt(farCorner.x, farCorner.y)))
        window.setPosition({0, 0});
    window.setKeyRepeatEnabled(false);
    window.setVerticalSyncEnabled(true);
    window.setFramerateLimit(240);  // for drivers that ignore vertical sync

    playback.begin();
    for (sf::Clock clock; !playback.finished(); window.display()) {
        playback.resize({static_cast<int>(window.getSize().x), static_cast<int>(window.getSize().y)});
        for (sf::Event event{}; window.pollEvent(event);) handle(playback, event);
        playback.update(clock.restart().asSeconds());
        if (title != playback.def().title) window.setTitle(fromUtf8(title = playback.def().title));

        const Pixel background = toPixel(playback.def().background);
        window.clear({background.r, background.g, background.b});
        if (window.getSize().x == 0 || window.getSize().y == 0) continue;
        SfmlCanvas canvas(window, playback.camera());
        playback.draw(canvas);
    }
}

}  // namespace froth::detail
