#include "web_speaker.hpp"

#include <froth/detail/checks.hpp>
#include <froth/detail/packed_files.hpp>
#include "built_in_sounds.hpp"
#include "host.hpp"

#include <fstream>

namespace froth::detail {
namespace {

void load(const std::string& name) {
    if (host::hasSound(name)) return;
    if (const std::optional<Waveform> wave = builtInSound(name))
        return host::addSamples(name, wave->samples, wave->rate);
    if (const std::optional<std::string_view> bytes = packedFile(name)) return host::addSoundFile(name, *bytes);
    std::ifstream file(name, std::ios::binary);
    if (!file) fail("the sound '", name, "' is not built in, and is not among the page's files");
    host::addSoundFile(name, std::string(std::istreambuf_iterator<char>(file), {}));
}

}  // namespace

void WebSpeaker::play(const std::string& name, const SoundDef& def) {
    load(name);
    host::playSound(name, def.volume, def.pitch, false);
}

void WebSpeaker::startLoop(const std::string& name) {
    load(name);
    host::playSound(name, 1, 1, true);
}

void WebSpeaker::stopLoop(const std::string& name) { host::stopLoop(name); }
void WebSpeaker::setVolume(float volume) { host::setVolume(volume); }

}  // namespace froth::detail
