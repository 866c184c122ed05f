#include <froth/detail/checks.hpp>
#include <froth/portable_math.hpp>
#include <froth/random.hpp>

namespace froth {
namespace {

// SplitMix64's output function (Steele, Lea and Flood, 2014).
std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

}  // namespace

Random::Random(std::uint64_t seed) : key_(scramble(seed)) {}

std::uint32_t Random::bits() {
    return static_cast<std::uint32_t>(scramble(key_ + ++counter_ * 0x9e3779b97f4a7c15U) >> 32);
}

float Random::uniform(float low, float high) {
    detail::require("Random::uniform's low end", low);
    detail::require("Random::uniform's high end", high, {.min = low});
    const double share = (bits() >> 8) * 0x1p-24;
    return static_cast<float>(low + (static_cast<double>(high) - low) * share);
}

float Random::normal(float deviation) {
    detail::require("Random::normal's deviation", deviation, {.min = 0});
    const float radius = std::sqrt(-2 * portable::log(1 - uniform()));
    return deviation * radius * fastCos(uniform(0, 2 * pi));
}

Vec2 Random::inDisc(float radius) {
    detail::require("Random::inDisc's radius", radius, {.min = 0});
    const float distance = radius * std::sqrt(uniform());
    return rotate({distance, 0}, uniform(0, 2 * pi));
}

}  // namespace froth
