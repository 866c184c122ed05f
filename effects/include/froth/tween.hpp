#pragma once

#include <froth/camera.hpp>
#include <froth/color.hpp>
#include <froth/detail/checks.hpp>
#include <froth/easing.hpp>
#include <froth/path.hpp>
#include <froth/pose.hpp>

#include <algorithm>
#include <functional>
#include <utility>

namespace froth {
namespace detail {

Color interpolate(Color from, Color to, float share);
Pose interpolate(const Pose& from, const Pose& to, float share);
Camera interpolate(const Camera& from, const Camera& to, float share);

template <class T>
T interpolate(const T& from, const T& to, float share) {
    if constexpr (requires { mix(from, to, share); }) {
        return mix(from, to, share);
    } else if constexpr (std::integral<T>) {
        const double exact = std::lerp(static_cast<double>(from), static_cast<double>(to), double{share});
        return static_cast<T>(
            std::clamp<double>(std::round(exact), std::numeric_limits<T>::min(),
                               std::nextafter(static_cast<double>(std::numeric_limits<T>::max()) + 1, 0)));
    } else {
        return from + (to - from) * share;
    }
}

inline float distanceBetween(float a, float b) { return std::fabs(a - b); }
inline float distanceBetween(Vec2 a, Vec2 b) { return length(a - b); }
inline float distanceBetween(const Pose& a, const Pose& b) {
    return length(a.position - b.position) + std::fabs(a.angle - b.angle);
}

}  // namespace detail

/// A value that changes with time: a number, a `Vec2`, a `Color`, a `Pose`, a `Camera`, or a type of your own that has
/// arithmetic or a function `mix(from, to, share)`. Read it with `at`, or hand it to `drive`.
///
///     auto pulse = Tween(1.0f).to(3, 0.4f, Easing::QuadOut).wait(1).andBack().repeat(5);
template <class T>
class Tween {
public:
    explicit Tween(T start) : end_(std::move(start)) {}

    /// Goes on to `value`. In 0 s, it jumps there.
    Tween& to(T value, float seconds, Easing easing = Easing::Linear) {
        return eased(seconds, easing, value,
                     [from = end_, value](float share) { return detail::interpolate(from, value, share); });
    }

    /// Goes to the start of the path at once, and then along it.
    Tween& along(const Path& path, float seconds, Easing easing = Easing::Linear) requires std::same_as<T, Vec2> {
        return eased(seconds, easing, path.at(path.length()),
                     [path](float share) { return path.at(share * path.length()); });
    }

    /// Holds its value for a while.
    Tween& wait(float seconds) {
        return eased(seconds, Easing::Linear, end_, [value = end_](float) { return value; });
    }

    /// Goes on with another, from its beginning.
    Tween& then(const Tween& next) {
        return append(next.duration_, next.end_, [next](double time) { return next.at(time); });
    }

    /// Goes on with all that came before, backward.
    Tween& andBack() {
        const auto before = std::make_shared<const Tween>(*this);
        return append(duration_, at(0), [before](double time) { return before->at(before->duration_ - time); });
    }

    /// Plays all that came before that many times in all.
    Tween& repeat(int times) {
        if (times < 1) detail::fail("a Tween's number of times is ", times, ", but must be at least 1");
        return times == 1 ? *this : cycle(times);
    }

    /// Plays all that came before without end.
    Tween& loop() {
        if (duration_ == 0) detail::fail("a Tween that takes no time cannot loop");
        return cycle(forever);
    }

    /// In s; `forever` if it loops.
    [[nodiscard]] float duration() const { return static_cast<float>(duration_); }

    /// Its value that many seconds after its beginning.
    [[nodiscard]] T at(double seconds) const {
        if (!std::isfinite(seconds)) detail::fail("the time in a Tween is ", seconds, ", but must be finite");
        const double time = std::max(seconds, 0.0);
        if (legs_.empty() || time >= duration_ * (1 - rounding)) return end_;
        const Leg& leg = *(std::ranges::upper_bound(legs_, time, {}, &Leg::start) - 1);
        return leg.at(time - leg.start);
    }

    /// Moves its own clock on, which makes it a `Track`.
    void advance(float seconds) {
        detail::require("the time to advance a Tween by", seconds, {.min = 0, .unit = "s"});
        lastTime_ = std::exchange(time_, time_ + seconds);
    }
    /// Its value by that clock.
    [[nodiscard]] T value() const { return at(time_); }
    /// Whether that clock has reached its end.
    [[nodiscard]] bool finished() const { return time_ >= duration_ * (1 - rounding); }

    /// Whether most of the last advance's move was made in an instant, as when it starts over somewhere else.
    [[nodiscard]] bool jumped()
        const requires std::same_as<T, float> || std::same_as<T, Vec2> || std::same_as<T, Pose> {
        const auto moved = [this](double from, double to) { return detail::distanceBetween(at(from), at(to)); };
        double early = lastTime_;
        double late = time_;
        const float whole = moved(early, late);
        for (int halvings = 0; halvings < 12; ++halvings) {
            const double middle = (early + late) / 2;
            (moved(early, middle) > moved(middle, late) ? late : early) = middle;
            if (moved(early, late) <= whole / 2) return false;
        }
        return whole > 1e-3f;
    }

private:
    static constexpr double rounding = 2e-7;  ///< so that whole steps that add up to the duration end it

    struct Leg {
        double start = 0;
        std::function<T(double)> at;
    };

    template <class F>
    Tween& eased(float seconds, Easing easing, T end, const F& atShare) {
        detail::require("a Tween's time", seconds, {.min = 0, .unit = "s"});
        ease(easing, 0);  // which checks it
        return append(seconds, std::move(end),
                      [=](double time) { return atShare(ease(easing, static_cast<float>(time / seconds))); });
    }

    Tween& append(double seconds, T end, std::function<T(double)> at) {
        if (duration_ == forever) detail::fail("nothing can follow a Tween that loops");
        if (seconds > 0) legs_.push_back({duration_, std::move(at)});
        duration_ += seconds;
        end_ = std::move(end);
        return *this;
    }

    Tween& cycle(double times) {
        if (duration_ == forever) detail::fail("a Tween that loops cannot be repeated");
        const auto once = std::make_shared<const Tween>(*this);
        legs_.clear();
        duration_ = 0;
        return append(once->duration_ * times, end_,
                      [once](double time) { return once->at(std::fmod(time, once->duration_)); });
    }

    std::vector<Leg> legs_;
    T end_;
    double duration_ = 0;
    double time_ = 0;
    double lastTime_ = 0;
};

/// Goes along a path once, at a constant speed in m/s.
Tween<Vec2> travel(const Path& path, float speed);

}  // namespace froth
