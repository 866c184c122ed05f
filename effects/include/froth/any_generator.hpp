#pragma once

#include <froth/particles.hpp>

namespace froth {

namespace detail {
class KindRun;
}

/// A force generator of any type, held by value: a copy of it copies the generator.
///
///     effect.forces = {Gravity{}, Friction{2}, field([](const Sample& s) { return perp(s.position) * s.mass; })};
class AnyGenerator {
public:
    /// `Gravity{}`.
    AnyGenerator();

    template <std::derived_from<IForceGenerator> G>
    AnyGenerator(G generator) : held_(std::make_unique<Holder<G>>(std::move(generator))) {}

    /// From a function of an `Element&`.
    template <ElementFunction F>
    AnyGenerator(F function, detail::Site site = detail::Site::here())
        : AnyGenerator(
              detail::LambdaGenerator<F>((detail::requireCallable(function, "the function"), function), site)) {}

    AnyGenerator(const AnyGenerator& other) : held_(other.held_->copy()) {}
    AnyGenerator& operator=(const AnyGenerator& other) {
        if (this != &other) held_ = other.held_->copy();
        return *this;
    }
    ~AnyGenerator() = default;

    /// The generator that it holds.
    [[nodiscard]] IForceGenerator& get() { return held_->get(); }
    [[nodiscard]] const IForceGenerator& get() const { return held_->get(); }

    /// The generator, if it has that type: `if (auto* wind = force.as<Wind>()) wind->velocity.x = 5;`.
    template <std::derived_from<IForceGenerator> G>
    [[nodiscard]] G* as() {
        return dynamic_cast<G*>(&get());
    }

private:
    friend class detail::KindRun;

    /// Puts a copy on a set, with `Particles::addLocalForceGenerator`, and returns that copy.
    [[nodiscard]] std::shared_ptr<IForceGenerator> addLocalTo(const Particles& set) const {
        return held_->addLocalTo(set);
    }

    struct Held {
        virtual ~Held() = default;
        [[nodiscard]] virtual std::unique_ptr<Held> copy() const = 0;
        virtual IForceGenerator& get() = 0;
        [[nodiscard]] virtual std::shared_ptr<IForceGenerator> addLocalTo(const Particles& set) const = 0;
    };

    template <class G>
    struct Holder final : Held {
        explicit Holder(G initial) : generator(std::move(initial)) {}
        [[nodiscard]] std::unique_ptr<Held> copy() const override { return std::make_unique<Holder>(generator); }
        IForceGenerator& get() override { return generator; }
        [[nodiscard]] std::shared_ptr<IForceGenerator> addLocalTo(const Particles& set) const override {
            return set.addLocalForceGenerator(generator);
        }

        G generator;
    };

    std::unique_ptr<Held> held_;
};

}  // namespace froth
