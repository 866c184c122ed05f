#pragma once

#include <froth/any_generator.hpp>
#include <froth/particles_def.hpp>
#include <froth/shapes.hpp>

#include <optional>
#include <string>
#include <vector>

namespace froth {

/// Where particles are born, around the emitter and evenly. Give a shape, an image or a text; with none it is a point.
struct BirthArea {
    std::optional<Shape> shape{};  ///< any that a body can have; an open `Polyline` or `Bezier` is a line
    bool outline = false;          ///< only on its rim
    Image image{};                 ///< its pixels that are at least half opaque
    std::string text{};            ///< its letters
    Font font{};                   ///< of the text
    float width = 1;               ///< m, of the image or the text

    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

/// Many births at once.
struct Burst {
    Range count = 100;        ///< of particles, drawn for each burst and rounded
    float time = 0;           ///< s from the start until the first
    int times = 1;            ///< that it happens; 0 is without end
    float interval = 1;       ///< s between them
    bool atOnePoint = false;  ///< whether each has one point of the area, and one of the colors

    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

/// What an `Emitter` makes. It says where, when and how particles are born; after that, generators move them.
///
///     EffectDef jet{.rate = 500, .life = 2, .speed = {8, 9}, .direction = {1.5f, 1.65f}};
struct EffectDef {
    /// The most definitions that one may hold, itself and all that are nested in it.
    static constexpr std::size_t maxKinds = 256;

    // When.
    float rate = 0;               ///< births a second, the first at the start
    int alive = 0;                ///< in place of a rate, the number to keep alive; with an endless life, born at once
    std::vector<Burst> bursts{};  ///< besides those
    Range life = 1;               ///< s, fades included; may be `forever`

    // Where, and how fast.
    BirthArea area{};          ///< by default a point
    Range speed{};             ///< m/s
    Range direction{-pi, pi};  ///< rad from the emitter's x axis
    bool outward = false;      ///< whether they head away from the emitter's center instead
    Range inheritVelocity{};   ///< the share of the emitter's own velocity that they start with

    // What.
    Range radius = 0.05f;         ///< m
    Range mass = 0.001f;          ///< kg
    Range angle{};                ///< rad, added to the emitter's
    Range spin{};                 ///< rad/s
    std::vector<Color> colors{};  ///< each particle gets one of these; by default white
    ParticleLook look{};          ///< how they are drawn over their life

    // How they move.
    std::vector<AnyGenerator> forces{};  ///< their own; a field among them sees positions from the emitter
    bool globalForces = true;            ///< whether the world's generators act on them too
    OverLife speedOverLife{};            ///< a factor
    OverLife directionOverLife{};        ///< an offset, in rad
    bool collide = false;                ///< whether they meet bodies
    CollisionDef collision{};            ///< how they do
    std::uint32_t category = 1;          ///< for filters, and generators that are limited to some

    // Limits. A birth that one of them forbids is dropped, not put off.
    int capacity = 1'000'000;  ///< the most alive at once
    int total = 0;             ///< the most ever born, or for each particle that sets it off; 0 is no limit
    int maxBirthsInStep = 0;   ///< 0 is no limit
    float delay = 0;           ///< s before births begin
    float duration = forever;  ///< s for which they then go on
    float maxSpeed = forever;  ///< m/s
    float maxMove = forever;   ///< m in one step

    // Placement, within the emitter or the effect that holds this one.
    Vec2 offset{};         ///< m
    float tilt = 0;        ///< rad; it turns the area and the directions, but not the forces
    float scale = 1;       ///< of all lengths, speeds and fields
    bool carried = false;  ///< whether the particles move with the emitter, instead of staying where they were born

    // More effects within this one.
    std::vector<EffectDef> kinds{};       ///< that run beside it
    std::vector<EffectDef> whileAlive{};  ///< that each of its particles emits
    std::vector<EffectDef> onDeath{};     ///< that start where one dies; their births must end
    std::vector<EffectDef> onHit{};       ///< likewise at a hit, which needs `collide`; their y axis is the normal
    bool inheritColor = false;            ///< whether, as one of those, it is tinted by the color of that particle

    std::string name{};  ///< of its set of particles

    // These count only in the outermost effect.
    float warmStart = 0;              ///< s for which it seems to have run already, under fields alone
    bool removeWhenFinished = false;  ///< whether the emitter then leaves the world
    std::string startSound{};         ///< for a window to play: "boom", "crackle" or the path of a sound file
    std::string loopSound{};          ///< likewise, for as long as it emits

    std::optional<LiquidDef> liquid{};  ///< makes its particles one, in place of their `radius`, `mass` and `collide`
    bool facesTravelAtBirth = false;    ///< whether `angle` counts from the direction in which each one sets out

    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

}  // namespace froth
