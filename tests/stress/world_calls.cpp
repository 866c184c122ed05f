// Steps, copies of the world, behaviors, handlers and input.

#include <froth/definitions.hpp>
#include <froth/look_ahead.hpp>
#include "monkey.hpp"

namespace stress {
namespace {

struct Meddler final : IBehavior {
    explicit Meddler(Monkey& initial) : monkey(&initial) {}

    void update(World& world) override {
        if (monkey->chance(0.02f)) removeFrom(world);
        monkey->meddleFreely(world, 0.3f);
    }
    void added(World& world) override { monkey->meddle(world, 0.5f); }
    void removed(World& world) override { monkey->meddle(world, 0.5f); }

    Monkey* monkey;
};

/// A fork has no handlers, so they do nothing while the calls must be repeatable.
void addHandler(Monkey& m, World& world) {
    if (m.repeatable || m.handlers.size() > 12) return;
    const auto onContact = [&m, &world](const Contact& c) {
        m.guard("a handler", [&] {
            requireFinite("a contact", {c.point.x, c.point.y, c.normal.x, c.normal.y, c.impulse});
            use(c.a.tag(), c.b.tag());
        });
        if (m.repeatable) return;
        if (m.chance(0.02f)) world.remove(c.b);
        m.meddleFreely(world, 0.2f);
    };
    const auto onBreak = [&m, &world](const Break& broken) {
        m.guard("a handler", [&] { requireFinite("a break", {broken.point.x, broken.point.y, broken.force}); });
        if (!m.repeatable) m.meddleFreely(world, 1);
    };
    const Body body = m.body();
    // A handler must not outlive the world that it captures.
    if (body != world.body(body.id())) return;
    m.handlers.push_back(m.chance(0.5f)   ? body.onContact(onContact)
                         : m.chance(0.5f) ? world.onContact(onContact)
                                          : world.onBreak(onBreak));
}

void removeHandler(Monkey& m, World& world) {
    if (m.repeatable || m.handlers.empty()) return;
    const HandlerToken token = m.handlers.front();
    m.handlers.erase(m.handlers.begin());
    world.remove(token);
}

void makeWorld(Monkey& m, const World& like) {
    WorldDef def = defOf(like);
    def.threads = m.count(2);
    def.timeStep = m.amount(0.1f);
    def.substeps = m.count(64);
    def.kernels = m.choice(Kernels::Plain);
    if (m.wild()) def.engine = static_cast<Engine>(200);
    World(def).step();
}

void requireFinitePath(const std::vector<Vec2>& path) {
    for (const Vec2 point : path) requireFinite("a path", {point.x, point.y});
}

}  // namespace

std::vector<Call> worldCalls() {
    return {
        CALL(Steps, 28, world.step()), CALL(Steps, 3, world.advance(m.seconds())), CALL(Reads, 1, makeWorld(m, world)),
            CALL(Reads, 1, world.fork().step()),
            CALL(Reads, 1, if (!m.repeatable) m.saved = world.snapshot(), use(m.saved.bytes(), m.saved.uncopied())),
            CALL(Changes, 1, if (!m.repeatable && m.chance(0.3f)) world.restore(m.saved)),
            CALL(Reads, 1, use(predictCollision(world, m.bodyDef(), m.seconds(), {.particles = m.chance(0.5f)}))),
            CALL(Reads, 1, requireFinitePath(predictPath(world, m.body().id(), m.seconds()))),
            CALL(Reads, 1,
                 requireFinitePath(predictPath(world, m.bodyDef(), m.seconds(), {.particles = m.chance(0.5f)}))),
            CALL(Changes, 2, if (world.behaviors().size() < 10) world.addBehavior(Meddler(m))),
            CALL(Changes, 3, world.remove(m.behavior())),
            CALL(Reads, 1, use(world.own(m.behavior()), world.own(m.generator()))),
            CALL(Changes, 3, addHandler(m, world)), CALL(Changes, 1, removeHandler(m, world)),
            CALL(Changes, 1, world.input().press(m.oneOf({Key::Up, Key::Left, m.choice(Key::MouseMiddle)}))),
            CALL(Changes, 1, m.chance(0.5f) ? world.input().releaseAll() : world.input().release(Key::Up)),
            CALL(Changes, 1, world.input().setPointer(m.vector())),
            CALL(Changes, 1, world.setCamera(m.maybe(m.camera(), 0.7f))),
            CALL(Reads, 1, m.chance(0.3f) ? world.stopRecordingForces() : world.recordForces(m.amount())),
            CALL(Reads, 1,
                 requireFinite("the clock", {world.time(), world.stepFraction(), world.stepProfile().total()})),
    };
}

}  // namespace stress
