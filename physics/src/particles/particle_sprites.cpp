#include "particles/particle_sprites.hpp"

#include <froth/detail/vectorize.hpp>
#include <froth/random.hpp>
#include "tables/particle_set.hpp"

namespace froth::detail {
namespace {

/// Each part of a look draws from a seed of its own, so that no two are in step.
enum class Part : std::uint32_t {
    Picture,
    Z,
    Gradient,
    FadeIn,
    FadeOut,
    FinalAlpha,
    Alpha,
    Size,
    Width,
    Height,
    Angle,
    Spin,
    Stretch
};

constexpr std::uint32_t counterOf(Part part) { return 0x6c6f6f00U + static_cast<std::uint32_t>(part); }

Lifetime of(Part part, const Lifetime& when) { return {when.age, when.life, randomBits(when.seed, counterOf(part))}; }

float drawn(Range range, Part part, std::uint32_t seed) {
    return range.fixed() ? range.min : range.at(randomUnit(seed, counterOf(part)));
}

Pixel multiplied(Pixel a, Pixel b) {
    const auto channel = [](std::uint8_t x, std::uint8_t y) {
        const auto product = static_cast<std::uint16_t>(x * y + 128);
        return static_cast<std::uint8_t>((product + (product >> 8)) >> 8);
    };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

Lifetime lifetimeOf(const Lanes& lanes, std::size_t i, float back) {
    return {std::max(lanes.moment.ageOf(*lanes.traits, i) - back, 0.0f), lanes.traits->life[i], lanes.traits->seed[i]};
}

bool changesColor(const ParticleLook& look) {
    return !look.gradient.stops.empty() || look.fadeIn.max > 0 || look.fadeOut.max > 0 || !look.alpha.empty();
}

bool changesSize(const ParticleLook& look) { return !look.size.empty() || !look.width.empty() || !look.height.empty(); }

Color colorAt(const ParticleLook& look, const Lifetime& when) {
    Color color = look.gradient.at(when.share(), of(Part::Gradient, when).seed) * look.color;
    if (const float span = drawn(look.fadeIn, Part::FadeIn, when.seed); when.age < span) color.a *= when.age / span;
    const float left = std::max(when.life - when.age, 0.0f);
    if (const float span = drawn(look.fadeOut, Part::FadeOut, when.seed); left < span)
        color.a *= std::lerp(drawn(look.finalAlpha, Part::FinalAlpha, when.seed), 1.0f, left / span);
    if (!look.alpha.empty()) color.a *= look.alpha.factor(of(Part::Alpha, when));
    return color;
}

void resize(Sprite& sprite, const ParticleLook& look, const Lifetime& when) {
    if (!look.size.empty()) sprite.size *= look.size.factor(of(Part::Size, when));
    if (!look.width.empty()) sprite.size.x *= look.width.factor(of(Part::Width, when));
    if (!look.height.empty()) sprite.size.y *= look.height.factor(of(Part::Height, when));
}

/// Where each is, which is all that a plain look needs.
void place(const ParticleSet& set, const Lanes& lanes, std::size_t first, std::span<Sprite> sprites, float back) {
    const SpriteFrames::Frame* only = set.pictures->only();
    const Vec2 shape = (only != nullptr ? only->shape : Vec2{1, 1}) * 2;
    const Vec2 drift = set.carried / lanes.moment.stepLength;
    const MotionLanes& m = *lanes.motion;
    const TraitLanes& t = *lanes.traits;
    for (std::size_t i = first; Sprite & sprite : sprites) {
        float seconds = back;
        bool shown = t.life[i] > 0;
        if (lanes.moment.step - t.birthStep[i] <= 1) [[unlikely]] {
            const float age = lanes.moment.ageOf(t, i);
            seconds = std::clamp(age, 0.0f, back);
            shown = shown && (t.ageAtBirth[i] == 0 || age >= back);
        }
        sprite = {{m.x[i] - (m.vx[i] + drift.x) * seconds, m.y[i] - (m.vy[i] + drift.y) * seconds},
                  shape * t.radius[i],
                  t.angle[i] - t.spin[i] * seconds,
                  shown ? t.tint[i] : Pixel{}};
        ++i;
    }
}

}  // namespace

void fillSprites(const ParticleSet& set, const Lanes& lanes, std::size_t first, std::span<Sprite> sprites, float back) {
    place(set, lanes, first, sprites, back);
    const ParticleLook& look = set.def.look;
    const auto forEach = [&](const auto& change) {
        for (std::size_t i = first; Sprite & sprite : sprites) change(sprite, lifetimeOf(lanes, i, back), i), ++i;
    };
    if (changesColor(look)) {
        forEach([&](Sprite& sprite, const Lifetime& when, std::size_t) {
            sprite.tint = multiplied(sprite.tint, toPixel(colorAt(look, when)));
        });
    } else if (look.color != Color::white) {
        for (const Pixel tint = toPixel(look.color); Sprite & sprite : sprites)
            sprite.tint = multiplied(sprite.tint, tint);
    }
    if (set.pictures->only() == nullptr) {
        forEach([&](Sprite& sprite, const Lifetime& when, std::size_t) {
            sprite.size = set.pictures->frameFor(of(Part::Picture, when), set.birthOf(when.seed)).shape * sprite.size.x;
        });
    }
    if (changesSize(look))
        forEach([&](Sprite& sprite, const Lifetime& when, std::size_t) { resize(sprite, look, when); });
    if (!look.angle.empty() || !look.spin.empty()) {
        forEach([&](Sprite& sprite, const Lifetime& when, std::size_t) {
            sprite.angle += look.angle.offset(of(Part::Angle, when)) + look.spin.accumulated(of(Part::Spin, when));
        });
    }
    if (look.facesTravel || look.stretch.max > 0) {
        forEach([&](Sprite& sprite, const Lifetime& when, std::size_t i) {
            const Vec2 velocity{lanes.motion->vx[i], lanes.motion->vy[i]};
            // The streak never reaches back past the place of birth.
            const Vec2 tail = velocity * std::min(drawn(look.stretch, Part::Stretch, when.seed), when.age);
            sprite.angle += angleOf(velocity);
            sprite.size.x += length(tail);
            sprite.position -= tail / 2;
        });
    }
}

const Image& imageOfParticle(const ParticleSet& set, const Lanes& lanes, std::size_t lane) {
    const Lifetime when = lifetimeOf(lanes, lane, 0);
    return set.pictures->frameFor(of(Part::Picture, when), set.birthOf(when.seed)).image;
}

float zOfParticle(const ParticleLook& look, std::uint32_t seed) {
    const std::uint32_t layer = randomBits(seed, counterOf(Part::Z)) % ParticleLook::layers;
    return look.z.at(static_cast<float>(layer) / (ParticleLook::layers - 1));
}

}  // namespace froth::detail
