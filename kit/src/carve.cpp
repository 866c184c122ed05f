#include <froth/limits.hpp>
#include "pieces.hpp"

#include <numeric>

#include <algorithm>

namespace froth {
namespace {

using namespace detail;

/// Static ground with more corners is split. A crater costs about as much as its section has.
constexpr std::size_t mostCorners = 200;

std::size_t cornersOf(const Polygon& polygon) {
    return std::accumulate(polygon.holes.begin(), polygon.holes.end(), polygon.points.size(),
                           [](std::size_t sum, const Loop& hole) { return sum + hole.size(); });
}

/// Halves a region across its longer side until no part has too many corners.
void addSections(const Polygon& region, std::vector<Polygon>& sections, int depth = 0) {
    constexpr int deepest = 12;
    if (cornersOf(region) <= mostCorners || depth == deepest) return sections.push_back(region);
    const Loops loops = loopsOf(region);
    const auto [low, high] = boundsOf(loops).grown(1);
    const Vec2 middle = (low + high) / 2;
    const Vec2 corner = high.x - low.x > high.y - low.y ? Vec2{middle.x, high.y} : Vec2{high.x, middle.y};
    const Loops half{{low, {corner.x, low.y}, corner, {low.x, corner.y}}};
    for (const Operation operation : {Operation::Intersection, Operation::Difference}) {
        for (const Polygon& part : combine(loops, operation, half)) addSections(part, sections, depth + 1);
    }
}

std::shared_ptr<Sections> sectionsOf(const World& world, const Body& body) {
    for (const auto& behavior : world.behaviors()) {
        auto sections = std::dynamic_pointer_cast<Sections>(behavior);
        if (sections && !sections->bodies.empty() && sections->bodies[0] == body.id()) return sections;
    }
    return nullptr;
}

/// Carves one body, which may be one of the sections `all`.
struct Carving {
    std::vector<Body> operator()(const Body& body) const {
        const Loops solid = loopsOf(body.outline());
        Loops tool = worldTool;
        for (Loop& loop : tool) {
            for (Vec2& point : loop) point = body.pose().toLocal(point);
        }
        if (combine(solid, Operation::Intersection, tool).empty()) return {body};
        const bool splits = body.type() == BodyType::Static && !std::holds_alternative<Compound>(body.shape());
        Division division{.recenters = body.type() != BodyType::Static};
        std::vector<bool> falling;
        for (const Polygon& region : combine(solid, Operation::Difference, tool)) {
            const bool falls =
                loose == LoosePieces::Fall && body.type() == BodyType::Static && !isHeld(body, region, falling.empty());
            splits && !falls ? addSections(region, division.regions) : division.regions.push_back(region);
            falling.resize(division.regions.size(), falls);
        }
        division.falls = [&](std::size_t region) { return falling[region]; };
        return divide(world, body, std::move(division));
    }

    [[nodiscard]] bool isHeld(const Body& body, const Polygon& region, bool isLargest) const {
        if (isLargest && body.id() == all[0]) return true;  // something must stay for the rest to hang on
        if (all.size() == 1 || mended(region).empty()) return false;
        const std::vector<Body> reached =
            world.bodiesIn(mended(region)[0], body.position(), body.angle(), {.ignore = body.id()});
        return std::ranges::any_of(reached, [&](const Body& other) { return std::ranges::count(all, other.id()) > 0; });
    }

    World& world;
    const Loops& worldTool;
    const std::vector<BodyId>& all;
    LoosePieces loose;
};

}  // namespace

void Sections::update(World& world) {
    if (!bodies.empty() && world.body(bodies[0]).valid()) return;
    // The user has removed the ground.
    for (const BodyId id : bodies) {
        if (world.body(id).valid()) world.remove(world.body(id));
    }
    removeFrom(world);
}

std::vector<Body> carve(World& world, const Body& body, const Shape& shape, Vec2 at, LoosePieces loose) {
    require("carve's point", at, {-limits::maxPosition, limits::maxPosition, "m"});
    requireNamed("carve's loose", loose, LoosePieces::Fall);
    const Loops own = loopsToCut(world, body, "carve");
    const Loops tool = loopsOf(shape, {at});
    if (tool.empty()) fail("carve's shape is only a line, so it has no area: close it");
    std::shared_ptr<Sections> sections = sectionsOf(world, body);
    std::vector<BodyId> all = sections ? sections->bodies : std::vector{body.id()};
    std::erase_if(all, [&](BodyId id) { return !world.body(id).valid(); });

    // The body that the user knows must outlast the others, so if it is at stake it trades shapes with one that is not.
    std::vector<Body> reached = sections ? world.bodiesIn(shape, at, 0, {.sensors = true}) : std::vector{body};
    const auto isNear = [&](BodyId id) { return std::ranges::count(reached, id, &Body::id) > 0; };
    if (const auto safe = std::ranges::find_if_not(all, isNear);
        safe != all.end() && isNear(body.id()) &&
        (loose == LoosePieces::Fall ||
         combine(own, Operation::Difference, loopsOf(shape, {body.pose().toLocal(at), -body.angle()})).empty())) {
        const Body other = world.body(*safe);
        const std::array shapes{other.shape(), body.shape()};
        body.setShape(shapes[0]);
        other.setShape(shapes[1]);
        std::ranges::replace(reached, body, other);
    }
    const Carving carving{world, tool, all, loose};
    std::vector<Body> left;
    for (const BodyId id : all) {
        if (isNear(id)) {
            std::ranges::copy(carving(world.body(id)), std::back_inserter(left));
        } else {
            left.push_back(world.body(id));
        }
    }
    if (!sections && std::ranges::count(left, BodyType::Static, &Body::type) > 1)
        sections = world.addBehavior(Sections{});
    if (sections) {
        sections->bodies.clear();
        for (const Body& piece : left) {
            if (piece.type() == BodyType::Static) sections->bodies.push_back(piece.id());
        }
    }
    return left;
}

}  // namespace froth
