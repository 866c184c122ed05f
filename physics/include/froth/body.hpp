#pragma once

#include <froth/body_def.hpp>
#include <froth/detail/handle.hpp>
#include <froth/detail/stored.hpp>
#include <froth/force_breakdown.hpp>
#include <froth/outline.hpp>
#include <froth/pose.hpp>

#include <functional>
#include <optional>
#include <string>

namespace froth {

struct Contact;

/// A read-only handle to a rigid body. Once the body or its world is gone, all but `valid` and `id` throw.
/// A reference that it returns lasts until that property is set, the body is removed or the world is restored.
class ConstBody : public detail::Handle<BodyId> {
public:
    [[nodiscard]] bool valid() const;

    [[nodiscard]] const std::string& name() const;
    /// The handles in a `Contact` give the tag even when the body is gone.
    [[nodiscard]] std::uint64_t tag() const;
    [[nodiscard]] BodyType type() const;
    [[nodiscard]] const Shape& shape() const;
    /// The shape as discs, areas and lines.
    [[nodiscard]] const Outline& outline() const;
    /// The convex polygons that the outline's areas collide as, in m from the body's origin.
    [[nodiscard]] std::vector<std::vector<Vec2>> convexParts() const;
    [[nodiscard]] Material material() const;
    [[nodiscard]] const Look& look() const;

    /// Of the shape's origin, in m.
    [[nodiscard]] Vec2 position() const;
    /// In rad. It counts whole turns too.
    [[nodiscard]] float angle() const;
    /// Both of those. For smooth drawing, a `stepFraction` below 1 goes back toward the pose before the last step.
    [[nodiscard]] Pose pose(float stepFraction = 1) const;
    /// The point that it turns about. For a body that is not dynamic, that is its position.
    [[nodiscard]] Vec2 centerOfMass() const;
    /// Around the shape as it lies now.
    [[nodiscard]] Bounds bounds() const;
    /// Of the center of mass, in m/s.
    [[nodiscard]] Vec2 velocity() const;
    /// Of the point of the body that is now at `point` in the world.
    [[nodiscard]] Vec2 velocityAtPoint(Vec2 point) const;
    [[nodiscard]] float angularVelocity() const;

    /// In kg; 0 unless it is dynamic.
    [[nodiscard]] float mass() const;
    /// About the center of mass, in kg m^2; 0 unless it is dynamic.
    [[nodiscard]] float inertia() const;

    /// What pushed it in the last step, if `World::recordForces` was on.
    [[nodiscard]] ForceBreakdown forces() const;
    /// Seconds since it was added.
    [[nodiscard]] float age() const;

    /// Whether it costs time in a step. Sleep never needs managing: what would move a body wakes it.
    [[nodiscard]] bool awake() const;
    /// Whether it moves and collides. A body that passes a limit is taken out of the simulation.
    [[nodiscard]] bool simulated() const;
    [[nodiscard]] bool collides() const;
    [[nodiscard]] bool sensor() const;
    [[nodiscard]] Filter filter() const;
    [[nodiscard]] bool fixedRotation() const;
    [[nodiscard]] float surfaceSpeed() const;

    /// Whether the generator is on it, as its own or as a global one.
    [[nodiscard]] bool hasForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const;
    /// All that are.
    [[nodiscard]] std::vector<std::shared_ptr<IForceGenerator>> forceGenerators() const;

private:
    friend struct detail::Access;
    std::optional<std::uint64_t> lastTag_{};
};

/// A handle to a rigid body. Like a pointer, a const one can still change the body.
class Body : public ConstBody {
public:
    void setName(std::string name) const;
    void setTag(std::uint64_t tag) const;
    void setLook(Look look) const;
    /// Changes only the look's color.
    void setColor(Color color) const;
    void setVisible(bool visible) const;
    void setType(BodyType type) const;
    /// The mass follows the new shape, unless its definition stated one.
    void setShape(Shape shape) const;
    /// The mass follows the new density, even after `setMass`, unless its definition stated one.
    void setMaterial(Material material) const;
    /// Changes the density to give this mass. If its parts have materials, or it has a stated mass, it states this one.
    void setMass(float mass) const;

    void setPosition(Vec2 position) const;
    void setAngle(float angle) const;
    void setVelocity(Vec2 velocity) const;
    void setAngularVelocity(float angularVelocity) const;
    /// `false` stops the body and lets it sleep as soon as all that it touches is at rest too.
    void setAwake(bool awake) const;
    void setSimulated(bool simulated) const;
    void setCollides(bool collides) const;
    void setSensor(bool sensor) const;
    void setFilter(Filter filter) const;
    void setFixedRotation(bool fixed) const;
    void setSurfaceSpeed(float speed) const;
    /// The seconds from now after which it is removed.
    void setLife(float seconds) const;

    /// Forces and torques act during the next step only. Like impulses, they move only a dynamic body.
    void addForce(Vec2 force) const;
    void addForceAtPoint(Vec2 force, Vec2 point) const;
    void addTorque(float torque) const;

    /// Impulses change the velocity at once. Points are in world coordinates.
    void addImpulse(Vec2 impulse) const;
    void addImpulseAtPoint(Vec2 impulse, Vec2 point) const;
    void addAngularImpulse(float impulse) const;

    /// Puts a generator on this body. Keep the `shared_ptr` that is returned to change, share or remove it.
    template <ForceGeneratorLike T>
    auto addForceGenerator(T generator, detail::Site site = detail::Site::here()) const {
        return detail::addGenerator(std::move(generator), site, [this](const auto& stored) { attach(stored); });
    }

    /// Lifts a generator from this body alone, even a global one.
    void removeForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const;

    /// Calls `handler` at the end of a step for each contact of this body that began or ended. This body is `a`.
    HandlerToken onContact(std::function<void(const Contact&)> handler, detail::Site site = detail::Site::here()) const;

private:
    void attach(const detail::Stored<IForceGenerator>& generator) const;
};

}  // namespace froth

template <>
struct std::hash<froth::ConstBody> : froth::detail::HandleHash {};
template <>
struct std::hash<froth::Body> : froth::detail::HandleHash {};
