// What a `Drive` can give its value to.
#pragma once

#include <froth/emitter.hpp>

namespace froth::detail {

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
    void forked(World& fork) {
        if (isForkOf(fork, body)) body = fork.body(body.id());
    }
    [[nodiscard]] std::string name() const { return body.valid() && !body.name().empty() ? body.name() : "a body"; }
};

/// Marks the drives that are added to a world while it lives as taking over from one that has finished.
class Handover {
public:
    explicit Handover(const World& world);
    Handover(const Handover&) = delete;
    Handover& operator=(const Handover&) = delete;
    ~Handover();

    static bool isOn(const World& world);

private:
    const World* outer_;
};

}  // namespace froth::detail
