#pragma once

#include <froth/detail/lanes.hpp>
#include <froth/detail/vectorize.hpp>
#include <froth/force_generator.hpp>
#include <froth/sample.hpp>

#include <concepts>
#include <functional>
#include <type_traits>
#include <utility>

namespace froth {

namespace detail {

/// Rates, per second. It has no initializers, so that a lane of them costs nothing until it is used.
struct Damping {
    float linear;
    float angular;

    Damping& operator+=(Damping other) { return *this = {linear + other.linear, angular + other.angular}; }
};

/// What the fields have given one block so far.
struct BlockForces {
    ForceLanes lanes;
    Damping damping{};                   ///< of all lanes
    Lane<Damping> extra;                 ///< of each lane besides, if `hasExtra`
    const ForceLanes* others = nullptr;  ///< forces that act too, but are added elsewhere
    float priorDamping = 0;              ///< the rate that other generators have applied already
    bool hasExtra = false;
    bool hasForce = false;   ///< until then the force lanes hold anything, which saves zeroing them
    bool hasTorque = false;  ///< until then the torque lane is zero
    Prefetcher nextBlock;
};

struct BlockAccess;

}  // namespace detail

/// A few hundred bodies or particles at most, as an `IField` gets them.
class Block {
public:
    /// Made by Froth.
    Block(const detail::Lanes& lanes, detail::BlockForces& forces, detail::InstructionSet instructions)
        : lanes_(&lanes), forces_(&forces), instructions_(instructions) {}

    /// Adds what `function` returns to each element, in one vectorized loop.
    template <FieldFunction F>
    void addField(const F& function) {
        constexpr bool turns = !std::is_invocable_r_v<Vec2, const F&, const Sample&>;
        if constexpr (turns) forces_->hasTorque = true;
        detail::runKernel(instructions_, [this, &function] {
            // Local copies show the compiler that storing a force cannot change them.
            constexpr bool cheapToCopy = std::is_trivially_copy_constructible_v<F> && sizeof(F) <= 256;
            const std::conditional_t<cheapToCopy, F, const F&> local = function;
            const detail::Lanes lanes = *lanes_;
            detail::ForceLanes& out = forces_->lanes;
            const auto loop = [&](auto adding) {
                detail::forEachLane(lanes.count, forces_->nextBlock, [&](std::size_t i) {
                    const Wrench wrench{local(lanes.sample(i))};
                    out.x[i] = adding ? out.x[i] + wrench.force.x : wrench.force.x;
                    out.y[i] = adding ? out.y[i] + wrench.force.y : wrench.force.y;
                    if constexpr (turns) out.torque[i] += wrench.torque;
                });
            };
            std::exchange(forces_->hasForce, true) ? loop(std::true_type{}) : loop(std::false_type{});
        });
    }

    /// Adds what another field gives, but only to the elements that it applies to.
    void addWhere(const IField& field, const std::function<bool(const Sample&)>& applies);

    /// The world's time, in s.
    [[nodiscard]] float time() const { return lanes_->moment.time; }

    /// Makes each element's velocity and spin decay as exp(-rate * t), with the rates per second.
    /// The rates of all generators are summed first, so that together they cannot reverse the motion either.
    void addDamping(float rate, float angularRate);

private:
    friend struct detail::BlockAccess;

    const detail::Lanes* lanes_;
    detail::BlockForces* forces_;
    detail::InstructionSet instructions_;
};

/// For a field that brings its own loops.
struct detail::BlockAccess {
    explicit BlockAccess(Block& block)
        : lanes(*block.lanes_), forces(*block.forces_), instructions(block.instructions_) {}

    const Lanes& lanes;
    BlockForces& forces;
    InstructionSet instructions;
};

}  // namespace froth
