#pragma once

#include <cstdint>

namespace froth {

/// What a window plays when a body is hit.
enum class ImpactSound : std::uint8_t {
    None,    ///< nothing
    Wood,    ///< a knock
    Stone,   ///< a clack
    Metal,   ///< a clang
    Glass,   ///< a clink
    Rubber,  ///< a thud
};

/// What a body is made of. Two that touch use the geometric mean of their frictions and the larger restitution.
struct Material {
    float density = 1;                      ///< kg/m^2
    float friction = 0.6f;                  ///< Coulomb's coefficient
    float restitution = 0;                  ///< the share of its speed that a bounce keeps
    ImpactSound sound = ImpactSound::None;  ///< of a body, not of a part; louder for a harder blow

    friend bool operator==(const Material&, const Material&) = default;
};

}  // namespace froth
