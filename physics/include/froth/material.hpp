#pragma once

namespace froth {

/// What a body is made of. Two that touch use the geometric mean of their frictions and the larger restitution.
struct Material {
    float density = 1;      ///< kg/m^2
    float friction = 0.6f;  ///< Coulomb's coefficient
    float restitution = 0;  ///< the share of its speed that a bounce keeps

    friend bool operator==(const Material&, const Material&) = default;
};

}  // namespace froth
