#include "support/test.hpp"

namespace {

struct Function {
    const char* name;
    double (*own)(double);
    double (*reference)(double);
    double low;
    double high;
};

/// The sine of an angle plus some quarter turns. MinGW's loses digits near a multiple of pi, so it gets only the rest.
template <int Quarters>
double sineOf(double angle) {
    if (!(std::fabs(angle) > 1 && std::fabs(angle) < 1e5)) return Quarters == 0 ? std::sin(angle) : std::cos(angle);
    const double turns = std::round(angle / 1.5707963267948966);
    const double rest = (angle - turns * 1.5707963267341256) - turns * 6.077100506506192e-11;
    const int quadrant = (static_cast<int>(turns) + Quarters) & 3;
    const double value = quadrant % 2 == 0 ? std::sin(rest) : std::cos(rest);
    return quadrant < 2 ? value : -value;
}

#define FUNCTION(name, low, high)                                               \
    Function {                                                                  \
#name, portable::name, [](double x) { return std::name(x); }, low, high \
    }
const std::array functions{Function{"sin", portable::sin, sineOf<0>, -100, 100},
                           Function{"cos", portable::cos, sineOf<1>, -100, 100},
                           FUNCTION(tan, -1.5, 1.5),
                           FUNCTION(asin, -1, 1),
                           FUNCTION(acos, -1, 1),
                           FUNCTION(exp, -700, 700),
                           FUNCTION(expm1, -5, 5),
                           FUNCTION(log, 1e-300, 1e9),
                           FUNCTION(log1p, -0.99, 50)};
#undef FUNCTION

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double lastPlace = std::numeric_limits<double>::epsilon();

/// In units of the last place. Zeros, infinities and not-a-numbers must be just as expected.
double errorOf(double value, double expected) {
    if (std::isnan(expected)) return std::isnan(value) ? 0 : infinity;
    if (value == expected) return std::signbit(value) == std::signbit(expected) ? 0 : infinity;
    return std::isnan(value) || std::isinf(expected) ? infinity : std::fabs(value / expected - 1) / lastPlace;
}

/// Many lie near zero, where a relative error is hardest to keep.
double anyIn(Random& random, double low, double high) {
    const double value = low + (high - low) * (random.bits() * 0x1p-32);
    return std::ldexp(value, random.bits() % 2 == 0 ? 0 : -static_cast<int>(random.bits() % 40));
}

}  // namespace

TEST_CASE("the portable functions agree with the C library's to a few last places") {
    Random random(3);
    for (const Function& function : functions) {
        double worst = 0;
        for (int i = 0; i < 20'000; ++i) {
            const double x = anyIn(random, function.low, function.high);
            worst = std::max(worst, errorOf(function.own(x), function.reference(x)));
        }
        INFO(function.name);
        CHECK(worst <= 6);
    }
    double worst = 0;
    for (int i = 0; i < 20'000; ++i) {
        const double x = anyIn(random, -20, 20);
        const double y = anyIn(random, -20, 20);
        const double power = std::pow(std::fabs(x), y);
        worst = std::max({worst, errorOf(portable::atan2(y, x), std::atan2(y, x)),
                          errorOf(portable::hypot(x, y), std::hypot(x, y)),
                          errorOf(portable::pow(std::fabs(x), y), power) / (1 + std::fabs(std::log(power)))});
    }
    CHECK(worst <= 6);
    CHECK(portable::sin(1e6) == near(-0.34999350217129294, 1e-15));
}

TEST_CASE("the portable functions treat zeros, infinities and not-a-numbers as the C library does") {
    const std::array odd{0.0, -0.0, infinity, -infinity, double{notANumber}, -1.0, 1.0, -2.0, 3.0, 0.5};
    for (const double x : odd) {
        for (const Function& function : functions) {
            INFO(function.name << " of " << x);
            CHECK(errorOf(function.own(x), function.reference(x)) <= 6);
        }
        for (const double y : odd) {
            INFO(x << " and " << y);
            CHECK(errorOf(portable::atan2(y, x), std::atan2(y, x)) <= 6);
            CHECK(errorOf(portable::pow(x, y), std::pow(x, y)) <= 6);
            CHECK(errorOf(portable::hypot(x, y), std::hypot(x, y)) <= 6);
        }
    }
    CHECK(portable::hypot(0x3p900, 0x4p900) == 0x5p900);
    CHECK(portable::hypot(0x3p-900, 0x4p-900) == 0x5p-900);
    CHECK(portable::pow(10.0, 15.0) == 1e15);
}
