// These names are in people's files, so they never change.

#include <froth/attractor.hpp>
#include <froth/buoyancy.hpp>
#include <froth/character.hpp>
#include <froth/confinement.hpp>
#include <froth/constant_force.hpp>
#include <froth/cutting.hpp>
#include <froth/decal.hpp>
#include <froth/drag.hpp>
#include <froth/explosion.hpp>
#include <froth/follow.hpp>
#include <froth/friction.hpp>
#include <froth/gravitation.hpp>
#include <froth/gravity.hpp>
#include <froth/key_force.hpp>
#include <froth/key_motor.hpp>
#include <froth/key_torque.hpp>
#include <froth/mutual_gravitation.hpp>
#include <froth/radial_acceleration.hpp>
#include <froth/radial_force.hpp>
#include <froth/random_force.hpp>
#include <froth/rigs.hpp>
#include <froth/skin.hpp>
#include <froth/sound.hpp>
#include <froth/spiral.hpp>
#include <froth/spring.hpp>
#include <froth/steering.hpp>
#include <froth/thrust.hpp>
#include <froth/torque.hpp>
#include <froth/turbulence.hpp>
#include <froth/vortex.hpp>
#include <froth/wander.hpp>
#include <froth/wind.hpp>
#include <froth/work_table.hpp>
#include "format/registry.hpp"

namespace froth::detail {

Registry stockTypes() {
    Registry stock;
    const auto force = [&](const char* name, auto prototype) {
        stock.generators.push_back(GeneratorType::of(name, std::move(prototype)));
    };
    const auto behavior = [&](const char* name, auto prototype) {
        stock.behaviors.push_back(BehaviorType::of(name, std::move(prototype)));
    };
    force("attractor", Attractor{});
    force("buoyancy", Buoyancy{});
    force("confinement", Confinement{});
    force("constantForce", ConstantForce{});
    force("drag", Drag{});
    force("explosion", Explosion{});
    force("friction", Friction{});
    force("gravitation", Gravitation{});
    force("gravity", Gravity{});
    force("keyForce", KeyForce{});
    force("keyTorque", KeyTorque{});
    force("mutualGravitation", MutualGravitation{});
    force("radialAcceleration", RadialAcceleration{});
    force("radialForce", RadialForce{});
    force("randomForce", RandomForce{});
    force("spiral", Spiral{});
    force("steering", Steering{});
    force("thrust", Thrust{});
    force("torque", Torque{});
    force("turbulence", Turbulence{});
    force("vortex", Vortex{});
    force("wander", Wander{});
    force("wind", Wind{});
    force("spring", Spring{SpringDef{}});
    force("bungee", Bungee{SpringDef{}});
    force("torsionSpring", TorsionSpring{SpringDef{}});
    force("skin", BlobSkin{});

    behavior("backdrop", Decoration{Backdrop{}});
    behavior("caption", Decoration{Caption{}});
    behavior("lineArt", Decoration{LineArt{}});
    behavior("poster", Decoration{Poster{}});
    behavior("decal", Decal{});
    behavior("character", CharacterController{});
    behavior("breakable", Breakable{});
    behavior("sections", Sections{});
    behavior("car", CarController{});
    behavior("keyMotor", KeyMotor{});
    behavior("follow", FollowCamera{});
    behavior("sound", DueSound{});
    behavior("workTable", WorkTable{});
    return stock;
}

}  // namespace froth::detail
