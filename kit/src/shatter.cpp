#include <froth/limits.hpp>
#include "pieces.hpp"

#include <algorithm>

namespace froth {
namespace {

using namespace detail;

constexpr Allowed allowedPieces{2, 1000};

/// Points in the solid, more of them near the focus.
std::vector<Vec2> seedsIn(const Loops& solid, OptionalPoint focus, std::size_t count, Random& random) {
    const Bounds bounds = boundsOf(solid);
    const float closest = std::max(
        0.15f * static_cast<float>(std::sqrt(spreadOf(solid).area / static_cast<double>(count))), 2 * limits::minSize);
    std::vector<Vec2> seeds;
    for (std::size_t tries = 0; seeds.size() < count && tries < 200 * count; ++tries) {
        const float x = random.uniform(bounds.min.x, bounds.max.x);
        Vec2 seed{x, random.uniform(bounds.min.y, bounds.max.y)};
        const float pull = random.uniform();
        if (focus && tries % 3 != 2) seed = *focus + (seed - *focus) * pull;
        const auto crowds = [&](Vec2 other) { return lengthSquared(other - seed) < closest * closest; };
        if (encloses(solid, seed) && std::ranges::none_of(seeds, crowds)) seeds.push_back(seed);
    }
    return seeds;
}

/// The part of a convex loop that is nearer to one seed than to any other.
Loop voronoiCellOf(Loop cell, Vec2 seed, std::span<const Vec2> seeds) {
    Loop kept;
    float reach = forever;  // squared, of the cell
    for (const Vec2 other : seeds) {
        if (other == seed || lengthSquared(other - seed) > 4 * reach) continue;
        const auto beyond = [&](Vec2 point) { return dot(point - (seed + other) / 2, other - seed); };
        kept.clear();
        reach = 0;
        for (Vec2 from = cell.back(); const Vec2 to : cell) {
            if ((beyond(from) > 0) != (beyond(to) > 0))
                kept.push_back(from + (to - from) * (beyond(from) / (beyond(from) - beyond(to))));
            if (beyond(to) <= 0) kept.push_back(to);
            from = to;
        }
        if (kept.empty()) break;
        cell.swap(kept);
        for (const Vec2 corner : cell) reach = std::max(reach, lengthSquared(corner - seed));
    }
    return cell;
}

bool isConvex(const Loops& loops) {
    const Loop& loop = loops[0];
    for (std::size_t i = 0; i < loop.size(); ++i) {
        if (cross(loop[(i + 1) % loop.size()] - loop[i], loop[(i + 2) % loop.size()] - loop[i]) < 0) return false;
    }
    return loops.size() == 1;
}

}  // namespace

std::vector<Body> shatter(World& world, const Body& body, const ShatterDef& def) {
    require("ShatterDef.pieces", static_cast<float>(def.pieces), allowedPieces);
    requireNamed("ShatterDef.loose", def.loose, LoosePieces::Fall);
    if (def.point) require("ShatterDef.point", *def.point, {-limits::maxPosition, limits::maxPosition, "m"});
    const Loops solid = loopsToCut(world, body, "shatter");
    OptionalPoint focus = def.point;
    if (focus) focus = body.pose().toLocal(*focus);
    Random random = world.random();  // a call that is refused draws no numbers
    const std::vector<Vec2> seeds = seedsIn(solid, focus, static_cast<std::size_t>(def.pieces), random);
    if (seeds.size() < 2) return {body};

    const bool convex = isConvex(solid);
    const auto [low, high] = boundsOf(solid).grown(1);
    const Loop frame = convex ? solid[0] : Loop{low, {high.x, low.y}, high, {low.x, high.y}};
    std::vector<std::pair<double, Polygon>> shards;
    for (const Vec2 seed : seeds) {
        const Loops cell{voronoiCellOf(frame, seed, seeds)};
        if (convex) shards.emplace_back(spreadOf(cell).area, Polygon{cell[0]});
        for (Polygon& part : convex ? std::vector<Polygon>{} : combine(solid, Operation::Intersection, cell))
            shards.emplace_back(spreadOf(loopsOf(part)).area, part);
    }
    std::ranges::stable_sort(shards, std::greater{}, &std::pair<double, Polygon>::first);
    Division division{{}, [&](std::size_t /*region*/) { return def.loose == LoosePieces::Fall; }};
    for (auto& shard : shards) division.regions.push_back(std::move(shard.second));
    std::vector<Body> pieces = divide(world, body, std::move(division));
    world.random() = random;
    return pieces;
}

Breakable::Breakable(const ConstBody& target, float strength, int shards)
    : body(target.id()), impulse(strength), pieces(shards) {}

void Breakable::update(World& world) {
    const Body target = world.body(body);
    if (!target.valid()) return removeFrom(world);
    for (const Contact& hit : world.hitEvents()) {
        if (hit.impulse < impulse || (hit.a != target && hit.b != target)) continue;
        const Vec2 unspent = hit.normal * (hit.impulse - impulse);
        if (hit.a.valid()) hit.a.addImpulseAtPoint(unspent, hit.point);
        if (hit.b.valid()) hit.b.addImpulseAtPoint(-unspent, hit.point);
        shatter(world, target, {hit.point, pieces, LoosePieces::Fall});
        return removeFrom(world);
    }
}

void Breakable::parameters(Parameters& list) {
    list.addOther("body", body);
    list.add("impulse", impulse, {.unit = "N s", .min = 0});
    list.add("pieces", pieces, {.min = allowedPieces.min, .max = allowedPieces.max});
}

}  // namespace froth
