// A field as arithmetic alone: what tracing records, and what runs over blocks.
#pragma once

#include <froth/portable_math.hpp>
#include <froth/random.hpp>

#include <array>
#include <map>
#include <utility>
#include <vector>

namespace froth::detail::lua {

// clang-format off
enum class Op : std::uint8_t {
    // These have no operands. The first three are the same in every lane.
    Constant, Time, TimeStep, X, Y, VelocityX, VelocityY, Angle, Spin, Mass, Inertia, Radius, Age, Life, Seed, Category,
    // One operand.
    Negate, Abs, Floor, Sqrt, Sin, Cos, Exp, Tan, Asin, Acos, Log,
    // Two. A comparison gives 0 or 1.
    Add, Subtract, Multiply, Divide, Min, Max, Atan2, Pow, Fmod, Less, LessOrEqual, Equal, RandomUnit,
    // Three. The last six each save a pass over the lanes, and round as their parts would.
    Select, Noise, MultiplyAdd, MultiplySubtract, SubtractProduct, MultiplyTwice, MultiplyDivide, DivideByProduct,
};
// clang-format on

inline constexpr std::size_t opCount = static_cast<std::size_t>(Op::DivideByProduct) + 1;

constexpr std::size_t operandsOf(Op op) { return op < Op::Negate ? 0 : op < Op::Add ? 1 : op < Op::Select ? 2 : 3; }

/// Of any number, so that a seed or a counter may be worked out in floats.
inline std::uint32_t wholeBits(float value) {
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(select(std::fabs(value) < 2e9f, value, 0)));
}

/// A seed travels as the float that has its bits.
template <Op Which>
[[gnu::always_inline]] inline float evaluate(float a, [[maybe_unused]] float b, [[maybe_unused]] float c) {
    using enum Op;
    if constexpr (Which == Negate) return -a;
    if constexpr (Which == Abs) return std::fabs(a);
    if constexpr (Which == Floor) return std::floor(a);
    if constexpr (Which == Sqrt) return std::sqrt(a);
    if constexpr (Which == Sin) return fastSin(a);
    if constexpr (Which == Cos) return fastCos(a);
    if constexpr (Which == Exp) return fastExp(a);
    if constexpr (Which == Tan) return portable::tan(a);
    if constexpr (Which == Asin) return portable::asin(a);
    if constexpr (Which == Acos) return portable::acos(a);
    if constexpr (Which == Log) return portable::log(a);
    if constexpr (Which == Add) return a + b;
    if constexpr (Which == Subtract) return a - b;
    if constexpr (Which == Multiply) return a * b;
    if constexpr (Which == Divide) return a / b;
    if constexpr (Which == Min) return select(b < a, b, a);
    if constexpr (Which == Max) return select(a < b, b, a);
    if constexpr (Which == Atan2) return portable::atan2(a, b);
    if constexpr (Which == Pow) return portable::pow(a, b);
    if constexpr (Which == Fmod) return std::fmod(a, b);
    if constexpr (Which == Less) return select(a < b, 1, 0);
    if constexpr (Which == LessOrEqual) return select(a <= b, 1, 0);
    if constexpr (Which == Equal) return select(a == b, 1, 0);
    if constexpr (Which == RandomUnit) return randomUnit(std::bit_cast<std::uint32_t>(a), wholeBits(b));
    if constexpr (Which == Select) return select(a != 0, b, c);
    if constexpr (Which == Noise) return noise({a, b}, std::bit_cast<std::uint32_t>(c));
    if constexpr (Which == MultiplyAdd) return a * b + c;
    if constexpr (Which == MultiplySubtract) return a * b - c;
    if constexpr (Which == SubtractProduct) return c - a * b;
    if constexpr (Which == MultiplyTwice) return a * b * c;
    if constexpr (Which == MultiplyDivide) return a * b / c;
    if constexpr (Which == DivideByProduct) return c / (a * b);
    return a;
}

/// Calls `visit` with the operation as a type.
template <class Visit>
[[gnu::always_inline]] inline void visitOp(Op op, const Visit& visit) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        static_cast<void>(
            ((op == static_cast<Op>(Index) && (visit(std::integral_constant<Op, static_cast<Op>(Index)>{}), true)) ||
             ...));
    }
    (std::make_index_sequence<opCount>{});
}

float evaluate(Op op, float a, float b, float c);

using NodeId = std::uint32_t;

struct Node {
    Op op = Op::Constant;
    std::array<NodeId, 3> operands{};  ///< a constant has its bits in the first

    friend auto operator<=>(const Node&, const Node&) = default;
};

/// Operands come before what uses them, and equal nodes are one.
class Graph {
public:
    static constexpr std::size_t maxNodes = 4096;

    NodeId add(const Node& node);
    NodeId constant(float value) { return add({Op::Constant, {std::bit_cast<std::uint32_t>(value)}}); }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

private:
    std::vector<Node> nodes_;
    std::map<Node, NodeId> ids_;
};

}  // namespace froth::detail::lua
