#include "host.hpp"

#include <emscripten/em_js.h>

#include <cstdlib>
#include <memory>

// clang-format off
EM_JS(void, frothStarted, (), { Module["host"].started(); })
EM_JS(void, frothDownload, (const char* path), { Module["host"].download(UTF8ToString(path)); })
EM_JS(void, frothOfferPage, (const char* name, const char* scene), { Module["host"].offerPage(UTF8ToString(name), UTF8ToString(scene)); })
EM_JS(char*, frothReadClipboard, (), { return stringToNewUTF8(Module["host"].readClipboard()); })
EM_JS(void, frothWriteClipboard, (const char* text), { Module["host"].writeClipboard(UTF8ToString(text)); })
EM_JS(bool, frothHasSound, (const char* name), { return Module["host"].speaker.has(UTF8ToString(name)); })
EM_JS(void, frothAddSamples, (const char* name, const std::int16_t* first, std::size_t count, unsigned rate), {
    Module["host"].speaker.addSamples(UTF8ToString(name), new Int16Array(HEAPU8.buffer, first, count), rate);
})
EM_JS(void, frothAddSoundFile, (const char* name, const char* first, std::size_t count), {
    Module["host"].speaker.addFile(UTF8ToString(name), HEAPU8.slice(first, first + count).buffer);
})
EM_JS(void, frothPlaySound, (const char* name, float volume, float pitch, bool loops), {
    Module["host"].speaker.play(UTF8ToString(name), volume, pitch, Boolean(loops));
})
EM_JS(void, frothStopLoop, (const char* name), { Module["host"].speaker.stopLoop(UTF8ToString(name)); })
EM_JS(void, frothSetVolume, (float volume), { Module["host"].speaker.setVolume(volume); })
EM_JS(char*, frothRecall, (const char* key), {
    const text = Module["host"].recall(UTF8ToString(key));
    return text === null ? 0 : stringToNewUTF8(text);
})
EM_JS(void, frothRemember, (const char* key, const char* text), {
    Module["host"].remember(UTF8ToString(key), text ? UTF8ToString(text) : null);
})
// clang-format on

namespace froth::detail::host {
namespace {

std::optional<std::string> taken(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
    return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

}  // namespace

void started() { frothStarted(); }
void download(const std::string& path) { frothDownload(path.c_str()); }
void offerPage(const std::string& name, const std::string& scene) { frothOfferPage(name.c_str(), scene.c_str()); }
std::string readClipboard() { return taken(frothReadClipboard()).value_or(""); }
void writeClipboard(const std::string& text) { frothWriteClipboard(text.c_str()); }

bool hasSound(const std::string& name) { return frothHasSound(name.c_str()); }
void addSamples(const std::string& name, std::span<const std::int16_t> samples, unsigned rate) {
    frothAddSamples(name.c_str(), samples.data(), samples.size(), rate);
}
void addSoundFile(const std::string& name, std::string_view bytes) {
    frothAddSoundFile(name.c_str(), bytes.data(), bytes.size());
}
void playSound(const std::string& name, float volume, float pitch, bool loops) {
    frothPlaySound(name.c_str(), volume, pitch, loops);
}
void stopLoop(const std::string& name) { frothStopLoop(name.c_str()); }
void setVolume(float volume) { frothSetVolume(volume); }

std::optional<std::string> recall(const std::string& key) { return taken(frothRecall(key.c_str())); }
void remember(const std::string& key, const std::optional<std::string>& text) {
    frothRemember(key.c_str(), text ? text->c_str() : nullptr);
}

}  // namespace froth::detail::host
