#pragma once

// Ready-made things of bodies and joints. If a definition is refused, none of the parts is left in the world.

#include <froth/world.hpp>

namespace froth {

/// A limp figure, seen from the side.
struct RagdollDef {
    Vec2 position{};                     ///< m, of its feet
    float height = 1.8f;                 ///< m
    float angle = 0;                     ///< rad, about its feet
    Vec2 velocity{};                     ///< m/s
    Material material{};                 ///< of each part
    Color color = Color::hex(0x54a8ff);  ///< of its clothes
    float breakForce = forever;          ///< N, of each joint
};

/// Builds one. It returns the torso, the head, and then for each side the upper arm, forearm, thigh and shin.
std::vector<Body> addRagdoll(World& world, const RagdollDef& def = {});

/// A chassis on two sprung wheels.
struct CarDef {
    Vec2 position{};                     ///< m, of the ground under its middle
    float length = 3;                    ///< m
    std::optional<float> wheelRadius{};  ///< m; by default 0.15 of the length
    float speed = 12;                    ///< m/s, at full throttle
    float acceleration = 8;              ///< m/s^2, the most that its motors give
    float frequency = 2;                 ///< Hz, of its suspension
    Look look{};                         ///< of the chassis
    bool controlled = false;             ///< whether the arrow keys and a gamepad's triggers drive it
};

/// Drives a car's wheels. When they are gone, it leaves the world.
class CarController final : public IBehavior {
public:
    BodyId chassis{};              ///< its body
    std::vector<BodyId> wheels{};  ///< the rear one first
    float speed = 12;              ///< as in `CarDef`
    float acceleration = 8;        ///< likewise
    bool controlled = false;       ///< likewise
    float throttle = 0;            ///< from -1, to the left, to 1; at 0 it coasts
    bool brake = false;            ///< whether the wheels are held

    void update(World& world) override;
    void parameters(Parameters& list) override;
};

/// Builds one.
std::shared_ptr<CarController> addCar(World& world, const CarDef& def = {});

}  // namespace froth
