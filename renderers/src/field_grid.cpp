#include "field_grid.hpp"

#include "annotations.hpp"
#include "drawing.hpp"

namespace froth::detail {
namespace {

bool fillsSpace(const World& world, const std::shared_ptr<IForceGenerator>& generator) {
    return std::ranges::count(world.globalForceGenerators(), generator) > 0 ||
           std::ranges::any_of(world.particleSets(),
                               [&](const ConstParticles& set) { return set.hasForceGenerator(generator); });
}

Points gridOn(const Canvas& canvas, float spacing) {
    const Vec2 screen = extentOf(canvas.size());
    Points points;
    for (Vec2 pixel{0, spacing / 2}; pixel.y < screen.y; pixel.y += spacing) {
        for (pixel.x = spacing / 2; pixel.x < screen.x; pixel.x += spacing)
            points.push_back(canvas.viewport().toWorld(pixel));
    }
    return points;
}

}  // namespace

void drawFieldGrids(const World& world, Canvas& canvas, Legend& legend) {
    const float spacing = std::max(48.0f, length(extentOf(canvas.size())) / 32);
    const Points points = gridOn(canvas, spacing);
    for (const auto& generator : world.forceGenerators()) {
        const auto* field = dynamic_cast<const IField*>(generator.get());
        if (field == nullptr || !world.enabled(generator) || !fillsSpace(world, generator)) continue;
        Points forces;
        try {
            forces = world.sampleField(*field, points);
        } catch (const std::exception&) {
            continue;  // it need not be defined where nothing is; where something is, the step reports it
        }
        std::vector<float> sizes;
        for (const Vec2 force : forces) {
            if (length(force) > 0 && std::isfinite(length(force))) sizes.push_back(length(force));
        }
        if (sizes.empty()) continue;
        // Near a pole the force is huge, so the longest arrow stands for the strongest tenth.
        std::ranges::sort(sizes);
        const float strong = sizes[sizes.size() * 9 / 10];
        const Color color = legend.colorOf(generator->name()).withAlpha(sizes.front() == sizes.back() ? 0.16f : 0.45f);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2 half = flipped(forces[i]) / std::max(strong, length(forces[i])) * (0.28f * spacing);
            const Vec2 place = canvas.viewport().toScreen(points[i]);
            if (isFinite(half)) drawArrow(canvas, {place - half, place + half}, color, 1);
        }
    }
}

}  // namespace froth::detail
