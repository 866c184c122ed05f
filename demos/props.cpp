#include "props.hpp"

#include <iomanip>
#include <sstream>

namespace demos {

using namespace froth;

void addRoom(World& world, float width) {
    world.addBody({.shape = Box{4 * width, 20},
                   .type = BodyType::Static,
                   .position = {0, -10},
                   .look = {.color = slate},
                   .name = "floor"});
    const Compound walls{
        {{Box{2, 100}, {-width / 2 - 1, 50}}, {Box{2, 100}, {width / 2 + 1, 50}}, {Box{width + 4, 2}, {0, 101}}}};
    world.addBody({.shape = walls, .type = BodyType::Static, .look = {.visible = false}});
}

Bezier land(const std::vector<Vec2>& turningPoints) {
    Bezier curve{{turningPoints.front()}};
    const auto curveTo = [&](Vec2 to, float ease) {
        const Vec2 from = curve.points.back();
        const Vec2 handle{(to.x - from.x) * ease, 0};
        curve.points.insert(curve.points.end(), {from + handle, to - handle, to});
    };
    for (std::size_t i = 1; i < turningPoints.size(); ++i) curveTo(turningPoints[i], 0.42f);
    for (const Vec2 corner :
         {Vec2{turningPoints.back().x, -30}, Vec2{turningPoints.front().x, -30}, turningPoints.front()})
        curveTo(corner, 0);
    return curve;
}

void addScenery(World& world, const Shape& shape, Vec2 position, Color color, float z) {
    world
        .addBody({.shape = shape,
                  .type = BodyType::Static,
                  .position = position,
                  .look = {.color = color, .z = z, .fillGround = true}})
        .setSimulated(false);
}

void addTrail(World& world, BodyId body, Color color, float seconds) {
    const Particles dots =
        world.addParticles({.radius = 0.07f, .look = {.color = color, .z = 1}, .globalForces = false});
    world.addBehavior([body, set = dots.id(), seconds](World& w) {
        w.particles(set).spawn({.position = w.body(body).position(), .life = seconds});
    });
}

Body addBob(World& world, Vec2 pivot, float length, float angle, BodyDef bob, const Body& holder) {
    bob.position = pivot + rotate({0, -length}, angle);
    bob.filter.mask = 0;
    const Body body = world.addBody(bob);
    world.addJoint(DistanceJoint{.a = body, .b = holder, .anchorB = pivot});
    return body;
}

double kineticEnergy(const ConstBody& body) {
    const float spin = body.angularVelocity();
    return (body.mass() * lengthSquared(body.velocity()) + body.inertia() * spin * spin) / 2;
}

Energy energyUnderGravity(const World& world) {
    Energy energy;
    for (const ConstBody& body : world.bodies()) {
        energy.kinetic += kineticEnergy(body);
        energy.potential -= body.mass() * dot(Gravity{}.acceleration, body.centerOfMass());
    }
    return energy;
}

void drawEnergy(Canvas& canvas, Energy now, Energy start) {
    constexpr Color motion = Color::hex(0xffc857);
    constexpr Color place = Color::hex(0x4cc2ff);
    const double whole = start.kinetic + start.potential;
    const Vec2 size{static_cast<float>(canvas.size().width), static_cast<float>(canvas.size().height)};
    const Vec2 corner{0.25f * size.x, size.y - 64};
    Painter screen = canvas.screen();
    const auto bar = [&](double from, double to, Color color) {
        const auto x = [&](double energy) { return static_cast<float>(energy / whole) * size.x / 2; };
        screen.fillBounds({corner + Vec2{x(from), 0}, corner + Vec2{x(to), 12}}, color);
    };
    const double total = now.kinetic + now.potential;
    bar(0, whole, slate);
    bar(0, now.kinetic, motion);
    bar(now.kinetic, total, place);
    std::ostringstream share;
    share << "energy " << std::fixed << std::setprecision(1) << 100 * total / whole << "%";
    screen.drawText("kinetic", corner, {.color = motion, .anchor = {0, 1.2f}});
    screen.drawText(share.str(), corner + Vec2{size.x / 4, 0}, {.anchor = {0.5f, 1.2f}});
    screen.drawText("potential", corner + Vec2{size.x / 2, 0}, {.color = place, .anchor = {1, 1.2f}});
}

void addStars(World& world, float radius) {
    const Particles stars = world.addParticles({.look = {.z = 9}, .name = "stars", .globalForces = false});
    Random& random = world.random();
    for (int i = 0; i < 500; ++i) {
        stars.spawn({.position = random.inDisc(radius),
                     .radius = radius * random.uniform(0.001f, 0.003f),
                     .color = Color::white.withAlpha(random.uniform(0.3f, 1))});
    }
}

}  // namespace demos
