#pragma once

#include "generators/batch.hpp"

namespace froth::detail {

/// A batch of one body or particle.
class LoneElement {
public:
    LoneElement(const BodyTable& bodies, const ParticleTable& particles, const Member& member, const Moment& now);
    LoneElement(const LoneElement&) = delete;
    LoneElement& operator=(const LoneElement&) = delete;
    ~LoneElement() = default;

    [[nodiscard]] Sample sample() const { return batch.lanes.sample(0); }

    Batch batch;

private:
    BodyId body_;
    MotionLanes motion_;
    TraitLanes traits_;
    Lane<float> roundness_;
};

}  // namespace froth::detail
