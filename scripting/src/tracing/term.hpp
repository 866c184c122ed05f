// Numbers and vectors that may stand for each element's own. One piece of code then serves plain calls and tracing.
#pragma once

#include "tracing/graph.hpp"

namespace froth::detail::lua {

/// A number, or a node of the graph that is being traced.
struct Term {
    static constexpr NodeId none = ~NodeId{0};

    float value = 0;
    NodeId node = none;

    [[nodiscard]] bool symbolic() const { return node != none; }
};

/// Works it out if all are numbers, and otherwise records it.
Term apply(Op op, Term a, Term b = {}, Term c = {});
/// The symbol for something of each element's own.
Term inputTerm(Op op);
/// Whether a comparison holds. If that differs among elements, the tracer picks, and comes back for the other answer.
bool decide(Term comparison);

inline Term operator-(Term a) { return a.symbolic() ? apply(Op::Negate, a) : Term{-a.value}; }
inline Term operator+(Term a, Term b) {
    return a.symbolic() || b.symbolic() ? apply(Op::Add, a, b) : Term{a.value + b.value};
}
inline Term operator-(Term a, Term b) {
    return a.symbolic() || b.symbolic() ? apply(Op::Subtract, a, b) : Term{a.value - b.value};
}
inline Term operator*(Term a, Term b) {
    return a.symbolic() || b.symbolic() ? apply(Op::Multiply, a, b) : Term{a.value * b.value};
}
inline Term operator/(Term a, Term b) {
    return a.symbolic() || b.symbolic() ? apply(Op::Divide, a, b) : Term{a.value / b.value};
}

struct Vector {
    Term x;
    Term y;

    [[nodiscard]] bool symbolic() const { return x.symbolic() || y.symbolic(); }
};

inline Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
inline Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
inline Vector operator*(Vector v, Term s) { return {v.x * s, v.y * s}; }

/// The bits of a seed or a category, which a float's arithmetic would spoil.
struct Bits {
    Term term;
};

}  // namespace froth::detail::lua
