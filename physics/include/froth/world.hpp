#pragma once

#include <froth/behavior.hpp>
#include <froth/body.hpp>
#include <froth/camera.hpp>
#include <froth/contact.hpp>
#include <froth/element.hpp>
#include <froth/error.hpp>
#include <froth/input.hpp>
#include <froth/joint_defs.hpp>
#include <froth/particles.hpp>
#include <froth/query.hpp>
#include <froth/random.hpp>
#include <froth/sketch.hpp>
#include <froth/snapshot.hpp>
#include <froth/step_error.hpp>
#include <froth/step_profile.hpp>
#include <froth/world_def.hpp>

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace froth {

/// Whether adding or removing a global generator reaches the bodies and sets that exist already.
enum class Existing : std::uint8_t {
    Include,  ///< it does
    Skip,     ///< it reaches only those that are added later
};

/// All that exists, and what pushes it. A world has no gravity until it is given some.
/// Handles survive moving it. Use one world from one thread at a time.
///
///     World world;
///     world.addGlobalForceGenerator(Gravity{});
///     Body ball = world.addBody({.shape = Circle{0.5f}, .position = {0, 8}});
///     world.advance(1);
class World {
public:
    World();
    explicit World(const WorldDef& def);
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// Runs the behaviors, the generators, the motion, and last the contact handlers.
    /// If one of them fails, the step is still completed, and then the first error is thrown, as a `StepError`.
    void step();
    /// Takes as many whole steps as fit, carries the remainder to the next call, and returns how many it took.
    int advance(double seconds);

    /// Seconds simulated so far.
    [[nodiscard]] float time() const;
    /// Steps taken so far.
    [[nodiscard]] std::uint64_t stepCount() const;
    /// The length of a step, in s.
    [[nodiscard]] float timeStep() const;
    /// The remainder that `advance` carries, as a share of a step: what a canvas needs for smooth drawing.
    [[nodiscard]] float stepFraction() const;

    /// Which calls would be allowed now, for code that must check before it changes anything of its own.
    [[nodiscard]] Changes allowedChanges() const;

    /// Makes a body, with the global generators on it.
    Body addBody(const BodyDef& def);
    /// Makes any of the joints in `<froth/joint_defs.hpp>`.
    Joint addJoint(const JointDef& def);
    /// Makes an empty set of particles.
    Particles addParticles(const ParticlesDef& def = {});

    /// Runs anything `BehaviorLike` at the start of each step, after those added before. Returns a `shared_ptr` to it.
    template <class T>
    auto addBehavior(T behavior, detail::Site site = detail::Site::here()) {
        if constexpr (BehaviorLike<T>) {
            auto shared = detail::share<IBehavior, detail::LambdaBehavior>(std::move(behavior), site);
            attach(detail::store<IBehavior>(shared));
            return shared;
        } else {
            return detail::explainBehavior<T>();
        }
    }

    /// Puts anything `ForceGeneratorLike` on every dynamic body and particle set, present and future. Keep the
    /// `shared_ptr` that it returns to change, share or remove the generator.
    template <class T>
    auto addGlobalForceGenerator(T generator, Existing existing = Existing::Include,
                                 detail::Site site = detail::Site::here()) {
        return detail::addGenerator(std::move(generator), site, [&](const auto& stored) { attach(stored, existing); });
    }

    /// Lifts a global generator. With `Existing::Skip`, it stays with those that have it.
    void removeGlobalForceGenerator(const std::shared_ptr<IForceGenerator>& generator,
                                    Existing existing = Existing::Include);

    /// Switches a generator off, or on again, wherever it is. It keeps its places.
    void setEnabled(const std::shared_ptr<IForceGenerator>& generator, bool enabled);
    /// Whether it is switched on.
    [[nodiscard]] bool enabled(const std::shared_ptr<IForceGenerator>& generator) const;

    /// Calls `handler` at the end of a step for each contact that began or ended. It may add and remove anything.
    HandlerToken onContact(std::function<void(const Contact&)> handler, detail::Site site = detail::Site::here());

    /// The same for a handler that takes the world first, and so need not capture one that may move.
    template <std::invocable<World&, const Contact&> F>
    HandlerToken onContact(F handler, detail::Site site = detail::Site::here()) {
        return onContact(detail::withWorld<Contact>(state(), std::move(handler)), site);
    }
    /// Calls `handler` at the end of a step for each hard blow, even between two that touched already.
    HandlerToken onHit(std::function<void(const Contact&)> handler, detail::Site site = detail::Site::here());
    /// The same for a handler that takes the world first.
    template <std::invocable<World&, const Contact&> F>
    HandlerToken onHit(F handler, detail::Site site = detail::Site::here()) {
        return onHit(detail::withWorld<Contact>(state(), std::move(handler)), site);
    }
    /// Calls `handler` at the end of a step for each joint or spring that broke in it.
    HandlerToken onBreak(std::function<void(const Break&)> handler, detail::Site site = detail::Site::here());
    /// The same for a handler that takes the world first.
    template <std::invocable<World&, const Break&> F>
    HandlerToken onBreak(F handler, detail::Site site = detail::Site::here()) {
        return onBreak(detail::withWorld<Break>(state(), std::move(handler)), site);
    }

    /// What `onContact` told of in the last step. Rules that read these from a behavior also hold in forks.
    [[nodiscard]] std::vector<Contact> contactEvents();
    /// Likewise for `onHit`.
    [[nodiscard]] std::vector<Contact> hitEvents();
    /// Likewise for `onBreak`.
    [[nodiscard]] std::vector<Break> breakEvents();

    /// Removal is allowed at any time. Inside a generator it takes effect when all generators have run.
    void remove(const Body& body);
    void remove(const Joint& joint);
    void remove(const Particles& particles);
    void remove(const std::shared_ptr<IBehavior>& behavior);
    void remove(HandlerToken handler);

    /// In order of creation. It is a copy, so the loop over it may add and remove bodies.
    [[nodiscard]] std::vector<Body> bodies();
    [[nodiscard]] std::vector<ConstBody> bodies() const;
    /// Likewise the joints.
    [[nodiscard]] std::vector<Joint> joints();
    [[nodiscard]] std::vector<ConstJoint> joints() const;
    /// Likewise the sets of particles.
    [[nodiscard]] std::vector<Particles> particleSets();
    [[nodiscard]] std::vector<ConstParticles> particleSets() const;
    /// In the order in which they run.
    [[nodiscard]] std::vector<std::shared_ptr<IBehavior>> behaviors() const;
    /// Those that a new body would get.
    [[nodiscard]] std::vector<std::shared_ptr<IForceGenerator>> globalForceGenerators() const;
    /// Each one that is on anything, or is global.
    [[nodiscard]] std::vector<std::shared_ptr<IForceGenerator>> forceGenerators() const;

    /// The handle for an id. It is not `valid` if that is gone.
    [[nodiscard]] Body body(BodyId id);
    [[nodiscard]] ConstBody body(BodyId id) const;
    /// Likewise for a joint.
    [[nodiscard]] Joint joint(JointId id);
    [[nodiscard]] ConstJoint joint(JointId id) const;
    /// Likewise for a set of particles.
    [[nodiscard]] Particles particles(ParticlesId id);
    [[nodiscard]] ConstParticles particles(ParticlesId id) const;

    /// The oldest body of that name.
    [[nodiscard]] std::optional<Body> find(std::string_view name);
    [[nodiscard]] std::optional<ConstBody> find(std::string_view name) const;

    /// The body that covers a point; of several, the one that is drawn in front. Ground lines cover nothing.
    [[nodiscard]] std::optional<Body> bodyUnderPoint(Vec2 point, const QueryDef& def = {});
    [[nodiscard]] std::optional<ConstBody> bodyUnderPoint(Vec2 point, const QueryDef& def = {}) const;
    /// All of them, front first.
    [[nodiscard]] std::vector<Body> bodiesUnderPoint(Vec2 point, const QueryDef& def = {});
    [[nodiscard]] std::vector<ConstBody> bodiesUnderPoint(Vec2 point, const QueryDef& def = {}) const;

    /// The bodies that a shape at this place would overlap or touch, oldest first.
    [[nodiscard]] std::vector<Body> bodiesIn(const Shape& shape, Vec2 position, float angle = 0,
                                             const QueryDef& def = {});
    [[nodiscard]] std::vector<ConstBody> bodiesIn(const Shape& shape, Vec2 position, float angle = 0,
                                                  const QueryDef& def = {}) const;

    /// For a renderer: all bodies whose shape or look may show within the bounds, and a few more, oldest first.
    [[nodiscard]] std::vector<ConstBody> bodiesInView(const Bounds& view) const;

    /// The first body on the way. Ground is hit from both sides, and a cast that begins in a body hits it at once.
    [[nodiscard]] std::optional<Hit> castRay(Vec2 from, Vec2 to, const QueryDef& def = {}) const;
    /// Where the ray first meets each body on its way, nearest first.
    [[nodiscard]] std::vector<Hit> castRayAll(Vec2 from, Vec2 to, const QueryDef& def = {}) const;
    /// The same as `castRay` for a shape that moves without turning.
    [[nodiscard]] std::optional<Hit> castShape(const Shape& shape, Vec2 from, Vec2 to, float angle = 0,
                                               const QueryDef& def = {}) const;

    /// The liquid at a point, as the last step left it.
    [[nodiscard]] LiquidSample liquidAt(Vec2 point) const;
    /// The cells within the bounds that were liquid in the last step. Each is twice `liquidSpacing` across.
    [[nodiscard]] std::vector<LiquidCell> liquidCells(const Bounds& bounds) const;
    /// As in `WorldDef`.
    [[nodiscard]] float liquidSpacing() const;

    /// Records what pushes each body for at least the next `seconds`, for `ConstBody::forces`. It never changes the
    /// simulation, so a renderer may ask too. A step that is not recorded pays nothing for it.
    void recordForces(float seconds = forever) const;
    /// Ends `recordForces` early.
    void stopRecordingForces() const;
    /// Where solid bodies press on each other. Only a recorded step counts the impulses of fast impacts in full.
    [[nodiscard]] std::vector<ContactPoint> contactPoints() const;
    /// The force of a field on a disc of 1 kg and 1 m across, at rest at each of the points.
    [[nodiscard]] std::vector<Vec2> sampleField(const IField& field, std::span<const Vec2> points) const;

    /// What the generators draw of themselves.
    [[nodiscard]] Sketch sketch(float stepFraction = 1) const;

    /// The pairs of bodies that touch.
    [[nodiscard]] std::size_t contactCount() const;
    /// Where the time of the last step went.
    [[nodiscard]] StepProfile stepProfile() const;

    /// The view that the scene asks for, if any. It forks and rewinds with the world, and a window follows its changes.
    [[nodiscard]] std::optional<Camera> camera() const;
    /// Asks for a view, or with `std::nullopt` for none.
    void setCamera(const std::optional<Camera>& camera);

    /// The keyboard and mouse. They fork and rewind with the world.
    [[nodiscard]] Input& input();
    [[nodiscard]] const Input& input() const;
    /// Random numbers from the world's seed. They fork and rewind with it.
    [[nodiscard]] Random& random();

    /// An independent copy, without the contact handlers. It throws if a generator or behavior cannot be copied.
    /// The copy goes on exactly like this world. On `Engine::Box2D`, touching or joined bodies do so only closely.
    [[nodiscard]] World fork() const;
    /// This world's own version of a generator or behavior: itself if it is here, or in a fork the copy of it. It is
    /// null if neither is here any more. A behavior that changes another should go through this, to be safe in forks.
    template <std::derived_from<Component> T>
    [[nodiscard]] std::shared_ptr<T> own(const std::shared_ptr<T>& component) const {
        return std::static_pointer_cast<T>(ownComponent(component));
    }
    /// Saves its state for `restore`. Call it between steps.
    [[nodiscard]] Snapshot snapshot() const;
    /// Goes back to a snapshot of this world, in place: handles and `shared_ptr`s from before it stay good.
    void restore(const Snapshot& snapshot);

    /// A hash of all poses, velocities and particles. Equal hashes mean equal bits.
    [[nodiscard]] std::uint64_t stateHash() const;

private:
    friend struct detail::Access;

    explicit World(detail::WorldData&& data);
    [[nodiscard]] detail::WorldState& state() const;
    [[nodiscard]] std::shared_ptr<Component> ownComponent(const std::shared_ptr<Component>& component) const;
    void attach(const detail::Stored<IBehavior>& behavior);
    void attach(const detail::Stored<IForceGenerator>& generator, Existing existing);

    std::shared_ptr<detail::WorldState> state_;
};

}  // namespace froth
