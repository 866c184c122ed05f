// The stock effects' pictures, drawn from formulas. Both axes run from -1 to 1.

#include <froth/detail/checks.hpp>
#include <froth/random.hpp>
#include <froth/stock_effects.hpp>

#include <algorithm>
#include <array>
#include <froth/portable_math.hpp>
#include <mutex>

namespace froth::effects {
namespace {

float unit(float value) { return std::clamp(value, 0.0f, 1.0f); }
float bell(float distance) { return portable::exp(-distance * distance); }
Color gray(float brightness, float alpha) {
    return {unit(brightness), unit(brightness), unit(brightness), unit(alpha)};
}
Color white(float alpha) { return gray(1, alpha); }

/// 1 below `from`, 0 above `to`, and smooth between.
float fade(float value, float from, float to) {
    const float t = unit((to - value) / (to - from));
    return t * t * (3 - 2 * t);
}

float distanceTo(Vec2 p, Vec2 a, Vec2 b) {
    return length(p - a - (b - a) * unit(dot(p - a, b - a) / lengthSquared(b - a)));
}

float billows(Vec2 p, std::uint32_t seed) {
    return noise(p * 1.7f, seed) + noise(p * 3.9f, seed + 9) / 2 + noise(p * 8.3f, seed + 17) / 4;
}

Color glow(Vec2 p) {
    return white((bell(length(p) / 0.17f) + 0.42f * portable::exp(-3.6f * length(p))) * fade(length(p), 0.5f, 1));
}
Color disc(Vec2 p) { return white(fade(length(p), 0.88f, 0.98f)); }
Color tile(Vec2 /*p*/) { return Color::white; }
Color ring(Vec2 p) {
    return white(fade(-length(p), -0.93f, -0.6f) * portable::pow(length(p), 6.0f) * fade(length(p), 0.92f, 0.99f) *
                 1.5f);
}
Color streak(Vec2 p) { return white(fade(std::fabs(p.y), 0.2f, 1) * (0.55f + 0.5f * p.x) * fade(p.x, 0.8f, 1)); }

Color star(Vec2 p) {
    const auto ray = [](float along, float across) {
        return bell(across / 0.04f) * portable::pow(unit(1 - std::fabs(along)), 2.0f);
    };
    return white(glow(p * 1.5f).a + ray(p.x, p.y) + ray(p.y, p.x));
}

template <std::uint32_t Seed>
Color puff(Vec2 p) {
    const float lumps = billows(p + Vec2{3.3f, 7.7f}, Seed);
    return gray(0.85f + 0.3f * lumps, fade(length(p) - 0.4f * lumps, 0.1f, 0.85f) * fade(length(p), 0.75f, 1));
}

template <std::uint32_t Seed>
Color flame(Vec2 p) {
    const Vec2 bent = p + Vec2{noise(p * 1.6f, Seed + 3), noise(p * 1.6f, Seed + 5)} * 0.45f;
    const float veins = 1 - 1.7f * std::fabs(billows(bent * 0.8f + Vec2{1.3f, 2.7f}, Seed));
    return white(fade(length(bent), 0.1f, 0.9f) * fade(length(p), 0.7f, 1) *
                 (0.35f + 0.65f * unit(veins) * unit(veins)));
}

Color flake(Vec2 p) {
    const Vec2 folded = rotate({length(p), 0}, std::fabs(std::remainder(angleOf(p), pi / 3)));
    const float distance = std::min({distanceTo(folded, {}, {0.9f, 0}), distanceTo(folded, {0.33f, 0}, {0.5f, 0.22f}),
                                     distanceTo(folded, {0.62f, 0}, {0.78f, 0.19f}), length(p) - 0.1f});
    return white(fade(distance, 0.035f, 0.075f) + 0.2f * fade(length(p), 0, 0.9f));
}

/// `outside` is the distance beyond the rim of the blade, and `vein` that to the nearest vein.
Color leaf(Vec2 p, float outside, float vein) {
    const float stalk = fade(distanceTo(p, {-0.95f, 0.06f}, {-0.4f, 0}), 0.02f, 0.045f);
    const float blade = fade(outside, -0.02f, 0.02f);
    const float shade = 0.86f + 0.14f * noise(p * 3) + (p.y > 0 ? 0.08f : -0.04f) - 0.3f * fade(vein, 0.005f, 0.035f);
    return gray(std::lerp(0.5f, shade, blade), std::max(blade, stalk));
}

float ribs(Vec2 p) {
    return std::min(std::fabs(p.y), 0.012f + std::fabs(std::remainder(p.x - std::fabs(p.y), 0.28f)) * 0.7f);
}

Color beech(Vec2 p) {
    const float along = unit((p.x + 0.65f) / 1.6f);
    return leaf(p, std::fabs(p.y) + 0.03f - 0.47f * portable::sin(pi * portable::pow(along, 0.75f)), ribs(p));
}

Color oak(Vec2 p) {
    const float along = unit((p.x + 0.7f) / 1.65f);
    const float lobes = 0.6f + 0.4f * std::fabs(portable::sin((p.x - 0.6f * std::fabs(p.y)) * 8.5f));
    return leaf(p,
                std::fabs(p.y) + 0.03f -
                    0.52f * portable::pow(std::fabs(portable::sin(pi * portable::pow(along, 1.3f))), 0.7f) * lobes,
                ribs(p));
}

Color maple(Vec2 p) {
    const Vec2 from = p + Vec2{0.35f, 0};
    const float angle = std::fabs(angleOf(from));
    const float off = std::fabs(std::remainder(angle, 0.85f));
    const float reach =
        (1.27f - 0.36f * angle) * (1 - 1.1f * off + 0.05f * portable::sin(off * 26)) * fade(angle, 2.0f, 2.9f);
    return leaf(p, (length(from) - reach) / 2, off * length(from));
}

/// Four frames of a fish that swims to the right, one above the other.
Color fishSheet(Vec2 sheet) {
    const float frame = std::floor((1 - sheet.y) * 2);
    Vec2 p{sheet.x, (0.5f - ((1 - sheet.y) * 2 - frame))};
    p.y -= 0.11f * portable::sin(frame * pi / 2 + 3 * p.x) * portable::pow(unit((0.5f - p.x) / 1.5f), 1.5f);
    const float girth =
        0.29f * portable::pow(std::fabs(portable::sin(pi * portable::pow(unit((p.x + 0.68f) / 1.63f), 1.25f))), 0.8f);
    const float body = fade(std::fabs(p.y) - girth + 0.02f, -0.015f, 0.015f);
    const float tail = fade(std::fabs(p.y) - 0.75f * (-0.48f - p.x), -0.02f, 0.02f) *
                       fade(-p.x - 0.55f * std::fabs(p.y), 0.76f, 0.79f);
    const float fin = fade(std::fabs(p.y) - 0.42f + 0.5f * (p.x + 0.1f), -0.02f, 0.02f) *
                      fade(-p.x + 0.4f * std::fabs(p.y), 0.22f, 0.26f) * fade(p.x, 0.4f, 0.5f);
    const float stripe = fade(std::fabs(std::remainder(p.x + p.y * p.y, 0.42f)), 0.03f, 0.07f) * fade(p.x, 0.5f, 0.6f);
    const float eye = fade(length(p - Vec2{0.66f, 0.04f}), 0.035f, 0.06f);
    const float skin = (0.95f - 1.6f * p.y * p.y - 0.22f * stripe) * (1 - 0.9f * eye);
    return gray(std::lerp(0.75f, skin, body), std::max({body, 0.85f * tail, 0.7f * fin}));
}

Color drop(Vec2 p) {
    const Vec2 q{p.x, p.y * 1.5f + 0.55f};
    const float taper =
        q.y > 0 ? std::fabs(q.x) - 0.88f * portable::pow(portable::cos(unit(q.y / 2) * pi / 2), 2.6f) + 0.03f
                : length(q) - 0.85f;
    const float shine = bell(length(q - Vec2{-0.33f, 0.12f}) / 0.17f) +
                        0.6f * bell((length(q) - 0.62f) / 0.12f) * unit(q.x - q.y - 0.2f);
    return mix(Color::hex(0x3f9be8), Color::white, unit(shine + 0.4f * fade(-taper, 0, 0.2f)))
        .withAlpha(fade(taper, -0.03f, 0.03f) * unit(0.8f + shine));
}

/// A stave, with twigs between the points of a small lattice.
template <std::uint32_t Number>
Color rune(Vec2 p) {
    static constexpr std::array<std::array<std::array<float, 4>, 3>, 6> twigs{{
        {{{0, 0, 2, 1.5f}, {0, 1, 1.5f, 2.2f}, {0, 0, 0, 1}}},
        {{{0, 1.2f, 1.7f, 0}, {1.7f, 0, 0, -1.2f}, {0, 0, 0, 1}}},
        {{{0, 0.3f, -1.6f, 2}, {0, 0.3f, 1.6f, 2}, {0, 0, 0, 1}}},
        {{{0, 2, 1.5f, 1}, {1.5f, 1, 0, 0}, {0, 0, 1.6f, -2}}},
        {{{-1.5f, 1, 1.5f, -1}, {-1.5f, -1, 1.5f, 1}, {0, 0, 0, 1}}},
        {{{0, 2, -1.5f, 0.8f}, {0, 2, 1.5f, 0.8f}, {0, -2, 1.2f, -1}}},
    }};
    float distance = distanceTo(p, {0, -0.6f}, {0, 0.6f});
    for (const auto& twig : twigs[Number])
        distance = std::min(distance, distanceTo(p, Vec2{twig[0], twig[1]} * 0.3f, Vec2{twig[2], twig[3]} * 0.3f));
    return white(fade(distance, 0.03f, 0.065f) + 0.38f * portable::pow(fade(distance, 0, 0.36f), 2.0f));
}

struct Recipe {
    std::string_view name;
    PixelSize size;
    Color (*colorAt)(Vec2);
};

constexpr PixelSize square{96, 96};
constexpr std::array recipes{
    Recipe{"glow", {128, 128}, glow},    Recipe{"disc", {32, 32}, disc},        Recipe{"ring", {256, 256}, ring},
    Recipe{"streak", {32, 32}, streak},  Recipe{"star", square, star},          Recipe{"flake", square, flake},
    Recipe{"drop", {64, 96}, drop},      Recipe{"fish", {128, 256}, fishSheet}, Recipe{"puff-1", square, puff<1>},
    Recipe{"puff-2", square, puff<2>},   Recipe{"puff-3", square, puff<3>},     Recipe{"flame-1", square, flame<1>},
    Recipe{"flame-2", square, flame<2>}, Recipe{"beech", square, beech},        Recipe{"oak", square, oak},
    Recipe{"maple", square, maple},      Recipe{"rune-1", square, rune<0>},     Recipe{"rune-2", square, rune<1>},
    Recipe{"rune-3", square, rune<2>},   Recipe{"rune-4", square, rune<3>},     Recipe{"rune-5", square, rune<4>},
    Recipe{"rune-6", square, rune<5>},   Recipe{"tile", {4, 4}, tile},
};

}  // namespace

std::vector<std::string_view> imageNames() {
    std::vector<std::string_view> names(recipes.size());
    std::ranges::transform(recipes, names.begin(), &Recipe::name);
    return names;
}

const Image& image(std::string_view name) {
    static std::array<std::pair<std::once_flag, Image>, recipes.size()> made;
    const auto recipe = std::ranges::find(recipes, name, &Recipe::name);
    if (recipe == recipes.end()) {
        std::string names;
        for (const Recipe& known : recipes) names += detail::join(names.empty() ? "" : ", ", known.name);
        detail::fail("there is no stock image '", name, "'; there are ", names);
    }
    auto& entry = made[static_cast<std::size_t>(recipe - recipes.begin())];
    std::call_once(entry.first, [&] { entry.second = Image::generate(recipe->size, recipe->colorAt); });
    return entry.second;
}

}  // namespace froth::effects
