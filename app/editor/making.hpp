// Commands that add something to a world. Each takes points in the world, and returns what it made.
#pragma once

#include <froth/effect_def.hpp>
#include "things.hpp"

namespace froth::detail::editor {

struct Substance {
    std::string_view name;
    Material material;
    Color color;
};

/// Wood, steel, rubber and ice. Water's density is 1.
std::span<const Substance> substances();
void applySubstance(const Body& body, const Substance& substance);

/// How new bodies are made.
struct Style {
    std::uint8_t substance = 0;  ///< its place among `substances`
    bool fixed = false;
};

/// A shape, and where it lies.
struct Placed {
    Shape shape;
    Pose pose{};
};

Placed circleBetween(Vec2 center, Vec2 rim);
Placed boxBetween(Vec2 corner, Vec2 opposite);
Placed capsuleBetween(Vec2 from, Vec2 to, float thickness);
Placed polygonThrough(const std::vector<Vec2>& corners);
/// A stroke that ends near its start is filled. Any other becomes a bent bar of that thickness.
Placed freehand(const std::vector<Vec2>& stroke, float thickness);

/// A point on a curve. Without a handle, the curve is made smooth there.
struct Knot {
    Vec2 point;
    std::optional<Vec2> handle{};  ///< from the point, along the way on
};
Placed groundThrough(const std::vector<Knot>& knots);

Thing addSolid(World& world, const Placed& placed, const Style& style);
Thing addGround(World& world, const Placed& placed);

/// Water, oil and so on, and last dry sand.
std::span<const std::string_view> pourableNames();
/// Into the world's set of that name, which is made if there is none.
Thing pour(World& world, std::size_t pourable, const Bounds& area);

Thing addEmitter(World& world, EffectDef effect, Vec2 point, float reach);
Thing addHero(World& world, Vec2 feet);
/// As a body of the picture's opaque part.
Thing addPicture(World& world, const Image& image, Vec2 center, float width, const Style& style);
Thing addText(World& world, const std::string& text, Vec2 center, float height);

}  // namespace froth::detail::editor
