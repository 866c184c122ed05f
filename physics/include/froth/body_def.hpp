#pragma once

#include <froth/integrator.hpp>
#include <froth/look.hpp>
#include <froth/shapes.hpp>

#include <cstdint>
#include <string>

namespace froth {

/// What moves a body.
enum class BodyType : std::uint8_t {
    Dynamic,    ///< forces and collisions
    Static,     ///< nothing
    Kinematic,  ///< only the velocity that it is given
};

/// What `World::addBody` makes a body from.
///
///     Body ball = world.addBody({.shape = Circle{0.5f}, .position = {0, 8}});
struct BodyDef {
    Shape shape{};                                     ///< by default a circle 1 m across
    BodyType type = BodyType::Dynamic;                 ///< what moves it
    Vec2 position{};                                   ///< m, of the shape's origin
    float angle = 0;                                   ///< rad
    Vec2 velocity{};                                   ///< m/s, of the center of mass
    float angularVelocity = 0;                         ///< rad/s
    Material material{};                               ///< what it is made of
    Look look{};                                       ///< how it is drawn
    std::string name{};                                ///< for `World::find` and for errors
    std::uint64_t tag = 0;                             ///< yours
    Integrator integrator = Integrator::SemiImplicit;  ///< while it touches nothing
    bool sensor = false;                               ///< it reports contacts, but lets bodies through
    Filter filter{};                                   ///< what it collides with
    bool fixedRotation = false;                        ///< nothing but `setAngle` turns it
    float life = forever;                              ///< s, after which it is removed
    bool oneWay = false;                               ///< solid only to what lands on its top
    float surfaceSpeed = 0;                            ///< m/s at which its surface runs clockwise, like a conveyor's
    std::optional<float> mass{};                       ///< kg, in place of what the shape and the density give
    OptionalPoint centerOfMass{};                      ///< m from the origin, likewise
    std::optional<float> inertia{};                    ///< kg m^2 about the center of mass, likewise
};

}  // namespace froth
