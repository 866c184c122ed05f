#pragma once

// How a number or a color changes over a particle's life. What is random in it follows from the particle's seed.

#include <froth/color.hpp>
#include <froth/range.hpp>

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace froth {

class Parameters;

/// Straight lines through keys, level before the first and after the last: `{{0, 1}, {0.2f, 3}, {1, {0, 1}}}`.
struct Curve {
    /// A value that the curve passes through.
    struct Key {
        float at = 0;   ///< the share of the life, from 0 to 1; no less than the key's before it
        Range value{};  ///< drawn for each particle and key

        friend bool operator==(const Key&, const Key&) = default;
    };

    Curve() = default;
    Curve(std::initializer_list<Key> initial) : keys(initial) {}

    std::vector<Key> keys;  ///< in order

    /// Its value at a share of the life; 0 if it has no keys.
    [[nodiscard]] float at(float share, std::uint32_t seed = 0) const;
    /// Its mean value from birth to that share.
    [[nodiscard]] float meanUpTo(float share, std::uint32_t seed = 0) const;

    friend bool operator==(const Curve&, const Curve&) = default;
};

/// The same for colors: `{{0, Color::yellow}, {0.5f, Color::red}, {1, Color::transparent}}`.
struct Gradient {
    /// A color that the gradient passes through.
    struct Stop {
        float at = 0;              ///< the share of the life, from 0 to 1; no less than the stop's before it
        Color color{};             ///< multiplies the particle's
        Color spread{0, 0, 0, 0};  ///< how far each channel may differ either way, drawn for each particle and stop

        friend bool operator==(const Stop&, const Stop&) = default;
    };

    Gradient() = default;
    Gradient(std::initializer_list<Stop> initial) : stops(initial) {}

    std::vector<Stop> stops;  ///< in order

    /// Its color at a share of the life; white if it has no stops.
    [[nodiscard]] Color at(float share, std::uint32_t seed = 0) const;

    friend bool operator==(const Gradient&, const Gradient&) = default;
};

/// How far a particle is through its life.
struct Lifetime {
    float age = 0;           ///< s
    float life = 1;          ///< s in all; with `forever`, curves stay at their start
    std::uint32_t seed = 0;  ///< its own

    /// From 0 at birth to 1 at death.
    [[nodiscard]] float share() const { return age < life ? age / life : 1; }
};

/// A curve, a steady growth and a wiggle, any of which can be left out. What it changes says how they combine.
struct OverLife {
    Curve curve{};        ///< over the whole life
    Range growth{};       ///< per second
    Range wiggle{};       ///< the amplitude of a sine wave, at a phase of the particle's own
    Range frequency = 1;  ///< Hz, of the wiggle

    /// Whether it changes nothing.
    [[nodiscard]] bool empty() const { return curve.keys.empty() && growth == Range{} && wiggle == Range{}; }
    /// curve * (1 + growth * age) * (1 + wiggle), where no term goes below 0.
    [[nodiscard]] float factor(const Lifetime& when) const;
    /// curve + growth * age + wiggle.
    [[nodiscard]] float offset(const Lifetime& when) const;
    /// The integral of `offset` since birth.
    [[nodiscard]] float accumulated(const Lifetime& when) const;

    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

}  // namespace froth
