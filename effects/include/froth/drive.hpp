#pragma once

#include <froth/detail/drive_targets.hpp>
#include <froth/emitter.hpp>
#include <froth/tween.hpp>

namespace froth {

/// A `Tween`, a `RandomPath`, or anything of your own that moves on with time as they do.
template <class K>
concept Track = std::copy_constructible<K> && requires(K track) {
    track.advance(1.0f);
    track.value();
    { track.finished() } -> std::convertible_to<bool>;
};

namespace detail {
struct Drives;
}  // namespace detail

/// What `drive` returns: a behavior that gives a track's value to something, each step. It leaves the world when the
/// track has finished or what it drives is gone.
template <class Target, Track K>
class Drive final : public IBehavior {
public:
    K track;  ///< it can be read and changed while it runs

    /// Calls `action` once, when the track has finished; a drive that it adds goes on without a pause. A fork calls
    /// it too, with itself, so reach other things through `World::own` and ids.
    Drive& onFinished(std::function<void(World&)> action) {
        detail::requireCallable(action, "the action");
        action_ = std::move(action);
        return *this;
    }

    void added(World& world) override {
        target_.apply(world, track.value(), detail::Move::Start);
        // A new behavior waits a step, which would be a stall between one drive and the next.
        if (detail::Handover::isOn(world) && !track.finished()) moveOn(world);
    }
    void removed(World& world) override { target_.apply(world, track.value(), detail::Move::Halt); }
    void forked(World& fork) override { target_.forked(fork); }
    [[nodiscard]] std::string name() const override { return "drive of " + target_.name(); }

    void update(World& world) override {
        if (!track.finished()) {
            if (!moveOn(world)) removeFrom(world);
            return;
        }
        removeFrom(world);
        const detail::Handover handover(world);
        if (action_) action_(world);
    }

private:
    friend struct detail::Drives;

    Drive(Target target, K initial) : track(std::move(initial)), target_(std::move(target)) {}

    /// Returns whether the target is still there.
    bool moveOn(World& world) {
        track.advance(world.timeStep());
        detail::Move move = detail::Move::Glide;
        if constexpr (requires { track.jumped(); }) move = track.jumped() ? detail::Move::Jump : move;
        return target_.apply(world, track.value(), move);
    }

    Target target_;
    std::function<void(World&)> action_;
};

namespace detail {

struct Drives {
    template <class Target, class K>
    static Drive<Target, K> make(Target target, K track) {
        return {std::move(target), std::move(track)};
    }
};

}  // namespace detail

/// Moves an emitter.
template <Track K>
auto drive(std::shared_ptr<Emitter> emitter, K positions) {
    if (!emitter) detail::failEmpty("the emitter's shared_ptr");
    return detail::Drives::make(detail::EmitterTarget{{std::move(emitter), nullptr}}, std::move(positions));
}

/// Moves a kinematic body by setting its velocity, so that it carries and pushes what it touches. The track gives its
/// position, its angle or its `Pose`.
///
///     world.addBehavior(drive(lift, Tween(Vec2{0, 0}).to({0, 5}, 2, Easing::SineInOut).andBack().loop()));
template <Track K>
auto drive(const Body& body, K track) {
    if (body.type() != BodyType::Kinematic) detail::fail("a body that is driven must be BodyType::Kinematic");
    return detail::Drives::make(detail::BodyTarget{body}, std::move(track));
}

/// Sets a member of a generator or a behavior, or calls a setter. In a fork, it drives the fork's copy.
///
///     world.addBehavior(drive(wind, &Wind::velocity, Tween(Vec2{}).to({8, 0}, 3)));
template <std::derived_from<Component> C, class Owner, class Member, Track K>
auto drive(std::shared_ptr<C> object, Member Owner::*member, K track) {
    if (!object || member == nullptr) detail::failEmpty("the pointer to what is driven");
    return detail::Drives::make(detail::MemberTarget<C, Member Owner::*>{std::move(object), member}, std::move(track));
}

/// Calls `function(world, value)`.
template <Track K, std::invocable<World&, decltype(std::declval<K>().value())> F>
auto drive(F function, K track, detail::Site site = detail::Site::here()) {
    detail::requireCallable(function, "the function");
    return detail::Drives::make(detail::FunctionTarget<F>{std::move(function), site}, std::move(track));
}

/// Sets the world's camera, which a window follows. The track gives a whole `Camera`, or only its center.
template <Track K>
auto driveCamera(K track, detail::Site site = detail::Site::here()) {
    const auto look = []<class V>(World& world, const V& value) {
        Camera camera = world.camera().value_or(Camera{});
        if constexpr (std::same_as<V, Camera>) {
            camera = value;
        } else {
            camera.center = value;
        }
        world.setCamera(camera);
    };
    return drive(look, std::move(track), site);
}

}  // namespace froth
