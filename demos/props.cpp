#include "props.hpp"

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
