#pragma once

#include <froth/effect_def.hpp>
#include <froth/world.hpp>

namespace froth {
namespace detail {
struct EffectPlan;
class KindRun;
}  // namespace detail

/// Runs an effect. It starts when it is added, with a set of particles for each kind; removing it removes those too.
///
///     auto smoke = world.addBehavior(Emitter{effects::smoke()});
///     smoke->attachTo(rocket, {0, -1});
class Emitter final : public IBehavior {
public:
    explicit Emitter(EffectDef effect, Vec2 position = {});
    Emitter(const Emitter& other);
    Emitter(Emitter&& other) noexcept;
    Emitter& operator=(const Emitter& other);
    Emitter& operator=(Emitter&& other) noexcept;
    ~Emitter() override;

    /// What it makes.
    [[nodiscard]] const EffectDef& effect() const;
    /// Changes the effect while it runs. The particles that are alive stay, and take on the new looks and forces.
    void setEffect(EffectDef effect);

    /// In the world or, while it is attached, on the body.
    [[nodiscard]] Vec2 position() const { return placement_.position; }
    /// In rad, likewise.
    [[nodiscard]] float angle() const { return placement_.angle; }
    /// Of all the effect's lengths, speeds and fields.
    [[nodiscard]] float scale() const { return scale_; }
    /// The births of the next step are spread along the way there, which leaves an even trail.
    void setPosition(Vec2 position);
    /// Leaves no trail.
    void jumpTo(Vec2 position);
    /// In rad. It turns the area and the directions of birth, but not the forces.
    void setAngle(float angle);
    /// From 0 to 1000.
    void setScale(float scale);
    /// Rides on a body from now on, at `offset` from its origin. When the body is gone, it calls `stopBirths`.
    void attachTo(const ConstBody& body, Vec2 offset = {});
    /// Stays where it is now.
    void detach();
    /// The body that it rides on, if any.
    [[nodiscard]] std::optional<ConstBody> attachedTo() const { return body_; }

    /// Multiplies the color of all its particles, at once.
    void setTint(Color tint);
    /// Multiplies their opacity, by 0 to 1.
    void setAlpha(float alpha);
    /// As it was set; at first white.
    [[nodiscard]] Color tint() const { return tint_; }
    /// As it was set; at first 1.
    [[nodiscard]] float alpha() const { return alpha_; }

    /// Gives birth now, to particles of the outermost kind, even while births are stopped or its `total` is reached.
    void burst(int count);
    /// Goes back to the beginning, and runs. The particles that are alive stay.
    void start();
    /// Ends at once: removes all its particles, and stops births.
    void clear();
    /// Those that are alive live on, and still emit.
    void stopBirths();
    /// Goes on from where `stopBirths` left off.
    void resumeBirths();
    /// Freezes it and its particles, which are still drawn.
    void pause();
    /// Ends a `pause`.
    void resume();

    /// Whether it is frozen.
    [[nodiscard]] bool paused() const { return paused_; }
    /// Whether `stopBirths` or `clear` is in force.
    [[nodiscard]] bool birthsStopped() const { return stopped_; }
    /// Whether it is running and has births still to come.
    [[nodiscard]] bool emitting() const;
    /// Whether nothing is alive, and nothing more will be born unless it is told to.
    [[nodiscard]] bool finished() const;
    /// How often it has begun.
    [[nodiscard]] int starts() const { return starts_; }
    /// Of all kinds.
    [[nodiscard]] std::size_t liveCount() const;

    /// The set of the outermost kind. It must be in a world.
    [[nodiscard]] Particles particles() const;
    /// One for each definition: each is followed by its `kinds`, `whileAlive`, `onDeath` and `onHit`.
    [[nodiscard]] std::vector<Particles> particleSets() const;

    void update(World& world) override;
    void added(World& world) override;
    void removed(World& world) override;
    void forked(World& fork) override;
    [[nodiscard]] std::string name() const override;
    void parameters(Parameters& list) override;

private:
    void requireChangeable() const;
    [[nodiscard]] bool inWorld() const;
    [[nodiscard]] bool hasBirthsToCome() const;
    [[nodiscard]] Pose poseIn(float seconds) const;
    void fitSets(World& world);
    void emit(const Pose& from, const Pose& to);
    void refreshSets();

    std::shared_ptr<const detail::EffectPlan> plan_;
    std::vector<detail::KindRun> runs_;  ///< one for each kind of the plan that they were last fitted to
    Pose placement_{};
    float scale_ = 1;
    const Emitter* added_ = nullptr;  ///< the one that is in a world; a copy of that may go into another
    std::optional<ConstBody> body_;
    std::optional<Pose> lastPose_;  ///< in the world, at the end of the last step
    Color tint_ = Color::white;
    float alpha_ = 1;
    float timeStep_ = 0;
    int starts_ = 0;
    int burstsWaiting_ = 0;
    bool jumped_ = false;
    bool begun_ = false;
    bool stopped_ = false;
    bool paused_ = false;
};

/// Runs an effect once, and removes it when it has finished. A kind that would emit for ever does so for one life; one
/// that would live for ever is an error.
///
///     play(world, effects::explosion(), contact.point);
std::shared_ptr<Emitter> play(World& world, EffectDef effect, Vec2 position = {});

}  // namespace froth
