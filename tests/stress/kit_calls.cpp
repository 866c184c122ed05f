// Characters, cutting and the other parts of toys.

#include <froth/froth.hpp>
#include "monkey.hpp"

namespace stress {
namespace {

void addHero(Monkey& m, World& world) {
    const float direction = m.number(-1, 1);
    const auto hero = addCharacter(world, {m.vector(),
                                           {m.amount(1), m.number(1, 2)},
                                           m.amount(),
                                           m.amount(),
                                           m.amount(1),
                                           m.amount(0.5f),
                                           m.maybe(CharacterControls{})});
    if (std::fabs(direction) <= 1) hero->move(direction);
    hero->jump();
}

}  // namespace

std::vector<Call> kitCalls() {
    return {
        CALL(Changes, 2, if (hasRoom(m, world)) addHero(m, world)),
            CALL(Changes, 3,
                 if (hasRoom(m, world))
                     slice(world, m.body(), m.vector() * 3, m.vector() * 3, m.choice(LoosePieces::Fall))),
            CALL(Changes, 2,
                 if (hasRoom(m, world))
                     shatter(world, m.body(), {m.maybePoint(), m.count(6), m.choice(LoosePieces::Fall)})),
            CALL(Changes, 3,
                 if (hasRoom(m, world)) carve(world, m.body(), m.shape(), m.vector(), m.choice(LoosePieces::Fall))),
            CALL(Changes, 2, cut(world, m.vector() * 3, m.vector() * 3)),
            CALL(Changes, 1, world.addBehavior(Breakable{m.body(), m.amount(), m.count(6)})),
            CALL(Changes, 1,
                 if (hasRoom(m, world))
                     addRagdoll(world, {m.vector(), m.amount(), m.number(), m.vector(), m.material()})),
            CALL(Changes, 1,
                 if (hasRoom(m, world))
                     addCar(world, {m.vector(), m.amount(), m.amount(1), m.amount(), m.amount(), m.amount()})),
            CALL(Changes, 1,
                 if (hasRoom(m, world)) addTiles(
                     world, {{"#.#", m.chance(0.2f) ? m.text() : ""}, {{'#', m.bodyDef()}}, m.amount(), m.vector()})),
            CALL(Changes, 1,
                 world.addBehavior(FollowCamera{m.body().id(), {m.maybe(Bounds{m.vector(), m.vector()}), m.amount()}})),
            CALL(Changes, 1, playSound(world, m.chance(0.8f) ? "pop" : m.text(), {m.amount(1), m.amount()})),
            CALL(Reads, 1, use(unionOf(m.shape(), m.shape(), m.pose()), differenceOf(m.shape(), m.shape(), m.pose()))),
            CALL(Reads, 1,
                 use(world.castRayAll(m.vector(), m.vector()), world.hitEvents(), world.contactEvents(),
                     world.breakEvents())),
            CALL(Reads, 1, use(m.body().contacts(), m.body().joints())),
    };
}

}  // namespace stress
