#pragma once

#include <froth/force_generator.hpp>
#include <froth/sample.hpp>

#include <span>

namespace froth {

/// A generator that acts among all the bodies and particles that it is on, and so takes them all at once.
/// `pairwise` makes one from a lambda.
class IGroupForce : public IForceGenerator {
public:
    /// Adds the force on each element to `forces`, which starts at zero. It runs once a substep.
    virtual void generateAll(std::span<const Sample> elements, std::span<Vec2> forces) = 0;

    /// Throws: one element alone says nothing of its group.
    void generate(Element& element) final;
};

}  // namespace froth
