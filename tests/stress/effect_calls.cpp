// Particles, emitters and tweens.

#include <froth/froth.hpp>
#include "monkey.hpp"

namespace stress {
namespace {

bool hasRoom(const World& world) { return world.particleSets().size() < 6 && world.behaviors().size() < 10; }

ParticlesDef anyParticles(Monkey& m) {
    ParticlesDef def{.capacity = m.oneOf<std::size_t>({0, 1, 40, 40, 100, 100, 600}),
                     .mass = m.amount(0.1f),
                     .radius = m.amount(0.2f),
                     .name = m.text(),
                     .collide = m.chance(0.6f),
                     .globalForces = m.chance(0.8f),
                     .integrator = m.choice(Integrator::RK4),
                     .category = m.bits(),
                     .lastingIds = m.chance(0.6f),
                     .maxSpeed = m.chance(0.2f) ? m.amount(30) : forever,
                     .recordEvents = m.chance(0.5f)};
    if (def.collide || m.wild()) m.scramble(def.collision);
    if (m.chance(0.5f)) m.scramble(def.look);
    if (!def.collision.eachOther && m.chance(0.4f)) {
        def.liquid = m.oneOf({liquids::water(), liquids::honey(), liquids::jelly(), liquids::wetSand()});
        if (m.chance(0.5f)) m.scramble(*def.liquid);
    }
    return def;
}

SpawnDef anySpawn(Monkey& m) {
    return {m.vector(),
            m.vector() * 4,
            m.chance(0.5f) ? m.amount(1) : forever,
            m.number(),
            m.number(),
            m.maybe(m.amount(0.1f)),
            m.maybe(m.amount(0.2f)),
            m.color(),
            m.chance(0.2f) ? m.seconds() / 4 : 0};
}

void spawnMany(Monkey& m, World& world) {
    std::vector<SpawnDef> defs(m.oneOf<std::size_t>({0, 10, 10, 30, 30, 30, 600}), anySpawn(m));
    for (SpawnDef& def : defs) def.position += world.random().inDisc(4);
    if (!defs.empty()) defs.back() = anySpawn(m);
    m.particles().spawnAll(defs);
}

void changeOne(Monkey& m, const Particles& set) {
    if (m.chance(0.3f)) return set.kill(m.index(set));
    m.chance(0.5f) ? set.setPosition(m.index(set), m.vector()) : set.setVelocity(m.index(set), m.vector());
}

void read(Monkey& m, const Particles& set) {
    for (const auto events : {set.deaths(), set.hits(), set.entries()}) {
        for (const ParticleEvent& e : events)
            requireFinite("an event", {e.position.x, e.position.y, e.velocity.x, e.velocity.y, e.normal.x, e.normal.y});
    }
    std::array<Sprite, 5> buffer;
    const std::size_t index = m.index(set);
    use(set.bounds(), set.sprites(index, buffer, m.number(0, 1)), set.image(index), set.z(index), set.color(index));
    use(defOf(set, index), set.indexOf(set.idOf(index)));
}

void readLiquid(Monkey& m, const World& world) {
    use(world.liquidAt(m.vector()));
    for (const auto& [center, liquid] : world.liquidCells({m.vector() - Vec2{3, 3}, m.vector() + Vec2{3, 3}}))
        requireFinite("a liquid's cell",
                      {center.x, center.y, liquid.fill, liquid.pressure, liquid.velocity.x, liquid.velocity.y});
}

void keepSmall(EffectDef& effect, float timeStep) {
    effect.capacity = std::min(effect.capacity, 60);
    effect.collide = effect.collide || effect.collision.eachOther || !effect.onHit.empty();
    effect.warmStart = std::min(effect.warmStart, 4 * timeStep);
    for (auto* list : {&effect.kinds, &effect.whileAlive, &effect.onDeath, &effect.onHit}) {
        for (EffectDef& inner : *list) {
            if (list != &effect.kinds) inner.duration = std::min(inner.duration, 0.2f);
            keepSmall(inner, timeStep);
        }
    }
}

EffectDef anyEffect(Monkey& m, const World& world) {
    EffectDef effect{.rate = 100};
    if (m.chance(0.1f)) effect = effects::all()[m.below(effects::all().size())].make();
    if (m.chance(0.8f)) {
        m.scramble(effect, [&](const std::any& pointer) {
            if (const auto* shape = std::any_cast<std::optional<Shape>*>(&pointer)) **shape = m.shape();
            if (const auto* force = std::any_cast<AnyGenerator*>(&pointer))
                m.scramble((** force = m.oneOf<AnyGenerator>({Attractor{}, Spiral{}, Buoyancy{}})).get());
        });
    }
    keepSmall(effect, world.timeStep());
    return effect;
}

/// If the behavior that it picks is no emitter, this is one that is in no world.
std::shared_ptr<Emitter> anyEmitter(Monkey& m) {
    for (int tries = 0; tries < 3; ++tries)
        if (auto emitter = std::dynamic_pointer_cast<Emitter>(m.behavior())) return emitter;
    return std::make_shared<Emitter>(EffectDef{.capacity = 10});
}

void switchOne(Monkey& m, Emitter& emitter) {
    (emitter.*m.oneOf({&Emitter::start, &Emitter::clear, &Emitter::stopBirths, &Emitter::resumeBirths, &Emitter::pause,
                       &Emitter::resume, &Emitter::resume, &Emitter::detach}))();
}

Path anyPath(Monkey& m) { return m.oneOf({Path::lines, Path::quadratic, Path::cubic})(m.points(7)); }

template <class T>
Tween<T> anyTween(Monkey& m, T from, T to) {
    Tween<T> tween = Tween(from).to(to, m.amount(0.5f), m.choice(Easing::BounceInOut));
    if (m.chance(0.3f)) tween.wait(m.amount(0.2f));
    if (m.chance(0.3f)) tween.andBack();
    if (m.chance(0.3f)) tween.then(Tween(tween));
    if (m.chance(0.3f)) tween.repeat(m.count(3));
    if (m.chance(0.3f)) tween.loop();
    return tween;
}

Tween<Vec2> anyRoute(Monkey& m) {
    if (m.chance(0.3f)) return travel(anyPath(m), m.amount(10));
    return m.chance(0.3f) ? Tween(Vec2{}).along(anyPath(m), m.amount()) : anyTween(m, m.vector(), m.vector());
}

void addDrive(Monkey& m, World& world) {
    const auto emitter = world.own(anyEmitter(m));  // a fork does not drive what is outside the world
    switch (m.below(6)) {
        case 0:
            return use(world.addBehavior(drive(m.body(), anyRoute(m))));
        case 1:
            return use(world.addBehavior(drive(m.body(), anyTween(m, m.pose(), m.pose()))));
        case 2:
            return use(world.addBehavior(driveCamera(anyTween(m, m.camera(), m.camera()))));
        case 3:
            return use(world.addBehavior(drive(emitter, RandomPath({m.vector(), {3, 3}}, m.amount()))));
        case 4:
            return use(world.addBehavior(drive(emitter, &Emitter::setScale, anyTween(m, 1.0f, m.amount()))));
        default:
            world.addBehavior(drive(emitter, anyRoute(m)))->onFinished([&m](World& w) { m.meddleFreely(w, 1); });
    }
}

void readPath(Monkey& m) {
    const Path path = anyPath(m);
    const Vec2 point = path.at(m.number());
    const Vec2 direction = path.directionAt(m.number());
    requireFinite("a path", {path.length(), point.x, point.y, direction.x, direction.y});
}

void saveAndLoadEffect(Monkey& m, const World& world) {
    saveEffect(anyEffect(m, world), m.file("effect.json"));
    if (!holds([&] { use(loadEffect(m.file("effect.json"))); })) throw Fault{"a saved effect does not load"};
}

}  // namespace

std::vector<Call> effectCalls() {
    return {
        CALL(Changes, 5, if (hasRoom(world)) world.addParticles(anyParticles(m))),
            CALL(Changes, 1,
                 if (hasRoom(world)) addCloth(world, {m.vector(), m.count(4), m.count(4), m.amount(0.5f),
                                                      m.amount(0.1f), m.amount(1000), m.count(2), m.amount(100)})),
            CALL(Changes, 3, world.remove(m.particles())), CALL(Changes, 5, m.particles().spawn(anySpawn(m))),
            CALL(Changes, 5, spawnMany(m, world)), CALL(Changes, 4, changeOne(m, m.particles())),
            CALL(Changes, 1, m.chance(0.5f) ? m.particles().clear() : m.particles().setColor(m.color())),
            CALL(Changes, 5,
                 m.particles().fill({m.chance(0.7f) ? Shape{Box{m.amount(0.8f), m.amount(0.8f)}} : m.shape(),
                                     m.vector(), m.number(), m.vector()})),
            CALL(Changes, 1, m.particles().drain(m.shape(), m.vector(), m.number())),
            CALL(Reads, 1, use(m.particles().indicesIn(m.body()))), CALL(Reads, 2, readLiquid(m, world)),
            CALL(Changes, 1, m.particles().setLook(m.scramble(ParticleLook{}))),
            CALL(Changes, 2, m.particles().setDef(anyParticles(m))),
            CALL(Changes, 1, m.particles().setPaused(m.chance(0.3f))),
            CALL(Changes, 1, m.particles().carry(m.pose(), m.pose())),
            CALL(Changes, 1, m.particles().setOrigin(m.vector(), m.amount())),
            CALL(Steps, 1, m.particles().stepAlone()), CALL(Reads, 3, read(m, m.particles())),

            CALL(Changes, 4, if (hasRoom(world)) world.addBehavior(Emitter{anyEffect(m, world), m.vector()})),
            CALL(Changes, 1, if (hasRoom(world)) play(world, anyEffect(m, world), m.vector())),
            CALL(Changes, 2, anyEmitter(m)->setEffect(anyEffect(m, world))),
            CALL(Changes, 1,
                 m.chance(0.5f) ? anyEmitter(m)->setPosition(m.vector()) : anyEmitter(m)->jumpTo(m.vector())),
            CALL(Changes, 1,
                 m.chance(0.5f) ? anyEmitter(m)->setAngle(m.number()) : anyEmitter(m)->setScale(m.amount())),
            CALL(Changes, 1, m.chance(0.5f) ? anyEmitter(m)->setTint(m.color()) : anyEmitter(m)->setAlpha(m.amount(1))),
            CALL(Changes, 1, anyEmitter(m)->attachTo(m.body(), m.vector())),
            CALL(Changes, 2, anyEmitter(m)->burst(m.count(50))), CALL(Changes, 3, switchOne(m, *anyEmitter(m))),
            CALL(Reads, 1, use(anyEmitter(m)->finished(), anyEmitter(m)->liveCount(), anyEmitter(m)->particles())),
            CALL(Reads, 1, saveAndLoadEffect(m, world)),

            CALL(Changes, 4, if (world.behaviors().size() < 10) addDrive(m, world)), CALL(Reads, 1, readPath(m)),
    };
}

}  // namespace stress
