#include "liquid_look.hpp"

#include <froth/random.hpp>
#include "annotations.hpp"
#include "drawing.hpp"
#include "raster.hpp"

namespace froth::detail {
namespace {

constexpr float finestPitch = 2.5f;  // pixels

Color colorOf(Pixel pixel) {
    const float alpha = std::max<float>(pixel.a, 1);
    const auto share = [alpha](std::uint8_t part) { return std::min(static_cast<float>(part) / alpha, 1.0f); };
    return {share(pixel.r), share(pixel.g), share(pixel.b), static_cast<float>(pixel.a) / 255};
}

const Image& disc() {
    static const Image image = Image::generate(
        {32, 32}, [](Vec2 point) { return Color::white.withAlpha(std::clamp((1 - length(point)) * 8, 0.0f, 1.0f)); });
    return image;
}

/// The particles near the view.
struct Sighted {
    void add(const ConstParticles& liquid, Canvas& canvas, const Bounds& view, float spacing) {
        const LiquidDef& def = *liquid.def().liquid;
        const Pixel own = toPixel(def.color);
        // A canvas draws specks of under three pixels many times as fast as larger sprites.
        const float pixel = 1 / canvas.viewport().pixelsPerMeter();
        const float bubble = spacing > 6 * pixel ? 0.6f * spacing : std::min(spacing, 2.4f * pixel);
        if (sprites.empty()) sprites.reserve(liquid.size());
        forEachSpriteRun(liquid, canvas, [&](std::span<Sprite> run, std::size_t first) {
            for (std::size_t i = 0; i < run.size(); ++i) {
                const Vec2 position = run[i].position;
                Pixel tint = run[i].tint;
                if (tint.a == 0 || !view.contains(position)) continue;
                const float froth = def.foaming > 0 ? liquid.foam(first + i) : 0;
                if (froth > 0.08f)
                    addFoam(position, froth * static_cast<float>(tint.a) / 255, spacing, bubble, first + i);
                if (tint == Pixel{tint.a, tint.a, tint.a, tint.a})
                    tint = tint.a == 255 ? own
                                         : toPixel(def.color.withAlpha(def.color.a * static_cast<float>(tint.a) / 255));
                varied = varied || (!sprites.empty() && tint != sprites[0].tint);
                sprites.push_back({position, Vec2{spacing, spacing} * 1.3f, 0, tint});
                bounds.include(position);
            }
        });
    }

    /// Each particle is a bubble, and a few also a cloud, which costs far more to draw.
    void addFoam(Vec2 position, float froth, float spacing, float bubble, std::size_t index) {
        const auto white = [](float alpha) {
            const auto level = static_cast<std::uint8_t>(255 * std::min(alpha, 1.0f));
            return Pixel{level, level, level, level};
        };
        foam.push_back({position, Vec2{bubble, bubble}, 0, white(1.4f * froth)});
        if (froth > 0.4f && randomBits(0, static_cast<std::uint32_t>(index)) % 10 == 0)
            foam.push_back({position, Vec2{spacing, spacing} * 4, 0, white(1.5f * (froth - 0.4f))});
    }

