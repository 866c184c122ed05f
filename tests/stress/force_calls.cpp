// Generators and springs.

#include <froth/froth.hpp>
#include "monkey.hpp"

namespace stress {
namespace {

ParticleId anyParticle(Monkey& m) {
    const Particles set = m.particles();
    return m.wild() ? ParticleId{set.id(), m.bits()} : set.idOf(m.index(set));
}

SpringEnd anyEnd(Monkey& m) {
    if (m.chance(0.2f)) return anyParticle(m);
    return m.chance(0.7f) ? SpringEnd(m.body()) : SpringEnd(m.vector());
}

/// Uses all that an `Element` offers, and tries what it must not.
struct MeddlingForce final : IForceGenerator {
    explicit MeddlingForce(Monkey& initial) : monkey(&initial) {}

    [[nodiscard]] bool finished() const override { return steps > 40; }
    void prepare(const World& world) override { ++steps, monkey->meddle(world, 0.1f); }
    void added(const Element& e) override { monkey->meddle(e.world(), 0.5f); }

    void generate(Element& e) override {
        // What it does in a step must not depend on how many particles there are.
        if (!e.body() && e.sample().seed % 64 != 0) return;
        Monkey& m = *monkey;
        m.meddle(e.world(), 0.03f);
        if (!m.chance(0.2f)) return;
        const std::vector<ConstBody> bodies = e.world().bodies();
        const BodyId other = bodies.empty() || m.wild() ? BodyId{} : bodies[m.below(bodies.size())].id();
        if (m.chance(0.3f)) e.addForceAtPoint(m.vector() * e.mass(), e.position() + m.vector());
        if (m.chance(0.3f)) e.addTorque(m.number() * e.mass());
        if (m.chance(0.2f)) e.addForceAtPointOn(other, m.vector(), m.vector());
        if (m.chance(0.2f)) e.addForceOn(other, m.vector()), e.addTorqueOn(other, m.number());
        if (m.chance(0.3f))
            e.addSpring({m.chance(0.1f) ? e.springEnd() : SpringEnd(other), m.amount(1000), m.amount(), m.amount(),
                         m.maybePoint(), m.maybePoint(), m.chance(0.3f), m.amount(1e4f), m.amount(1e4f), m.chance(0.3f),
                         m.chance(0.3f)});
    }

