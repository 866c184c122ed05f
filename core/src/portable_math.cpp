// Each function brings its argument into a small range, where a Taylor series is exact to a double's last bit.

#include <froth/portable_math.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace froth::portable {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
// In two parts, of which the first times a whole exponent is exact (Cody and Waite, 1980).
constexpr double ln2High = 0x1.62e42feep-1;
constexpr double ln2Low = 0x1.a39ef35793c76p-33;

/// 1/first!, 1/(first + step)!, and so on.
template <std::size_t Count>
constexpr std::array<double, Count> inverseFactorials(int first, int step) {
    std::array<double, Count> terms{};
    double factorial = 1;
    for (int i = 0, n = 1; double& term : terms) {
        for (; n <= first + i * step; ++n) factorial *= n;
        term = 1 / factorial;
        ++i;
    }
    return terms;
}

/// 1/3, 1/5, and so on.
template <std::size_t Count>
constexpr std::array<double, Count> inverseOddNumbers() {
    std::array<double, Count> terms{};
    for (double odd = 1; double& term : terms) term = 1 / (odd += 2);
    return terms;
}

/// The even and the odd terms are summed side by side, which halves the wait.
template <std::size_t Count>
double polynomial(const std::array<double, Count>& terms, double x) {
    static_assert(Count % 2 == 0);
    double even = terms[Count - 2];
    double odd = terms[Count - 1];
    for (std::size_t i = Count - 2; i > 0; i -= 2) {
        even = even * (x * x) + terms[i - 2];
        odd = odd * (x * x) + terms[i - 1];
    }
    return even + odd * x;
}

/// For sizes below 2^51.
double nearestWhole(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

/// The sine of `x` plus some quarter turns.
double shiftedSine(double x, std::int32_t quarterTurns) {
    if (!std::isfinite(x)) return notANumber;
    if (std::fabs(x) > 0x1p20) x = std::fmod(x, 2 * pi);
    const double quarters = nearestWhole(x * (2 / pi));
    const double r = ((x - quarters * 0x1.921fb544p0) - quarters * 0x1.0b4611a6p-34) - quarters * 0x1.3198a2e037073p-69;
    const std::int32_t quadrant = static_cast<std::int32_t>(quarters) + quarterTurns;
    constexpr auto ofSine = inverseFactorials<8>(3, 2);
    constexpr auto ofCosine = inverseFactorials<8>(2, 2);
    const double s = -r * r;
    const double value = (quadrant & 1) == 0 ? r + r * s * polynomial(ofSine, s) : 1 + s * polynomial(ofCosine, s);
    return (quadrant & 2) == 0 ? value : -value;
}

/// For sizes up to half of ln 2.
double smallExpm1(double x) {
    constexpr auto terms = inverseFactorials<12>(2, 1);
    return x + x * x * polynomial(terms, x);
}

/// For `x` from 0 to 1.
double smallAtan(double x) {
    constexpr std::array ofQuarters{0.0, 0.24497866312686414, 0.46364760900080609, 0.64350110879328437, pi / 4};
    constexpr auto terms = inverseOddNumbers<8>();
    const double quarters = nearestWhole(4 * x);
    const double rest = (x - quarters / 4) / (1 + x * quarters / 4);
    const double s = -rest * rest;
    return ofQuarters[static_cast<std::size_t>(quarters)] + (rest + rest * s * polynomial(terms, s));
}

}  // namespace

double sin(double x) { return x == 0 ? x : shiftedSine(x, 0); }
double cos(double x) { return shiftedSine(x, 1); }
double tan(double x) { return sin(x) / cos(x); }
double asin(double x) { return atan2(x, std::sqrt((1 - x) * (1 + x))); }
double acos(double x) { return atan2(std::sqrt((1 - x) * (1 + x)), x); }

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return notANumber;
    const double small = std::min(std::fabs(x), std::fabs(y));
    const double large = std::max(std::fabs(x), std::fabs(y));
    double angle = smallAtan(large == 0 ? 0 : small == large ? 1 : small / large);
    if (std::fabs(y) > std::fabs(x)) angle = pi / 2 - angle;
    return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

double exp(double x) {
    if (std::isnan(x)) return notANumber;
    if (std::fabs(x) > 750) return x > 0 ? infinity : 0;
    const double exponent = nearestWhole(x * std::numbers::log2e);
    return std::ldexp(1 + smallExpm1((x - exponent * ln2High) - exponent * ln2Low), static_cast<int>(exponent));
}

double expm1(double x) { return std::fabs(x) < std::numbers::ln2 / 2 ? std::copysign(smallExpm1(x), x) : exp(x) - 1; }

double log(double x) {
    if (!(x > 0 && x < infinity)) return x == 0 ? -infinity : x > 0 ? x : notANumber;
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    constexpr auto terms = inverseOddNumbers<10>();
    const double s = (mantissa - 1) / (mantissa + 1);
    return exponent * ln2High + (2 * s + (2 * s * (s * s) * polynomial(terms, s * s) + exponent * ln2Low));
}

// The quotient makes up for how the sum was rounded (Goldberg, 1991).
double log1p(double x) {
    const double sum = 1 + x;
    return sum == 1 || sum == infinity ? x : log(sum) * (x / (sum - 1));
}

double pow(double base, double exponent) {
    if (base == 1) return 1;
    if (std::isnan(exponent)) return notANumber;
    const bool whole = std::trunc(exponent) == exponent;
    if (whole && exponent >= 0 && exponent <= 64) {
        // By squaring, so that a power that a double can hold is exact.
        double power = 1;
        for (auto bits = static_cast<unsigned>(exponent); bits != 0; bits >>= 1, base *= base) {
            if ((bits & 1) != 0) power *= base;
        }
        return power;
    }
    if (base < 0 && base > -infinity && !whole) return notANumber;
    const double size = base == -1 ? 1 : exp(exponent * log(std::fabs(base)));
    return std::fabs(std::fmod(exponent, 2)) == 1 ? std::copysign(size, base) : size;
}

double hypot(double x, double y) {
    if (std::isinf(x) || std::isinf(y)) return infinity;
    const double large = std::max(std::fabs(x), std::fabs(y));
    const double scale = large > 0x1p500 ? 0x1p-600 : large < 0x1p-500 ? 0x1p600 : 1;
    x *= scale;
    y *= scale;
    return std::sqrt(x * x + y * y) / scale;
}

}  // namespace froth::portable
