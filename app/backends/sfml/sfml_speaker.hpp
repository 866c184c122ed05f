#pragma once

#include "soundtrack.hpp"

namespace froth::detail {

/// Opens the audio device at the first sound. If there is none, it still reads each sound, but says nothing.
std::unique_ptr<ISpeaker> makeSfmlSpeaker();

}  // namespace froth::detail
