#pragma once

// Things made of many parts. If a definition is refused, none of the parts is left in the world.

#include <froth/world.hpp>

namespace froth {

/// A row of hinged links.
struct ChainDef {
    Vec2 from{};                 ///< m
    Vec2 to{5, 0};               ///< m
    int links = 10;              ///< up to 10,000
    float thickness = 0.1f;      ///< m
    bool pinFrom = true;         ///< whether the start is hinged to the world
    bool pinTo = false;          ///< whether the end is
    Material material{};         ///< of each link
    Look look{};                 ///< of each link
    float breakForce = forever;  ///< N, of each hinge
};

/// Builds a chain, and returns the links in order.
std::vector<Body> addChain(World& world, const ChainDef& def);

/// A sheet of particles on springs. It does not collide.
struct ClothDef {
    Vec2 topLeft{};              ///< m
    int columns = 20;            ///< up to 300
    int rows = 15;               ///< up to 300
    float spacing = 0.25f;       ///< m
    float mass = 0.02f;          ///< kg, of each knot
    float stiffness = 500;       ///< N/m, of each thread
    int pinEvery = 1;            ///< which knots of the top row are held; 0 for none
    float breakForce = forever;  ///< N, of each thread
    Color color = Color::white;  ///< of the threads
};

/// Builds a cloth, and returns the knots, row by row from the top.
Particles addCloth(World& world, const ClothDef& def);

/// A soft ball: a ring of beads on springs around a core, in a `BlobSkin`.
struct BlobDef {
    Vec2 center{};                       ///< m
    float radius = 1;                    ///< m
    int beads = 18;                      ///< from 6 to 1,000
    float frequency = 4;                 ///< Hz, roughly, at which it wobbles
    Material material{};                 ///< of each bead
    Color color = Color::hex(0x4dd4ac);  ///< of the skin, unless it has an image
    float pressure = 1;                  ///< how firmly it keeps its area, from 0 to 1
    Image image{};                       ///< on the skin
    bool skin = true;                    ///< otherwise the beads and springs are drawn
};

/// Builds a blob, and returns the beads counterclockwise, and then the core.
std::vector<Body> addBlob(World& world, const BlobDef& def);

}  // namespace froth
