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

namespace detail {

/// A handler that passes the world on to this one. It is there for `Contact` and `Break`.
template <class Event>
std::function<void(const Event&)> withWorld(WorldState& state, std::function<void(World&, const Event&)> handler);

}  // namespace detail

/// A read-only handle to a rigid body. Once the body or its world is gone, all but `valid` and `id` throw.
/// A reference that it returns lasts until that property is set, the body is removed or the world is restored.
class ConstBody : public detail::Handle<BodyId> {
public:
    /// Whether the body still exists.
    [[nodiscard]] bool valid() const;

    /// For `World::find` and for errors.
    [[nodiscard]] const std::string& name() const;
    /// The handles in a `Contact` give the tag even when the body is gone.
    [[nodiscard]] std::uint64_t tag() const;
    /// What moves it.
    [[nodiscard]] BodyType type() const;
    /// As it was given.
    [[nodiscard]] const Shape& shape() const;
    /// The shape as discs, areas and lines.
    [[nodiscard]] const Outline& outline() const;
    /// The convex polygons that the outline's areas collide as, in m from the body's origin.
    [[nodiscard]] std::vector<std::vector<Vec2>> convexParts() const;
    /// What it is made of, but for parts that have their own.
    [[nodiscard]] Material material() const;
    /// How it is drawn.
    [[nodiscard]] const Look& look() const;

    /// The look's, or else the one that Froth picks for it.
    [[nodiscard]] Color color() const;

    /// Of the shape's origin, in m.
    [[nodiscard]] Vec2 position() const;
    /// In rad. It counts whole turns too.
    [[nodiscard]] float angle() const;
    /// Both of those. For smooth drawing, a `stepFraction` below 1 goes back toward the pose before the last step.
    [[nodiscard]] Pose pose(float stepFraction = 1) const;
    /// The point that it turns about, in the world. For a body that is not dynamic, that is its position.
    [[nodiscard]] Vec2 centerOfMass() const;
    /// Around the shape as it lies now.
    [[nodiscard]] Bounds bounds() const;
    /// Of the center of mass, in m/s.
    [[nodiscard]] Vec2 velocity() const;
    /// Of the point of the body that is now at `point` in the world.
    [[nodiscard]] Vec2 velocityAtPoint(Vec2 point) const;
    /// In rad/s, counterclockwise.
    [[nodiscard]] float angularVelocity() const;

    /// In kg; 0 unless it is dynamic.
    [[nodiscard]] float mass() const;
    /// About the center of mass, in kg m^2; 0 unless it is dynamic.
    [[nodiscard]] float inertia() const;

    /// What pushed it in the last step, if `World::recordForces` was on.
    [[nodiscard]] ForceBreakdown forces() const;
    /// Where it touches solid bodies, as the last step left it. In each, it is `a`.
    [[nodiscard]] std::vector<ContactPoint> contacts() const;
    /// The joints that hold it, oldest first.
    [[nodiscard]] std::vector<JointId> joints() const;
    /// Seconds since it was added.
    [[nodiscard]] float age() const;

    /// Whether it costs time in a step. Sleep never needs managing: what would move a body wakes it.
    [[nodiscard]] bool awake() const;
    /// Whether it moves and collides. A body that passes a limit is taken out of the simulation.
    [[nodiscard]] bool simulated() const;
    /// Whether it meets other bodies and particles. If not, it still moves.
    [[nodiscard]] bool collides() const;
    /// Whether it reports contacts, but lets bodies through.
    [[nodiscard]] bool sensor() const;
    /// What it collides with.
    [[nodiscard]] Filter filter() const;
    /// Whether nothing but `setAngle` turns it.
    [[nodiscard]] bool fixedRotation() const;
    /// Whether it is solid only to what lands on its top.
    [[nodiscard]] bool oneWay() const;
    /// The m/s at which its surface runs clockwise, like a conveyor's.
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
    /// Names need not be unique.
    void setName(std::string name) const;
    /// The tag is yours; Froth only keeps it.
    void setTag(std::uint64_t tag) const;
    /// Replaces the whole look.
    void setLook(Look look) const;
    /// Changes only the look's color.
    void setColor(Color color) const;
    /// Changes only whether the look is drawn.
    void setVisible(bool visible) const;
    /// Starts the look's clip of that name, unless that is playing already.
    void play(std::string_view clip) const;
    /// A body that becomes static stops.
    void setType(BodyType type) const;
    /// The mass follows the new shape, unless its definition stated one.
    void setShape(Shape shape) const;
    /// The mass follows the new density, even after `setMass`, unless its definition stated one.
    void setMaterial(Material material) const;
    /// Changes the density to give this mass. If its parts have materials, or it has a stated mass, it states this one.
    void setMass(float mass) const;

