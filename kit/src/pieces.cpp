#include "pieces.hpp"

#include <froth/booleans.hpp>
#include <froth/definitions.hpp>
#include <froth/limits.hpp>

#include <algorithm>

namespace froth::detail {
namespace {

/// The parts of a shape that hold no others, each in the body's frame and with all that it inherits.
void flatten(const Compound::Part& part, std::vector<Compound::Part>& leaves) {
    const Compound* compound = std::get_if<Compound>(&part.shape);
    if (compound == nullptr) return leaves.push_back(part);
    for (const Compound::Part& inner : compound->parts) {
        flatten({inner.shape, Pose{part.position, part.angle}.toWorld(inner.position), part.angle + inner.angle,
                 inner.material ? inner.material : part.material, inner.filter ? inner.filter : part.filter,
                 inner.sensor ? inner.sensor : part.sensor},
                leaves);
    }
}

/// Each region's share of a `Compound`. A part that no cut went through keeps its own shape.
std::vector<Shape> sharesOf(const Shape& whole, const std::vector<Polygon>& regions) {
    std::vector<Compound::Part> leaves;
    flatten({whole}, leaves);
    std::vector<Compound> shares(regions.size());
    std::vector<Loops> regionLoops;
    regionLoops.reserve(regions.size());
    for (const Polygon& region : regions) regionLoops.push_back(loopsOf(region));
    for (const Compound::Part& leaf : leaves) {
        const Loops loops = loopsOf(leaf.shape, {leaf.position, leaf.angle});
        if (loops.empty()) shares[0].parts.push_back(leaf);
        for (std::size_t i = 0; i < regions.size() && !loops.empty(); ++i) {
            if (!boundsOf(loops).overlaps(boundsOf(regionLoops[i]))) continue;
            for (const Polygon& overlap : combine(loops, Operation::Intersection, regionLoops[i])) {
                if (spreadOf(loopsOf(overlap)).area > (1 - 1e-4) * spreadOf(loops).area) {
                    shares[i].parts.push_back(leaf);
                    continue;
                }
                for (Polygon& part : mended(overlap))
                    shares[i].parts.push_back({std::move(part), {}, 0, leaf.material, leaf.filter, leaf.sensor});
            }
        }
    }
    return {shares.begin(), shares.end()};
}

void shift(Shape& shape, Vec2 by) {
    if (Compound* compound = std::get_if<Compound>(&shape)) {
        for (Compound::Part& part : compound->parts) part.position += by;
        return;
    }
    auto& polygon = std::get<Polygon>(shape);
    for (Vec2& point : polygon.points) point += by;
    for (Loop& hole : polygon.holes) {
        for (Vec2& point : hole) point += by;
    }
}

/// The look with its picture pinned to the body's origin, and cut off at whatever shape that has.
Look pinned(Look look, const ConstBody& body) {
    if (look.image.empty() && look.frames.empty() && look.clips.empty()) return look;
    const Bounds& bounds = body.outline().bounds;
    const Vec2 size = look.imageSize.value_or(bounds.size());
    if (!look.pivot && size.x > 0 && size.y > 0)
        look.pivot =
            Vec2{0.5f - (look.flipX ? -1.0f : 1.0f) * bounds.center().x / size.x, 0.5f - bounds.center().y / size.y};
    look.imageSize = size;
    look.clipped = true;
    return look;
}

/// Calls `make(shape)`, and if that is refused, on what can be mended of it.
template <class Make>
void makeOrMend(const Shape& shape, const Make& make) {
    try {
        make(shape);
    } catch (const Error&) {
        const Polygon* polygon = std::get_if<Polygon>(&shape);
        for (const Polygon& piece : polygon != nullptr ? mended(*polygon) : std::vector<Polygon>{}) {
            try {
                make(piece);
            } catch (const Error&) {
                continue;  // too light to be a body
            }
        }
    }
}

}  // namespace

void requireSegment(Vec2 from, Vec2 to) {
    for (const Vec2 end : {from, to})
        require("the end of the cut", end, {-limits::maxPosition, limits::maxPosition, "m"});
}

void requireFreedom(const World& world, std::string_view call) {
    if (world.allowedChanges() != Changes::Any) fail(call, " cannot be called from a force generator: use a behavior");
}

Loops loopsToCut(World& world, const Body& body, std::string_view call) {
    requireFreedom(world, call);
    if (!body.valid() || world.body(body.id()) != body) fail(call, "'s body is gone, or is of another world");
    Loops loops = loopsOf(body.outline());
    if (loops.empty()) fail(call, "'s body is only a line, so it has no area to cut: close it");
    return loops;
}

std::vector<Body> divide(World& world, const Body& body, Division division) {
    const std::vector<Polygon>& regions = division.regions;
    BodyDef def = defOf(body);
    const std::vector<Shape> shapes = regions.empty() || !std::holds_alternative<Compound>(def.shape)
                                          ? std::vector<Shape>(regions.begin(), regions.end())
                                          : sharesOf(def.shape, regions);
    const Pose pose = body.pose();
    const Vec2 center = body.centerOfMass();
    const std::optional<float> density = def.mass ? std::optional(*def.mass / areaOf(def.shape)) : std::nullopt;
    const bool stated = def.mass || def.centerOfMass || def.inertia;
    def.look = pinned(def.look, body);
    // The renderer would give each piece another color.
    if (!def.look.color && def.look.image.empty() && def.look.frames.empty() && def.look.clips.empty())
        def.look.color = body.color();
    def.shape = {};
    def.mass = def.inertia = std::nullopt;
    def.centerOfMass = {};
    const auto generators = body.forceGenerators();
    const auto globals = world.globalForceGenerators();
    Ties ties(world, body);

    std::vector<Body> pieces;
    const auto reshape = [&](const Shape& shape, bool falls) {
        body.setShape(shape);
        if (stated) body.resetMass();
        if (falls) body.setType(BodyType::Dynamic);
        Look look = def.look;
        look.clipStart = body.look().clipStart;
        body.setLook(std::move(look));
        return body;
    };
    const auto addPiece = [&](const Shape& shape, Vec2 origin, bool falls) {
        BodyDef own = def;
        shift(own.shape = shape, -origin);
        own.position = pose.toWorld(origin);
        own.look.label.clear();
        if (own.look.clipped && own.look.pivot && own.look.imageSize)
            *own.look.pivot +=
                Vec2{(own.look.flipX ? -origin.x : origin.x) / own.look.imageSize->x, origin.y / own.look.imageSize->y};
        if (falls) own.type = BodyType::Dynamic;
        const Body piece = world.addBody(own);
        for (const auto& global : globals) {
            if (std::ranges::count(generators, global) == 0) piece.removeForceGenerator(global);
        }
        for (const auto& generator : generators) {
            if (!piece.hasForceGenerator(generator) && !ties.isSpring(generator)) inherit(piece, generator);
        }
        piece.setCollides(body.collides());
        piece.setSimulated(body.simulated());
        return piece;
    };
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const bool falls = def.type == BodyType::Static && division.falls(i);
        makeOrMend(shapes[i], [&](const Shape& shape) {
            const Vec2 origin = division.recenters || falls ? spreadOf(loopsOf(regions[i])).centroid : Vec2{};
            const Body piece =
                pieces.emplace_back(pieces.empty() ? reshape(shape, falls) : addPiece(shape, origin, falls));
            if (density && piece.type() == BodyType::Dynamic)
                piece.setMass(std::max(*density * areaOf(shape), limits::minMass));
            if (def.type != BodyType::Static)
                piece.setVelocity(def.velocity + perp(piece.centerOfMass() - center) * def.angularVelocity);
        });
    }
    pieces.empty() ? world.remove(body) : ties.handOver(pieces);
    return pieces;
}

}  // namespace froth::detail
