#pragma once

#include <froth/force_generator.hpp>
#include <froth/sample.hpp>

#include <functional>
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

protected:
    /// For `generateAll`: calls `work(first, last)` on runs that together cover [0, count), on the world's threads.
    /// The results must not depend on how it is cut up. Runs are at least `grain` long, but for the last.
    static void inParallel(std::size_t count, std::size_t grain,
                           const std::function<void(std::size_t, std::size_t)>& work);
};

}  // namespace froth
