#include "births.hpp"

#include <froth/detail/vectorize.hpp>
#include <froth/random.hpp>

#include <algorithm>
#include <array>

namespace froth::detail {
namespace {

constexpr std::size_t batchSize = 128;

/// Times that are meant to fall on the start of a step may round to just before it, so steps are taken to begin this
/// share of their length early.
constexpr double early = 1e-3;

enum Draw : std::uint32_t { Place, Tint, Life, Speed, Direction, Inherit, Radius, Mass, Angle, Spin };

template <class T>
using Column = std::array<T, batchSize>;

}  // namespace

double secondsEmitting(const Kind& kind, double age, double seconds) {
    const double begin = kind.def.delay;
    return std::max(std::min(age + seconds, begin + kind.duration) - std::max(age, begin), 0.0);
}

Births::Births(const Kind& kind, Particles set, float scale, float timeStep, std::uint64_t& born, std::uint32_t& seed)
    : kind_(kind),
      set_(set),
      scale_(scale * kind.scale),
      timeStep_(timeStep),
      born_(born),
      seed_(seed),
      room_(set.capacity() - std::min(set.size(), set.capacity())) {
    if (kind.def.maxBirthsInStep > 0) room_ = std::min(room_, static_cast<std::size_t>(kind.def.maxBirthsInStep));
}

void Births::scheduled(const Source& source) {
    if (kind_.total > 0)
        room_ = static_cast<std::size_t>(std::min<std::uint64_t>(room_, kind_.total - std::min(born_, kind_.total)));
    const double seconds = std::min<double>(timeStep_, source.until - source.age);
    const double begin = kind_.def.delay;
    const double from = source.age - early * timeStep_ - begin;
    const double to = std::min<double>(from + seconds, std::max(kind_.duration, 1e-9));
    for (std::uint32_t number = 0; const Burst& burst : kind_.bursts) {
        const auto roundsBefore = [&](double time) {
            return std::clamp<double>(std::ceil((time - burst.time) / burst.interval), 0,
                                      burst.times == 0 ? 1e18 : burst.times);
        };
        const std::uint32_t burstSeed = randomBits(source.seed, number++);
        const auto last = static_cast<std::uint64_t>(roundsBefore(to));
        for (auto round = static_cast<std::uint64_t>(roundsBefore(from)); round < last; ++round) {
            const std::uint32_t seed = randomBits(burstSeed, static_cast<std::uint32_t>(round));
            const float count = burst.count.at(randomUnit(seed, Life));
            const double time = begin + burst.time + static_cast<double>(round) * burst.interval;
            add(source, std::round(count), time - source.age, 0, burst.atOnePoint ? std::optional(seed) : std::nullopt);
        }
    }

    // A particle is born each time that the count of births passes a whole number.
    const double rate = kind_.rate;
    const double span = secondsEmitting(kind_, source.age, seconds);
    const double slack = std::min(early * rate * timeStep_, 0.01);
    const double first = std::ceil(source.births - slack);
    const double count = std::ceil(source.births + rate * span - slack) - first;
    if (!(count > 0)) return;
    // If not all fit, those that do are still spread over the step.
    const double thinning = std::max(count / static_cast<double>(std::max<std::size_t>(room_, 1)), 1.0);
    const bool lastOfTotal = kind_.total > 0 && born_ + room_ == kind_.total;
    add(source, count, std::max(begin - source.age, 0.0) + (first - source.births) / rate,
        (lastOfTotal ? 1 : thinning) / rate);
}

void Births::add(const Source& source, double count, double delay, double gap, std::optional<std::uint32_t> point) {
    const auto wanted = static_cast<std::size_t>(std::min(count, static_cast<double>(room_)));
    thread_local Column<SpawnDef> batch;
    for (std::size_t done = 0; done < wanted; done += batchSize) {
        const std::span particles(batch.data(), std::min(batchSize, wanted - done));
        make(source, particles, static_cast<float>(delay + static_cast<double>(done) * gap),
             static_cast<float>(std::min<double>(gap, timeStep_)), point);
        set_.spawnAll(particles);
        room_ -= particles.size();
        born_ += particles.size();
    }
}

void Births::make(const Source& source, std::span<SpawnDef> particles, float delay, float gap,
                  std::optional<std::uint32_t> point) {
    const EffectDef& def = kind_.def;
    const std::size_t count = particles.size();
    const auto placed = [&](const Pose& pose) {
        return Pose{pose.toWorld(kind_.pose.position * (scale_ / kind_.scale)), pose.angle + kind_.pose.angle};
    };
    const Pose from = placed(source.from);
    const Pose to = placed(source.to);
    const float h = timeStep_;

    Column<std::uint32_t> seeds, places;
    Column<float> delays, lives, speeds, directions, inherits, radii, masses, angles, spins, x, y, vx, vy;
    runKernel(fastestInstructions(), [&] {
        forEachLane(count, [&, first = seed_](std::size_t i) { seeds[i] = first + static_cast<std::uint32_t>(i); });
        forEachLane(count, [&](std::size_t i) {
            delays[i] = std::min(std::max(delay + static_cast<float>(static_cast<std::int32_t>(i)) * gap, 0.0f), h);
        });
        forEachLane(count, [&, shared = point.value_or(0), own = point ? 0 : ~0U](std::size_t i) {
            places[i] = randomBits(shared | (seeds[i] & own), Place);
        });
        const auto draw = [&](Column<float>& column, Range range, Draw which) {
            if (range.fixed()) return forEachLane(count, [&](std::size_t i) { column[i] = range.min; });
            forEachLane(count, [&](std::size_t i) {
                column[i] = std::min(range.min + (range.max - range.min) * randomUnit(seeds[i], which), range.max);
            });
        };
        draw(lives, def.life, Life);
        draw(speeds, def.speed, Speed);
        draw(directions, def.direction, Direction);
        draw(inherits, def.inheritVelocity, Inherit);
        draw(radii, def.radius, Radius);
        draw(masses, def.mass, Mass);
        draw(angles, def.angle, Angle);
        draw(spins, def.spin, Spin);
    });
    seed_ += static_cast<std::uint32_t>(count);
    kind_.area.fill({places.data(), count}, x.data(), y.data());

    // A look that faces its travel has its angle from that, and not from the emitter.
    const float turns = def.look.facesTravel || def.look.stretch.max > 0 || def.facesTravelAtBirth ? 0 : 1;
    runKernel(fastestInstructions(), [&] {
        const Vec2 shift = to.position - from.position;
        const float turn = to.angle - from.angle;
        const Vec2 drift = source.velocity + shift / h;
        const float scale = scale_;
        const float outward = def.outward ? 1 : 0;
        // Mostly the emitter does not turn, and one sine and cosine serve all.
        Column<float> cosines, sines;
        const auto face = [&](std::size_t i, Vec2 across) {
            cosines[i] = across.x;
            sines[i] = across.y;
        };
        if (turn == 0) forEachLane(count, [&, across = rotate({1, 0}, from.angle)](std::size_t i) { face(i, across); });
        if (turn != 0)
            forEachLane(count, [&, from, h](std::size_t i) {
                face(i, rotate({1, 0}, from.angle + turn * (delays[i] / h)));
            });
        forEachLane(count, [&, from, h, turns](std::size_t i) {
            const auto turned = [&](Vec2 v) { return v * cosines[i] + perp(v) * sines[i]; };
            const float share = delays[i] * (1 / h);
            const Vec2 arm = turned(Vec2{x[i], y[i]} * scale);
            const float reach = outward * length(arm);
            const float aimed = select(reach > 0, 0, 1);
            const Vec2 heading = turned({fastCos(directions[i]), fastSin(directions[i])}) * aimed +
                                 arm * ((1 - aimed) / (reach + aimed));
            const Vec2 position = from.position + shift * share + arm;
            const Vec2 velocity = heading * (speeds[i] * scale) + (drift + perp(arm) * (turn / h)) * inherits[i];
            x[i] = position.x;
            y[i] = position.y;
            vx[i] = velocity.x;
            vy[i] = velocity.y;
            angles[i] += (from.angle + turn * share) * turns;
        });
    });

    for (std::size_t i = 0; def.facesTravelAtBirth && i < count; ++i) angles[i] += angleOf({vx[i], vy[i]});

    const Color tint = def.inheritColor ? source.color : Color::white;
    for (std::size_t i = 0; i < count; ++i) {
        particles[i] = {{x[i], y[i]}, {vx[i], vy[i]},    lives[i], angles[i], spins[i],
                        masses[i],    radii[i] * scale_, tint,     delays[i]};
        if (!def.colors.empty())
            particles[i].color = tint * def.colors[randomBits(point.value_or(seeds[i]), Tint) % def.colors.size()];
    }
}

}  // namespace froth::detail
