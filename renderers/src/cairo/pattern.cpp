// How a canvas fills a polygon with an image, unless it has a way of its own.

#include <froth/canvas.hpp>
#include <froth/pose.hpp>
#include "clip.hpp"
#include "drawing.hpp"

#include <cairo.h>

namespace froth {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

/// Cairo takes the channels in another order, but treats them all alike.
Surface surfaceOver(const Pixel* pixels, PixelSize size) {
    auto* bytes = reinterpret_cast<unsigned char*>(const_cast<Pixel*>(pixels));
    return {cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_ARGB32, size.width, size.height, 4 * size.width),
            cairo_surface_destroy};
}

}  // namespace

void Canvas::paintPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend) {
    Bounds bounds;
    for (const Points& ring : rings) bounds.include(detail::boundsOf(ring));
    const Vec2 corner{std::floor(bounds.min.x), std::floor(bounds.min.y)};
    const PixelSize area{static_cast<int>(bounds.max.x - corner.x) + 1, static_cast<int>(bounds.max.y - corner.y) + 1};
    std::vector<Pixel> pixels(static_cast<std::size_t>(area.width) * static_cast<std::size_t>(area.height));

    const Sprite& place = pattern.placement;
    const Image* image = &pattern.image;
    const auto isTooFine = [&](Vec2 texels) {
        return texels.x >= 2 * std::fabs(place.size.x) && texels.y >= 2 * std::fabs(place.size.y);
    };
    while (image->pixels().size() > 1 && isTooFine(detail::extentOf(image->size()))) image = &image->halved();
    const Vec2 texels = detail::extentOf(image->size());
    // Cairo's coordinates are short, so the tile to count from is the one nearest by.
    const Pose frame{place.position, -place.angle};
    const Vec2 away = frame.toLocal(corner);
    const Vec2 origin = pattern.tiled ? frame.toWorld({std::round(away.x / place.size.x) * place.size.x,
                                                       std::round(away.y / place.size.y) * place.size.y})
                                      : place.position;

    const Surface source = surfaceOver(image->pixels().data(), image->size());
    const Surface target = surfaceOver(pixels.data(), area);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> owner(cairo_create(target.get()), cairo_destroy);
    cairo_t* context = owner.get();
    cairo_translate(context, -corner.x, -corner.y);
    for (const Points& ring : rings) {
        cairo_new_sub_path(context);
        for (const Vec2 point : ring) cairo_line_to(context, point.x, point.y);
    }
    cairo_translate(context, origin.x, origin.y);
    cairo_rotate(context, frame.angle);
    cairo_scale(context, place.size.x / texels.x, place.size.y / texels.y);
    cairo_set_source_surface(context, source.get(), -texels.x / 2, -texels.y / 2);
    cairo_pattern_set_extend(cairo_get_source(context), pattern.tiled ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(context), pattern.crisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_set_fill_rule(context, CAIRO_FILL_RULE_EVEN_ODD);
    if (pattern.crisp) cairo_set_antialias(context, CAIRO_ANTIALIAS_NONE);
    cairo_fill(context);
    cairo_surface_flush(target.get());

    const Sprite sprite{corner + detail::extentOf(area) / 2, detail::extentOf(area), 0, place.tint};
    paintSprites({area, std::move(pixels)}, {&sprite, 1}, blend);
}

}  // namespace froth
