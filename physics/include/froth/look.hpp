#pragma once

#include <froth/color.hpp>
#include <froth/image.hpp>
#include <froth/optional_point.hpp>

#include <optional>
#include <string>
#include <vector>

namespace froth {

class Parameters;

/// A named run of pictures, such as a walk.
struct SpriteClip {
    std::string name{};           ///< for `Body::play`
    std::vector<Image> frames{};  ///< at least one
    float frameRate = 12;         ///< frames a second
    bool loop = true;             ///< otherwise the last frame stays

    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

/// How a body would like to be drawn. It never affects the simulation.
struct Look {
    std::optional<Color> color{};  ///< the fill, or the image's tint; by default the renderer picks one
    Image image{};                 ///< drawn in place of the shape
    OptionalPoint imageSize{};     ///< m; by default the image covers the shape's bounds
    OptionalPoint pivot{};         ///< where in the image the body's origin lies: (0, 0) bottom left, (1, 1) top right
    float z = 0;                   ///< larger is farther, and is drawn first
    Blend blend = Blend::Alpha;    ///< how it combines with what is behind it
    bool visible = true;           ///< whether it is drawn at all
    bool fillGround = false;       ///< draw a closed Polyline or Bezier filled, not as a line
    std::string label{};           ///< text that stays upright on its middle
    float labelHeight = 0;         ///< m; with 0 the label fits the shape
    std::optional<Color> labelColor{};  ///< by default dark or light, to stand out from the fill
    std::vector<Image> frames{};        ///< shown in a loop from the body's birth, in place of the image
    float frameRate = 12;               ///< frames a second
    float lineWidth = 3;                ///< pixels, of a Polyline or Bezier that is drawn as a line
    bool clipped = false;               ///< whether the image shows only within the shape
    bool tiled = false;                 ///< whether it repeats, at `imageSize`, all over the shape
    bool flipX = false;                 ///< whether it is mirrored
    bool crisp = false;                 ///< whether its pixels stay square when it is enlarged
    std::vector<SpriteClip> clips{};    ///< to choose from
    std::string clip{};                 ///< the name of the one that is shown in place of the image, if any
    float clipStart = 0;                ///< s, the body's age when that began
    std::optional<Color> outline{};     ///< of a line around the shape
    float outlineWidth = 2;             ///< pixels
};

}  // namespace froth
