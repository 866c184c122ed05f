#include "arcade.hpp"

namespace demos {

using namespace froth;

void addCounter(World& world, const std::string& name, std::uint64_t value) {
    world.addBody({.type = BodyType::Static, .look = {.visible = false}, .name = name, .tag = value})
        .setSimulated(false);
}

std::uint64_t counter(const World& world, const std::string& name) {
    const std::optional<ConstBody> body = world.find(name);
    return body ? body->tag() : 0;
}

void count(World& world, const std::string& name, int change) {
    if (const std::optional<Body> body = world.find(name))
        body->setTag(static_cast<std::uint64_t>(std::max(static_cast<int>(body->tag()) + change, 0)));
}

Image pixelArt(const std::vector<std::string_view>& rows, const std::vector<std::uint32_t>& palette) {
    std::vector<Pixel> pixels;
    for (const std::string_view row : rows) {
        for (const char digit : row) {
            const auto index = static_cast<std::size_t>(digit - '0');
            pixels.push_back(toPixel(index < palette.size() ? Color::hex(palette[index]) : Color::black.withAlpha(0)));
        }
    }
    return {{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}, std::move(pixels)};
}

void splash(World& world, Vec2 at, Color color, float speed, int drops) {
    const Particles set = world.particleSets().front();
    for (int i = 0; i < drops; ++i) {
        set.spawn({.position = at,
                   .velocity = world.random().inDisc(speed),
                   .life = world.random().uniform(0.3f, 0.7f),
                   .color = color});
    }
}

void drawScore(Canvas& canvas, const std::string& score, const std::string& message) {
    const Vec2 size{static_cast<float>(canvas.size().width), static_cast<float>(canvas.size().height)};
    const auto write = [&](const std::string& text, Vec2 at, TextStyle style) {
        const Vec2 shadow = Vec2{1, 1} * (style.height / 18);
        canvas.screen().drawText(text, at + shadow, {style.height, Color::black.withAlpha(0.5f), style.anchor});
        canvas.screen().drawText(text, at, style);
    };
    write(score, Vec2{0.04f, 0.07f} * size.y, {.height = std::clamp(size.y / 18, 1.0f, 200.0f)});
    write(message, size / 2, {.height = std::clamp(size.y / 10, 1.0f, 400.0f), .anchor = {0.5f, 0.5f}});
}

}  // namespace demos
