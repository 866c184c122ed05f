#pragma once

#include <froth/force_generator.hpp>
#include <froth/ids.hpp>
#include <froth/image.hpp>

#include <vector>

namespace froth {

/// Draws a ring of bodies as one soft thing, and keeps the area within it. Put it on any one body, which it leaves
/// alone. `addBlob` puts one on its core. Once a bead is gone, it does nothing.
struct BlobSkin final : IForceGenerator {
    std::vector<BodyId> beads{};  ///< counterclockwise
    float area = 0;               ///< m^2 within their centers, that it keeps
    float pressure = 1;           ///< how firmly, from 0 for not at all to 1
    float margin = 0;             ///< m by which it is drawn outside their centers
    Color color = Color::white;   ///< of the inside; it multiplies the image
    Image image{};                ///< turns and stretches with it

    void generate(Element& element) override;
    void draw(const World& world, Sketch& sketch) const override;
    void parameters(Parameters& list) override;

private:
    float shortfall_ = 0;  ///< m^2, summed over past steps, so that a steady load takes no area
};

}  // namespace froth
