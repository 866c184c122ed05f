#include <froth/detail/checks.hpp>
#include <froth/emitter.hpp>

#include <algorithm>

namespace froth {
namespace {

void requireMortal(const EffectDef& effect) {
    if (effect.life.max == forever)
        detail::fail(
            "play would never finish, since an EffectDef.life is forever: add an Emitter, and remove it yourself");
    for (const auto* list : {&effect.kinds, &effect.whileAlive, &effect.onDeath, &effect.onHit})
        std::ranges::for_each(*list, requireMortal);
}

void endAfterOneLife(EffectDef& effect) {
    const bool endless = effect.rate > 0 || effect.alive > 0 || std::ranges::count(effect.bursts, 0, &Burst::times) > 0;
    if (endless && effect.duration == forever && effect.total == 0) effect.duration = effect.life.max;
    for (EffectDef& kind : effect.kinds) endAfterOneLife(kind);
}

}  // namespace

std::shared_ptr<Emitter> play(World& world, EffectDef effect, Vec2 position) {
    requireMortal(effect);
    endAfterOneLife(effect);
    effect.removeWhenFinished = true;
    return world.addBehavior(Emitter{std::move(effect), position});
}

}  // namespace froth
