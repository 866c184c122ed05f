// What the page does for the program. Each calls the method of that name of `Host`, in web/page/host.ts.
#pragma once

#include <optional>
#include <span>
#include <string>

namespace froth::detail::host {

void started();
void download(const std::string& path);
void offerPage(const std::string& name, const std::string& scene);
std::string readClipboard();
void writeClipboard(const std::string& text);

bool hasSound(const std::string& name);
void addSamples(const std::string& name, std::span<const std::int16_t> samples, unsigned rate);
void addSoundFile(const std::string& name, std::string_view bytes);
void playSound(const std::string& name, float volume, float pitch, bool loops);
void stopLoop(const std::string& name);
void setVolume(float volume);

/// What outlasts a reload of the page.
std::optional<std::string> recall(const std::string& key);
void remember(const std::string& key, const std::optional<std::string>& text);

}  // namespace froth::detail::host
