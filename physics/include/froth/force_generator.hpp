#pragma once

#include <froth/detail/pointer_to.hpp>
#include <froth/parameters.hpp>
#include <froth/sample.hpp>

namespace froth {

class Block;
class Element;
class World;
struct Sketch;

/// Something that pushes. It can go on a body, on a particle set or on the world, and one can serve many.
///
///     struct Booster : IForceGenerator {
///         void generate(Element& e) override { e.addForce(rotate(Vec2{0, 30}, e.angle())); }
///     };
///
/// It may read the world, remove things from it and change looks. Other changes belong in an `IBehavior`.
class IForceGenerator : public Component {
public:
    /// Runs once a step, before any `generate`: the place to build a table or advance a timer.
    virtual void prepare(const World& /*world*/) {}

    /// Pushes one element. Calls come in a fixed order, on the thread that steps, perhaps several times a step.
    virtual void generate(Element& element) = 0;

    /// Runs when it is put on one body or one particle. If it throws, it is not put there.
    virtual void added(const Element& /*element*/) {}

    /// Adds lines that show it, such as a spring's coil.
    virtual void draw(const World& /*world*/, Sketch& /*sketch*/) const {}

    /// Asked before each `prepare`. Once it is true, the generator is taken off everything in the world.
    [[nodiscard]] virtual bool finished() const { return false; }
};

/// A generator that is a pure function of each element, which lets Froth run it vectorized on all cores.
/// `field` makes one from a lambda.
class IField : public IForceGenerator {
public:
    /// Pushes a block of elements. It is called from several threads at once, and must change nothing else.
    virtual void generateBlock(Block& block) const = 0;

    /// Asked after each `prepare`. While it is false, the blocks hold one element each, and come in a fixed order on
    /// the thread that steps. That is for a field that cannot be pure, or cannot run on other threads.
    [[nodiscard]] virtual bool runsInBlocks() const { return true; }

    /// Runs `generateBlock` on one element, so that another generator can build on this one.
    void generate(Element& element) final;
};

/// A function that pushes an `Element&`. One that returns a force instead does not count.
template <class F>
concept ElementFunction = std::invocable<F&, Element&> && !std::is_invocable_r_v<Vec2, F&, Element&> &&
                          !std::is_invocable_r_v<Wrench, F&, Element&>;

/// What the calls that add a generator take: an `IForceGenerator`, a `shared_ptr` to one, or an `ElementFunction`.
/// For a function of a `Sample`, write `field(function)`.
template <class T>
concept ForceGeneratorLike =
    std::derived_from<T, IForceGenerator> || detail::PointerTo<T, IForceGenerator> || ElementFunction<T>;

/// A function from a `const Sample&` to a force (`Vec2`), or to a force and a torque (`Wrench`). It is not `mutable`.
template <class F>
concept FieldFunction =
    std::is_invocable_r_v<Vec2, const F&, const Sample&> || std::is_invocable_r_v<Wrench, const F&, const Sample&>;

/// A function from two `const Sample&` to the force on the first.
template <class F>
concept PairFunction = std::is_invocable_r_v<Vec2, F&, const Sample&, const Sample&>;

}  // namespace froth
