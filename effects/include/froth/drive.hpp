#pragma once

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

/// How a track's value is reached.
enum class Move : std::uint8_t {
    Start,  ///< at once
    Glide,  ///< over the coming step
    Jump,   ///< by the end of that step, without passing what lies between
    Halt,   ///< it is the last
};

// A target's `apply` returns whether it is still there.

template <class F>
struct FunctionTarget {
    F function;
    Site site;

    template <class V>
    bool apply(World& world, const V& value, Move move) {
        if (move != Move::Halt) function(world, value);
        return true;
    }
    void forked(World& /*fork*/) {}
    [[nodiscard]] std::string name() const { return site.nameFor("lambda"); }
};

template <class C, class Member>
struct MemberTarget {
    std::shared_ptr<C> object;
    Member member;
    bool wasInWorld = false;  ///< a renderer, say, never is

    template <class V>
    bool apply(World& world, const V& value, Move move) {
        const bool inWorld = world.own(object) != nullptr;
        if (!object || move == Move::Halt || (wasInWorld && !inWorld)) return false;
        wasInWorld = inWorld;
        if constexpr (std::is_member_function_pointer_v<Member>) {
            std::invoke(member, object, value);
        } else {
            std::invoke(member, object) = value;
        }
        return true;
    }
    void forked(World& fork) { object = fork.own(object); }
    [[nodiscard]] std::string name() const { return object ? object->name() : "nothing"; }
};

struct EmitterTarget : MemberTarget<Emitter, void (Emitter::*)(Vec2)> {
    bool apply(World& world, Vec2 position, Move move) {
        member = move == Move::Glide ? &Emitter::setPosition : &Emitter::jumpTo;
        return MemberTarget::apply(world, position, move);
    }
};

struct BodyTarget {
    Body body;

    bool apply(World& world, Vec2 position, Move move) const;
    bool apply(World& world, float angle, Move move) const;
    bool apply(World& world, const Pose& pose, Move move) const;
    void forked(World& fork) { body = fork.body(body.id()); }
    [[nodiscard]] std::string name() const { return body.valid() && !body.name().empty() ? body.name() : "a body"; }
};

}  // namespace detail

/// What `drive` returns: a behavior that gives a track's value to something, each step. It leaves the world when the
/// track has finished or what it drives is gone.
template <class Target, Track K>
class Drive final : public IBehavior {
public:
    Drive(Target target, K initial) : track(std::move(initial)), target_(std::move(target)) {}

    K track;

    /// Calls `action` once, when the track has finished. A fork calls it too, with itself, so reach other things
    /// through `World::own` and ids.
    Drive& onFinished(std::function<void(World&)> action) {
        detail::requireCallable(action, "the action");
        action_ = std::move(action);
        return *this;
    }

    void added(World& world) override { target_.apply(world, track.value(), detail::Move::Start); }
    void removed(World& world) override { target_.apply(world, track.value(), detail::Move::Halt); }
    void forked(World& fork) override { target_.forked(fork); }
    [[nodiscard]] std::string name() const override { return "drive of " + target_.name(); }

    void update(World& world) override {
        if (track.finished()) {
            removeFrom(world);
            if (action_) action_(world);
            return;
        }
        track.advance(world.timeStep());
        detail::Move move = detail::Move::Glide;
        if constexpr (requires { track.jumped(); }) move = track.jumped() ? detail::Move::Jump : move;
        if (!target_.apply(world, track.value(), move)) removeFrom(world);
    }

private:
    Target target_;
    std::function<void(World&)> action_;
};

/// Moves an emitter.
template <Track K>
Drive<detail::EmitterTarget, K> drive(std::shared_ptr<Emitter> emitter, K positions) {
    if (!emitter) detail::failEmpty("the emitter's shared_ptr");
    return {{{std::move(emitter), nullptr}}, std::move(positions)};
}

/// Moves a kinematic body by setting its velocity, so that it carries and pushes what it touches. The track gives its
/// position, its angle or its `Pose`.
///
///     world.addBehavior(drive(lift, Tween(Vec2{0, 0}).to({0, 5}, 2, Easing::SineInOut).andBack().loop()));
template <Track K>
Drive<detail::BodyTarget, K> drive(const Body& body, K track) {
    if (body.type() != BodyType::Kinematic) detail::fail("a body that is driven must be BodyType::Kinematic");
    return {{body}, std::move(track)};
}

/// Sets a member of a generator or a behavior, or calls a setter. In a fork, it drives the fork's copy.
///
///     world.addBehavior(drive(wind, &Wind::velocity, Tween(Vec2{}).to({8, 0}, 3)));
template <std::derived_from<Component> C, class Owner, class Member, Track K>
Drive<detail::MemberTarget<C, Member Owner::*>, K> drive(std::shared_ptr<C> object, Member Owner::*member, K track) {
    if (!object || member == nullptr) detail::failEmpty("the pointer to what is driven");
    return {{std::move(object), member}, std::move(track)};
}

/// Calls `function(world, value)`.
template <Track K, std::invocable<World&, decltype(std::declval<K>().value())> F>
Drive<detail::FunctionTarget<F>, K> drive(F function, K track, detail::Site site = detail::Site::here()) {
    detail::requireCallable(function, "the function");
    return {{std::move(function), site}, std::move(track)};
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