    std::vector<Sprite> sprites;
    std::vector<Sprite> foam;
    Bounds bounds;
    bool varied = false;  ///< in color
};

/// For a liquid of many colors: a picture, with about three pixels of the screen to each of its own.
void drawColors(const Sighted& sighted, const Raster& density, float weight, float surfaceLevel, Canvas& canvas) {
    constexpr std::array channels{&Pixel::r, &Pixel::g, &Pixel::b, &Pixel::a};
    std::vector<Raster> sums(channels.size(), Raster(sighted.bounds, density.pitch()));
    for (std::size_t c = 0; c < channels.size(); ++c) {
        for (const Sprite& sprite : sighted.sprites)
            sums[c].add(sprite.position, weight * static_cast<float>(sprite.tint.*channels[c]));
        sums[c].blur();
    }
    const int zoom =
        std::clamp(static_cast<int>(std::lround(density.pitch() * canvas.viewport().pixelsPerMeter() / 3)), 1, 16);
    const PixelSize size{(density.columns() - 1) * zoom, (density.rows() - 1) * zoom};
    std::vector<Pixel> pixels;
    pixels.reserve(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    for (int row = size.height; row-- > 0;) {
        for (int column = 0; column < size.width; ++column) {
            const Vec2 point = density.pointAt(Vec2{static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f} /
                                               static_cast<float>(zoom));
            const float here = density.sample(point);
            const float cover = std::min((here - surfaceLevel) * 3 * static_cast<float>(zoom) + 0.4f, 1.0f);
            Pixel& pixel = pixels.emplace_back();
            for (std::size_t c = 0; c < channels.size() && cover > 0; ++c)
                pixel.*channels[c] =
                    static_cast<std::uint8_t>(std::clamp(sums[c].sample(point) * cover / here + 0.5f, 0.0f, 255.0f));
        }
    }
    const Vec2 places = extentOf(size) / static_cast<float>(zoom);
    canvas.drawImage({size, std::move(pixels)}, {density.pointAt(places / 2), places * density.pitch()});
}

/// What is left when a band is taken off the rim, a wide one on the side of the light.
Raster shadedPartOf(const Raster& density) {
    Raster shaded = density;
    for (int row = 1; row + 1 < density.rows(); ++row) {
        for (int column = 1; column + 1 < density.columns(); ++column) {
            const float towardLight = 0.55f * density.at(column, row + 1) + 0.2f * density.at(column - 1, row + 1) +
                                      0.25f * density.at(column, row);
            shaded.at(column, row) = std::min(density.at(column, row), towardLight) - 0.04f;
        }
    }
    return shaded;
}

}  // namespace

bool hasSurface(const ConstParticles& particles) {
    const ParticleLook& look = particles.look();
    return particles.def().liquid && look.image.empty() && look.pictures.empty() && look.words.empty();
}

bool areOneLiquid(const ConstParticles& a, const ConstParticles& b) {
    return a.def().liquid == b.def().liquid && a.def().liquid->shearModulus == 0 &&
           a.look().z.mean() == b.look().z.mean();
}

void drawLiquid(std::span<const ConstParticles> sets, Canvas& canvas) {
    const float spacing = std::sqrt(sets[0].def().mass / sets[0].def().liquid->density);
    float pitch = spacing;
    while (pitch * canvas.viewport().pixelsPerMeter() < finestPitch) pitch *= 1.5f;
    Sighted sighted;
    for (const ConstParticles& set : sets)
        sighted.add(set, canvas, canvas.viewport().visible().grown(4 * pitch), spacing);
    if (sighted.sprites.empty()) return;

    Raster density(sighted.bounds, pitch);
    const float weight = spacing * spacing / (pitch * pitch);
    for (const Sprite& sprite : sighted.sprites) density.add(sprite.position, weight);
    density.blur();
    // At half of the bulk's density the surface would have pinholes, unless the raster is too coarse to see them.
    const float surfaceLevel = 0.5f - 0.15f * spacing / pitch;
    std::vector<Points> rings = density.contours(surfaceLevel);
    const Color color = colorOf(sighted.sprites[0].tint);
    sighted.varied ? drawColors(sighted, density, weight, surfaceLevel, canvas) : canvas.fillRings(rings, color);

    std::erase_if(sighted.sprites,
                  [&](const Sprite& sprite) { return density.sample(sprite.position) > surfaceLevel; });
    canvas.drawSprites(disc(), sighted.sprites);
    for (Points& ring : shadedPartOf(density).contours(surfaceLevel)) rings.push_back(std::move(ring));
    canvas.fillRings(rings, Color::white.withAlpha(color.a == 1 ? 0.22f : 0.5f * color.a));
    canvas.drawSprites(Image::softDot(), sighted.foam);
}

void drawLiquidCells(const World& world, Canvas& canvas) {
    static const Image square = Image::generate({8, 8}, [](Vec2 /*point*/) { return Color::white; });
    const float size = 2 * world.liquidSpacing();
    const std::vector<LiquidCell> cells = world.liquidCells(canvas.viewport().visible().grown(size));
    if (cells.empty()) return;
    float highest = 1e-9f;
    for (const LiquidCell& cell : cells) highest = std::max(highest, cell.liquid.pressure);
    const Gradient scale{{0, Color::hex(0x1b3a8c)}, {0.5f, Color::hex(0x8a3fb0)}, {1, Color::hex(0xff8a3d)}};
    const float side =
        size - (size * canvas.viewport().pixelsPerMeter() > 5 ? 1 / canvas.viewport().pixelsPerMeter() : 0);
    std::vector<Sprite> sprites;
    sprites.reserve(cells.size());
    for (const LiquidCell& cell : cells) {
        const Color color = scale.at(std::max(cell.liquid.pressure, 0.0f) / highest, 0);
        sprites.push_back({cell.center, {side, side}, 0, toPixel(color.withAlpha(0.8f))});
    }
    canvas.drawSprites(square, sprites);
    canvas.screen().drawText("pressure: blue 0, orange " + quantity(highest, "N/m"),
                             extentOf(canvas.size()) - Vec2{10, 8}, {14, Color::hex(0xff8a3d), {1, 1}});
}

}  // namespace froth::detail
