#pragma once

// The table in `limits.hpp`, as checks.

#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>
#include <froth/look.hpp>

#include <algorithm>

namespace froth::detail::allowed {

inline constexpr Allowed position{-limits::maxPosition, limits::maxPosition, "m"};
inline constexpr Allowed angle{-limits::maxAngle, limits::maxAngle, "rad"};
inline constexpr Allowed spin{-limits::maxSpin, limits::maxSpin, "rad/s"};
inline constexpr Allowed mass{limits::minMass, limits::maxMass, "kg"};
inline constexpr Allowed radius{0, limits::maxSize / 2, "m"};
inline constexpr Allowed stepFraction{0, 1};

inline bool speed(Vec2 velocity) { return lengthSquared(velocity) <= limits::maxSpeed * limits::maxSpeed; }

inline void requireSpeed(std::string_view what, Vec2 velocity) {
    if (!speed(velocity)) fail(what, " is ", velocity, ", but must be finite and at most ", limits::maxSpeed, " m/s");
}

inline void requireLook(const Look& look) {
    if (look.color) require("Look.color", *look.color);
    if (look.imageSize) require("Look.imageSize", *look.imageSize, {0, limits::maxSize, "m"});
    if (look.pivot) require("Look.pivot", *look.pivot, {-1e6f, 1e6f});
    require("Look.z", look.z);
    requireNamed("Look.blend", look.blend, Blend::None);
    require("Look.labelHeight", look.labelHeight, {0, limits::maxSize, "m"});
    if (look.labelColor) require("Look.labelColor", *look.labelColor);
    require("Look.frameRate", look.frameRate, {0, 1e4f, "1/s"});
    require("Look.lineWidth", look.lineWidth, {0, 4096, "pixels"});
    for (const Image& frame : look.frames) {
        if (frame.empty()) fail("Look.frames has an empty image");
    }
    for (const SpriteClip& clip : look.clips) {
        require("SpriteClip.frameRate", clip.frameRate, {0, 1e4f, "1/s"});
        if (clip.frames.empty() || std::ranges::any_of(clip.frames, &Image::empty))
            fail("the clip '", clip.name, "' has no frames, or an empty one");
    }
    if (!look.clip.empty() && std::ranges::count(look.clips, look.clip, &SpriteClip::name) == 0) {
        std::string names;
        for (const SpriteClip& clip : look.clips) names += (names.empty() ? "" : ", ") + clip.name;
        fail("there is no clip '", look.clip, "'; the look has ", names.empty() ? "none" : names);
    }
    require("Look.clipStart", look.clipStart);
    if (look.outline) require("Look.outline", *look.outline);
    require("Look.outlineWidth", look.outlineWidth, {0, 4096, "pixels"});
}

}  // namespace froth::detail::allowed
