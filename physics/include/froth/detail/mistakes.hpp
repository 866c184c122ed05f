// What to change in an argument that fails its concept. The calls test the concept in their bodies and come here,
// because a failed constraint would give a page of candidates. Each of these gives one error, and returns a stand-in
// so that no more follow.
#pragma once

#include <froth/behavior.hpp>
#include <froth/force_generator.hpp>

namespace froth::detail {

template <class T>
inline constexpr bool ok = false;

template <class T>
auto explainGenerator() {
    if constexpr (std::is_convertible_v<T, const IForceGenerator*>) {
        static_assert(ok<T>, "pass the generator by value or in a std::shared_ptr, not by a raw pointer");
    } else if constexpr (std::invocable<T&, Element&>) {
        static_assert(ok<T>, "a function of an Element& returns nothing: call element.addForce(force)");
    } else if constexpr (std::invocable<T&, Sample&>) {
        static_assert(ok<T>, "wrap a function of a Sample in field(...)");
    } else if constexpr (std::invocable<T&, Sample&, Sample&>) {
        static_assert(ok<T>, "wrap a function of two Samples in pairwise(...)");
    } else if constexpr (BehaviorLike<T>) {
        static_assert(ok<T>, "this is a behavior: pass it to World::addBehavior");
    } else {
        static_assert(ok<T>, "derive the generator publicly from IForceGenerator, or pass a function of an Element&");
    }
    return std::shared_ptr<IForceGenerator>();
}

template <class T>
auto explainBehavior() {
    if constexpr (std::is_convertible_v<T, const IBehavior*>) {
        static_assert(ok<T>, "pass the behavior by value or in a std::shared_ptr, not by a raw pointer");
    } else if constexpr (ForceGeneratorLike<T>) {
        static_assert(ok<T>, "this is a force generator: pass it to addForceGenerator or addGlobalForceGenerator");
    } else if constexpr (std::invocable<T&> || std::invocable<T&, float> || std::invocable<T&, World&, float>) {
        static_assert(ok<T>, "a behavior's function takes just a World&, which also gives timeStep()");
    } else {
        static_assert(ok<T>, "pass an IBehavior or a function of a World&; an effect goes in an Emitter{...}");
    }
    return std::shared_ptr<IBehavior>();
}

template <class F>
auto explainField() {
    if constexpr (std::invocable<const F&, const Sample&>) {
        static_assert(ok<F>, "a field's function must return a force (Vec2), or a force and a torque (Wrench)");
    } else if constexpr (std::invocable<F&, const Sample&>) {
        static_assert(ok<F>, "a field runs on many threads: drop 'mutable', or make operator() const");
    } else if constexpr (ForceGeneratorLike<F> || std::invocable<F&, Element&>) {
        static_assert(ok<F>, "field(...) takes a function of a const Sample&: add this one without field(...)");
    } else if constexpr (std::invocable<F&, Sample&, Sample&>) {
        static_assert(ok<F>, "a function of two Samples goes in pairwise(...), not in field(...)");
    } else {
        static_assert(ok<F>, "a field's function takes one const Sample&");
    }
    return std::shared_ptr<IForceGenerator>();
}

template <class F>
auto explainPairwise() {
    if constexpr (std::invocable<F&, const Sample&, const Sample&>) {
        static_assert(ok<F>, "a pairwise function must return the force on the first Sample, as a Vec2");
    } else {
        static_assert(ok<F>, "a pairwise function takes two const Sample&");
    }
    return std::shared_ptr<IForceGenerator>();
}

}  // namespace froth::detail
