#pragma once

#include <froth/body_def.hpp>
#include <froth/image.hpp>

namespace froth {

/// How an image becomes a shape.
struct TraceDef {
    float width = 1;         ///< m, of the whole image
    float tolerance = 1;     ///< pixels by which the outline may be simplified; smaller specks and holes are dropped
    float threshold = 0.5f;  ///< the alpha from which a pixel is solid
};

/// A body whose shape is the opaque part of the image, around the image's center, and whose look is that image.
///
///     BodyDef cog = traceBody(Image::load("cog.png"), {.width = 2});
///     cog.position = {0, 5};
///     world.addBody(cog);
BodyDef traceBody(const Image& image, const TraceDef& def = {});

}  // namespace froth
