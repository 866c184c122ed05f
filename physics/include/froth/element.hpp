#pragma once

#include <froth/body.hpp>
#include <froth/detail/lanes.hpp>
#include <froth/sample.hpp>
#include <froth/spring_link.hpp>

#include <optional>

namespace froth {

/// A body or a particle, as a generator sees it: in the state that it had at the start of the substep.
/// It lasts for one call of `generate`.
class Element {
public:
    Element(const Element&) = delete;
    Element& operator=(const Element&) = delete;
    ~Element() = default;

    /// Of the center of mass, in m.
    [[nodiscard]] Vec2 position() const { return {lanes_.motion->x[lane_], lanes_.motion->y[lane_]}; }
    /// In m/s.
    [[nodiscard]] Vec2 velocity() const { return {lanes_.motion->vx[lane_], lanes_.motion->vy[lane_]}; }
    /// In rad.
    [[nodiscard]] float angle() const { return lanes_.traits->angle[lane_]; }
    /// In rad/s, counterclockwise.
    [[nodiscard]] float angularVelocity() const { return lanes_.traits->spin[lane_]; }
    /// In kg.
    [[nodiscard]] float mass() const { return lanes_.motion->mass[lane_]; }
    /// All that a field would know of it.
    [[nodiscard]] Sample sample() const { return lanes_.sample(lane_); }

    /// In N, through the center of mass.
    void addForce(Vec2 force) { wrenches_[lane_].force += force; }
    /// The same at a point in the world.
    void addForceAtPoint(Vec2 force, Vec2 point) { wrenches_[lane_] += {force, cross(point - position(), force)}; }
    /// In N m, counterclockwise.
    void addTorque(float torque) { wrenches_[lane_].torque += torque; }

    /// With a name, which gives that part of the push an arrow and a line of its own when forces are shown.
    void addForce(Vec2 force, std::string_view name) { addNamed({force, 0}, {}, name); }
    /// Likewise.
    void addForceAtPoint(Vec2 force, Vec2 point, std::string_view name) {
        addNamed({force, cross(point - position(), force)}, point - position(), name);
    }
    /// Likewise.
    void addTorque(float torque, std::string_view name) { addNamed({{}, torque}, {}, name); }
    /// A stiff pull would explode as a plain force. This one cannot.
    void addSpring(const SpringLink& spring);
    /// This element as the end of a spring. For a particle without a lasting id, that is just where it is now.
    [[nodiscard]] SpringEnd springEnd() const;

    /// The one that it is in.
    [[nodiscard]] const World& world() const;
    /// The body that this is, or nothing for a particle.
    [[nodiscard]] std::optional<ConstBody> body() const;

    /// Pushes back on another body, in this same step.
    void addForceOn(BodyId other, Vec2 force);
    /// The same at a point in the world.
    void addForceAtPointOn(BodyId other, Vec2 force, Vec2 point);
    /// The same with a torque.
    void addTorqueOn(BodyId other, float torque);

private:
    friend class IField;
    friend class detail::ElementPass;

    Element(detail::WorldState& state, const detail::Batch& batch, std::optional<std::uint32_t> generator);

    void addNamed(const Wrench& wrench, Vec2 offset, std::string_view name);

    // One for each call, so that no call waits to read what the last one wrote.
    union {
        detail::Lane<Wrench> wrenches_;  ///< only those in use are made
    };
    detail::Lanes lanes_;
    std::size_t lane_ = 0;
    detail::WorldState* state_;
    const detail::Batch* batch_;
    std::optional<std::uint32_t> generator_;  ///< the slot of the one that is running
};

}  // namespace froth
