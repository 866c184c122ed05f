#include <froth/froth.hpp>
using namespace froth;

int main() {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{20, 1}, .type = BodyType::Static});
    const Body crate = world.addBody({.shape = Box{1, 1}, .position = {-4, 6}});
    const Body lift = world.addBody({.shape = Box{2, 0.2f}, .type = BodyType::Kinematic});

    EffectDef soot = effects::smoke();
    soot.look.color = Color::gray;
    auto smoke = world.addBehavior(Emitter{soot});
    smoke->attachTo(crate);
    crate.onContact([](World& w, const Contact& c) {
        if (c.phase == Phase::Begin && c.impulse > 5) play(w, effects::explosion(), c.point);
    });

    const EffectDef splash{.bursts = {{.count = {2, 5}}}, .life = 0.3f, .speed = {1, 2}, .direction = {0, pi}};
    const EffectDef sparks{.rate = 200,
                           .life = {1, 2},
                           .speed = {2, 6},
                           .look = {.gradient = {{0, Color::yellow}, {1, Color::red}}, .fadeOut = 0.5f},
                           .collide = true,
                           .collision = {.response = HitResponse::Die},
                           .onHit = {splash}};
    auto emitter = world.addBehavior(Emitter{sparks});

    auto wind = world.addGlobalForceGenerator(Wind{{}, 0.001f});
    world.addBehavior(drive(lift, Tween(Vec2{5, 1}).to({5, 5}, 2, Easing::SineInOut).wait(1).andBack().loop()));
    world.addBehavior(drive(emitter, travel(Path::quadratic({{-3, 3}, {0, 9}, {3, 3}}), 2).andBack().loop()));
    world.addBehavior(drive(wind, &Wind::velocity, Tween(Vec2{}).to({8, 0}, 3)).onFinished([](World& w) {
        play(w, effects::fireworks());
    }));
    return run(world);
}
