#include <froth/buoyancy.hpp>
#include <froth/world.hpp>

#include <algorithm>
#include <froth/portable_math.hpp>

namespace froth {
namespace {

/// The part of a shape below y = 0.
struct Submerged {
    float area = 0;
    float moment = 0;  ///< of that area about x = 0
    float whole = 0;   ///< the area above and below

    void addDisc(Vec2 center, float radius) {
        const float cosine = std::clamp(center.y / radius, -1.0f, 1.0f);
        const float segment = radius * radius * (portable::acos(cosine) - cosine * std::sqrt(1 - cosine * cosine));
        area += segment;
        moment += segment * center.x;
        whole += pi * radius * radius;
    }

    /// Triangles from the origin. That lies on the surface, so the cut along the surface adds nothing.
    void addRing(const std::vector<Vec2>& ring, const Pose& pose) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            Vec2 a = pose.toWorld(ring[i]);
            Vec2 b = pose.toWorld(ring[(i + 1) % ring.size()]);
            whole += cross(ring[i] - ring[0], ring[(i + 1) % ring.size()] - ring[0]) / 2;
            if (a.y >= 0 && b.y >= 0) continue;
            if (a.y > 0 || b.y > 0) (a.y > 0 ? a : b) = a + (b - a) * (a.y / (a.y - b.y));
            area += cross(a, b) / 2;
            moment += cross(a, b) * (a.x + b.x) / 6;
        }
    }
};

}  // namespace

void Buoyancy::generate(Element& element) {
    const Sample s = element.sample();
    const Vec2 origin{s.position.x, level};
    Submerged wet;
    if (const std::optional<ConstBody> body = element.body()) {
        const Pose pose{s.position + (body->position() - body->centerOfMass()) - origin, s.angle};
        for (const Outline::Disc& disc : body->outline().discs) wet.addDisc(pose.toWorld(disc.center), disc.radius);
        for (const Outline::Area& area : body->outline().areas) {
            for (const std::vector<Vec2>& ring : area.rings) wet.addRing(ring, pose);
        }
    } else if (s.radius > 0) {
        wet.addDisc(s.position - origin, s.radius);
    }
    if (wet.area <= 0) return;
    const float lift = density * gravity;
    const float loss = -portable::expm1(-drag * wet.area / wet.whole * s.timeStep) / s.timeStep;
    element.addForce(Vec2{0, lift * wet.area} - s.velocity * (loss * s.mass));
    element.addTorque(lift * wet.moment - s.angularVelocity * loss * s.inertia);
}

void Buoyancy::parameters(Parameters& list) {
    list.add("level", level, {.unit = "m"});
    list.add("density", density, {.unit = "kg/m^2", .min = 0});
    list.add("drag", drag, {.unit = "1/s", .min = 0});
    list.add("gravity", gravity, {.unit = "m/s^2"});
}

}  // namespace froth
