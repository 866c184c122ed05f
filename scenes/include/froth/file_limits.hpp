#pragma once

#include <cstddef>

/// What a scene file may hold. One that passes a limit is refused before it costs much, and is never saved.
namespace froth::limits {

inline constexpr std::size_t maxFileBytes = 32 << 20;     ///< of a scene or a picture, and of data once it is unpacked
inline constexpr std::size_t maxFileNesting = 100;        ///< of JSON lists and objects, or of SVG groups and links
inline constexpr std::size_t maxFileValues = 2'000'000;   ///< in JSON; XML may have half as many tags and attributes
inline constexpr std::size_t maxFileItems = 100'000;      ///< bodies, joints, behaviors or SVG elements, each
inline constexpr std::size_t maxFileEffects = 2'000;      ///< effects, nested ones included, or particle sets
inline constexpr std::size_t maxFileGlobalForces = 100;   ///< on the world
inline constexpr std::size_t maxFileScripts = 16;         ///< in one scene
inline constexpr std::size_t maxFileForces = 2'000;       ///< on one body, set or particle
inline constexpr std::size_t maxFilePoints = 500'000;     ///< in all shapes, after curves are flattened
inline constexpr std::size_t maxFileFilled = 1'000'000;   ///< particles that `fills` make
inline constexpr std::size_t maxFileCrossings = 20'000;   ///< of the fills of an SVG drawing with themselves
inline constexpr std::size_t maxFilePixels = 25'000'000;  ///< in all pictures together

}  // namespace froth::limits
