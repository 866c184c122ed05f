#pragma once

#include <cstdint>

namespace froth {

/// What moves the rigid bodies.
enum class Engine : std::uint8_t {
    Box2D,  ///< Box2D 2.4, on one thread
    Wide,   ///< Froth's own: many times as fast, threaded, and exact in forks and rewinds
};

/// Which build of the vector loops runs. The results are the same, bit for bit.
enum class Kernels : std::uint8_t {
    Fastest,  ///< AVX2 if the processor has it
    Plain,    ///< those that every processor can run
};

namespace detail {

#ifdef FROTH_NO_BOX2D
inline constexpr Engine defaultEngine = Engine::Wide;
#else
inline constexpr Engine defaultEngine = Engine::Box2D;
#endif

}  // namespace detail

/// What a `World` is made from.
struct WorldDef {
    Engine engine = detail::defaultEngine;  ///< for the rigid bodies: Box2D, or Wide in a build without Box2D
    int threads = 0;                        ///< for particles and the wide engine; 0 is all cores
    float timeStep = 1.0f / 60;             ///< s
    int substeps = 1;                       ///< times that forces, motion and collisions are worked out in a step
    std::uint64_t seed = 0;                 ///< of `World::random` and of each element's own seed
    bool allowSleep = true;                 ///< whether bodies at rest may be skipped
    Kernels kernels = Kernels::Fastest;     ///< for comparisons
    float liquidSpacing = 0.05f;            ///< m between the particles of a liquid at rest
};

}  // namespace froth
