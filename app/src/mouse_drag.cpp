#include "mouse_drag.hpp"

#include <algorithm>

namespace froth::detail {

/// A critically damped spring from a point of the body to the pointer, scaled to the body's mass.
class MouseDrag::Pull final : public IForceGenerator {
public:
    explicit Pull(Vec2 localGrip) : grip(localGrip) {}

    void generate(Element& element) override {
        constexpr float frequency = 2 * pi * 5;  // rad/s
        constexpr float topSpeed = 30;           // m/s
        constexpr float strongest = 600;         // m/s^2; more would squeeze a body through a wall
        constexpr float spinDamping = 4;         // 1/s

        const Sample s = element.sample();
        const Vec2 point = element.body()->pose().toWorld(grip);
        element.addSpring({.to = point + limited(element.world().input().pointer() - point, 2 * topSpeed / frequency),
                           .stiffness = std::min(1e15f, s.mass * frequency * frequency),
                           .damping = 2 * s.mass * frequency,
                           .anchor = grip,
                           .maxForce = strongest * s.mass});
        element.addTorque(-spinDamping * s.inertia * s.angularVelocity);
    }

    [[nodiscard]] std::string name() const override { return "mouse"; }

    Vec2 grip;

private:
    static Vec2 limited(Vec2 v, float most) { return length(v) > most ? normalize(v) * most : v; }
};

void MouseDrag::grab(World& world) {
    release();
    const Vec2 pointer = world.input().pointer();
    const std::optional<Body> body = world.bodyUnderPoint(pointer);
    if (!body || body->type() != BodyType::Dynamic) return;
    body_ = *body;
    pull_ = body_.addForceGenerator(Pull(body_.pose().toLocal(pointer)));
    holds_.emplace_back(body_, pull_);
}

void MouseDrag::release() {
    std::erase_if(holds_, [](const auto& hold) { return hold.second.expired(); });
    for (const auto& [body, pull] : holds_) {
        if (body.valid() && body.hasForceGenerator(pull.lock())) body.removeForceGenerator(pull.lock());
    }
    body_ = {};
    pull_ = nullptr;
}

void MouseDrag::draw(const World& world, Canvas& canvas) const {
    if (!body_.valid()) return;
    const Vec2 point = body_.pose(canvas.stepFraction()).toWorld(pull_->grip);
    canvas.drawLine(point, world.input().pointer(), Color::white.withAlpha(0.7f), 2);
    canvas.screen().fillCircle(canvas.viewport().toScreen(point), 4, Color::white);
}

}  // namespace froth::detail
