#pragma once

#include <froth/block.hpp>
#include <froth/detail/stored.hpp>
#include <froth/force_generator.hpp>

#include <string>
#include <utility>

namespace froth {
namespace detail {

/// Stands in for a function that cannot be a base class.
template <class F>
struct Boxed {
    F function;
    auto operator()(const Sample& sample) const { return function(sample); }
};

template <class F>
using FieldBase = std::conditional_t<std::is_class_v<F> && !std::is_final_v<F>, F, Boxed<F>>;

}  // namespace detail

/// What `field` returns. It inherits from the function, so a functor's members stay reachable, and it calls the
/// functor's `parameters`, `prepare`, `draw` and `finished`, if it has them.
template <FieldFunction F>
class Field final : public IField, public detail::FieldBase<F> {
    using Function = detail::FieldBase<F>;

public:
    Field(std::string name, F function) : Function{std::move(function)}, fieldName_(std::move(name)) {}

    void generateBlock(Block& block) const override { block.addField(static_cast<const Function&>(*this)); }

    [[nodiscard]] std::string name() const override { return fieldName_; }

    void parameters([[maybe_unused]] Parameters& list) override {
        if constexpr (requires(Function & function) { function.parameters(list); }) Function::parameters(list);
    }
    void prepare([[maybe_unused]] const World& world) override {
        if constexpr (requires(Function & function) { function.prepare(world); }) Function::prepare(world);
    }
    void draw([[maybe_unused]] const World& world, [[maybe_unused]] Sketch& sketch) const override {
        if constexpr (requires(const Function& function) { function.draw(world, sketch); })
            Function::draw(world, sketch);
    }
    [[nodiscard]] bool finished() const override {
        if constexpr (requires(const Function& function) { function.finished(); }) return Function::finished();
        return false;
    }

private:
    std::string fieldName_;
};

/// A named `Field` from a `FieldFunction`. Write plain scalar code: Froth runs it vectorized on all cores. Use
/// `fastSin`, `fastCos` and `fastExp`, since the C library's cannot be vectorized.
template <class F>
auto field([[maybe_unused]] std::string name, [[maybe_unused]] F function) {
    if constexpr (FieldFunction<F>) {
        detail::requireCallable(function, "the field's function");
        return Field<F>(std::move(name), std::move(function));
    } else {
        return detail::explainField<F>();
    }
}

/// The same, named after the file and line where it is written.
///
///     world.addGlobalForceGenerator(field([](const Sample& s) { return perp(s.position) * s.mass; }));
template <class F>
auto field(F function, detail::Site site = detail::Site::here()) {
    return field(site.nameFor("field"), std::move(function));
}

}  // namespace froth
