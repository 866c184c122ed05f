#pragma once

#include <froth/body_def.hpp>
#include <froth/camera.hpp>
#include <froth/parameters.hpp>
#include <froth/pose.hpp>
#include <froth/random.hpp>

namespace stress {

using namespace froth;

/// Random values that are mostly plausible, and sometimes extreme or not allowed.
class Dice {
public:
    /// `wildness` is the share of the values that are extreme.
    Dice(std::uint64_t seed, float wildness) : random_(seed), wildness_(wildness) {}

    bool chance(float share) { return random_.uniform() < share; }
    bool wild() { return chance(wildness_); }
    std::size_t below(std::size_t count) { return random_.bits() % count; }
    template <class T>
    T oneOf(std::initializer_list<T> values) {
        return values.begin()[below(values.size())];
    }
    template <class T>
    std::optional<T> maybe(T value, float share = 0.3f) {
        return chance(share) ? std::optional(std::move(value)) : std::nullopt;
    }
    /// A value of an enumeration that ends with `last`, or one beyond it.
    template <class Enum>
    Enum choice(Enum last) {
        return static_cast<Enum>(wild() && chance(0.2f) ? 200 : below(static_cast<std::size_t>(last) + 1));
    }

    float number(float low = -3, float high = 3);
    float amount(float most = 3) { return number(most / 30, most); }
    /// Up to `most`, or one that is negative or huge.
    int count(int most);
    std::uint32_t bits();
    Vec2 vector() { return {number(), number()}; }
    OptionalPoint maybePoint() { return chance(0.5f) ? OptionalPoint(vector()) : OptionalPoint(); }
    Pose pose() { return {vector(), number()}; }
    std::vector<Vec2> points(std::size_t count);
    Color color() { return {number(0, 1), number(0, 1), number(0, 1), number(0, 1)}; }
    std::string text();
    Image image();
    Camera camera();
    Shape shape();
    Material material() { return {amount(), number(0, 1), chance(0.5f) ? 0 : number(0, 1)}; }
    Filter filter() { return {bits(), bits(), chance(0.25f) ? -1 : count(2)}; }
    Look look();
    BodyDef bodyDef();

    /// Sets some of the parameters of `thing` to values from all over their ranges. `other` gets those of other types.
    template <class T>
    T& scramble(T&& thing, const std::function<void(const std::any&)>& other = {}) {
        scrambleAll([&](Parameters& list) { thing.parameters(list); }, other);
        return thing;
    }

private:
    void scrambleAll(const std::function<void(Parameters&)>& declare,
                     const std::function<void(const std::any&)>& other);

    Random random_;
    float wildness_;
};

}  // namespace stress