    /// Forgets a stated mass, center of mass and inertia, so that they follow from the shape and the density again.
    void resetMass() const;
    /// Puts the shape's origin there at once, in m. Its velocity stays, and particles that stick to it go along.
    void setPosition(Vec2 position) const;
    /// Turns it about the shape's origin at once, to an angle in rad.
    void setAngle(float angle) const;
    /// Of the center of mass, in m/s.
    void setVelocity(Vec2 velocity) const;
    /// In rad/s, counterclockwise.
    void setAngularVelocity(float angularVelocity) const;
    /// `false` stops the body and lets it sleep as soon as all that it touches is at rest too.
    void setAwake(bool awake) const;
    /// Takes it out of the simulation, where it keeps its state and is still drawn, or puts it back.
    void setSimulated(bool simulated) const;
    /// With `false` it moves through everything, and has no contacts.
    void setCollides(bool collides) const;
    /// A sensor reports contacts, but lets bodies through.
    void setSensor(bool sensor) const;
    /// Parts that have their own filter keep that.
    void setFilter(Filter filter) const;
    /// Fixing it stops its spin.
    void setFixedRotation(bool fixed) const;
    /// In m/s, clockwise.
    void setSurfaceSpeed(float speed) const;
    /// The seconds from now after which it is removed.
    void setLife(float seconds) const;

    /// In N through the center of mass, during the next step only. Forces and impulses move only a dynamic body.
    void addForce(Vec2 force) const;
    /// The same at a point in the world.
    void addForceAtPoint(Vec2 force, Vec2 point) const;
    /// In N m counterclockwise, during the next step only.
    void addTorque(float torque) const;

    /// In N s through the center of mass. It changes the velocity at once.
    void addImpulse(Vec2 impulse) const;
    /// The same at a point in the world.
    void addImpulseAtPoint(Vec2 impulse, Vec2 point) const;
    /// In N m s, counterclockwise.
    void addAngularImpulse(float impulse) const;

    /// Puts anything `ForceGeneratorLike` on this body. Keep the `shared_ptr` to change, share or remove it.
    template <class T>
    auto addForceGenerator(T generator, detail::Site site = detail::Site::here()) const {
        return detail::addGenerator(std::move(generator), site, [this](const auto& stored) { attach(stored); });
    }

    /// Lifts a generator from this body alone, even a global one.
    void removeForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const;

    /// Calls `handler` at the end of a step for each contact of this body that began or ended. This body is `a`.
    HandlerToken onContact(std::function<void(const Contact&)> handler, detail::Site site = detail::Site::here()) const;
    /// The same for a handler that takes the world first, and so need not capture one that may move.
    template <std::invocable<World&, const Contact&> F>
    HandlerToken onContact(F handler, detail::Site site = detail::Site::here()) const {
        return onContact(detail::withWorld<Contact>(state(), std::move(handler)), site);
    }
    /// Calls `handler` at the end of a step for each hard blow on this body, which is `a`, even between two that
    /// touched already.
    HandlerToken onHit(std::function<void(const Contact&)> handler, detail::Site site = detail::Site::here()) const;
    /// The same for a handler that takes the world first.
    template <std::invocable<World&, const Contact&> F>
    HandlerToken onHit(F handler, detail::Site site = detail::Site::here()) const {
        return onHit(detail::withWorld<Contact>(state(), std::move(handler)), site);
    }

private:
    [[nodiscard]] detail::WorldState& state() const;
    void attach(const detail::Stored<IForceGenerator>& generator) const;
};

}  // namespace froth

template <>
struct std::hash<froth::ConstBody> : froth::detail::HandleHash {};
template <>
struct std::hash<froth::Body> : froth::detail::HandleHash {};
