#pragma once

#include <froth/color.hpp>
#include <froth/shapes.hpp>
#include <froth/vec2.hpp>

namespace froth {

class Parameters;

/// What makes a set of particles a liquid, or soft matter such as jelly and clay. The default is water.
///
///     Particles water = world.addParticles({.liquid = LiquidDef{}});
///     water.fill({.shape = Box{5, 2}, .position = {0, 1}});
struct LiquidDef {
    float density = 1;          ///< kg/m^2; bodies with less float
    float viscosity = 0;        ///< m^2/s, kinematic
    float tension = 0;          ///< N, of its surface against air and other liquids
    float wallFriction = 0.1f;  ///< the share of its speed along a wall that it loses there in 1/60 s
    float damping = 0.1f;       ///< 1/s, the rate at which it loses speed anywhere
    float yieldStress = 0;      ///< N/m of shear that it bears without flowing, as clay does
    float friction = 0;         ///< the share of its pressure that adds to that, as in wet sand
    float shearModulus = 0;     ///< N/m; above 0 it is a jelly, which springs back to the shape that it was filled in
    float colorMixing = 0;      ///< 1/s, the rate at which a particle takes on the color around it
    float foaming = 1;          ///< how readily it foams where it is churned; 0 is never
    Color color = Color::hex(0x3d9be9).withAlpha(0.8f);  ///< of the particles that would otherwise be white

    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);

    friend bool operator==(const LiquidDef&, const LiquidDef&) = default;
};

/// Stock liquids, tuned for toys a few meters across.
namespace liquids {

/// The default `LiquidDef`.
constexpr LiquidDef water() { return {}; }
/// Floats on water.
constexpr LiquidDef oil() {
    return {.density = 0.8f, .viscosity = 0.005f, .foaming = 0, .color = Color::hex(0xf2c94c).withAlpha(0.8f)};
}
/// Creeps, and pours in a thread.
constexpr LiquidDef honey() {
    return {.density = 1.4f, .viscosity = 1, .foaming = 0, .color = Color::hex(0xf09a1a).withAlpha(0.92f)};
}
/// Wobbles, and springs back.
constexpr LiquidDef jelly() {
    return {.wallFriction = 0.8f, .shearModulus = 30, .foaming = 0, .color = Color::hex(0xf2547d).withAlpha(0.85f)};
}
/// Keeps a dent.
constexpr LiquidDef clay() {
    return {.density = 1.8f, .viscosity = 0.05f, .yieldStress = 15, .foaming = 0, .color = Color::hex(0xb9714b)};
}
/// Slumps into a heap.
constexpr LiquidDef wetSand() {
    return {.density = 1.9f, .yieldStress = 0.2f, .friction = 0.6f, .foaming = 0, .color = Color::hex(0xc9a464)};
}

}  // namespace liquids

/// What `Particles::fill` fills.
struct FillDef {
    Shape shape = Box{1, 1};     ///< any with an area
    Vec2 position{};             ///< m
    float angle = 0;             ///< rad
    Vec2 velocity{};             ///< m/s, of each particle
    float life = forever;        ///< s
    Color color = Color::white;  ///< multiplies the set's color
};

/// The liquid at a point, as `World::liquidAt` gives it. It is all zero where there is none.
struct LiquidSample {
    float fill = 0;      ///< 1 within a liquid, and 0.5 at its surface
    Vec2 velocity{};     ///< m/s
    float pressure = 0;  ///< N/m
};

/// A square of the grid on which liquids are solved, as `World::liquidCells` lists them.
struct LiquidCell {
    Vec2 center{};          ///< m
    LiquidSample liquid{};  ///< there
};

}  // namespace froth