    Monkey* monkey;
    int steps = 0;
};

template <class G>
void place(Monkey& m, World& world, G generator) {
    if (m.chance(0.15f)) {
        world.addGlobalForceGenerator(std::move(generator), m.choice(Existing::Skip));
    } else if (m.chance(0.6f)) {
        m.body().addForceGenerator(std::move(generator));
    } else {
        m.particles().addForceGenerator(std::move(generator));
    }
}

template <class G>
void placeStock(Monkey& m, World& world) {
    G generator;
    for (int pass = 0; pass < 4; ++pass) m.scramble(generator);
    place(m, world, std::move(generator));
}

void placeAnyStock(Monkey& m, World& world) {
    m.oneOf<void (*)(Monkey&, World&)>({placeStock<Attractor>,
                                        placeStock<Buoyancy>,
                                        placeStock<Confinement>,
                                        placeStock<ConstantForce>,
                                        placeStock<Drag>,
                                        placeStock<Explosion>,
                                        placeStock<Friction>,
                                        placeStock<Gravity>,
                                        placeStock<KeyForce>,
                                        placeStock<KeyTorque>,
                                        placeStock<MutualGravitation>,
                                        placeStock<RadialAcceleration>,
                                        placeStock<RadialForce>,
                                        placeStock<RandomForce>,
                                        placeStock<Spiral>,
                                        placeStock<Steering>,
                                        placeStock<Thrust>,
                                        placeStock<Torque>,
                                        placeStock<Turbulence>,
                                        placeStock<Vortex>,
                                        placeStock<Wander>,
                                        placeStock<Wind>})(m, world);
}

SpringDef anySpring(Monkey& m) {
    return {anyEnd(m),      m.amount(1000), m.number(0, 3), m.maybe(m.amount()),
            m.maybePoint(), m.maybePoint(), m.chance(0.2f), m.chance(0.3f) ? m.amount(300) : forever};
}

Scope anyScope(Monkey& m) { return {m.maybe(m.shape(), 0.7f), m.vector(), m.bits(), m.number(0, 1), m.number(1, 3)}; }

auto anyField(Monkey& m) {
    return field([pull = m.vector(), twist = m.number()](const Sample& s) {
        return Wrench{Vec2{pull.x * s.position.y, pull.y / s.position.x} * s.mass, twist * s.inertia};
    });
}

auto anyPairwise(Monkey& m) {
    return pairwise([push = m.number()](const Sample& a, const Sample& b) { return (a.position - b.position) * push; },
                    {m.amount(0.5f)});
}

void addToOneParticle(Monkey& m) {
    const Particles set = m.particles();
    set.addForceGenerator(set.idOf(m.index(set)), Spring{anySpring(m)});
}

/// It adds one first, since a particle and a generator picked at random hardly ever belong together.
void liftFromOneParticle(Monkey& m) {
    const Particles set = m.particles();
    const ParticleId particle = set.idOf(m.index(set));
    std::shared_ptr<IForceGenerator> generator = set.addForceGenerator(particle, Gravity{});
    if (m.chance(0.2f)) generator = m.generator();
    set.removeForceGenerator(m.chance(0.2f) ? anyParticle(m) : particle, generator);
}

/// Puts a generator that is in use in one more place.
void share(Monkey& m, World& world) {
    const auto generator = m.generator();
    // Through a pointer to its base, one that is new to the world would stop all forks.
    if (generator && !world.own(generator)) return;
    if (m.chance(0.6f)) return place(m, world, world.own(generator));
    const Particles set = m.particles();
    use(m.chance(0.5f) ? set.addLocalForceGenerator(generator) : set.addForceGenerator(anyParticle(m), generator));
}

void scrambleOne(Monkey& m) {
    if (const auto generator = m.generator()) m.scramble(*generator);
}

void sampleOne(Monkey& m, const World& world) {
    if (const auto pure = std::dynamic_pointer_cast<IField>(m.generator())) use(world.sampleField(*pure, m.points(3)));
}

void removeEverywhere(Monkey& m, World& world) {
    const auto generator = m.generator();
    for (const Body& body : world.bodies())
        if (body.hasForceGenerator(generator)) body.removeForceGenerator(generator);
    for (const Particles& set : world.particleSets())
        if (set.hasForceGenerator(generator)) set.removeForceGenerator(generator);
}

}  // namespace

std::vector<Call> forceCalls() {
    return {
        CALL(Changes, 8, placeAnyStock(m, world)),
        CALL(Changes, 1, place(m, world, Gravitation{m.body().id(), m.amount(), m.amount()})),
        CALL(Changes, 3, place(m, world, Spring{anySpring(m)})),
        CALL(Changes, 1, place(m, world, Bungee{anySpring(m)})),
        CALL(Changes, 1, place(m, world, TorsionSpring{anySpring(m)})),
        CALL(Changes, 2, addToOneParticle(m)),
        CALL(Changes, 3, place(m, world, MeddlingForce(m))),
        CALL(Changes, 1, place(m, world, anyField(m))),
        CALL(Changes, 1, place(m, world, anyPairwise(m))),
        CALL(Changes, 1, place(m, world, limited(Wind{m.vector(), m.amount()}, anyScope(m)))),
        CALL(Changes, 1, place(m, world, limited(Buoyancy{m.number(), m.amount()}, anyScope(m)))),
        CALL(Changes, 1, place(m, world, limited(MutualGravitation{m.amount()}, anyScope(m)))),
        CALL(Changes, 2, share(m, world)),
        CALL(Changes, 3, scrambleOne(m)),
        CALL(Changes, 1, world.setEnabled(m.generator(), m.chance(0.6f))),
        CALL(Changes, 4, world.removeGlobalForceGenerator(m.generator(), m.choice(Existing::Skip))),
        CALL(Changes, 1, m.body().removeForceGenerator(m.generator())),
        CALL(Changes, 1, m.particles().removeForceGenerator(m.generator())),
        CALL(Steps, 1, liftFromOneParticle(m)),
        CALL(Steps, 8, removeEverywhere(m, world)),
        CALL(Reads, 2, sampleOne(m, world)),
        CALL(Reads, 1, use(world.sketch(m.number(0, 1)), world.enabled(m.generator()))),
    };
}

}  // namespace stress
