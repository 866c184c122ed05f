#include <froth/decoration.hpp>
#include <froth/limits.hpp>
#include "drawing.hpp"

namespace froth {
namespace {

constexpr ParameterDef meters{.unit = "m", .min = -limits::maxPosition, .max = limits::maxPosition};

}  // namespace

void Caption::draw(Canvas& canvas) const { detail::drawWorldText(canvas, text, position, height, color, anchor); }

void Caption::parameters(Parameters& list) {
    list.add("text", text);
    list.add("position", position, meters);
    list.add("height", height, {.unit = "m", .min = 0, .max = limits::maxPosition});
    list.add("color", color);
    list.add("anchor", anchor, {.min = -100, .max = 100});
    list.add("z", z);
}

void LineArt::draw(Canvas& canvas) const {
    canvas.fillPolygon(points, fill);
    if (width > 0) (canvas.*(closed ? &Canvas::drawPolygon : &Canvas::drawPolyline))(points, color, width);
}

void LineArt::parameters(Parameters& list) {
    list.addList("points", points);
    list.add("fill", fill);
    list.add("color", color);
    list.add("width", width, {.unit = "pixels", .min = 0, .max = 4096});
    list.add("closed", closed);
    list.add("z", z);
}

void Poster::draw(Canvas& canvas) const {
    if (!image.empty()) canvas.drawImage(image, {position, size, angle, toPixel(color)});
}

void Poster::parameters(Parameters& list) {
    list.add("image", image);
    list.add("position", position, meters);
    list.add("size", size, meters);
    list.add("angle", angle, {.unit = "rad"});
    list.add("color", color);
    list.add("z", z);
}

void Backdrop::draw(Canvas& canvas) const {
    const Vec2 screen = detail::extentOf(canvas.size());
    const Image gradient = Image::generate({1, 256}, [this](Vec2 p) { return mix(bottom, top, (p.y + 1) / 2); });
    canvas.screen().drawImage(gradient, {screen / 2, screen});
    if (image.empty()) return;
    const Vec2 size = detail::extentOf(image.size());
    canvas.screen().drawImage(image, {screen / 2, size * std::max(screen.x / size.x, screen.y / size.y)});
}

void Backdrop::parameters(Parameters& list) {
    list.add("top", top);
    list.add("bottom", bottom);
    list.add("image", image);
}

}  // namespace froth
