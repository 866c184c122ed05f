#include <froth/detail/checks.hpp>
#include <froth/detail/packed_files.hpp>
#include <froth/sound.hpp>

#include <algorithm>
#include <filesystem>

namespace froth {

std::span<const std::string_view> soundNames() {
    static constexpr std::array<std::string_view, 11> names{"boom", "coin",   "crackle", "glass", "jump", "metal",
                                                            "pop",  "rubber", "stone",   "swish", "wood"};
    return names;
}

void detail::DueSound::update(World& world) {
    if (world.stepCount() > step) removeFrom(world);
}

void detail::DueSound::parameters(Parameters& list) {
    list.add("sound", sound);
    list.add("volume", def.volume, {.min = 0, .max = 1});
    list.add("pitch", def.pitch, {.min = 0.1f, .max = 10});
}

void playSound(World& world, const std::string& name, const SoundDef& def) {
    detail::DueSound due;
    due.sound = name;
    due.def = def;
    checkParameters("SoundDef", [&](Parameters& list) { due.parameters(list); });
    if (std::error_code unreadable; std::ranges::count(soundNames(), name) == 0 && !detail::packedFile(name) &&
                                    !std::filesystem::is_regular_file(name, unreadable)) {
        std::string names;
        for (const std::string_view known : soundNames()) names.append(names.empty() ? "" : ", ").append(known);
        detail::fail("the sound '", name, "' is no file, and not one of the built-in sounds: ", names);
    }
    world.addBehavior(std::move(due));
}

}  // namespace froth
