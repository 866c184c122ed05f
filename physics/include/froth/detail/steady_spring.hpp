#pragma once

#include <froth/force_generator.hpp>
#include <froth/spring_link.hpp>

namespace froth::detail {

/// A generator that may give the same spring in step after step, as each of a cloth's thousands does.
class ISteadySpring : public IForceGenerator {
public:
    /// What its last `generate` gave, if that is all that the next would do on its one particle, and none of its
    /// parameters has changed. Then neither that nor `prepare` need be called.
    [[nodiscard]] virtual const SpringLink* steadyLink() const = 0;
};

}  // namespace froth::detail
