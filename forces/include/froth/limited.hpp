#pragma once

#include <froth/block.hpp>

#include <froth/group_force.hpp>
#include <froth/world.hpp>

#include <optional>

namespace froth {

/// Where, on what and when a generator acts.
struct Scope {
    std::optional<Shape> region{};   ///< that the center of mass must be in; by default everywhere
    Vec2 position{};                 ///< m, of the region
    std::uint32_t categories = ~0U;  ///< that it acts on
    float from = 0;                  ///< s of the world's time
    float until = forever;           ///< s of the world's time
};

namespace detail {

class ScopeTest {
public:
    explicit ScopeTest(const Scope& scope);

    [[nodiscard]] const Scope& scope() const { return scope_; }
    [[nodiscard]] bool isOn(float time) const { return time >= scope_.from && time < scope_.until; }
    [[nodiscard]] bool takesAll() const { return !region_ && scope_.categories == ~0U; }
    bool operator()(const Sample& s) const {
        return isOn(s.time) && (s.category & scope_.categories) != 0 &&
               (!region_ || region_->contains(s.position - scope_.position));
    }

    /// Runs a group force on those of its elements that pass.
    void run(IGroupForce& group, std::span<const Sample> elements, std::span<Vec2> forces) const;

private:
    Scope scope_;
    std::optional<Outline> region_;
};

/// How saving sees through any `Limited`.
struct ILimited {
    virtual ~ILimited() = default;
    [[nodiscard]] virtual const IForceGenerator& generator() const = 0;
    [[nodiscard]] virtual const Scope& scope() const = 0;
};

template <class Interface, class G>
class Limiting : public Interface, public ILimited {
public:
    Limiting(G generator, const Scope& scope) : inner(std::move(generator)), test_(scope) {}

    G inner;  ///< the generator that is limited

    void prepare(const World& world) override {
        if (test_.isOn(world.time())) inner.prepare(world);
    }
    void added(const Element& element) override { inner.added(element); }
    void draw(const World& world, Sketch& sketch) const override {
        if (test_.isOn(world.time())) inner.draw(world, sketch);
    }
    [[nodiscard]] std::string name() const override { return inner.name(); }
    void parameters(Parameters& list) override { inner.parameters(list); }
    [[nodiscard]] bool finished() const override { return inner.finished(); }
    /// What it was limited to.
    [[nodiscard]] const Scope& scope() const override { return test_.scope(); }

protected:
    ScopeTest test_;

private:
    [[nodiscard]] const IForceGenerator& generator() const override { return inner; }
};

}  // namespace detail

/// What `limited` returns. The generator is its member `inner`.
template <class G>
struct Limited final : detail::Limiting<IForceGenerator, G> {
    using detail::Limiting<IForceGenerator, G>::Limiting;
    void generate(Element& element) override {
        if (this->test_(element.sample())) this->inner.generate(element);
    }
};

template <std::derived_from<IField> G>
struct Limited<G> final : detail::Limiting<IField, G> {
    using detail::Limiting<IField, G>::Limiting;
    void generateBlock(Block& block) const override {
        if (!this->test_.isOn(block.time())) return;
        this->test_.takesAll() ? this->inner.generateBlock(block) : block.addWhere(this->inner, std::cref(this->test_));
    }
    [[nodiscard]] bool runsInBlocks() const override { return this->inner.runsInBlocks(); }
};

template <std::derived_from<IGroupForce> G>
struct Limited<G> final : detail::Limiting<IGroupForce, G> {
    using detail::Limiting<IGroupForce, G>::Limiting;
    void generateAll(std::span<const Sample> elements, std::span<Vec2> forces) override {
        this->test_.run(this->inner, elements, forces);
    }
};

/// A generator that acts only in a region, on some categories, or for a span of time.
///
///     world.addGlobalForceGenerator(limited(Wind{{0, 20}, 1}, {.region = Box{2, 10}, .position = {5, 5}}));
template <std::derived_from<IForceGenerator> G>
Limited<G> limited(G generator, const Scope& scope) {
    return {std::move(generator), scope};
}

/// The same for a function of an `Element&`.
template <ElementFunction F>
auto limited(F function, const Scope& scope, detail::Site site = detail::Site::here()) {
    detail::requireCallable(function, "the function");
    return limited(detail::LambdaGenerator<F>(std::move(function), site), scope);
}

}  // namespace froth
