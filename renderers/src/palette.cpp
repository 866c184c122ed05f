#include "palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace froth::detail {
namespace {

using Channels = std::array<double, 3>;

struct Shade {
    Channels channels;
    double count;
    std::uint32_t number;  ///< in order of first appearance
};

struct Group {
    explicit Group(std::span<Shade> members) : shades(members) {
        double count = 0;
        for (const Shade& shade : shades) count += shade.count;
        double widest = 0;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            for (const Shade& shade : shades) mean[channel] += shade.channels[channel] * shade.count;
            mean[channel] /= count;
            double spread = 0;
            for (const Shade& shade : shades) {
                const double off = shade.channels[channel] - mean[channel];
                spread += off * off * shade.count;
            }
            error += spread;
            if (spread > widest) axis = channel;
            widest = std::max(widest, spread);
        }
    }

    std::span<Shade> shades;
    Channels mean{};
    double error = 0;
    std::size_t axis = 0;
};

std::vector<Group> split(std::span<Shade> shades, std::size_t most) {
    std::vector<Group> groups{Group(shades)};
    while (groups.size() < most) {
        Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
        if (worst.shades.size() == 1) break;
        const std::span<Shade> all = worst.shades;
        const auto middle = std::partition(all.begin(), all.end(), [&](const Shade& shade) {
            return shade.channels[worst.axis] < worst.mean[worst.axis];
        });
        worst = Group({all.begin(), middle});
        groups.emplace_back(std::span(middle, all.end()));
    }
    return groups;
}

}  // namespace

Palette paletteOf(std::span<const Pixel> pixels, std::size_t most) {
    if (pixels.empty()) return {};
    std::vector<Shade> shades;
    std::unordered_map<int, std::uint32_t> numberOf;
    std::vector<std::uint32_t> numbers(pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const Pixel p = pixels[i];
        const auto next = static_cast<std::uint32_t>(shades.size());
        numbers[i] = i > 0 && p == pixels[i - 1] ? numbers[i - 1]
                                                 : numberOf.try_emplace(p.r << 16 | p.g << 8 | p.b, next).first->second;
        if (numbers[i] == next) shades.push_back({{1.0 * p.r, 1.0 * p.g, 1.0 * p.b}, 0, next});
        ++shades[numbers[i]].count;
    }

    Palette palette;
    std::vector<std::uint8_t> indexOf(shades.size());
    for (const Group& group : split(shades, most)) {
        for (const Shade& shade : group.shades)
            indexOf[shade.number] = static_cast<std::uint8_t>(palette.colors.size());
        const auto byte = [&](std::size_t channel) {
            return static_cast<std::uint8_t>(std::lround(group.mean[channel]));
        };
        palette.colors.push_back({byte(0), byte(1), byte(2), 255});
    }
    palette.indices.resize(pixels.size());
    std::ranges::transform(numbers, palette.indices.begin(), [&](std::uint32_t number) { return indexOf[number]; });
    return palette;
}

}  // namespace froth::detail
