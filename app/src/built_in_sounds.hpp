#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace froth::detail {

struct Waveform {
    std::vector<std::int16_t> samples{};  ///< the channels take turns
    unsigned channels = 1;
    unsigned rate = 44100;  ///< Hz
};

/// One of `soundNames`. The end of "crackle" joins its beginning.
std::optional<Waveform> builtInSound(std::string_view name);

}  // namespace froth::detail
