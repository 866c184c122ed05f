#include "built_in_sounds.hpp"

#include <froth/random.hpp>

#include <algorithm>

namespace froth::detail {
namespace {

constexpr float rate = 44100;

/// Two poles, to take the hiss out of noise.
class LowPass {
public:
    float operator()(float input, float cutoff) {
        const float share = 1 - std::exp(-2 * pi * cutoff / rate);
        first_ += (input - first_) * share;
        return second_ += (first_ - second_) * share;
    }

private:
    float first_ = 0;
    float second_ = 0;
};

std::vector<float> silence(float seconds) { return std::vector<float>(static_cast<std::size_t>(seconds * rate)); }

Waveform scaledTo(float peak, const std::vector<float>& signal) {
    const auto [low, high] = std::ranges::minmax(signal);
    const float gain = 32767 * peak / std::max(-low, high);
    Waveform wave{.rate = static_cast<unsigned>(rate)};
    wave.samples.reserve(signal.size());
    for (const float sample : signal) wave.samples.push_back(static_cast<std::int16_t>(sample * gain));
    return wave;
}

/// A crack of noise that darkens into a rumble, over a thump that falls in pitch.
Waveform boom() {
    constexpr float seconds = 1.8f;
    std::vector<float> signal = silence(seconds);
    Random random(1);
    LowPass filter;
    float phase = 0;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        const float t = static_cast<float>(i) / rate;
        const float cutoff = 130 + 3500 * std::exp(-11 * t);
        const float roar = filter(random.uniform(-1, 1), cutoff) * std::sqrt(6000 / cutoff) * std::exp(-2.6f * t);
        phase += 2 * pi * (38 + 70 * std::exp(-14 * t)) / rate;
        const float thump = 0.7f * std::sin(phase) * std::exp(-6 * t);
        signal[i] = std::tanh(1.5f * (roar + thump)) * std::min({1.0f, t / 0.002f, (seconds - t) / 0.5f});
    }
    return scaledTo(0.7f, signal);
}

/// A low roar with pops at random, most of them faint.
Waveform crackle() {
    std::vector<float> signal = silence(5);
    LowPass filter;
    // The second lap starts from where the first ended, so the loop has no seam.
    for (int lap = 0; lap < 2; ++lap) {
        for (std::uint32_t i = 0; i < signal.size(); ++i) signal[i] = filter(randomUnit(2, i) * 2 - 1, 240) * 1.1f;
    }
    Random random(3);
    for (int pop = 0; pop < 130; ++pop) {
        const std::size_t first = random.bits() % signal.size();
        const float loudness = 0.06f + std::pow(random.uniform(), 5.0f);
        const float decay = random.uniform(0.0005f, 0.004f) * rate;
        const float cutoff = random.uniform(2000, 9000);
        LowPass tone;
        for (std::size_t i = 0; static_cast<float>(i) < 8 * decay; ++i) {
            signal[(first + i) % signal.size()] +=
                1.6f * loudness * tone(random.uniform(-1, 1), cutoff) * std::exp(-static_cast<float>(i) / decay);
        }
    }
    return scaledTo(0.45f, signal);
}

/// A body's ways of ringing.
struct Mode {
    float frequency;  ///< Hz
    float seconds;    ///< in which it fades by a factor of e
    float strength;
};

/// Those modes, after a click of noise.
Waveform struck(std::initializer_list<Mode> modes, float click) {
    std::vector<float> signal = silence(6 * std::ranges::max_element(modes, {}, &Mode::seconds)->seconds);
    for (std::uint32_t i = 0; i < signal.size(); ++i) {
        const float t = static_cast<float>(i) / rate;
        signal[i] = click * (2 * randomUnit(4, i) - 1) * std::exp(-t / 0.003f);
        for (const Mode& mode : modes)
            signal[i] += mode.strength * std::sin(2 * pi * mode.frequency * t) * std::exp(-t / mode.seconds);
    }
    return scaledTo(0.6f, signal);
}

/// A soft square wave whose pitch in Hz is `pitchAt(the share of its time that has passed)`.
Waveform tone(float seconds, float (*pitchAt)(float)) {
    std::vector<float> signal = silence(seconds);
    float phase = 0;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(signal.size());
        phase += 2 * pi * pitchAt(share) / rate;
        signal[i] =
            std::tanh(1.5f * std::sin(phase)) * std::min(share * seconds / 0.003f, 1.0f) * (1 - share) * (1 - share);
    }
    return scaledTo(0.35f, signal);
}

/// Noise that swells, brightens and fades.
Waveform swish() {
    std::vector<float> signal = silence(0.2f);
    LowPass filter;
    for (std::uint32_t i = 0; i < signal.size(); ++i) {
        const float swell = std::sin(pi * static_cast<float>(i) / static_cast<float>(signal.size()));
        signal[i] = filter(2 * randomUnit(5, i) - 1, 600 + 5000 * swell) * swell * swell;
    }
    return scaledTo(0.4f, signal);
}

}  // namespace

std::optional<Waveform> builtInSound(std::string_view name) {
    if (name == "boom") return boom();
    if (name == "crackle") return crackle();
    if (name == "wood") return struck({{310, 0.035f, 1}, {740, 0.02f, 0.6f}, {1380, 0.01f, 0.3f}}, 0.5f);
    if (name == "stone") return struck({{190, 0.02f, 0.7f}, {1250, 0.008f, 0.6f}, {2900, 0.005f, 0.5f}}, 1.2f);
    if (name == "metal")
        return struck({{520, 0.25f, 1}, {1433, 0.18f, 0.7f}, {2810, 0.1f, 0.5f}, {4645, 0.05f, 0.3f}}, 0.4f);
    if (name == "glass") return struck({{2350, 0.09f, 1}, {3970, 0.06f, 0.6f}, {6480, 0.04f, 0.4f}}, 0.3f);
    if (name == "rubber") return struck({{105, 0.05f, 1}, {230, 0.025f, 0.4f}}, 0.05f);
    if (name == "pop") return tone(0.09f, [](float share) { return 350 + 1100 * share; });
    if (name == "jump") return tone(0.18f, [](float share) { return 220 + 480 * share; });
    if (name == "coin") return tone(0.35f, [](float share) { return share < 0.2f ? 1047.0f : 1568.0f; });
    if (name == "swish") return swish();
    return std::nullopt;
}

}  // namespace froth::detail
