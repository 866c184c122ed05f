// What can be selected in the editor, and how it is found.
#pragma once

#include <froth/detail/checks.hpp>
#include <froth/spring.hpp>
#include <froth/world.hpp>

namespace froth::detail::editor {

/// A spring, and the body that it is on.
struct SpringOn {
    std::shared_ptr<SpringBase> spring;
    BodyId body;

    friend auto operator<=>(const SpringOn&, const SpringOn&) = default;
};

/// A behavior is one that has a place: an emitter, a caption or a poster. All survive an undo.
using Thing = std::variant<BodyId, JointId, ParticlesId, SpringOn, std::shared_ptr<IBehavior>>;
using Things = std::vector<Thing>;

bool exists(World& world, const Thing& thing);
/// Whether a script made it. A saved scene would not keep an edit to that.
bool isScripted(const World& world, const Thing& thing);
Bounds boundsOf(World& world, const Thing& thing);
Bounds boundsOf(World& world, const Things& things);
/// The line of a joint or a spring; nothing for the rest.
std::vector<Vec2> lineOf(World& world, const Thing& thing);
/// Such as "hinge" or "3 things".
std::string describe(World& world, const Things& things);

/// The one in front, within `reach` m. Small things come before the bodies under them.
std::optional<Thing> thingAt(World& world, Vec2 point, float reach);
/// Those that lie wholly within, but for joints and springs, which go with their bodies.
Things thingsWithin(World& world, const Bounds& area);
/// The bodies under a point, front first, or else those within reach. It throws if a script made the first.
std::vector<Body> bodiesAt(World& world, Vec2 point, float reach);
std::vector<SpringOn> springsOf(World& world);

template <class T>
std::vector<T> allOf(const Things& things) {
    std::vector<T> found;
    for (const Thing& thing : things) {
        if (const T* each = std::get_if<T>(&thing)) found.push_back(*each);
    }
    return found;
}

/// Calls `visit` with each `BodyId`, `JointId` and `SpringEnd` among a component's parameters, which it may change.
struct References {
    std::function<void(BodyId&)> body = [](BodyId&) {};
    std::function<void(JointId&)> joint = [](JointId&) {};
};
void visitReferences(Component& component, const References& visit);

float distanceToSegment(Vec2 point, Vec2 from, Vec2 to);

}  // namespace froth::detail::editor
