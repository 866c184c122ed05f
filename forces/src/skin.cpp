#include <froth/skin.hpp>
#include <froth/world.hpp>

#include <algorithm>

namespace froth {
namespace {

/// Empty unless all are there.
std::vector<ConstBody> bodiesOf(const World& world, const std::vector<BodyId>& beads) {
    std::vector<ConstBody> bodies;
    for (const BodyId id : beads) {
        if (!bodies.emplace_back(world.body(id)).valid()) return {};
    }
    return bodies.size() < 3 ? std::vector<ConstBody>{} : bodies;
}

/// How the area within a ring changes with one of its corners.
Vec2 outwardAt(const std::vector<Vec2>& ring, std::size_t i) {
    return perp(ring[(i + ring.size() - 1) % ring.size()] - ring[(i + 1) % ring.size()]) / 2;
}

}  // namespace

void BlobSkin::generate(Element& element) {
    // The stiffest spring on the area that an explicit force can be, in units of the substep.
    constexpr float stiffness = 1.4f;
    constexpr float damping = 0.6f;
    const std::vector<ConstBody> bodies = bodiesOf(element.world(), beads);
    std::vector<Vec2> ring;
    ring.reserve(bodies.size());
    for (const ConstBody& body : bodies) ring.push_back(body.centerOfMass());
    float within = 0;
    float swelling = 0;
    float give = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 outward = outwardAt(ring, i);
        within += dot(ring[i] - ring[0], outward) / 2;
        swelling += dot(bodies[i].velocity(), outward);
        give += bodies[i].mass() > 0 ? lengthSquared(outward) / bodies[i].mass() : 0;
    }
    if (!(give > 0) || pressure == 0) return;
    const float seconds = element.sample().timeStep;
    const float lack = std::clamp(area - within, -area / 4, area / 4);
    // Only at rest, since a sum lags, and so would feed a bounce.
    if (std::fabs(swelling) < 0.03f * area)
        shortfall_ = std::clamp(shortfall_ + 3 * seconds * lack, -area / 4, area * pressure);
    const float push = pressure * (stiffness * (lack + shortfall_) / seconds - damping * swelling) / (give * seconds);
    for (std::size_t i = 0; i < ring.size(); ++i) element.addForceOn(beads[i], outwardAt(ring, i) * push);
}

void BlobSkin::draw(const World& world, Sketch& sketch) const {
    std::vector<Vec2> ring;
    for (const ConstBody& body : bodiesOf(world, beads)) ring.push_back(body.pose(sketch.stepFraction).position);
    if (ring.empty() || color.a == 0) return;
    const auto count = static_cast<float>(ring.size());
    Vec2 turn;  // the mean of the beads' turns from where they began, evenly around the x axis
    std::vector<Vec2> rim;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        turn += rotate(ring[i] - ring[0], -2 * pi * static_cast<float>(i) / count);
        rim.push_back(ring[i] + normalize(outwardAt(ring, i)) * margin);
    }
    SketchPatch patch{.color = color, .image = image};
    Bounds bounds;
    const float angle = angleOf(turn);
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const auto at = [&](std::size_t step) { return rim[(i + step) % rim.size()]; };
        // A point between each two, on the cubic through four, rounds it.
        for (const Vec2 point : {at(1), ((at(1) + at(2)) * 9 - at(0) - at(3)) / 16}) {
            patch.points.push_back(point);
            bounds.include(rotate(point - ring[0], -angle));
        }
    }
    patch.placement = {ring[0] + rotate(bounds.center(), angle), bounds.size(), angle};
    Stroke edge{patch.points, mix(color, Color::black.withAlpha(color.a), 0.35f), 1.5f, true};
    edge.points.push_back(edge.points[0]);
    if (image.empty()) sketch.strokes.push_back(std::move(edge));
    sketch.patches.push_back(std::move(patch));
}

void BlobSkin::parameters(Parameters& list) {
    list.add("area", area, {.unit = "m^2", .min = 0, .max = 1e8f});
    list.add("pressure", pressure, {.min = 0, .max = 1});
    list.add("margin", margin, {.unit = "m", .min = 0, .max = 1e4f});
    list.add("color", color);
    list.add("image", image);
    list.addList("beads", beads);
}

}  // namespace froth
