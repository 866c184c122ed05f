#include <froth/limits.hpp>
#include <froth/renderer.hpp>

#include <algorithm>

namespace froth {

Camera frameScene(const World& world) {
    Bounds moving;
    for (const ConstParticles& particles : world.particleSets()) moving.include(particles.bounds());
    for (const ConstBody& body : world.bodies()) {
        if (body.type() != BodyType::Static && body.simulated()) moving.include(body.bounds());
    }
    const Bounds everywhere = Bounds{{}, {}}.grown(limits::maxPosition);
    moving = moving.intersection(everywhere);

    // Ground that runs on for kilometers must not shrink the rest to a dot.
    const Bounds nearby = moving.empty() ? everywhere : moving.grown(std::max(20.0f, length(moving.size())));
    Bounds shown = moving.empty() ? Bounds{} : moving;
    for (const ConstBody& body : world.bodies()) {
        const Bounds part = body.bounds().intersection(nearby);
        if (body.type() == BodyType::Static && body.look().visible && !part.empty()) shown.include(part);
    }
    if (shown.empty()) return {};
    if (length(shown.size()) < limits::minSize) return {.center = shown.center()};
    // With no ground to give a scale, leave room to move.
    const bool grounded = shown.min != moving.min || shown.max != moving.max;
    return {shown.center(), shown.grown(length(shown.size()) * (grounded ? 0.06f : 0.2f)).size()};
}

}  // namespace froth
