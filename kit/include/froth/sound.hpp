#pragma once

#include <froth/world.hpp>

namespace froth {

/// How a sound is played.
struct SoundDef {
    float volume = 1;  ///< from 0 to 1
    float pitch = 1;   ///< a factor, from 0.1 to 10; higher is also shorter
};

/// Has a window that shows the world play a built-in sound, or a WAV, Ogg Vorbis or FLAC file. Forks and rewinds are
/// silent.
///
///     playSound(world, "coin", {.pitch = 1.2f});
void playSound(World& world, const std::string& name, const SoundDef& def = {});

/// The names of the built-in sounds.
std::span<const std::string_view> soundNames();

namespace detail {

/// A sound that is due. It stays in the world for a step, for a window to find.
struct DueSound final : IBehavior {
    std::string sound;
    SoundDef def;
    std::uint64_t step = 0;

    void added(World& world) override { step = world.stepCount(); }
    void update(World& world) override;
    void parameters(Parameters& list) override;
};

}  // namespace detail
}  // namespace froth
