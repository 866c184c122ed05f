#include <froth/curve.hpp>
#include <froth/parameters.hpp>
#include <froth/random.hpp>

#include <algorithm>

namespace froth {
namespace {

// The counters of a particle's draws. Those of the keys follow these.
enum Draw : std::uint32_t { Growth, Amplitude, Frequency, Phase, FirstKey };

float drawn(Range range, std::uint32_t seed, std::size_t counter) {
    return range.fixed() ? range.min : range.at(randomUnit(seed, static_cast<std::uint32_t>(counter)));
}

/// Mixes the values of the two keys around `share`.
template <class Keys, class ValueOf, class Mix>
auto between(const Keys& keys, float share, const ValueOf& valueOf, const Mix& mixed) {
    const auto next = static_cast<std::size_t>(
        std::ranges::upper_bound(keys, share, {}, [](const auto& key) { return key.at; }) - keys.begin());
    if (next == 0 || next == keys.size()) return valueOf(next == 0 ? 0 : next - 1);
    return mixed(valueOf(next - 1), valueOf(next), (share - keys[next - 1].at) / (keys[next].at - keys[next - 1].at));
}

struct Wave {
    Wave(const OverLife& change, std::uint32_t seed)
        : amplitude(drawn(change.wiggle, seed, Amplitude)),
          rate(2 * pi * drawn(change.frequency, seed, Frequency)),
          phase(2 * pi * randomUnit(seed, Phase)) {}

    float amplitude;
    float rate;
    float phase;
};

float wiggleOf(const OverLife& change, const Lifetime& when) {
    if (change.wiggle == Range{}) return 0;
    const Wave wave(change, when.seed);
    return wave.amplitude * fastSin(wave.rate * when.age + wave.phase);
}

}  // namespace

float Curve::at(float share, std::uint32_t seed) const {
    if (keys.empty()) return 0;
    return between(
        keys, share, [&](std::size_t i) { return drawn(keys[i].value, seed, FirstKey + i); },
        [](float from, float to, float t) { return from + (to - from) * t; });
}

float Curve::meanUpTo(float share, std::uint32_t seed) const {
    if (keys.empty() || !(share > 0)) return at(0, seed);
    float area = 0;
    float reached = 0;
    float value = drawn(keys[0].value, seed, FirstKey);
    for (std::size_t i = 0; i < keys.size() && keys[i].at <= share; ++i) {
        const float next = drawn(keys[i].value, seed, FirstKey + i);
        area += (value + next) / 2 * (keys[i].at - reached);
        reached = keys[i].at;
        value = next;
    }
    return (area + (value + at(share, seed)) / 2 * (share - reached)) / share;
}

Color Gradient::at(float share, std::uint32_t seed) const {
    if (stops.empty()) return Color::white;
    const auto colorOf = [&](std::size_t i) {
        const Stop& stop = stops[i];
        if (stop.spread == Color::transparent) return stop.color;
        const auto channel = [&](float Color::*of, std::size_t number) {
            const float spread = stop.spread.*of;
            return std::clamp(stop.color.*of + drawn({-spread, spread}, seed, 4 * i + number), 0.0f, 1.0f);
        };
        return Color{channel(&Color::r, 0), channel(&Color::g, 1), channel(&Color::b, 2), channel(&Color::a, 3)};
    };
    return between(stops, share, colorOf, [](Color from, Color to, float t) { return mix(from, to, t); });
}

float OverLife::factor(const Lifetime& when) const {
    const float shaped = curve.keys.empty() ? 1 : curve.at(when.share(), when.seed);
    return std::max(shaped, 0.0f) * std::max(1 + drawn(growth, when.seed, Growth) * when.age, 0.0f) *
           std::max(1 + wiggleOf(*this, when), 0.0f);
}

float OverLife::offset(const Lifetime& when) const {
    return curve.at(when.share(), when.seed) + drawn(growth, when.seed, Growth) * when.age + wiggleOf(*this, when);
}

float OverLife::accumulated(const Lifetime& when) const {
    const float age = when.age;
    const float steady = (curve.meanUpTo(when.share(), when.seed) + drawn(growth, when.seed, Growth) * age / 2) * age;
    if (wiggle == Range{}) return steady;
    // The difference of two cosines as a product, which keeps its precision when the wave is slow.
    const Wave wave(*this, when.seed);
    const float half = wave.rate * age / 2;
    return steady + wave.amplitude * age * fastSin(wave.phase + half) * (half < 1e-3f ? 1 : fastSin(half) / half);
}

void OverLife::parameters(Parameters& list) {
    list.add("curve", curve, {.min = -1e6f, .max = 1e6f});
    list.add("growth", growth, {.unit = "1/s", .min = -1e6f, .max = 1e6f});
    list.add("wiggle", wiggle, {.min = 0, .max = 1e6f});
    list.add("frequency", frequency, {.unit = "Hz", .min = 0, .max = 1e3f});
}

}  // namespace froth
