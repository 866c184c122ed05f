#pragma once

#include <froth/curve.hpp>
#include <froth/font.hpp>
#include <froth/image.hpp>

#include <string>
#include <vector>

namespace froth {

/// One of the pictures that a set's particles choose from. A sheet of equal frames makes a flip-book.
struct Picture {
    Image image{};        ///< by default a soft dot
    float weight = 1;     ///< how often it is chosen, against the others
    int columns = 1;      ///< of frames, which run in rows from the top left
    int rows = 1;         ///< of frames
    float frameRate = 0;  ///< frames a second, in a loop; with 0 they play once over the life

    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

/// How the particles of a set would like to be drawn. It is worked out from each one's age and seed when it is drawn,
/// and never affects the simulation. A picture is as wide as the particle's diameter, and a word as tall.
///
///     .look = {.gradient = {{0, Color::yellow}, {1, Color::red}}, .fadeOut = 0.5f, .size = {.growth = 1}}
struct ParticleLook {
    /// A range of z is drawn in this many layers.
    static constexpr int layers = 16;

    Color color = Color::white;  ///< multiplies each particle's own color
    Image image{};               ///< by default a soft dot
    Range z{};                   ///< larger is farther, and is drawn first
    Blend blend = Blend::Add;    ///< how they combine with what is behind them
    bool visible = true;         ///< whether they are drawn at all

    std::vector<Picture> pictures{};  ///< in place of the image
    std::string words{};              ///< in place of both: split at each `|`, and dealt out in order of birth
    Font font{};                      ///< of the words

    Gradient gradient{};       ///< multiplies the color
    Range fadeIn{};            ///< s at the start of the life
    Range fadeOut{};           ///< s at the end of the life
    Range finalAlpha{};        ///< that it fades out to
    OverLife alpha{};          ///< a factor
    OverLife size{};           ///< a factor
    OverLife width{};          ///< a further factor
    OverLife height{};         ///< a further factor
    OverLife angle{};          ///< an offset, in rad
    OverLife spin{};           ///< an offset, in rad/s
    bool facesTravel = false;  ///< whether the angle counts from the direction of travel
    Range stretch{};           ///< s of travel by which it is drawn out behind; it then faces its travel too

    /// Whether all particles have the same image and z.
    [[nodiscard]] bool uniform() const { return pictures.empty() && words.empty() && z.fixed(); }

    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

}  // namespace froth
