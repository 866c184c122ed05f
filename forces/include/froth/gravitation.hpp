#pragma once

#include <froth/force_generator.hpp>
#include <froth/ids.hpp>

namespace froth {

/// Newton's pull toward one body, which is not pulled back. It ends with that body.
class Gravitation final : public IForceGenerator {
public:
    Gravitation() = default;
    explicit Gravitation(BodyId initialToward, float initialConstant = 1, float initialSoftening = 0.1f)
        : toward(initialToward), constant(initialConstant), softening(initialSoftening) {}

    BodyId toward{};         ///< a dynamic body; for a fixed point use `Attractor`
    float constant = 1;      ///< G, in m^3/(kg s^2)
    float softening = 0.1f;  ///< m; within about this distance the pull fades

    void generate(Element& element) override;
    void parameters(Parameters& list) override;
};

}  // namespace froth
