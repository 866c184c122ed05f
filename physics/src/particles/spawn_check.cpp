// An emitter brings thousands of definitions in a step, so their numbers are compared four at a time.

#include "particles/spawn_check.hpp"

#include "base/allowed.hpp"

#include <array>
#include <bit>

namespace froth::detail {
namespace {

using Four = float __attribute__((vector_size(16)));
using Numbers = std::array<Four, 3>;

/// In the order of the rules below.
Numbers numbersOf(const SpawnDef& def) {
    return {Four{def.position.x, def.position.y, def.angle, def.spin},
            Four{def.color.r, def.color.g, def.color.b, def.color.a},
            Four{def.life, def.mass.value_or(1), def.radius.value_or(1), def.delay}};
}

struct Rule {
    std::string_view field;
    Allowed range;
};

constexpr std::array<Rule, 12> rules{{{"position.x", allowed::position},
                                      {"position.y", allowed::position},
                                      {"angle", allowed::angle},
                                      {"spin", allowed::spin},
                                      {"color.r", {0, 1}},
                                      {"color.g", {0, 1}},
                                      {"color.b", {0, 1}},
                                      {"color.a", {0, 1}},
                                      {"life", {0, forever, "s"}},
                                      {"mass", allowed::mass},
                                      {"radius", allowed::radius},
                                      {"delay", {0, forever, "s"}}}};

Numbers endsOf(float Allowed::*end) {
    const auto four = [end](std::size_t i) {
        return Four{rules[i].range.*end, rules[i + 1].range.*end, rules[i + 2].range.*end, rules[i + 3].range.*end};
    };
    return {four(0), four(4), four(8)};
}

[[gnu::cold, gnu::noinline]] void refuse(const SpawnDef& def, const Numbers& least, const Numbers& most) {
    const Numbers numbers = numbersOf(def);
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const float value = numbers[i / 4][i % 4];
        const Allowed range{least[i / 4][i % 4], most[i / 4][i % 4], rules[i].range.unit};
        if (!(value >= range.min && value <= range.max)) require(join("SpawnDef.", rules[i].field), value, range);
    }
}

}  // namespace

void requireAllowed(std::span<const SpawnDef> defs, float timeStep) {
    const Numbers least = endsOf(&Allowed::min);
    Numbers most = endsOf(&Allowed::max);
    most[2][3] = timeStep;  // the delay
    for (const SpawnDef& def : defs) {
        const Numbers numbers = numbersOf(def);
        const auto passes = [&](std::size_t i) { return (numbers[i] >= least[i]) & (numbers[i] <= most[i]); };
        const auto halves = std::bit_cast<std::array<std::int64_t, 2>>(passes(0) & passes(1) & passes(2));
        if ((halves[0] & halves[1]) != -1) refuse(def, least, most);
        allowed::requireSpeed("SpawnDef.velocity", def.velocity);
        if (def.restPosition) require("SpawnDef.restPosition", *def.restPosition, allowed::position);
    }
}

}  // namespace froth::detail
