#include <froth/trace.hpp>
#include "loading.hpp"

namespace froth::detail {
namespace {

/// Whether more than a quarter of it would be lost on a dark background.
bool needsPaper(const Image& image) {
    std::ptrdiff_t balance = 0;
    for (const Pixel pixel : image.pixels()) {
        const auto straight = [&](float channel) { return channel / pixel.a; };
        if (pixel.a >= 128) balance += isDark({straight(pixel.r), straight(pixel.g), straight(pixel.b)}) ? 3 : -1;
    }
    return balance > 0;
}

}  // namespace

World importPng(std::string_view bytes, const std::filesystem::path& path, Loading& loading) {
    const Image image = loading.decode(bytes, std::filesystem::absolute(path).string());
    const float width = static_cast<float>(image.size().width) * loading.def.scale.value_or(defaultMetersPerPixel);
    BodyDef body = traceBody(image, {.width = width});
    body.name = loading.stem();
    World world = loading.newWorld();
    world.addBody(body);
    if (needsPaper(image)) addPaper(world);
    return world;
}

}  // namespace froth::detail
