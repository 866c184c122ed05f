// Vectors, `math` and samples. Each function takes plain numbers, or the symbols of a field that is being traced.

#include "binding/library.hpp"

namespace froth::detail::lua {
namespace {

using Number = RawAs<double>;

Term choose(Term condition, Term ifTrue, Term ifFalse) { return apply(Op::Select, condition, ifTrue, ifFalse); }
Term less(Term a, Term b) { return apply(Op::Less, a, b); }

// Each is worked out as its namesake in C++ is, which gives the same bits.
Term dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
Term cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }
Vector perp(Vector v) { return {-v.y, v.x}; }
Term length(Vector v) { return apply(Op::Sqrt, dot(v, v)); }

Term power(Term base, Term exponent) {
    if (exponent.symbolic()) return apply(Op::Pow, base, exponent);
    if (exponent.value == 0.5f) return apply(Op::Sqrt, base);
    const float times = std::fabs(exponent.value);
    if (!(times >= 1 && times <= 8 && times == std::floor(times))) return apply(Op::Pow, base, exponent);
    Term product = base;
    for (float i = 1; i < times; ++i) product = product * base;
    return exponent.value > 0 ? product : Term{1} / product;
}

/// As Lua's `%`, which has the sign of the divisor.
Term modulo(Term a, Term b) {
    const Term rest = apply(Op::Fmod, a, b);
    return choose(less(rest * b, {}), rest + b, rest);
}

template <class T>
Pushed<T> give(lua_State* lua, const T& value) {
    push(lua, value);
    return {};
}

void bindVectors(Library& library) {
    Group& globals = library.globals();
    globals.reads(
        "vec2",
        [](std::optional<Term> x, std::optional<Term> y) {
            if (x.has_value() != y.has_value()) fail("vec2 takes two numbers, or none");
            return Vector{x.value_or(Term{}), y.value_or(Term{})};
        },
        "x, y");
    globals.reads(
        "dot", [](Vector a, Vector b) { return dot(a, b); }, "a, b");
    globals.reads(
        "cross", [](Vector a, Vector b) { return cross(a, b); }, "a, b");
    globals.reads(
        "perp", [](Vector v) { return perp(v); }, "v");
    globals.reads(
        "length", [](Vector v) { return length(v); }, "v");
    globals.reads(
        "lengthSquared", [](Vector v) { return dot(v, v); }, "v");
    globals.reads(
        "normalize", [](Vector v) { return v * (Term{1} / choose(less({}, length(v)), length(v), {1})); }, "v");
    globals.reads(
        "clampLength", [](Vector v, Term max) { return v * choose(less(max, length(v)), max / length(v), {1}); },
        "v, max");
    globals.reads(
        "rotate", [](Vector v, Term angle) { return v * apply(Op::Cos, angle) + perp(v) * apply(Op::Sin, angle); },
        "v, angle");
    globals.reads(
        "angleOf", [](Vector v) { return apply(Op::Atan2, v.y, v.x); }, "v");
    globals.reads(
        "angleBetween", [](Vector from, Vector to) { return apply(Op::Atan2, cross(from, to), dot(from, to)); },
        "from, to");
    globals.reads(
        "fastSin", [](Term angle) { return apply(Op::Sin, angle); }, "angle");
    globals.reads(
        "fastCos", [](Term angle) { return apply(Op::Cos, angle); }, "angle");
    globals.reads(
        "fastExp", [](Term x) { return apply(Op::Exp, x); }, "x");
    globals.reads(
        "noise",
        [](Vector point, std::optional<Bits> seed) {
            return apply(Op::Noise, point.x, point.y, seed.value_or(Bits{}).term);
        },
        "point, seed");
    globals.reads(
        "randomUnit", [](Bits seed, Term counter) { return apply(Op::RandomUnit, seed.term, counter); },
        "seed, counter");
    globals.reads(
        "equal", [](Term a, Term b) { return decide(apply(Op::Equal, a, b)); }, "a, b");

    Group& vector = library.methods(Tag::Vector);
    vector.field = [](lua_State* lua, std::string_view name) {
        const bool isX = name == "x" || name == "1";
        if (!isX && name != "y" && name != "2") return false;
        push(lua, isX ? get<Vector>(lua, 1).x : get<Vector>(lua, 1).y);
        return true;
    };
    vector.fieldNames = [](lua_State*) { return std::vector<std::string>{"x", "y"}; };
    vector.fieldAnnotations =
        "---@field x number\n---@field y number\n---@operator add(Point): Vec2\n---@operator sub(Point): Vec2\n"
        "---@operator mul(number): Vec2\n---@operator div(number): Vec2\n---@operator unm: Vec2\n";
    vector.reads("__add", [](Vector a, Vector b) { return a + b; });
    vector.reads("__sub", [](Vector a, Vector b) { return a - b; });
    vector.reads("__unm", [](Vector v) { return Vector{-v.x, -v.y}; });
    vector.reads("__div", [](Vector v, Term s) { return Vector{v.x / s, v.y / s}; });
    vector.reads("__eq",
                 [](Raw a, Raw b) { return a.is(Tag::Vector) && b.is(Tag::Vector) && a.as<Vec2>() == b.as<Vec2>(); });
    vector.reads("__tostring", [](Vec2 v) { return toText(v); });

    Group& symbol = library.methods(Tag::Symbol);
    for (Group* group : {&vector, &symbol}) {
        group->reads("__mul", [](Raw a, Raw b) -> Pushed<> {
            if (a.is(Tag::Vector) && b.is(Tag::Vector)) fail("two vectors cannot be multiplied: use dot or cross");
            if (a.is(Tag::Vector) || b.is(Tag::Vector))
                return {give(a.lua, a.is(Tag::Vector) ? a.as<Vector>() * b.as<Term>() : b.as<Vector>() * a.as<Term>())
                            .count};
            return {give(a.lua, a.as<Term>() * b.as<Term>()).count};
        });
    }
    symbol.reads("__add", [](Term a, Term b) { return a + b; });
    symbol.reads("__sub", [](Term a, Term b) { return a - b; });
    symbol.reads("__div", [](Term a, Term b) { return a / b; });
    symbol.reads("__unm", [](Term a) { return -a; });
    symbol.reads("__idiv", [](Term a, Term b) { return apply(Op::Floor, a / b); });
    symbol.reads("__mod", modulo);
    symbol.reads("__pow", power);
    symbol.reads("__lt", [](Term a, Term b) { return decide(less(a, b)); });
    symbol.reads("__le", [](Term a, Term b) { return decide(apply(Op::LessOrEqual, a, b)); });
}

Pushed<double> giveWhole(lua_State* lua, double whole) {
    std::fabs(whole) < 9e18 ? push(lua, static_cast<std::int64_t>(whole)) : push(lua, whole);
    return {};
}

Pushed<double> giveTerm(lua_State* lua, Term term) { return {give(lua, term).count}; }

Pushed<double> giveArgument(const Raw& argument) {
    lua_pushvalue(argument.lua, argument.index);
    return {};
}

Pushed<double> extreme(Op op, const Raw& first) {
    lua_State* lua = first.lua;
    Term traced = first.as<Term>();
    int best = 1;
    for (int i = 2; i <= lua_gettop(lua); ++i) {
        traced = apply(op, traced, get<Term>(lua, i));
        if (!traced.symbolic() && lua_compare(lua, op == Op::Min ? i : best, op == Op::Min ? best : i, LUA_OPLT) != 0)
            best = i;
    }
    return traced.symbolic() ? giveTerm(lua, traced) : giveArgument({lua, best});
}

/// A plain number keeps Lua's precision, by Froth's own functions, which give the same bits everywhere.
void bindMathFunctions(Group& math) {
    using Exact = double (*)(double);
    for (const auto& [name, op, exact] : std::initializer_list<std::tuple<const char*, Op, Exact>>{
             {"sin", Op::Sin, portable::sin},
             {"cos", Op::Cos, portable::cos},
             {"tan", Op::Tan, portable::tan},
             {"asin", Op::Asin, portable::asin},
             {"acos", Op::Acos, portable::acos},
             {"exp", Op::Exp, portable::exp},
             {"sqrt", Op::Sqrt, [](double x) { return std::sqrt(x); }}}) {
        math.reads(
            name,
            [op = op, exact = exact](Number x) {
                return x.is(Tag::Symbol) ? giveTerm(x.lua, apply(op, x.as<Term>()))
                                         : give(x.lua, exact(x.as<double>()));
            },
            "x");
    }
    const auto symbolic = [](const Raw& a, const Raw& b) { return a.is(Tag::Symbol) || b.is(Tag::Symbol); };
    math.reads(
        "atan",
        [=](Number y, Number x) {
            if (symbolic(y, x))
                return giveTerm(y.lua, apply(Op::Atan2, y.as<Term>(), x.isNil() ? Term{1} : x.as<Term>()));
            return give(y.lua, portable::atan2(y.as<double>(), x.isNil() ? 1 : x.as<double>()));
        },
        "y, x");
    math.reads(
        "pow",
        [=](Number x, Number y) {
            return symbolic(x, y) ? giveTerm(x.lua, power(x.as<Term>(), y.as<Term>()))
                                  : give(x.lua, portable::pow(x.as<double>(), y.as<double>()));
        },
        "x, y");
    math.reads(
        "log",
        [=](Number x, Number base) {
            if (symbolic(x, base))
                return giveTerm(
                    x.lua, apply(Op::Log, x.as<Term>()) / (base.isNil() ? Term{1} : apply(Op::Log, base.as<Term>())));
            const double natural = portable::log(x.as<double>());
            if (base.isNil()) return give(x.lua, natural);
            // As in Lua itself, a power of the base gives a whole number.
            const double result = natural / portable::log(base.as<double>());
            return give(x.lua, std::fabs(result - std::round(result)) < 1e-15 * std::fabs(result) ? std::round(result)
                                                                                                  : result);
        },
        "x, base");
    math.reads(
        "floor",
        [](Number x) {
            if (x.is(Tag::Symbol)) return giveTerm(x.lua, apply(Op::Floor, x.as<Term>()));
            return lua_isinteger(x.lua, 1) != 0 ? giveArgument(x) : giveWhole(x.lua, std::floor(x.as<double>()));
        },
        "x");
    math.reads(
        "ceil",
        [](Number x) {
            if (x.is(Tag::Symbol)) return giveTerm(x.lua, -apply(Op::Floor, -x.as<Term>()));
            return lua_isinteger(x.lua, 1) != 0 ? giveArgument(x) : giveWhole(x.lua, std::ceil(x.as<double>()));
        },
        "x");
    math.reads(
        "abs",
        [](Number x) {
            if (x.is(Tag::Symbol)) return giveTerm(x.lua, apply(Op::Abs, x.as<Term>()));
            const bool negative = std::signbit(x.as<double>());
            giveArgument(x);
            if (negative) lua_arith(x.lua, LUA_OPUNM);
            return Pushed<double>{};
        },
        "x");
    math.reads(
        "min", [](Number x) { return extreme(Op::Min, x); }, "x, ...");
    math.reads(
        "max", [](Number x) { return extreme(Op::Max, x); }, "x, ...");
}

/// A drawing has numbers of its own, so that how often a toy is drawn cannot change it.
Random& scriptsRandom() {
    static thread_local Random forDrawings;
    return Call::current().purpose == Purpose::Drawing ? forDrawings : Call::current().runtime.random;
}

void bindRandom(Group& math) {
    math.acts(
        "random",
        [](Number first, Number second) {
            const std::uint64_t high = scriptsRandom().bits();
            const std::uint64_t bits = high << 32 | scriptsRandom().bits();
            if (first.isNil()) return give(first.lua, static_cast<double>(bits >> 11) * 0x1p-53);
            const std::int64_t least = second.isNil() ? 1 : first.as<std::int64_t>();
            const auto most = (second.isNil() ? first : second).as<std::int64_t>();
            if (least > most) fail("math.random has no number from ", least, " to ", most);
            const std::uint64_t count = static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least) + 1;
            return Pushed<double>{
                give(first.lua, static_cast<std::uint64_t>(least) + (count == 0 ? bits : bits % count)).count};
        },
        "m, n");
    math.acts(
        "randomseed",
        [](std::optional<double> seed) {
            if (seed) scriptsRandom() = Random(std::bit_cast<std::uint64_t>(*seed));
        },
        "seed, ...");
}

