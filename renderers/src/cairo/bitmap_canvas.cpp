#include <froth/bitmap_canvas.hpp>
#include <froth/detail/checks.hpp>
#include <froth/detail/splat.hpp>
#include "clip.hpp"

#include <cairo.h>

#include <algorithm>
#include <bit>

namespace froth {

struct BitmapCanvas::Surface {
    explicit Surface(PixelSize size)
        : pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height)),
          surface(cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                                      CAIRO_FORMAT_ARGB32, size.width, size.height, size.width * 4),
                  cairo_surface_destroy),
          context(cairo_create(surface.get()), cairo_destroy) {
        cairo_set_fill_rule(context.get(), CAIRO_FILL_RULE_EVEN_ODD);
        cairo_set_line_join(context.get(), CAIRO_LINE_JOIN_BEVEL);
    }

    void trace(const Points& points, bool closed) const {
        cairo_new_sub_path(context.get());
        for (const Vec2 point : points) cairo_line_to(context.get(), point.x, point.y);
        if (closed) cairo_close_path(context.get());
    }

    void paint(void (*operation)(cairo_t*), Color color, Blend blend) const {
        // Cairo's bytes are b, g, r, a and ours r, g, b, a. Swapping the color saves swapping every pixel.
        static_assert(std::endian::native == std::endian::little);
        cairo_set_source_rgba(context.get(), color.b, color.g, color.r, color.a);
        cairo_set_operator(context.get(), blend == Blend::Add ? CAIRO_OPERATOR_ADD : CAIRO_OPERATOR_OVER);
        operation(context.get());
        cairo_surface_flush(surface.get());
        if (const cairo_status_t status = cairo_status(context.get()); status != CAIRO_STATUS_SUCCESS) {
            detail::fail("drawing failed: ", cairo_status_to_string(status));
        }
    }

    void fill(std::span<const Points> rings, Color color, Blend blend) const {
        for (const Points& ring : rings) trace(ring, true);
        paint(cairo_fill, color, blend);
    }

    std::vector<Pixel> pixels;
    std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface;
    std::unique_ptr<cairo_t, void (*)(cairo_t*)> context;
};

BitmapCanvas::BitmapCanvas(PixelSize size, const Camera& camera, Color background)
    : Canvas(size, camera), surface_(std::make_unique<Surface>(size)) {
    clear(background);
}

BitmapCanvas::~BitmapCanvas() = default;

void BitmapCanvas::clear(Color color) {
    detail::require("the background", color);
    std::ranges::fill(surface_->pixels, toPixel(color));
    cairo_surface_mark_dirty(surface_->surface.get());
}

Image BitmapCanvas::image() const { return {size(), surface_->pixels}; }

void BitmapCanvas::paintPolygon(std::span<const Points> rings, Color color, Blend blend) {
    if (blend == Blend::Alpha || blend == Blend::Add) return surface_->fill(rings, color, blend);

    // Cairo lacks the other modes, so the shape becomes a sprite.
    Bounds bounds;
    for (const Points& ring : rings) bounds.include(detail::boundsOf(ring));
    const auto whole = [](float value, int side) {
        return std::floor(std::clamp(value, 0.0f, static_cast<float>(side)));
    };
    const Vec2 corner{whole(bounds.min.x, size().width), whole(bounds.min.y, size().height)};
    const Vec2 extent = Vec2{whole(bounds.max.x + 1, size().width), whole(bounds.max.y + 1, size().height)} - corner;
    if (extent.x < 1 || extent.y < 1) return;
    const PixelSize pixels{static_cast<int>(extent.x), static_cast<int>(extent.y)};
    Surface shape(pixels);
    cairo_translate(shape.context.get(), -corner.x, -corner.y);
    if (blend == Blend::None) cairo_set_antialias(shape.context.get(), CAIRO_ANTIALIAS_NONE);
    shape.fill(rings, color, Blend::Alpha);
    const Sprite sprite{.position = corner + extent / 2, .size = extent};
    paintSprites({pixels, std::move(shape.pixels)}, {&sprite, 1}, blend);
}

void BitmapCanvas::paintStroke(const Points& points, bool closed, Color color, float width) {
    surface_->trace(points, closed);
    cairo_set_line_width(surface_->context.get(), width);
    surface_->paint(cairo_stroke, color, Blend::Alpha);
}

void BitmapCanvas::paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) {
    detail::splat(surface_->pixels, size(), image, sprites, blend);
    cairo_surface_mark_dirty(surface_->surface.get());
}

}  // namespace froth
