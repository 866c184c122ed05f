#include <froth/limits.hpp>
#include "rube/rube.hpp"

#include <algorithm>

namespace froth::detail::rube {
namespace {

constexpr float edgeThickness = 0.02f;  // m: the skin of Box2D's edges

/// A dynamic body has no lines, and would make a solid of a closed one. So it gets a thin bar for each edge.
Shape lineOf(const std::vector<Vec2>& points, BodyType type) {
    if (type != BodyType::Dynamic) return Polyline{points};
    Compound bars;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 along = points[i] - points[i - 1];
        if (length(along) >= limits::minSize)
            bars.parts.push_back({Box{length(along), edgeThickness}, points[i - 1] + along / 2, angleOf(along) + 0.0f});
    }
    return bars;
}

/// As in the editor's own loader, a shape that cannot be made is passed over.
std::optional<Compound::Part> shapeOf(const Item& fixture, BodyType type, Loading& loading) {
    const auto named = [&](std::string_view key) { return Item{*fixture.json.find(key)}; };
    Compound::Part part{.material =
                            Material{fixture.real("density"), fixture.real("friction"), fixture.real("restitution")}};
    std::vector<Vec2> points;
    if (fixture.has("edge")) points = {named("edge").point("vertex1"), named("edge").point("vertex2")};
    for (const std::string_view key : {"polygon", "chain", "loop"}) {
        if (fixture.has(key)) points = named(key).points("vertices");
    }
    loading.points.spend(points.size() + 1);
    if (fixture.has("loop") && !points.empty()) points.push_back(points.front());

    if (fixture.has("circle")) {
        part.shape = Circle{named("circle").real("radius")};
        part.position = named("circle").point("center");
    } else if (fixture.has("polygon") && points.size() > 2) {
        part.shape = Polygon{points};
    } else {
        const auto isAway = [&](Vec2 point) { return length(point - points[0]) >= limits::minSize; };
        if (std::ranges::none_of(points, isAway)) return std::nullopt;
        part.shape = lineOf(points, type);
        if (type == BodyType::Dynamic) part.material->density = 0;
        return part;
    }
    try {
        outlineOf(part.shape);
        return part;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Gives the body what its first part has, and leaves each part only what differs.
template <class T>
void hoist(Compound& compound, std::optional<T> Compound::Part::*member, T& ofBody) {
    if (!compound.parts.empty()) ofBody = *(compound.parts[0].*member);
    for (Compound::Part& part : compound.parts) {
        if (part.*member == ofBody) (part.*member).reset();
    }
}

void addFixtures(const Item& body, BodyDef& def, Loading& loading) {
    Compound all;
    for (const Json& json : body.list("fixture")) {
        const Item fixture{json};
        fixture.leaveOutExtras(loading);
        std::optional<Compound::Part> part = shapeOf(fixture, def.type, loading);
        if (!part) {
            loading.leaveOut("fixtures that are too small, too large or no shape");
            continue;
        }
        const auto bits = [&](std::string_view key, int missing) {
            return static_cast<std::uint32_t>(fixture.whole(key, std::numeric_limits<int>::min(), ~0U, missing));
        };
        const std::uint32_t mask = bits("filter-maskBits", 0xffff);
        part->filter = {bits("filter-categoryBits", 1), mask == 0xffff ? ~0U : mask,
                        static_cast<int>(bits("filter-groupIndex", 0))};
        part->sensor = fixture.flag("sensor");
        all.parts.push_back(std::move(*part));
    }
    // Particles and queries go by the body's settings, so a solid part gives them.
    std::stable_partition(all.parts.begin(), all.parts.end(), [](const Compound::Part& part) { return !*part.sensor; });
    hoist(all, &Compound::Part::material, def.material);
    hoist(all, &Compound::Part::filter, def.filter);
    hoist(all, &Compound::Part::sensor, def.sensor);
    def.shape = all.parts.size() == 1 && all.parts[0].position == Vec2{} ? all.parts[0].shape : Shape{all};
}

void stateMass(const Item& body, BodyDef& def, Loading& loading) {
    const float stated = body.real("massData-mass");
    const Vec2 center = body.point("massData-center");
    def.mass = stated > 0 ? stated : 1;
    def.centerOfMass = center;
    const float inertia = body.real("massData-I") - *def.mass * lengthSquared(center);  // it is about the origin
    def.fixedRotation = def.fixedRotation || !(inertia > 1e-16f);
    if (!def.fixedRotation) def.inertia = inertia;
    if (def.fixedRotation && def.angularVelocity != 0) loading.leaveOut("the spin of bodies that cannot turn");
}

}  // namespace

BodyDef bodyOf(const Item& body, Loading& loading) {
    constexpr std::array types{BodyType::Static, BodyType::Kinematic, BodyType::Dynamic};
    body.leaveOutExtras(loading, true);
    BodyDef def{.type = types[body.index("type", types.size())],
                .position = body.point("position"),
                .angle = body.real("angle"),
                .name = body.text("name")};
    addFixtures(body, def, loading);
    if (def.type == BodyType::Static) return def;
    def.velocity = body.point("linearVelocity");
    def.angularVelocity = body.real("angularVelocity");
    if (def.type == BodyType::Kinematic && !body.flag("awake") &&
        (def.velocity != Vec2{} || def.angularVelocity != 0)) {
        loading.leaveOut("the velocity of kinematic bodies that are asleep");
        def.velocity = {};
        def.angularVelocity = 0;
    }
    if (def.type == BodyType::Kinematic) return def;
    def.fixedRotation = body.flag("fixedRotation");
    stateMass(body, def, loading);
    if (def.fixedRotation) def.angularVelocity = 0;
    return def;
}

}  // namespace froth::detail::rube