struct SampleField {
    std::string_view name;
    Op op;
    float Sample::*member;
};

constexpr std::array sampleFields{SampleField{"angle", Op::Angle, &Sample::angle},
                                  SampleField{"angularVelocity", Op::Spin, &Sample::angularVelocity},
                                  SampleField{"mass", Op::Mass, &Sample::mass},
                                  SampleField{"inertia", Op::Inertia, &Sample::inertia},
                                  SampleField{"radius", Op::Radius, &Sample::radius},
                                  SampleField{"age", Op::Age, &Sample::age},
                                  SampleField{"time", Op::Time, &Sample::time},
                                  SampleField{"timeStep", Op::TimeStep, &Sample::timeStep},
                                  SampleField{"life", Op::Life, &Sample::life}};

bool pushSampleField(lua_State* lua, std::string_view name) {
    const SampleValue given = requireValue<SampleValue>(lua, 1, Tag::Sample);
    const Sample& s = given.sample;
    const auto term = [&](Op op, float plain) { return given.symbolic ? inputTerm(op) : Term{plain}; };
    const auto bits = [&](Op op, std::uint32_t plain) {
        given.symbolic ? pushUserdata(lua, Tag::Bits, Bits{inputTerm(op)}) : push(lua, plain);
    };
    const auto found = std::ranges::find(sampleFields, name, &SampleField::name);
    if (name == "position")
        push(lua, Vector{term(Op::X, s.position.x), term(Op::Y, s.position.y)});
    else if (name == "velocity")
        push(lua, Vector{term(Op::VelocityX, s.velocity.x), term(Op::VelocityY, s.velocity.y)});
    else if (name == "seed")
        bits(Op::Seed, s.seed);
    else if (name == "category")
        bits(Op::Category, s.category);
    else if (found != sampleFields.end())
        push(lua, term(found->op, s.*found->member));
    else
        return false;
    return true;
}

void bindSamples(Group& sample) {
    sample.field = pushSampleField;
    sample.fieldNames = [](lua_State*) {
        std::vector<std::string> names{"position", "velocity", "seed", "category"};
        for (const SampleField& each : sampleFields) names.emplace_back(each.name);
        return names;
    };
    sample.fieldAnnotations =
        "---@field position Vec2\n---@field velocity Vec2\n---@field seed integer\n---@field category integer\n";
    for (const SampleField& each : sampleFields) sample.fieldAnnotations += join("---@field ", each.name, " number\n");
}

}  // namespace

void bindMath(Library& library) {
    bindVectors(library);
    bindMathFunctions(library.table("math"));
    bindRandom(library.table("math"));
    bindSamples(library.methods(Tag::Sample));
}

}  // namespace froth::detail::lua
